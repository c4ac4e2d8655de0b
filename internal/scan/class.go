// Package scan finds bytes of a class in a string: with AVX2 or NEON where the processor
// has one, and in portable Go elsewhere and under the purego build tag.
//
// A forward search that finds nothing returns the string's length, not -1, so that its
// result can always be sliced with.
package scan

import "math/bits"

// Window is the number of bytes that one [Class.Mask] covers.
const Window = 64

// A Class is a set of bytes. It holds either every byte above 0x7F or none of them.
type Class struct {
	// Bit h of unlike[l] is set if the ASCII byte 16*h+l is on the other side of
	// the class from the bytes above 0x7F. The assembly reads this and flip.
	unlike [16]byte
	flip   uint64 // all ones if the bytes above 0x7F are outside the class
	member [256]uint8
}

// NonASCII is the class of the bytes above 0x7F.
var NonASCII = NewClass(func(b byte) bool { return b > 0x7F })

// NewClass returns the class of the bytes that member accepts.
// The answer for 0x80 stands for every byte above it too.
func NewClass(member func(b byte) bool) *Class {
	c := &Class{flip: ^uint64(0)}
	if member(0x80) {
		c.flip = 0
		for b := 0x80; b < len(c.member); b++ {
			c.member[b] = 1
		}
	}
	for b := range byte(0x80) {
		c.Set(b, member(b))
	}
	return c
}

// AnyOf returns the class of the given ASCII characters.
func AnyOf(chars string) *Class {
	c := NewClass(func(byte) bool { return false })
	for i := range len(chars) {
		c.Set(chars[i], true)
	}
	return c
}

// Set puts the ASCII byte b into the class or takes it out.
func (c *Class) Set(b byte, member bool) {
	bit := byte(1) << (b >> 4)
	c.unlike[b&15] &^= bit
	if member != c.Has(0x80) {
		c.unlike[b&15] |= bit
	}
	c.member[b] = 0
	if member {
		c.member[b] = 1
	}
}

// Has reports whether b is in the class.
func (c *Class) Has(b byte) bool { return c.member[b] != 0 }

// Complement returns, for a class that holds the bytes above 0x7F, the bytes outside it
// in the form that vector code looks up: bit h of entry l stands for the byte 16*h+l.
func (c *Class) Complement() *[16]byte { return &c.unlike }

// Vectorized reports whether AVX2, BMI1 and BMI2 are in use.
func Vectorized() bool { return vectorized }

// Mask returns a word whose bit i is set if s[i] is in the class, for the first [Window] bytes of s.
func (c *Class) Mask(s string) uint64 { return mask(c, s) }

// Index returns the offset of the first byte of s that is in the class, or len(s).
func (c *Class) Index(s string) int {
	if len(s) < 16 {
		for i := range len(s) {
			if c.member[s[i]] != 0 {
				return i
			}
		}
		return len(s)
	}
	if neon {
		return indexNEON(c, s)
	}
	if !vectorized {
		return c.indexPortable(s)
	}
	for at := 0; at < len(s); at += Window {
		if m := mask(c, s[at:]); m != 0 {
			return at + bits.TrailingZeros64(m)
		}
	}
	return len(s)
}

// LastIndex returns the offset of the last byte of s that is in the class, or -1.
func (c *Class) LastIndex(s string) int {
	for end := len(s); end > 0; end -= Window {
		start := max(end-Window, 0)
		if m := mask(c, s[start:end]); m != 0 {
			return start + bits.Len64(m) - 1
		}
	}
	return -1
}

// OccursIn reports whether any byte of s is in the class.
func (c *Class) OccursIn(s string) bool {
	if vectorized && len(s) <= Window {
		return mask(c, s) != 0
	}
	return c.Index(s) < len(s)
}

// OccursInShort is like OccursIn. It is inlined, and so is quicker for a few bytes.
func (c *Class) OccursInShort(s string) bool {
	var found uint8
	for i := range len(s) {
		found |= c.member[s[i]]
	}
	return found != 0
}

// CopyShort is like OccursInShort, and also copies s to the start of dst.
func (c *Class) CopyShort(dst []byte, s string) bool {
	var found uint8
	dst = dst[:len(s)]
	for i, b := range []byte(s) {
		dst[i] = b
		found |= c.member[b]
	}
	return found != 0
}

// Count returns how many bytes of s are in the class.
func (c *Class) Count(s string) int {
	if !vectorized && !neon {
		return c.countPortable(s)
	}
	n := 0
	for at := 0; at < len(s); at += Window {
		n += bits.OnesCount64(mask(c, s[at:]))
	}
	return n
}

func (c *Class) indexPortable(s string) int {
	in, rest := &c.member, s
	for len(rest) >= 8 &&
		in[rest[0]]|in[rest[1]]|in[rest[2]]|in[rest[3]]|in[rest[4]]|in[rest[5]]|in[rest[6]]|in[rest[7]] == 0 {
		rest = rest[8:]
	}
	for i := range len(rest) {
		if in[rest[i]] != 0 {
			return len(s) - len(rest) + i
		}
	}
	return len(s)
}

func (c *Class) countPortable(s string) int {
	n := 0
	for i := range len(s) {
		n += int(c.member[s[i]])
	}
	return n
}

func maskPortable(c *Class, s string) (m uint64) {
	for i := min(len(s), Window) - 1; i >= 0; i-- {
		m = m<<1 + uint64(c.member[s[i]])
	}
	return m
}
