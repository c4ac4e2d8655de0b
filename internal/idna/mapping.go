package idna

import (
	"sort"
	"unicode/utf8"
)

// A shift is what to add to each shifted character, from its first one up to the next shift's.
type shift struct{ first, by rune }

// An expansion says where in expansionText a character's mapping is.
type expansion struct {
	char       rune
	start, end uint16
}

// appendMapped folds letter case, and the other differences that do not count in a name. A character
// that is not allowed stays, for the checks to find. So does the U+FFFD that stands for a byte that is not UTF-8.
func appendMapped(dst []byte, name string) []byte {
	for _, r := range name {
		switch c := classOf(r); {
		case c.has(ignored):
		case c.has(shifted):
			next := sort.Search(len(shifts), func(i int) bool { return shifts[i].first > r })
			dst = utf8.AppendRune(dst, r+shifts[next-1].by)
		case c.has(expanded):
			e := expansions[sort.Search(len(expansions), func(i int) bool { return expansions[i].char >= r })]
			dst = append(dst, expansionText[e.start:e.end]...)
		default:
			dst = utf8.AppendRune(dst, r)
		}
	}
	return dst
}
