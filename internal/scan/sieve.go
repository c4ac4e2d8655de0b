package scan

import (
	"math/bits"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/urlparse/urlparse/internal/alias"
)

// SieveWidth is how many bytes of a pattern a [Sieve] looks at.
const SieveWidth = 4

// A Sieve finds the places where any of many short strings may start. It finds every such
// place, and a few others, so the caller must compare. Its speed does not depend on their number.
//
// The strings are shared among sixteen buckets. For each place in a string, two tables say which buckets allow a
// byte's low half there, and which its high half. That is the method known as Teddy.
type Sieve struct {
	halves [SieveWidth][2][2][16]byte // by place, then eight buckets, then low and high; the assembly reads this
	whole  [256]uint64                // the same for whole bytes, with sixteen bits for each place
}

// A Pattern is a string for a [Sieve].
type Pattern struct {
	Text      string
	IsAnyCase bool // Text is in small letters, and stands for capitals too
}

// A bucket has, for each place, a bit for each low half and each high half that it allows.
type bucket [SieveWidth]struct{ low, high uint16 }

func bucketOf(p Pattern) (b bucket) {
	for place := range b {
		b[place].low, b[place].high = 0xFFFF, 0xFFFF
		if place < len(p.Text) {
			b[place].low, b[place].high = 1<<(p.Text[place]&15), 1<<(p.Text[place]>>4)
			if p.IsAnyCase {
				b[place].high |= 1 << (p.Text[place]>>4 ^ 2)
			}
		}
	}
	return b
}

func (b bucket) join(other bucket) bucket {
	for place := range b {
		b[place].low |= other[place].low
		b[place].high |= other[place].high
	}
	return b
}

// A scale holds how common the bytes of a class are, for each high half and each set of eight low halves.
type scale [8][2][256]uint16

// newScale goes by a rough picture of logs and URLs.
func newScale() *scale {
	const letters, others = "    eeeeetttaaaooosssrrriiinnnllccddmmuuhhppgwfbvyk", "01234567890123456789::--==//..\"\"\n"
	s := new(scale)
	for b := range utf8.RuneSelf {
		weight := 1 + 10*strings.Count(letters, string(rune(b))) + 4*strings.Count(others, string(rune(b)))
		sums, bit := &s[b>>4][b>>3&1], 1<<(b&7)
		for set := range bit {
			sums[bit|set] = sums[set] + uint16(weight)
		}
	}
	return s
}

// odds estimates how often the bucket lets ordinary text through.
func (s *scale) odds(b bucket) int64 {
	odds := int64(1)
	for _, place := range b {
		var weight uint16
		for high := uint8(place.high); high != 0; high &= high - 1 {
			sums := &s[bits.TrailingZeros8(high)]
			weight += sums[0][uint8(place.low)] + sums[1][place.low>>8]
		}
		odds *= int64(weight)
	}
	return odds
}

// share gives each pattern a bucket, and then joins the two that let the least more through, until sixteen are left.
func share(patterns []Pattern) (buckets []bucket) {
	for _, p := range patterns {
		if b := bucketOf(p); !slices.Contains(buckets, b) {
			buckets = append(buckets, b)
		}
	}
	size, scale := len(buckets), newScale()
	odds, costs := make([]int64, size), make([]int64, size*size)
	weigh := func(i, others int) {
		odds[i] = scale.odds(buckets[i])
		for j := range others {
			costs[i*size+j] = scale.odds(buckets[i].join(buckets[j])) - odds[i] - odds[j]
			costs[j*size+i] = costs[i*size+j]
		}
	}
	for i := range buckets {
		weigh(i, i)
	}
	for last := size - 1; last >= 16; last-- {
		into, from := 0, 1
		for j := range buckets {
			for i := range j {
				if costs[j*size+i] < costs[from*size+into] {
					into, from = i, j
				}
			}
		}
		buckets[into] = buckets[into].join(buckets[from])
		buckets[from], odds[from], buckets = buckets[last], odds[last], buckets[:last]
		for j := range buckets {
			costs[from*size+j], costs[j*size+from] = costs[last*size+j], costs[last*size+j]
		}
		weigh(into, last)
	}
	return buckets
}

// NewSieve returns a sieve for ASCII patterns that are not empty. For a hundred it takes under a millisecond.
func NewSieve(patterns []Pattern) *Sieve {
	buckets := share(patterns)
	s := new(Sieve)
	for place := range SieveWidth {
		halves := &s.halves[place]
		for i, b := range buckets {
			for half := range 16 {
				halves[i/8][0][half] |= byte(b[place].low>>half&1) << (i % 8)
				halves[i/8][1][half] |= byte(b[place].high>>half&1) << (i % 8)
			}
		}
		for b := range s.whole {
			allowed := uint64(halves[0][0][b&15]&halves[0][1][b>>4]) | uint64(halves[1][0][b&15]&halves[1][1][b>>4])<<8
			s.whole[b] |= allowed << (16 * place)
		}
	}
	return s
}

// Marks has a bit for each of the first bytes of a string, from the lowest bit of the first word on.
type Marks [8]uint64

// Reach is how many bytes one Marks covers.
const Reach = len(Marks{}) * Window

// Find sets the marks of the places where a pattern may start, and clears the others.
func (s *Sieve) Find(marks *Marks, text string) {
	*marks = Marks{}
	if !vectorized {
		s.findPortable(marks, text)
		return
	}
	// The assembly reads past each window, so the last bytes are copied to where it may.
	whole := min(max(len(text)-(SieveWidth-1), 0)/Window, len(marks))
	var room [2*Window + SieveWidth]byte
	hasRest := whole < len(marks) && copy(room[:], text[whole*Window:]) > 0
	sift(s, marks[:whole], text) // This comes between the copy and its use, which would otherwise wait for it.
	if hasRest {
		last := min((len(text)-1)/Window, len(marks)-1)
		sift(s, marks[whole:last+1], alias.View(room[:]))
		if size := len(text) - last*Window; size < Window {
			marks[last] &= 1<<size - 1
		}
	}
}

func (s *Sieve) findPortable(marks *Marks, text string) {
	var state uint64 // the buckets that allow the last byte, the last two, and so on
	for at := range min(len(text), Reach) + SieveWidth - 1 {
		var b byte
		if at < len(text) {
			b = text[at]
		}
		if state = (state<<16 | 0xFFFF) & s.whole[b]; state>>48 != 0 {
			start := at - (SieveWidth - 1)
			marks[start/Window] |= 1 << (start % Window)
		}
	}
}
