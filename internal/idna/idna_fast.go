package idna

import (
	"unicode/utf8"

	"github.com/urlparse/urlparse/internal/percent"
	"github.com/urlparse/urlparse/internal/syntax"
)

// FastAppend takes a name of unreserved ASCII and of letters that need no mapping and no context; [ToASCII] takes the rest.
//
// It reads the name that s starts with, up to the first other ASCII byte, and appends its ASCII form to dst.
// It returns how many bytes it read, or 0 if it does not take the name.
func FastAppend(dst []byte, s string) (_ []byte, size int) {
	room := dst[len(dst):cap(dst)]
	for room = room[:min(len(room), len(s))]; size < len(room) && lowered[s[size]] != 0; size++ {
		room[size] = lowered[s[size]]
	}
	if size == len(s) || s[size] < utf8.RuneSelf && lowered[s[size]] == 0 {
		return dst[:len(dst)+size], size
	}
	return appendLabels(dst, s)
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

// appendLabels is FastAppend for a name that needs a look at each label.
func appendLabels(dst []byte, s string) (_ []byte, at int) {
	var directions directions
	for {
		start, end, labelAt := at, at, len(dst)
		for ; end < len(s) && s[end] != '.' && lowered[s[end]] != 0; end++ {
			dst = append(dst, lowered[s[end]])
		}
		switch ascii := dst[labelAt:]; {
		case len(ascii) >= len(prefix) && string(ascii[:len(prefix)]) == prefix:
			return dst, 0
		case end < len(s) && s[end] >= utf8.RuneSelf:
			var size int
			dst, size = appendUnicodeLabel(dst[:labelAt], s[start:], &directions)
			end = start + size
		case end > start:
			directions.add(classOf(rune(ascii[0])).traits, classOf(rune(ascii[len(ascii)-1])).traits, 0)
		}
		if end == start || !directions.areValid() {
			return dst, 0
		}
		if end == len(s) || s[end] != '.' {
			return dst, end
		}
		dst, at = append(dst, '.'), end+1
	}
}

// appendUnicodeLabel reads the label that s starts with. Its size is 0 if the fast path does not take it.
func appendUnicodeLabel(dst []byte, s string, directions *directions) (_ []byte, size int) {
	label := make([]rune, 0, longestLabel)
	var last, all traits
	size = len(s)
	for at, r := range s {
		if r < utf8.RuneSelf {
			if r = rune(lowered[r]); r == 0 || r == '.' {
				size = at
				break
			}
		}
		last = classOf(r).traits
		if !last.has(anyDirection) || last.has(composes|mark|joiner) || len(label) == longestLabel { // Only valid ones have a direction.
			return dst, 0
		}
		label, all = append(label, r), all|last
	}
	directions.add(classOf(label[0]).traits, last, all)
	return appendPunycode(dst, label), size
}
