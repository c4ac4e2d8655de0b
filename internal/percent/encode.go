// Package percent is the module's one percent-encoder and decoder. It works on
// bytes and knows nothing of text encodings.
//
// An append function leaves the bytes after its result untouched, and allocates
// only if the result does not fit. Its source must not overlap dst's spare room.
package percent

import (
	"encoding/binary"
	"slices"
	"strings"

	"github.com/urlparse/urlparse/internal/alias"
	"github.com/urlparse/urlparse/internal/scan"
)

const upperHex = "0123456789ABCDEF"

// An Encoder escapes some ASCII bytes and every byte above them.
type Encoder struct {
	// What each byte becomes: up to three bytes, little-endian, then their number.
	spelling [256]uint32
	changed  scan.Class
	plus     bool
}

// NewEncoder returns an encoder that leaves alone the ASCII bytes that keep accepts.
func NewEncoder(keep func(b byte) bool) *Encoder {
	e := &Encoder{changed: *scan.NewClass(func(b byte) bool { return b > 0x7F || !keep(b) })}
	for b := range uint32(len(e.spelling)) {
		e.spelling[b] = 1<<24 | b
		if e.changed.Has(byte(b)) {
			e.spelling[b] = 3<<24 | uint32(upperHex[b&15])<<16 | uint32(upperHex[b>>4])<<8 | '%'
		}
	}
	return e
}

// IsUnreserved reports whether b is an ASCII letter or digit, '-', '.', '_' or '~'.
func IsUnreserved(b byte) bool {
	return b|0x20-'a' < 26 || b-'0' < 10 || b == '-' || b == '.' || b == '_' || b == '~'
}

// WithPlus returns a copy of e that writes a space as '+'.
func (e *Encoder) WithPlus() *Encoder {
	c := *e
	c.plus = true
	c.spelling[' '] = 1<<24 | '+'
	c.changed.Set(' ', true)
	return &c
}

// Keeping returns an encoder that also leaves the ASCII bytes of safe alone.
// It is small enough to inline, which keeps the copy on the caller's stack.
func (e *Encoder) Keeping(safe string) *Encoder {
	if safe != "" {
		return e.copyKeeping(new(Encoder), safe)
	}
	return e
}

func (e *Encoder) copyKeeping(c *Encoder, safe string) *Encoder {
	*c = *e
	for _, b := range []byte(safe) {
		if b <= 0x7F && (b != ' ' || !e.plus) {
			c.spelling[b] = 1<<24 | uint32(b)
			c.changed.Set(b, false)
		}
	}
	return c
}

// Index returns the offset of the first byte that e would change, or len(s).
func (e *Encoder) Index(s string) int { return e.changed.Index(s) }

// Len returns the length of s once encoded.
func (e *Encoder) Len(s string) int {
	escapes := e.changed.Count(s)
	if e.plus && escapes > 0 {
		escapes -= strings.Count(s, " ")
	}
	return len(s) + 2*escapes
}

// Encode returns s encoded. It allocates once, or not at all if nothing changes.
func (e *Encoder) Encode(s string) string {
	at := e.Index(s)
	if at == len(s) {
		return s
	}
	out := make([]byte, at+e.Len(s[at:]))
	copy(out, s[:at])
	e.write(out[at:], s[at:])
	return alias.String(out)
}

// Append appends s, encoded, to dst.
func (e *Encoder) Append(dst []byte, s string) []byte {
	at := e.Index(s)
	if at == len(s) {
		return append(dst, s...)
	}
	if cap(dst)-len(dst) < 3*len(s) {
		dst = slices.Grow(dst, at+e.Len(s[at:]))
	}
	dst = append(dst, s[:at]...)
	return dst[:len(dst)+e.write(dst[len(dst):cap(dst)], s[at:])]
}

// write encodes s into out, which has room, and returns the number of bytes written.
func (e *Encoder) write(out []byte, s string) int {
	// Storing four bytes whatever the length needs no branch. The excess is safe
	// while three more bytes are to come and overwrite it.
	n, tail := 0, max(len(s)-3, 0)
	for _, b := range []byte(s[:tail]) {
		spelling := e.spelling[b]
		binary.LittleEndian.PutUint32(out[n:n+4:n+4], spelling)
		n += int(spelling >> 24)
	}
	for _, b := range []byte(s[tail:]) {
		spelling := e.spelling[b]
		last := int(spelling>>24) - 1
		out[n+last] = byte(spelling >> 16)
		out[n+last/2] = byte(spelling >> 8)
		out[n] = byte(spelling)
		n += last + 1
	}
	return n
}
