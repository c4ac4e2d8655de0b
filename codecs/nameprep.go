package codecs

import (
	"slices"

	"github.com/urlparse/urlparse/internal/normalize"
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
	chars = normalize.Compose(chars, p)
	return chars, p.check(chars)
}

func (p *nameprep) CombiningClass(r rune) int { return p.classes[r] }

func (p *nameprep) Composite(first, second rune) (rune, bool) {
	joined, ok := p.compositions[[2]rune{first, second}]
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
