package codecs

import (
	"cmp"
	"slices"

	"github.com/urlparse/urlparse/internal/pyunicode"
)

// A nameprep prepares a label as RFC 3491 says: it folds case, normalizes to NFKC, and checks the result.
//
// x/text cannot stand in. Python decomposes by Unicode 3.2, but orders and composes by its own version.
type nameprep struct {
	expansions   map[rune]string // folded and decomposed, where that changes a character
	compositions map[[2]rune]rune
	classes      map[rune]int // the canonical combining classes above 0

	prohibited, rightToLeft, leftToRight pyunicode.Set
}

// loadNameprep reads the fields in order, as lists. The first character of an entry is counted from that of the one before.
func loadNameprep() *nameprep {
	r := open("unicode/nameprep")
	p := &nameprep{expansions: map[rune]string{}, compositions: map[[2]rune]rune{}, classes: map[rune]int{}}
	for char := range r.rising {
		p.expansions[char] = r.blob()
	}
	for first := range r.rising {
		second := rune(r.number())
		p.compositions[[2]rune{first, second}] = rune(r.number())
	}
	for char := range r.rising {
		p.classes[char] = r.number()
	}
	p.prohibited, p.rightToLeft, p.leftToRight = slices.Collect(r.rising), slices.Collect(r.rising), slices.Collect(r.rising)
	return p
}

// longestExpansion bounds the memory for a label that is far too long, whatever else is wrong with it.
const longestExpansion = 1_000_000

func (p *nameprep) prepare(label string) ([]rune, *labelFault) {
	chars := make([]rune, 0, longestLabel)
	for label != "" {
		r, size := pyunicode.Next(label)
		if expansion, ok := p.expansions[r]; ok {
			chars = append(chars, []rune(expansion)...)
		} else {
			chars = append(chars, r)
		}
		label = label[size:]
		if len(chars) > longestExpansion {
			return nil, &labelFault{0, longLabel}
		}
	}
	p.orderMarks(chars)
	chars = p.compose(chars)
	return chars, p.check(chars)
}

// orderMarks sorts each run of combining marks by class.
func (p *nameprep) orderMarks(chars []rune) {
	for start := 0; start < len(chars); {
		end := start
		for end < len(chars) && p.classes[chars[end]] != 0 {
			end++
		}
		slices.SortStableFunc(chars[start:end], func(a, b rune) int { return cmp.Compare(p.classes[a], p.classes[b]) })
		start = end + 1
	}
}

// compose joins each character to the last one of class 0, unless one of its own class or higher is between them.
func (p *nameprep) compose(chars []rune) []rune {
	composed, starter, between := chars[:0], -1, -1
	for _, r := range chars {
		class := p.classes[r]
		if starter >= 0 && between < class {
			if joined, ok := p.join(composed[starter], r); ok {
				composed[starter] = joined
				continue
			}
		}
		between = class
		if class == 0 {
			starter, between = len(composed), -1
		}
		composed = append(composed, r)
	}
	return composed
}

func (p *nameprep) join(first, second rune) (joined rune, ok bool) {
	// A Hangul syllable is numbered by its lead, its vowel and its tail, of which number 0 is none.
	const leads, vowels, tails = 19, 21, 28
	lead, syllable := uint32(first-0x1100), uint32(first-0xAC00)
	vowel, tail := uint32(second-0x1161), uint32(second-0x11A7)
	switch {
	case lead < leads && vowel < vowels:
		return 0xAC00 + rune((lead*vowels+vowel)*tails), true
	case syllable < leads*vowels*tails && syllable%tails == 0 && 0 < tail && tail < tails:
		return first + rune(tail), true
	}
	joined, ok = p.compositions[[2]rune{first, second}]
	return joined, ok
}

func (p *nameprep) check(chars []rune) *labelFault {
	if i := slices.IndexFunc(chars, p.prohibited.Has); i >= 0 {
		return &labelFault{i, "the label has a prohibited character"}
	}
	if !slices.ContainsFunc(chars, p.rightToLeft.Has) {
		return nil
	}
	if i := slices.IndexFunc(chars, p.leftToRight.Has); i >= 0 {
		return &labelFault{i, "the label runs in both directions"}
	}
	for _, i := range []int{0, len(chars) - 1} {
		if !p.rightToLeft.Has(chars[i]) {
			return &labelFault{i, "a right-to-left label must start and end with such a letter"}
		}
	}
	return nil
}
