package charset

import (
	"unicode/utf16"
	"unicode/utf8"

	"github.com/urlparse/urlparse/internal/pyunicode"
)

// EncodeRunes encodes text through put, which appends one character or reports that it cannot.
func EncodeRunes(dst []byte, text string, h Handler, put func([]byte, rune) ([]byte, bool)) (_ []byte, err error) {
	for at := 0; at < len(text) && err == nil; {
		r, size := pyunicode.Next(text[at:])
		var ok bool
		if dst, ok = put(dst, r); !ok {
			dst, err = h.Unencodable(dst, r, at, put)
		}
		at += size
	}
	return dst, err
}

// Invalid is what a decoder gives in place of a character for bytes that spell none.
const Invalid rune = -1

// DecodeRunes decodes raw[start:] through next, which returns the first character, or Invalid, and its size.
func DecodeRunes(dst []byte, raw string, start int, h Handler, next func(string) (rune, int)) (_ []byte, err error) {
	for at := start; at < len(raw) && err == nil; {
		r, size := next(raw[at:])
		if r == Invalid {
			dst, size, err = h.Undecodable(dst, raw, at, size)
		} else {
			dst = utf8.AppendRune(dst, r)
		}
		at += size
	}
	return dst, err
}

// UTF8 is Python's utf-8.
type UTF8 struct{}

// Encode implements [Encoding].
func (UTF8) Encode(dst []byte, text string, h Handler) ([]byte, error) {
	return EncodeRunes(dst, text, h, func(dst []byte, r rune) ([]byte, bool) {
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
	return EncodeRunes(dst, text, h, func(dst []byte, r rune) ([]byte, bool) {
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
