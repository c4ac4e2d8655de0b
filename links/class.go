package links

import (
	"sort"
	"unicode"
	"unicode/utf8"

	"github.com/urlparse/urlparse/internal/scan"
	"github.com/urlparse/urlparse/internal/syntax"
)

// A class is what the standard's tables say of a character: its kind, and the flag word.
type class uint8

// The kinds are the values of the standard's Link_Term.
const (
	hard    class = iota // ends a link
	include              // is part of it
	soft                 // is part of it only if more follows
	opening              // is part of it, and is remembered
	closing              // is part of it only if it matches the last opening bracket

	// word is the standard's Link_Email. Beyond ASCII, those are the characters that words are made of.
	word class = 8
)

func (c class) kind() class  { return c &^ word }
func (c class) inWord() bool { return c&word != 0 }

// A classRange gives the class of the characters from first up to the next range.
type classRange struct {
	first rune
	class class
}

var asciiClasses = func() (classes [utf8.RuneSelf]class) {
	for r := range classes {
		classes[r] = searchRanges(rune(r))
	}
	// Our addition: programs write these around a link.
	for _, r := range "<>\\`" {
		classes[r] = hard
	}
	return classes
}()

func classOf(r rune) class {
	if r < utf8.RuneSelf {
		return asciiClasses[r]
	}
	if '\u2500' <= r && r <= '\u257F' { // Our addition: terminals draw boxes with these.
		return hard
	}
	return searchRanges(r)
}

func searchRanges(r rune) class {
	next := sort.Search(len(classRanges), func(i int) bool { return classRanges[i].first > r })
	return classRanges[next-1].class
}

var inLabel = scan.NewClass(func(b byte) bool { return syntax.IsLetter(b) || syntax.IsDigit(b) || b == '-' || b == '_' })

// endsLinkAfterASCII reports whether r is Chinese or Japanese punctuation, and before ends in ASCII.
// Those scripts put no blank after punctuation, so nothing else would end the link.
func endsLinkAfterASCII(before string, r rune) bool {
	inBlocks := 0x3000 <= r && r <= 0x303F || 0xFF00 <= r && r <= 0xFF65
	return inBlocks && before != "" && before[len(before)-1] < utf8.RuneSelf && !unicode.IsLetter(r) && !unicode.IsNumber(r)
}
