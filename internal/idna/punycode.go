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
	others := make(insertions, 0, usualChars)
	for i, r := range label {
		if r < utf8.RuneSelf {
			dst = append(dst, byte(r))
		} else {
			others = others.with(r, i-len(others))
		}
	}
	return others.appendTo(dst, len(label)-len(others))
}

// usualChars is room for the characters of nearly every real label.
const usualChars = 32

// insertions are the characters of a label that are not ASCII, in order. Below each is
// a byte with its place among the ASCII characters and those before it in this order.
type insertions []uint32

// with adds a label's next character, which so many ASCII ones come before.
func (sorted insertions) with(r rune, ascii int) insertions {
	at := len(sorted)
	for sorted = append(sorted, 0); at > 0 && sorted[at-1]>>8 > uint32(r); at-- {
		sorted[at] = sorted[at-1]
	}
	sorted[at] = uint32(r)<<8 | uint32(ascii+at)
	return sorted
}

// appendTo ends a label of which dst has the prefix and the ASCII characters.
func (sorted insertions) appendTo(dst []byte, ascii int) []byte {
	if ascii > 0 {
		dst = append(dst, '-')
	}
	lastRune, nextPlace, bias := uint32(utf8.RuneSelf), uint32(0), punycode.FirstBias
	for i, insertion := range sorted {
		r, place, count := insertion>>8, insertion&0xFF, uint32(ascii+i+1)
		delta := (r-lastRune)*count + place - nextPlace
		if dst = punycode.AppendNumber(dst, delta, bias); i+1 < len(sorted) {
			lastRune, nextPlace, bias = r, place+1, punycode.NextBias(delta, count, i == 0)
		}
	}
	return dst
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
