package charset

import (
	"unicode/utf16"
	"unicode/utf8"

	"github.com/urlparse/urlparse/internal/pyunicode"
)

// UTF8 is Python's utf-8.
type UTF8 struct{}

// Encode implements [Encoding].
func (UTF8) Encode(dst []byte, text string, h Handler) ([]byte, error) {
	return EncodeRunes(dst, text, h, pyunicode.Next, func(dst []byte, r rune) ([]byte, bool) {
		if utf16.IsSurrogate(r) {
			return dst, false
		}
		return utf8.AppendRune(dst, r), true
	})
}

// Decode implements [Encoding].
func (UTF8) Decode(dst []byte, raw string, h Handler) ([]byte, error) {
	return DecodeRunes(dst, raw, 0, h, NextUTF8)
}

// NextUTF8 returns the first character of raw and its size. Where there is none it returns
// Invalid and the size of the longest start of a character, which Python counts as one error.
func NextUTF8(raw string) (r rune, size int) {
	r, size = utf8.DecodeRuneInString(raw)
	if r != utf8.RuneError || size > 1 {
		return r, size
	}
	for size < len(raw) && !utf8.FullRuneInString(raw[:size+1]) {
		size++
	}
	return Invalid, size
}

// firstRunes is the encoding of the first so many code points, a byte each.
type firstRunes rune

func (limit firstRunes) Encode(dst []byte, text string, h Handler) ([]byte, error) {
	return EncodeRunes(dst, text, h, pyunicode.Next, func(dst []byte, r rune) ([]byte, bool) {
		if r >= rune(limit) {
			return dst, false
		}
		return append(dst, byte(r)), true
	})
}

func (limit firstRunes) Decode(dst []byte, raw string, h Handler) ([]byte, error) {
	return DecodeRunes(dst, raw, 0, h, func(raw string) (rune, int) {
		if rune(raw[0]) >= rune(limit) {
			return Invalid, 1
		}
		return rune(raw[0]), 1
	})
}
