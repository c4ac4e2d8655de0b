package links

import (
	"strings"

	"github.com/urlparse/urlparse/internal/syntax"
)

// schemeStart returns where the scheme that ends at colon starts, at from or later. It returns colon if there is none.
func schemeStart(text string, from, colon int) int {
	// People leave out the blank before a link, as in "the end.https://", but "git+https://" is one scheme.
	start := colon - httpSuffix(text[from:colon])
	if start < colon && !strings.HasSuffix(text[from:start], "+") {
		return start
	}
	for start > from && !syntax.NotScheme.Has(text[start-1]) {
		start--
	}
	start += restOfEscape(text[:start], text[start:colon])
	for start < colon && !syntax.IsLetter(text[start]) {
		start++
	}
	return start
}

// httpSuffix measures the "http" or "https" that s ends in, in any letter case.
func httpSuffix(s string) int {
	length := len("http")
	if s != "" && s[len(s)-1]|0x20 == 's' {
		length++
	}
	if len(s) < length {
		return 0
	}
	if s = s[len(s)-length:]; s[0]|0x20 == 'h' && s[1]|0x20 == 't' && s[2]|0x20 == 't' && s[3]|0x20 == 'p' {
		return length
	}
	return 0
}

// isWebScheme reports whether a link of this scheme must have a host.
func isWebScheme(scheme string) bool {
	return httpSuffix(scheme) == len(scheme) ||
		strings.EqualFold(scheme, "ws") || strings.EqualFold(scheme, "wss") || strings.EqualFold(scheme, "ftp")
}

// restOfEscape measures the start of word that belongs to an escape which began in before:
// the "n" of `\n`, the "u003c" of `\u003c`, the "3D" of "%3D", or the "32m" of a terminal's colour code.
func restOfEscape(before, word string) int {
	if before == "" || word == "" {
		return 0
	}
	switch before[len(before)-1] {
	case '\\':
		return restOfBackslashEscape(word)
	case '%':
		if startsWithHex(word, 2) {
			return 2
		}
	case '[', ';':
		digits := syntax.NotDigit.Index(word)
		if strings.HasPrefix(word[digits:], "m") && endsInColorCode(before) {
			return digits + 1
		}
	}
	return 0
}

func restOfBackslashEscape(word string) int {
	switch {
	case word[0] == 'u' && startsWithHex(word[1:], 4):
		return len("u003c")
	case word[0] == 'x' && startsWithHex(word[1:], 2):
		return len("x3c")
	case word == "ftp" || word == "file": // likelier than a form feed
		return 0
	case strings.IndexByte("bfnrtv", word[0]) >= 0:
		return 1
	}
	return 0
}

func startsWithHex(s string, digits int) bool {
	return len(s) >= digits && !syntax.NotHex.OccursInShort(s[:digits])
}

// endsInColorCode reports whether s ends in an escape character, "[" and any numbers.
func endsInColorCode(s string) bool {
	const longest = len("\x1b[1;38;2;255;255;255;48;2;255;255;")
	return strings.HasSuffix(strings.TrimRight(s[max(len(s)-longest, 0):], "0123456789;"), "\x1b[")
}
