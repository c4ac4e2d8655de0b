package secret

import (
	"iter"
	"math/bits"
	"strings"
	"sync"

	"github.com/urlparse/urlparse/internal/alias"
	"github.com/urlparse/urlparse/internal/percent"
	"github.com/urlparse/urlparse/internal/scan"
)

// maxDepth is how many layers of percent-encoding are undone. A URL gains a layer each time it is put into a parameter of another.
const maxDepth = 3

var (
	percentSign = scan.AnyOf("%")
	// notInEncoded holds the bytes that every encoder escapes, so they mark where encoded text starts.
	// A slash is not among them, since some encoders leave it.
	notInEncoded = scan.NewClass(func(b byte) bool { return notInUserName.Has(b) && strings.IndexByte("/+!*()", b) < 0 })
)

// A workspace is room for a decoded text and its secrets. They are reused, so that a text without secrets costs no allocation.
type workspace struct {
	text  []byte
	found []span
}

var workspaces = sync.Pool{New: func() any { return new(workspace) }}

func newWorkspace() *workspace { return workspaces.Get().(*workspace) }

func (w *workspace) release() {
	if cap(w.text) <= 2*MaxPiece {
		workspaces.Put(w)
	}
}

// encodedParts gives the values in url that may be percent-encoded URLs or connection strings with a secret.
func (r reading) encodedParts(url string) iter.Seq[span] {
	return func(yield func(span) bool) {
		for end := 0; r.depth < maxDepth; {
			start, hint := r.nextEncoded(url, end)
			end = hint + queryEnds.Index(url[hint:])
			if hint == len(url) || !yield(span{start, end}) {
				return
			}
		}
	}
}

// nextEncoded finds the first escape at or after from that hints at a secret, and the start of the encoded text around it.
func (r reading) nextEncoded(text string, from int) (start, hint int) {
	for window := from; window < len(text); window += scan.Window {
		for marks := percentSign.Mask(text[window:]); marks != 0; marks &= marks - 1 {
			hint = window + bits.TrailingZeros64(marks)
			if fastIsNoHint(text, hint) || !r.isHint(text, hint) {
				continue
			}
			start = hint
			for start > from && !notInEncoded.Has(text[start-1]) {
				start--
			}
			return start, hint
		}
	}
	return len(text), len(text)
}

// isHint reports whether the escape at the given offset suggests an encoded secret. That is so if it stands
// for an "@", for the "=" after a secret's name, or for the "/" after a webhook's host.
func (r reading) isHint(text string, at int) bool {
	digits := text[at+1:]
	for i := 0; i < maxDepth && strings.HasPrefix(digits, "25"); i++ {
		digits = digits[len("25"):]
	}
	if len(digits) < 2 {
		return false
	}
	switch first, second := digits[0], digits[1]; {
	case first == '3' && second|0x20 == 'd':
		_, isSecret := r.meaningOf(text[:at])
		return isSecret
	case first == '2' && second|0x20 == 'f':
		return at >= len(".com") && text[at-len(".com")] == '.' && endsInWebhookHost(text[:at])
	default:
		return first == '4' && second == '0'
	}
}

// appendDecoded decodes a part of text, and appends the secrets of the result.
func (r reading) appendDecoded(found []span, text string, part span) []span {
	w := r.searchDecoded(text, part)
	defer w.release()
	return append(found, w.found...)
}

// searchDecoded decodes a part of text and searches it. The workspace that it returns holds the secrets, as spans of text.
// It does not call appendSecrets, since that recursion would force each caller's spans onto the heap.
func (r reading) searchDecoded(text string, part span) *workspace {
	w := newWorkspace()
	w.text = percent.Form.Append(w.text[:0], text[part.start:part.end])
	decoded := alias.View(w.text)

	r.depth++
	w.found = r.appendUnencoded(w.found[:0], decoded, everySearch)
	for innerPart := range r.encodedParts(decoded) {
		inner := r.searchDecoded(decoded, innerPart)
		w.found = append(w.found, inner.found...)
		inner.release()
	}
	w.found = merge(w.found)

	encodedAt, decodedAt := part.start, 0
	encodedOffset := func(offset int) int {
		encodedAt += percent.SourceOffset(text[encodedAt:part.end], offset-decodedAt)
		decodedAt = offset
		return encodedAt
	}
	for i, s := range w.found {
		w.found[i] = span{encodedOffset(s.start), encodedOffset(s.end)}
	}
	return w
}
