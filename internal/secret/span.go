package secret

import (
	"cmp"
	"slices"
	"strings"
)

// A span is where a secret stands. A delimiter comes before it, so it never starts at 0.
type span struct{ start, end int }

var nowhere span

// shift moves spans that were found in a part of a text to their places in the whole.
func shift(spans []span, by int) {
	for i := range spans {
		spans[i].start += by
		spans[i].end += by
	}
}

// merge puts spans in order, and makes one of those that touch. It works in place.
func merge(spans []span) []span {
	if len(spans) < 2 {
		return spans
	}
	slices.SortFunc(spans, func(a, b span) int { return cmp.Compare(a.start, b.start) })
	merged := spans[:1]
	for _, s := range spans[1:] {
		last := &merged[len(merged)-1]
		if s.start <= last.end {
			last.end = max(last.end, s.end)
		} else {
			merged = append(merged, s)
		}
	}
	return merged
}

// replace passes each of the merged spans of text through mask.
func replace(text string, spans []span, mask func(secret string) string) string {
	if len(spans) == 0 {
		return text
	}
	e := edit{text: text}
	for _, s := range spans {
		e.put(s, mask(text[s.start:s.end]))
	}
	return e.result()
}

// An edit replaces parts of a text, from left to right. It allocates only once something changes.
type edit struct {
	text   string
	copied int // how much of text is in out
	out    strings.Builder
}

func (e *edit) put(s span, replacement string) {
	if replacement == e.text[s.start:s.end] {
		return
	}
	if e.copied == 0 {
		e.out.Grow(len(e.text) + len(replacement) - (s.end - s.start))
	}
	e.out.WriteString(e.text[e.copied:s.start])
	e.out.WriteString(replacement)
	e.copied = s.end
}

func (e *edit) result() string {
	if e.copied == 0 {
		return e.text
	}
	e.out.WriteString(e.text[e.copied:])
	return e.out.String()
}
