package idna

import (
	"sort"

	"github.com/urlparse/urlparse/internal/normalize"
)

// A decomposition holds three characters, from the top down: one that decomposes, its first part, and its second or 0.
// The table decompositions is in order. The table compositions has the indexes of those that compose again, in the order of their parts.
type decomposition uint64

const runeBits = 21

func (d decomposition) whole() rune   { return rune(d >> (2 * runeBits)) }
func (d decomposition) parts() uint64 { return uint64(d) & (1<<(2*runeBits) - 1) }

// mostParts is the length of the longest full decomposition.
const mostParts = 4

// nfc returns text in Normalization Form C, in the memory of room.
func nfc(room []rune, text string) []rune {
	chars := room[:0]
	for _, r := range text {
		chars = appendDecomposed(chars, r)
	}
	return normalize.Compose(chars, unicode17{})
}

// appendDecomposed leaves a Hangul syllable whole, since its parts would only come together again.
func appendDecomposed(dst []rune, r rune) []rune {
	if !classOf(r).has(decomposes) {
		return append(dst, r)
	}
	parts := decompositions[sort.Search(len(decompositions), func(i int) bool { return decompositions[i].whole() >= r })].parts()
	dst = appendDecomposed(dst, rune(parts>>runeBits))
	if second := rune(parts % (1 << runeBits)); second != 0 {
		dst = appendDecomposed(dst, second)
	}
	return dst
}

type unicode17 struct{}

func (unicode17) CombiningClass(r rune) int { return int(classOf(r).combiningClass) }

func (unicode17) Composite(first, second rune) (rune, bool) {
	if !classOf(second).has(composes) {
		return 0, false
	}
	parts := uint64(first)<<runeBits | uint64(second)
	i := sort.Search(len(compositions)-1, func(i int) bool { return decompositions[compositions[i]].parts() >= parts })
	d := decompositions[compositions[i]]
	return d.whole(), d.parts() == parts
}
