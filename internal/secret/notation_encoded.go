package secret

import (
	"strings"

	"github.com/urlparse/urlparse/internal/alias"
	"github.com/urlparse/urlparse/internal/percent"
	"github.com/urlparse/urlparse/internal/scan"
)

// maxDepth is how many layers of percent-encoding are undone. A URL gains a layer each time it is put into a parameter of another.
const maxDepth = 3

var encodedSigns = []string{"%40", "%3D", "%3d", "%25", "2%3A", "m%2F", "m%2f", "g%2F", "g%2f"}

var (
	encodedInText = notation{
		signs: encodedSigns, triggers: "%", matters: (*line).isHint,
		read: func(l *line, at int) int {
			if !l.isHint(at) {
				return 0
			}
			l.advance(at)
			return l.readEncoded(at, l.wordEnd(at, inQuery))
		},
		examples: []string{"(see /?next=https%3A%2F%2Fann%3A⸠pw⸡%40example.com%2F%3Ftoken%3D⸠abc⸡), or /?q=from%3Aann%40example.com"},
	}
	encodedInURL = notation{
		signs: encodedSigns, triggers: "%", matters: (*line).isHint,
		read: func(l *line, at int) int {
			if !l.isHint(at) {
				return 0
			}
			return l.readEncoded(at, at+queryEnds.Index(l.text[at:]))
		},
		examples: []string{"/?a=%253Fpw%253D⸠abc⸡%2526b&state=%7B%22token%22%3A%22⸠abc⸡%22%7D"},
	}
)

// notInEncoded holds the bytes that every encoder escapes, so they mark where encoded text starts.
// A slash is not among them, since some encoders leave it.
var notInEncoded = scan.NewClass(func(b byte) bool { return notInUserName.Has(b) && strings.IndexByte("/+!*()", b) < 0 })

// isHint reports whether the escape in the sign at the offset suggests an encoded secret. That is so if it stands
// for an "@", for the "=" or ":" after a secret's name, or for the "/" after a webhook's host.
func (l *line) isHint(at int) bool {
	if l.text[at] != '%' {
		at++
	}
	before, code := l.text[:at], l.text[at+1:]
	for i := 0; i < maxDepth && strings.HasPrefix(code, "25"); i++ {
		code = code[len("25"):]
	}
	if len(code) < 2 || l.depth == maxDepth {
		return false
	}
	switch first, second := code[0], code[1]|0x20; {
	case first == '3' && second == 'd':
		return l.meaningOf(before).kind >= key
	case first == '3' && second == 'a':
		quote, name := cutLast(before)
		return quote == '"' && l.meaningOf(name).isSecret()
	case first == '2' && second == 'f':
		return endsInWebhookHost(before)
	default:
		return first == '4' && code[1] == '0'
	}
}

// readEncoded decodes the text around a hint, up to end, and reads it as one URL.
func (l *line) readEncoded(hint, end int) int {
	start := notInEncoded.LastIndex(l.text[:hint]) + 1
	l.work += end - start
	inner := newLine(l.rules)
	defer inner.release()
	inner.depth++
	inner.decoded = percent.Form.Append(inner.decoded[:0], l.text[start:end])

	encodedAt, decodedAt := start, 0
	encodedOffset := func(offset int) int {
		encodedAt += percent.SourceOffset(l.text[encodedAt:end], offset-decodedAt)
		decodedAt = offset
		return encodedAt
	}
	for _, s := range inner.readURL(alias.View(inner.decoded)) {
		l.hide(span{encodedOffset(s.start), encodedOffset(s.end)})
	}
	return end
}
