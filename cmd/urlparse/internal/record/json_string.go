package record

import (
	"errors"
	"strconv"
	"strings"
	"unicode/utf16"
	"unicode/utf8"

	"github.com/urlparse/urlparse/cmd/urlparse/internal/value"
	"github.com/urlparse/urlparse/internal/syntax"
)

// jsonEscaping is that of the inside of a string. As in Python, \udc80 to \udcff stand
// for bytes that are not UTF-8, where Go's JSON libraries would lose them.
var jsonEscaping = &escaping{next: nextJSONEscape, escape: value.Quoting{}.AppendJSONText}

// nextJSONEscape takes a backslash that starts no escape for text, so that it can serve for a script too.
func nextJSONEscape(raw string) (Span, string) {
	for at := indexBackslash(raw); at < len(raw)-1; at += 1 + indexBackslash(raw[at+1:]) {
		if i := strings.IndexByte(`"\/bfnrt`, raw[at+1]); i >= 0 {
			return Span{at, at + 2}, "\"\\/\b\f\n\r\t"[i : i+1]
		}
		r, ok := unicodeEscape(raw[at:])
		if !ok {
			continue
		}
		low, _ := unicodeEscape(raw[at+unicodeEscapeSize:])
		if pair := utf16.DecodeRune(r, low); pair != utf8.RuneError {
			return Span{at, at + 2*unicodeEscapeSize}, string(pair)
		} else if 0xDC80 <= r && r <= 0xDCFF {
			return Span{at, at + unicodeEscapeSize}, string([]byte{byte(r)})
		}
		return Span{at, at + unicodeEscapeSize}, string(r) // Half of a pair becomes U+FFFD.
	}
	return noEscape(raw)
}

const unicodeEscapeSize = len(`\u0000`)

// unicodeEscape reads the escape that s starts with, if it is one such as \u00e9.
func unicodeEscape(s string) (rune, bool) {
	if len(s) < unicodeEscapeSize || s[:2] != `\u` || syntax.NotHex.OccursIn(s[2:unicodeEscapeSize]) {
		return 0, false
	}
	return hexRune(s[2:unicodeEscapeSize]), true
}

func hexRune(digits string) rune {
	n, _ := strconv.ParseUint(digits, 16, 16) // The caller has checked them.
	return rune(n)
}

var errLoneSurrogate = errors.New("the string holds half of a surrogate pair")

// hasLoneSurrogate reports whether a string has an escape that no text can hold.
func hasLoneSurrogate(raw string) bool {
	for raw != "" {
		escape, text := nextJSONEscape(raw)
		if text == string(utf8.RuneError) && !strings.EqualFold(escape.in(raw), `\ufffd`) {
			return true
		}
		raw = raw[escape.End:]
	}
	return false
}
