package scan

import "math/bits"

// A part stops at the delimiters that end it, and also at the bytes that need a slower look.
var (
	queryStops     = AnyOf("#\t\n\r")
	pathStops      = AnyOf("#\t\n\r?")
	authorityStops = NewClass(func(b byte) bool { return b > 0x7F || pathStops.Has(b) || b == '/' || b == '[' || b == ']' })
)

// urlPortable is [URL] in Go. Its time goes to mispredicted branches more than to instructions,
// so it takes the usual URL with loads whose number does not depend on the lengths of the parts.
func urlPortable(s string, from int) (authorityEnd, pathEnd, queryEnd int) {
	authorityEnd = skipHostBytes(s, from)
	if authorityEnd < len(s) && !authorityStops.Has(s[authorityEnd]) {
		authorityEnd += authorityStops.indexPortable(s[authorityEnd:])
	}
	if len(s) >= 16 && endsWithPath(s) {
		return authorityEnd, len(s), len(s)
	}
	queryEnd = authorityEnd + indexQueryEnd(s[authorityEnd:])
	return authorityEnd, authorityEnd + indexByte(s[authorityEnd:queryEnd], '?'), queryEnd
}

// skipHostBytes passes over up to 24 bytes from an offset. It may stop early, but never passes one of authorityStops.
func skipHostBytes(s string, from int) int {
	room := len(s) - 8 - from
	if room < 0 {
		return from
	}
	// A word that would cross the end is moved back.
	second := from + smaller(8, room)
	third := from + smaller(16, room)
	end := third + First(mayEndAuthority(Word(s[third:third+8])))
	flags := mayEndAuthority(Word(s[second : second+8]))
	found := second + First(flags)
	if flags != 0 {
		end = found
	}
	flags = mayEndAuthority(Word(s[from : from+8]))
	found = from + First(flags)
	if flags != 0 {
		end = found
	}
	return end
}

// smaller is min without a branch, which the compiler would make of a min whose result is an address.
func smaller(a, b int) int { return b + (a-b)&((a-b)>>(bits.UintSize-1)) }

// mayEndAuthority flags the bytes of authorityStops, and the others below '$'. Only the first flag is sure.
func mayEndAuthority(w uint64) uint64 {
	slashOrQuestion := (w | ones*0x10) ^ ones*'?'   // the two differ in one bit
	bracket := (w+ones)&^(ones*0x02) ^ ones*('['+1) // and so do the bytes after '[' and ']'
	return ((w - ones*'$') | (slashOrQuestion - ones) | (bracket - ones)) & highs
}

// endsWithPath reports whether s is ASCII, with no '?' and no byte below '$'. It needs 16 bytes.
func endsWithPath(s string) bool {
	for ; len(s) > 64; s = s[32:] {
		if (mayEndPath(Word(s))|mayEndPath(Word(s[8:]))|mayEndPath(Word(s[16:]))|mayEndPath(Word(s[24:])))&highs != 0 {
			return false
		}
	}
	// Four pieces of 16 bytes, evenly spaced, cover what is left.
	last := len(s) - 16
	step := int(uint(last+1) / 3)
	a, b, c, d := s[:16], s[step:step+16], s[last-step:last-step+16], s[last:last+16]
	found := mayEndPath(Word(a)) | mayEndPath(Word(a[8:])) | mayEndPath(Word(b)) | mayEndPath(Word(b[8:]))
	found |= mayEndPath(Word(c)) | mayEndPath(Word(c[8:])) | mayEndPath(Word(d)) | mayEndPath(Word(d[8:]))
	return found&highs == 0
}

// mayEndPath sets the top bit of some byte if w has a '?', a byte below '$' or one above 0x7F.
func mayEndPath(w uint64) uint64 { return (w - ones*'$') | ((w ^ ones*'?') - ones) }

// indexQueryEnd skips what has no byte below '$': one test covers '#' and the controls.
func indexQueryEnd(s string) int {
	rest := s
	for len(rest) >= 32 &&
		below(Word(rest), '$')|below(Word(rest[8:]), '$')|below(Word(rest[16:]), '$')|below(Word(rest[24:]), '$') == 0 {
		rest = rest[32:]
	}
	for len(rest) >= 8 && below(Word(rest), '$') == 0 {
		rest = rest[8:]
	}
	if len(rest) < 8 && len(s) >= 8 && below(Word(s[len(s)-8:]), '$') == 0 {
		return len(s)
	}
	return len(s) - len(rest) + queryStops.indexPortable(rest)
}
