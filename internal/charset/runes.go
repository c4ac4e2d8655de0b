package charset

import "unicode/utf8"

// A Reader returns the first character of its input, which is not empty, and how many bytes it takes.
type Reader func(string) (r rune, size int)

// What a decoding Reader may give in place of a character.
const (
	Invalid rune = -1 - iota // the bytes spell none
	Nothing                  // the bytes only change the reader's state
)

// A Writer appends one character in its encoding, or reports that it cannot.
type Writer func([]byte, rune) ([]byte, bool)

// EncodeRunes is [Encoding.Encode], one character at a time.
func EncodeRunes(dst []byte, text string, h Handler, next Reader, put Writer) (_ []byte, err error) {
	for at := 0; at < len(text) && err == nil; {
		r, size := next(text[at:])
		var ok bool
		if dst, ok = put(dst, r); !ok {
			dst, err = h.unencodable(dst, r, at, put)
		}
		at += size
	}
	return dst, err
}

// DecodeRunes is [Encoding.Decode] of raw[start:], one character at a time.
func DecodeRunes(dst []byte, raw string, start int, h Handler, next Reader) (_ []byte, err error) {
	for at := start; at < len(raw) && err == nil; {
		r, size := next(raw[at:])
		if r == Invalid {
			dst, size, err = h.undecodable(dst, raw, at, size)
		} else if r != Nothing {
			dst = utf8.AppendRune(dst, r)
		}
		at += size
	}
	return dst, err
}
