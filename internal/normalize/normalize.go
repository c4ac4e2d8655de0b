// Package normalize is the part of Unicode's normalization (UAX 15) that follows decomposition.
// The data is the caller's, since browsers and Python's IDNA use different versions of it.
package normalize

import (
	"cmp"
	"slices"
)

// Data is what composition needs to know of characters.
type Data interface {
	// CombiningClass returns the canonical combining class, which is 0 for all but some marks.
	CombiningClass(r rune) int
	// Composite returns the character that stands for a pair. It need not know Hangul.
	Composite(first, second rune) (rune, bool)
}

// Compose turns decomposed text into its composed form, in place.
func Compose(chars []rune, data Data) []rune {
	orderMarks(chars, data)
	// Each character joins the last one of class 0, unless one of its own class or higher is between them.
	composed, starter, between := chars[:0], -1, -1
	for _, r := range chars {
		class := data.CombiningClass(r)
		if starter >= 0 && between < class {
			if joined, ok := join(composed[starter], r, data); ok {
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

// orderMarks sorts each run of combining marks by class.
func orderMarks(chars []rune, data Data) {
	for start := 0; start < len(chars); {
		end := start
		for end < len(chars) && data.CombiningClass(chars[end]) != 0 {
			end++
		}
		slices.SortStableFunc(chars[start:end], func(a, b rune) int { return cmp.Compare(data.CombiningClass(a), data.CombiningClass(b)) })
		start = end + 1
	}
}

func join(first, second rune, data Data) (joined rune, ok bool) {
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
	return data.Composite(first, second)
}
