package record

import (
	"strings"
	"unicode/utf8"

	"github.com/urlparse/urlparse/internal/alias"
	"github.com/urlparse/urlparse/internal/syntax"
)

// An escaping is how a format writes text inside a cell. With it, one link in a
// cell can be replaced while the cell's other escapes keep their bytes.
type escaping struct {
	// next finds the first escape in raw text, and returns what it stands for.
	// If there is none, the span is the empty one at the end.
	next func(raw string) (escape Span, text string)

	// escape appends text with the escapes that it needs.
	escape func(dst []byte, text string) []byte

	// empty is written when a cell's new text is empty. An attribute without quotes needs "".
	empty string
}

func noEscape(raw string) (Span, string) { return Span{len(raw), len(raw)}, "" }

// unescape returns the text that raw stands for. A nil escaping has no escapes.
func (e *escaping) unescape(raw string) string {
	if e == nil {
		return raw
	}
	escape, text := e.next(raw)
	if escape.Start == len(raw) {
		return raw
	}
	var out strings.Builder
	out.Grow(len(raw))
	for raw != "" {
		out.WriteString(raw[:escape.Start])
		out.WriteString(text)
		raw = raw[escape.End:]
		escape, text = e.next(raw)
	}
	return out.String()
}

// spellingsIn returns how raw text writes each character that it has as an escape.
func (e *escaping) spellingsIn(raw string) (spellings map[string]string) {
	for raw != "" {
		escape, meaning := e.next(raw)
		spelling := escape.in(raw)
		if strings.Contains(raw[:escape.Start], "&") {
			meaning, spelling, escape.End = "&", "&", escape.Start
		}
		raw = raw[escape.End:]
		// A character reference without its semicolon could run into the text after it.
		isOpen := len(spelling) > 1 && spelling[0] == '&' && !strings.HasSuffix(spelling, ";")
		if spelling == "" || isOpen || syntax.IsLetter(meaning[0]) || syntax.IsDigit(meaning[0]) {
			continue
		}
		if spellings == nil {
			spellings = map[string]string{}
		}
		spellings[meaning] = spelling
	}
	return spellings
}

// appendLike appends text in the place of old, which is raw. Each character is written
// as old has it, so that "\/", "&#38;" and a page's bare "&" stay as they were.
func (e *escaping) appendLike(dst []byte, text, old string) []byte {
	spellings := e.spellingsIn(old)
	if spellings["&"] == "&" && e.unescape(text) != text {
		delete(spellings, "&") // A bare "&" in the new text would be read as a character reference, so all are escaped.
	}
	if spellings == nil {
		return e.escape(dst, text)
	}
	written, at := 0, 0
	for character := range strings.SplitSeq(text, "") {
		if spelling, ok := spellings[character]; ok {
			dst = append(e.escape(dst, text[written:at]), spelling...)
			written = at + len(character)
		}
		at += len(character)
	}
	return e.escape(dst, text[written:])
}

// A position moves forward through a cell's raw text and its unescaped text together.
type position struct {
	escaping      *escaping
	raw           string
	inRaw, inText int

	// The next escape, once it has been looked for.
	escape   Span
	textSize int
}

func (e *escaping) start(raw string) position { return position{escaping: e, raw: raw} }

// advance moves on to an offset of the unescaped text, and returns that of the raw text.
// An offset inside what one escape stands for leads to the end of that escape.
func (p *position) advance(offset int) int {
	if p.escaping == nil {
		return offset
	}
	for p.inText < offset {
		if p.escape.End <= p.inRaw {
			escape, text := p.escaping.next(p.raw[p.inRaw:])
			p.escape, p.textSize = Span{p.inRaw + escape.Start, p.inRaw + escape.End}, len(text)
		}
		plain := min(p.escape.Start-p.inRaw, offset-p.inText)
		p.inRaw, p.inText = p.inRaw+plain, p.inText+plain
		if p.inText < offset {
			p.inRaw, p.inText = p.escape.End, p.inText+p.textSize
		}
	}
	return p.inRaw
}

// appendReplaced appends text in the place of old, which starts at the offset from. The position must be there.
// The start and the end that the two share keep their bytes, however they were escaped.
func (p *position) appendReplaced(dst []byte, from int, old, text string) []byte {
	head, tail := sharedEnds(old, text)
	e, start := p.escaping, p.inRaw
	middleStart := p.advance(from + head)
	middleEnd := p.advance(from + len(old) - tail)
	raw := p.raw[start:p.advance(from+len(old))]
	replaced := e.appendLike(append(dst, p.raw[start:middleStart]...), text[head:len(text)-tail], raw)
	replaced = append(replaced, raw[middleEnd-start:]...)
	// Where old and new bytes meet, they could form an escape.
	if e.unescape(alias.View(replaced[len(dst):])) == text {
		return replaced
	}
	return e.appendLike(dst, text, raw)
}

// sharedEnds returns how many bytes two texts have in common at their start, and then at their end. It cuts no character in two.
func sharedEnds(a, b string) (head, tail int) {
	most := min(len(a), len(b))
	for head < most && a[head] == b[head] {
		head++
	}
	for head > 0 && (head < len(a) && !utf8.RuneStart(a[head]) || head < len(b) && !utf8.RuneStart(b[head])) {
		head--
	}
	for head+tail < most && a[len(a)-1-tail] == b[len(b)-1-tail] {
		tail++
	}
	for tail > 0 && !utf8.RuneStart(a[len(a)-tail]) {
		tail--
	}
	return head, tail
}
