package idna

import (
	"strings"

	"github.com/urlparse/urlparse/internal/scan"
	"github.com/urlparse/urlparse/internal/syntax"
)

// LabelToUnicode decodes a label of Punycode, if [ToASCII] turns the result into that label again.
// It returns any other label as it is.
func LabelToUnicode(label string) string {
	lower := syntax.LowerASCII(label)
	if !strings.HasPrefix(lower, prefix) {
		return label
	}
	if chars, ok := decodePunycode(lower); ok {
		if again, ok := ToASCII(string(chars)); ok && again == lower {
			return string(chars)
		}
	}
	return label
}

var notInLabel = scan.NewClass(func(b byte) bool { return !syntax.IsLetter(b) && !syntax.IsDigit(b) && b != '-' })

// IsStrictlyValid reports whether a result of [ToASCII] also passes the checks that browsers leave out:
// the lengths and characters that the DNS allows, the places of hyphens, and valid Punycode.
func IsStrictlyValid(ascii string) bool {
	if len(ascii) > longestName {
		return false
	}
	labels := strings.Split(ascii, ".")
	for i, label := range labels {
		if label == "" || len(label) > longestLabel || notInLabel.OccursIn(label) {
			return false
		}
		labels[i] = LabelToUnicode(label) // bad Punycode stays, and fails by its hyphens
		runes := []rune(labels[i])
		if runes[0] == '-' || runes[len(runes)-1] == '-' || len(runes) >= 4 && runes[2] == '-' && runes[3] == '-' {
			return false
		}
	}
	_, ok := ToASCII(strings.Join(labels, ".")) // a right-to-left label limits the others
	return ok
}

// The limits of the DNS, in bytes.
const longestName, longestLabel = 253, 63
