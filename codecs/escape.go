package codecs

import (
	"strings"
	"unicode"

	"github.com/urlparse/urlparse/internal/charset"
	"github.com/urlparse/urlparse/internal/pyrepr"
	"github.com/urlparse/urlparse/internal/pyunicode"
)

// unicodeEscape is unicode_escape: Latin-1 with the escapes of a Python string literal. It writes only ASCII.
type unicodeEscape struct{}

func (unicodeEscape) Encode(dst []byte, text string, h charset.Handler) ([]byte, error) {
	return charset.EncodeRunes(dst, text, h, pyunicode.Next, func(dst []byte, r rune) ([]byte, bool) {
		switch i := strings.IndexRune("\\\t\n\r", r); {
		case i >= 0:
			return append(dst, '\\', `\tnr`[i]), true
		case ' ' <= r && r <= '~':
			return append(dst, byte(r)), true
		}
		return pyrepr.AppendEscape(dst, r), true
	})
}

func (unicodeEscape) Decode(dst []byte, raw string, h charset.Handler) ([]byte, error) {
	return charset.DecodeRunes(dst, raw, 0, h, nextOfLiteral)
}

func nextOfLiteral(raw string) (r rune, size int) {
	if raw[0] != '\\' {
		return rune(raw[0]), 1
	} else if len(raw) == 1 {
		return charset.Invalid, 1
	}
	switch letter := raw[1]; letter {
	case '\n':
		return charset.Nothing, 2
	case 'x', 'u', 'U':
		return hexEscape(raw)
	case 'N':
		return namedEscape(raw)
	case '0', '1', '2', '3', '4', '5', '6', '7':
		return leadingNumber(raw[:min(len(raw), len(`\777`))], len(`\`), 8)
	default:
		if i := strings.IndexByte(`\'"abfnrtv`, letter); i >= 0 {
			return rune("\\'\"\a\b\f\n\r\t\v"[i]), 2
		}
		return '\\', 1
	}
}

// hexEscape reads \xff, \uffff or \U0010ffff. An error takes the digits that there are.
func hexEscape(raw string) (r rune, size int) {
	whole := 2 + 2<<strings.IndexByte("xuU", raw[1])
	if r, size = leadingNumber(raw[:min(len(raw), whole)], 2, 16); size < whole || uint32(r) > unicode.MaxRune {
		return charset.Invalid, size
	}
	return r, size
}

// leadingNumber reads the digits of s from start on, and returns their value and where they end.
func leadingNumber(s string, start, base int) (value rune, end int) {
	for end = start; end < len(s); end++ {
		digit := strings.IndexByte("0123456789abcdef"[:base], byte(unicode.ToLower(rune(s[end]))))
		if digit < 0 {
			break
		}
		value = value*rune(base) + rune(digit)
	}
	return value, end
}

// namedEscape reads \N{EURO SIGN}.
func namedEscape(raw string) (r rune, size int) {
	const opening = `\N{`
	if !strings.HasPrefix(raw, opening) {
		return charset.Invalid, len(`\N`)
	}
	name, _, closed := strings.Cut(raw[len(opening):], "}")
	size = len(opening) + len(name)
	if !closed || name == "" {
		return charset.Invalid, size
	}
	if r, ok := runeNamed(name); ok {
		return r, size + 1
	}
	return charset.Invalid, size + 1
}

// rawUnicodeEscape is raw_unicode_escape: Latin-1 with \uffff and \U0010ffff, and no other escape.
type rawUnicodeEscape struct{}

func (rawUnicodeEscape) Encode(dst []byte, text string, h charset.Handler) ([]byte, error) {
	return charset.EncodeRunes(dst, text, h, pyunicode.Next, func(dst []byte, r rune) ([]byte, bool) {
		if r <= unicode.MaxLatin1 {
			return append(dst, byte(r)), true
		}
		return pyrepr.AppendEscape(dst, r), true
	})
}

func (rawUnicodeEscape) Decode(dst []byte, raw string, h charset.Handler) ([]byte, error) {
	escaped := false // by the backslash before, so that a second one starts nothing
	return charset.DecodeRunes(dst, raw, 0, h, func(raw string) (rune, int) {
		if !escaped && (strings.HasPrefix(raw, `\u`) || strings.HasPrefix(raw, `\U`)) {
			return hexEscape(raw)
		}
		escaped = !escaped && raw[0] == '\\'
		return rune(raw[0]), 1
	})
}
