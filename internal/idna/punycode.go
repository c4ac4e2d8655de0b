package idna

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/urlparse/urlparse/internal/punycode"
	"github.com/urlparse/urlparse/internal/scan"
)

const prefix = "xn--"

// appendPunycode appends a label that is not all ASCII: the prefix, the ASCII characters,
// then for each of the others, from the lowest up, how far on from the last one it goes.
// The label has at most mostChars characters, which bounds the time and keeps the numbers small.
func appendPunycode(dst []byte, label []rune) []byte {
	dst = append(dst, prefix...)
	// The other characters in order, each with its place among those that come before it in that order.
	others := make([]uint32, 0, longestLabel)
	for i, r := range label {
		if r < utf8.RuneSelf {
			dst = append(dst, byte(r))
			continue
		}
		var place uint32
		for _, earlier := range label[:i] {
			if earlier <= r {
				place++
			}
		}
		others = insertSorted(others, uint32(r)<<8|place)
	}
	written := uint32(len(label) - len(others))
	if written > 0 {
		dst = append(dst, '-')
	}
	lastRune, nextPlace, bias := uint32(utf8.RuneSelf), uint32(0), punycode.FirstBias
	for i, other := range others {
		r, place := other>>8, other&0xFF
		written++
		delta := (r-lastRune)*written + place - nextPlace
		dst = punycode.AppendNumber(dst, delta, bias)
		lastRune, nextPlace, bias = r, place+1, punycode.NextBias(delta, written, i == 0)
	}
	return dst
}

func insertSorted(sorted []uint32, n uint32) []uint32 {
	at := len(sorted)
	for sorted = append(sorted, n); at > 0 && sorted[at-1] > n; at-- {
		sorted[at] = sorted[at-1]
	}
	sorted[at] = n
	return sorted
}

// decodePunycode undoes appendPunycode, for a label in lower case. It refuses whatever that could not have written.
func decodePunycode(label string) (chars []rune, ok bool) {
	ascii, numbers := "", label[len(prefix):]
	if hyphen := strings.LastIndexByte(numbers, '-'); hyphen > 0 {
		ascii, numbers = numbers[:hyphen], numbers[hyphen+1:]
	}
	if numbers == "" || len(ascii) > mostChars || scan.NonASCII.OccursIn(ascii) {
		return nil, false
	}
	chars = []rune(ascii)
	char, nextPlace, bias := int64(utf8.RuneSelf), int64(0), punycode.FirstBias
	for numbers != "" {
		var delta int64
		delta, numbers, ok = cutNumber(numbers, bias)
		count := int64(len(chars) + 1)
		char += (nextPlace + delta) / count
		if !ok || count > mostChars || char > unicode.MaxRune {
			return nil, false
		}
		place := (nextPlace + delta) % count
		nextPlace, bias = place+1, punycode.NextBias(delta, count, len(chars) == len(ascii))
		chars = slices.Insert(chars, int(place), rune(char))
	}
	return chars, true
}

// cutNumber reads the number that s starts with. No character of a label needs more than ten digits.
func cutNumber(s string, bias int) (n int64, rest string, ok bool) {
	weight := int64(1)
	for place := range min(len(s), 10) {
		digit, threshold := strings.IndexByte(punycode.Digits, s[place]), punycode.Threshold(place, bias)
		if digit < 0 {
			break
		}
		n += int64(digit) * weight
		if digit < threshold {
			return n, s[place+1:], true
		}
		weight *= int64(punycode.Base - threshold)
	}
	return 0, "", false
}
