package scan

import "math/bits"

// Portable code looks at eight bytes at a time, as one little-endian word. A word
// of flags has the top bit of each matching byte set.
const (
	ones  = 0x0101010101010101
	highs = 0x8080808080808080
)

// Word returns the first eight bytes of s as a little-endian word.
func Word(s string) uint64 {
	_ = s[7]
	return uint64(s[0]) | uint64(s[1])<<8 | uint64(s[2])<<16 | uint64(s[3])<<24 |
		uint64(s[4])<<32 | uint64(s[5])<<40 | uint64(s[6])<<48 | uint64(s[7])<<56
}

// Equal flags exactly the bytes of w that equal b.
func Equal(w uint64, b byte) uint64 {
	w ^= ones * uint64(b)
	return ^((w&^highs + ^uint64(highs)) | w) & highs
}

// First returns the offset of the first flagged byte, or 8.
func First(flags uint64) int { return bits.TrailingZeros64(flags) / 8 }

// below flags the bytes of w that are less than the ASCII byte b.
// Only the first flag is sure: a borrow may set later ones.
func below(w uint64, b byte) uint64 { return (w - ones*uint64(b)) &^ w & highs }

// HasOddSegment reports whether a slash in path is followed by a slash or a dot.
// Where none is, no segment but the first or an empty last one is "", "." or "..".
func HasOddSegment(path string) bool {
	if len(path) <= 8 {
		for i := 1; i < len(path); i++ {
			if path[i-1] == '/' && path[i]|1 == '/' {
				return true
			}
		}
		return false
	}
	end := path[len(path)-9:]
	found := oddSegments(Word(end), Word(end[1:]))
	for ; len(path) > 9; path = path[8:] {
		found |= oddSegments(Word(path), Word(path[1:]))
	}
	return found != 0
}

// oddSegments compares each byte with the next. '.' and '/' differ in the lowest bit alone.
func oddSegments(bytes, next uint64) uint64 {
	const slashes = ones * '/'
	return below((bytes^slashes)|((next|ones)^slashes), 1)
}
