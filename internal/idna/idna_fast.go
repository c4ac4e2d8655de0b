package idna

import (
	"strings"
	"unicode/utf8"

	"github.com/urlparse/urlparse/internal/alias"
	"github.com/urlparse/urlparse/internal/percent"
	"github.com/urlparse/urlparse/internal/syntax"
)

// FastAppend takes a name of unreserved ASCII and of letters that need no mapping and no context; [ToASCII] takes the rest.
//
// It reads the name that s starts with, up to the first other ASCII byte, and appends its ASCII form to dst.
// It returns how many bytes it read, or 0 if it does not take the name.
func FastAppend(dst []byte, s string) (_ []byte, size int) {
	nameAt := len(dst)
	if dst, size = appendLowered(dst, s); size == len(s) || s[size] < utf8.RuneSelf {
		return dst, size
	}
	var directions directions
	for size < len(s) && s[size] >= utf8.RuneSelf {
		for ; size > 0 && s[size-1] != '.'; size-- { // back to the start of the label
			dst = dst[:len(dst)-1]
		}
		var label, ascii int
		if dst, label = appendUnicodeLabel(dst, s[size:], &directions); label == 0 {
			return dst, 0
		}
		dst, ascii = appendLowered(dst, s[size+label:])
		size += label + ascii
	}
	if directions.all.has(rightToLeft | arabicDigit) {
		addASCIILabels(&directions, alias.View(dst[nameAt:]))
	}
	if !directions.areValid() || strings.Contains(s[:size], "--") { // A label may be Punycode already.
		return dst, 0
	}
	return dst, size
}

// appendLowered appends the unreserved bytes that s starts with.
func appendLowered(dst []byte, s string) (_ []byte, size int) {
	for i := range len(s) {
		b := lowered[s[i]]
		if b == 0 {
			return dst, i
		}
		dst = append(dst, b)
	}
	return dst, len(s)
}

// lowered gives an unreserved byte in lower case, and 0 for any other.
var lowered = func() (table [256]byte) {
	for b := range byte(utf8.RuneSelf) {
		if syntax.IsLetter(b) {
			table[b] = b | 0x20
		} else if percent.IsUnreserved(b) {
			table[b] = b
		}
	}
	return table
}()

func addASCIILabels(d *directions, name string) {
	for name != "" { // With SplitSeq, the caller's buffer would move to the heap.
		var label string
		if label, name, _ = strings.Cut(name, "."); label != "" && !strings.HasPrefix(label, prefix) {
			d.add(classOf(rune(label[0])).traits, classOf(rune(label[len(label)-1])).traits, 0)
		}
	}
}

// appendUnicodeLabel reads the label that s starts with. Its size is 0 if the fast path does not take it.
func appendUnicodeLabel(dst []byte, s string, directions *directions) (_ []byte, size int) {
	dst = append(dst, prefix...)
	others, asciiAt := make(insertions, 0, usualChars), len(dst)
	var first, last, all traits
	size = len(s)
	for at, r := range s {
		if r >= utf8.RuneSelf {
			last = classOf(r).traits
			if !last.has(anyDirection) || last.has(composes|mark|joiner) { // Only valid characters have a direction.
				return dst, 0
			}
			others = others.with(r, len(dst)-asciiAt)
		} else if b := lowered[r]; b != 0 && b != '.' {
			last, dst = classOf(rune(b)).traits, append(dst, b)
		} else {
			size = at
			break
		}
		if at == 0 {
			first = last
		} else if at >= mostChars {
			return dst, 0
		}
		all |= last
	}
	directions.add(first, last, all)
	return others.appendTo(dst, len(dst)-asciiAt), size
}
