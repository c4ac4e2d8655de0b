package secret

import (
	"math/bits"

	"github.com/urlparse/urlparse/internal/scan"
	"github.com/urlparse/urlparse/internal/syntax"
)

// wordEnds has a bit for each three letters that a name with a meaning can end in. Letters are cut to five bits.
var wordEnds = func() (ends [32][32]uint32) {
	const letters = separator
	for last, node := range secretWords[0].next[:letters] {
		for second, inner := range secretWords[node].next[:letters] {
			if node == 0 || inner == 0 {
				continue
			}
			for third, innermost := range secretWords[inner].next {
				if secretWords[inner].kind != ordinary || third >= letters && innermost != 0 {
					ends[last+1][second+1] = ^uint32(0)
				} else if innermost != 0 {
					ends[last+1][second+1] |= 1 << (third + 1)
				}
			}
		}
	}
	return ends
}()

// beforeWord holds bytes that show where a name starts.
var beforeWord = scan.AnyOf(" \t\r\n\"'?&#;,{(/:\x01")

// fastIsOrdinary reports true for most triggers that follow no name with a meaning: the colon of a time, and
// one after a short word in small letters, quoted or not. It is the twin of [rules.meaningOf], which decides the rest.
func fastIsOrdinary(text string, at int) bool {
	if at <= 8 {
		return false
	}
	if syntax.IsDigit(text[at-1]) {
		return isInTime(text, at)
	}
	if text[at-1] == '"' {
		at--
	}
	const ones, highs = 0x0101010101010101, 0x8080808080808080
	word := scan.Word(text[at-8:])
	low := word &^ highs
	isSmall := (low + (0x80-'a')*ones) &^ (low + (0x7F-'z')*ones) &^ word
	length := min(bits.LeadingZeros64(^isSmall&highs)/8, 7)
	return length > 0 && beforeWord.Has(text[at-1-length]) && wordEnds[word>>56&31][word>>48&31]>>(word>>40&31)&1 == 0
}
