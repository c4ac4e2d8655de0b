package locate

import (
	"fmt"
	"iter"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/urlparse/urlparse/internal/scan"
)

// A charset holds the characters that could end a link or start code, if an edit brought them in.
// Beyond ASCII, those are blanks, controls, and what is not UTF-8.
type charset struct{ *scan.Class }

func newCharset(more string) charset {
	return charset{scan.NewClass(func(b byte) bool { return !isGraphic(b) || strings.IndexByte("\"'()<>\\`${}|"+more, b) >= 0 })}
}

var (
	unsafeAnywhere = newCharset("")
	unsafeInMarked = newCharset("*[]") // in the prose of Markdown and AsciiDoc
)

// all gives the offset and the bytes of each such character in s.
func (c charset) all(s string) iter.Seq2[int, string] {
	return func(yield func(int, string) bool) {
		for at := c.Index(s); at < len(s); at += c.Index(s[at:]) {
			r, size := utf8.DecodeRuneInString(s[at:])
			isUnsafe := size == 1 || unicode.IsSpace(r) || unicode.IsControl(r) || r == 0xFFFE || r == 0xFFFF
			if isUnsafe && !yield(at, s[at:at+size]) {
				return
			}
			at += size
		}
	}
}

// outline returns the characters of s that are in the set.
func (c charset) outline(s string) string {
	var kept []byte
	for _, character := range c.all(s) {
		kept = append(kept, character...)
	}
	return string(kept)
}

func (c charset) escape(s string) string {
	var escaped []byte
	copied := 0
	for at, character := range c.all(s) {
		escaped, copied = appendPercent(append(escaped, s[copied:at]...), character), at+len(character)
	}
	return string(escaped) + s[copied:]
}

func appendPercent(dst []byte, s string) []byte {
	for _, b := range []byte(s) {
		dst = fmt.Appendf(dst, "%%%02X", b)
	}
	return dst
}

// escapeNew percent-escapes what an edit of old brought into url. A segment, name or value is not new if the old URL
// had it, in whatever place, or had one with the same outline that is gone: "Hoe_(tool)" may become "hoe_(tool)".
func (c charset) escapeNew(old, url string) string {
	if !c.OccursIn(url) {
		return url
	}
	spare, pieces := map[string]int{}, splitPieces(url)
	for _, piece := range splitPieces(old) {
		spare[piece]++
	}
	var changed []int
	for i, piece := range pieces {
		if spare[piece] > 0 {
			spare[piece]--
		} else {
			changed = append(changed, i)
		}
	}
	outlines := map[string]int{}
	for piece, count := range spare {
		outlines[c.outline(piece)] += count
	}
	for _, i := range changed {
		if outline := c.outline(pieces[i]); outlines[outline] > 0 {
			outlines[outline]--
		} else {
			pieces[i] = c.escapeBeyondHost(pieces[i], i > 3 && pieces[i-1] == "/" && pieces[i-3] == "/" && pieces[i-2] == "")
		}
	}
	return strings.Join(pieces, "")
}

// escapeBeyondHost spares the brackets of an IPv6 address.
func (c charset) escapeBeyondHost(piece string, isAuthority bool) string {
	if isAuthority {
		return unsafeAnywhere.escape(piece)
	}
	return c.escape(piece)
}

var separators = scan.AnyOf("/?&=#")

// splitPieces returns the pieces of a URL, and the separators between them.
func splitPieces(url string) (pieces []string) {
	for at := separators.Index(url); at < len(url); at = separators.Index(url) {
		pieces, url = append(pieces, url[:at], url[at:at+1]), url[at+1:]
	}
	return append(pieces, url)
}
