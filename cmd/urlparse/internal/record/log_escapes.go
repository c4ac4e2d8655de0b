package record

import (
	"fmt"
	"regexp"
	"strings"

	"github.com/urlparse/urlparse/cmd/urlparse/internal/value"
	"github.com/urlparse/urlparse/internal/scan"
	"github.com/urlparse/urlparse/internal/syntax"
)

// Apache writes \" and \xc3 in a log's quoted text. nginx writes \x22, or JSON's escapes, or none at all.

// logEscapeAt reads the escape that s starts with. Its size is 0 if there is none.
func logEscapeAt(s string) (b byte, size int) {
	r, isUnicode := unicodeEscape(s)
	switch {
	case len(s) < 2 || s[0] != '\\':
	case isUnicode && r < ' ':
		return byte(r), unicodeEscapeSize
	case len(s) >= 4 && s[1] == 'x' && syntax.IsHex(s[2]) && syntax.IsHex(s[3]):
		return byte(hexRune(s[2:4])), 4
	default:
		if i := strings.IndexByte(`"\bfnrtv`, s[1]); i >= 0 {
			return "\"\\\b\f\n\r\t\v"[i], 2
		}
	}
	return 0, 0
}

// isUnescaped reports whether text has a quote or a backslash that a server which escapes would not have left.
func isUnescaped(text string) bool {
	for at := quotesAndBackslashes.Index(text); at < len(text); at += quotesAndBackslashes.Index(text[at:]) {
		_, size := logEscapeAt(text[at:])
		if size == 0 {
			return true
		}
		at += size
	}
	return false
}

func unescapeLog(text string) string {
	if strings.IndexByte(text, '\\') < 0 || isUnescaped(text) {
		return text
	}
	out := make([]byte, 0, len(text))
	for at := indexBackslash(text); at < len(text); at = indexBackslash(text) {
		b, size := logEscapeAt(text[at:])
		out, text = append(append(out, text[:at]...), b), text[at+size:]
	}
	return string(append(out, text...))
}

// nginx writes a quote and a backslash in hex too, and its hex digits are capitals.
var nginxEscape = regexp.MustCompile(`\\x(?:22|[0-9][A-F]|[A-F])`)

// appendLogText escapes as the old text shows that its server does, and else as Apache does.
func appendLogText(dst []byte, text, old string) []byte {
	if isUnescaped(old) {
		return appendPercentEscaped(dst, text, controls)
	}
	isNginx := strings.Contains(old, `\x`) && nginxEscape.MatchString(old)
	isJSON := strings.Contains(old, `\u00`)
	keepsNonASCII := isJSON || scan.NonASCII.OccursIn(old)
	for _, b := range []byte(text) {
		switch {
		case !value.BreaksJSON.Has(b) || b > 0x7F && keepsNonASCII:
			dst = append(dst, b)
		case isNginx:
			dst = fmt.Appendf(dst, `\x%02X`, b)
		case b == '"' || b == '\\':
			dst = append(dst, '\\', b)
		case isJSON && b < ' ':
			dst = fmt.Appendf(dst, `\u%04X`, b)
		default:
			dst = fmt.Appendf(dst, `\x%02x`, b)
		}
	}
	return dst
}
