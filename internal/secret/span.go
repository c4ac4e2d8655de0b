package secret

import (
	"cmp"
	"slices"
	"strings"
)

// A span is where a secret stands.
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

// replace passes each of the merged spans of text through mask. It allocates only once something changes.
func replace(text string, spans []span, mask func(secret string) string) string {
	var out strings.Builder
	copied := 0
	for _, s := range spans {
		if masked := mask(text[s.start:s.end]); masked != text[s.start:s.end] {
			out.Grow(len(text) - copied + len(masked))
			out.WriteString(text[copied:s.start])
			out.WriteString(masked)
			copied = s.end
		}
	}
	if copied == 0 {
		return text
	}
	out.WriteString(text[copied:])
	return out.String()
}
