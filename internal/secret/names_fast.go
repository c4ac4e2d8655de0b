package secret

import (
	"math/bits"

	"github.com/urlparse/urlparse/internal/scan"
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

// joinsWord holds the bytes that may come before a word of the same name.
var joinsWord = scan.NewClass(func(b byte) bool { return !notInBareName.Has(b) || b == '[' })

// fastIsOrdinary is given the nine bytes before a trigger. It reports true if they end in a short name of small
// letters, quoted or not, that has no meaning. It is the twin of [rules.meaningOf], which decides the rest.
func fastIsOrdinary(before string) bool {
	const ones, highs = 0x0101010101010101, 0x8080808080808080
	word := scan.Word(before[1:])
	if word>>56 == '"' {
		word = scan.Word(before)
	}
	isOther := (word + (0x7F-'z')*ones | ^(word + (0x80-'a')*ones) | word) & highs
	start := uint(bits.Len64(isOther|0x80)-8) & 63
	return start < 56 && !joinsWord.Has(byte(word>>start)) && wordEnds[word>>56&31][word>>48&31]>>(word>>40&31)&1 == 0
}
