// Package idna turns a Unicode domain name into ASCII as browsers do: by UTS 46, without its
// transitional mappings. Its tables are those of Unicode 17, whichever version the Go toolchain has.
package idna

import (
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/urlparse/urlparse/internal/alias"
	"github.com/urlparse/urlparse/internal/scan"
	"github.com/urlparse/urlparse/internal/syntax"
)

// mostChars limits a label that needs Punycode, whose time grows with the square of its length. The DNS allows 59 at most.
const mostChars = 256

// ToASCII returns name in lower case, with Punycode for each label that is not ASCII. A name that is all ASCII
// is only lower-cased. It reports false if IDNA refuses the name, or such a label has more than 256 characters.
func ToASCII(name string) (string, bool) {
	if !scan.NonASCII.OccursIn(name) {
		return syntax.LowerASCII(name), true
	}
	if ascii, size := FastAppend(make([]byte, 0, 128), name); size == len(name) {
		return string(ascii), true
	}
	return plainToASCII(name)
}

// plainToASCII is the processing of UTS 46, section 4, and the twin of FastAppend.
func plainToASCII(name string) (string, bool) {
	mapped := alias.Finished(appendMapped(make([]byte, 0, len(name)), name))
	ascii := make([]byte, 0, len(mapped)+2*len(prefix))
	var chars []rune
	var directions directions
	for label := range strings.SplitSeq(mapped, ".") {
		var ok bool
		if chars, ok = readLabel(chars, label); !ok || !isValidLabel(chars) {
			return "", false
		}
		directions.addLabel(chars)
		if scan.NonASCII.OccursIn(label) {
			ascii = appendPunycode(ascii, chars)
		} else {
			ascii = append(ascii, label...)
		}
		ascii = append(ascii, '.')
	}
	if !directions.areValid() {
		return "", false
	}
	return alias.Finished(ascii[:len(ascii)-1]), true
}

// readLabel returns the characters that a mapped label stands for, in NFC, in the memory of room.
func readLabel(room []rune, label string) (_ []rune, ok bool) {
	switch {
	case strings.HasPrefix(label, prefix):
		decoded, ok := decodePunycode(label)
		chars := nfc(room, string(decoded))
		return chars, ok && slices.Equal(chars, decoded)
	case !scan.NonASCII.OccursIn(label):
		return nfc(room, label), true
	case len(label) > mostChars*mostParts*utf8.UTFMax: // It cannot shrink enough, and its marks would be slow to sort.
		return nil, false
	}
	chars := nfc(room, label)
	return chars, len(chars) <= mostChars
}
