package record

import (
	"strings"

	"github.com/urlparse/urlparse/cmd/urlparse/internal/source"
	"github.com/urlparse/urlparse/internal/scan"
)

// Blanks are what stands between the words of a line.
var Blanks = scan.AnyOf(" \t\r\v\f")

// Besides blanks, these come along unseen when a URL is copied from a page.
const padding = " \t\r\v\f\u00A0\u200B" + source.ByteOrderMark

// IsUnpadded is a quick test that most URLs pass. One that passes has no padding to trim.
func IsUnpadded(s string) bool { return s != "" && s[0]-'!' <= '~'-'!' && s[len(s)-1]-'!' <= '~'-'!' }

// WithoutPadding returns the span of s that is left without the blanks and invisible marks at its ends.
func WithoutPadding(s string) Span {
	if IsUnpadded(s) {
		return Span{0, len(s)}
	}
	start := len(s) - len(strings.TrimLeft(s, padding))
	return Span{start, start + len(strings.TrimRight(s[start:], padding))}
}

// Trim returns the text of [WithoutPadding].
func Trim(s string) string { return WithoutPadding(s).In(s) }

// SkipBlanks returns the offset of the first byte from at on that is no blank.
func SkipBlanks(line string, at int) int {
	for at < len(line) && Blanks.Has(line[at]) {
		at++
	}
	return at
}

// NextWord returns the first run of other bytes than blanks from an offset on. At the line's end it is empty.
func NextWord(line string, from int) Span {
	start := SkipBlanks(line, from)
	return Span{start, start + Blanks.Index(line[start:])}
}
