package idna

//go:generate go run generate.go

// traits are what UTS 46 needs to know of a character, or of several together.
type traits uint32

const (
	// A character has at most one status. With none, no name may hold it.
	valid    traits = 1 << iota
	ignored         // It is mapped to nothing.
	shifted         // It is mapped to one character.
	expanded        // It is mapped to several.

	decomposes
	composes // It may merge with a character before it.
	mark
	joiner // U+200C and U+200D

	// A valid character has at most one direction. With none, as a space has, it may not stand in a name with right-to-left text.
	leftToRight
	rightToLeft
	europeanDigit
	arabicDigit
	nonspacing
	neutral

	// These say how a letter of a cursive script connects.
	joinsNext
	joinsPrevious
	transparent

	anyDirection = leftToRight | rightToLeft | europeanDigit | arabicDigit | nonspacing | neutral
)

func (t traits) has(any traits) bool { return t&any != 0 }

// A class is the characters that are alike in all but their mappings.
type class struct {
	traits
	combiningClass uint8
}

// classOf looks in two steps, since most blocks of characters are like some other block.
func classOf(r rune) class {
	if block := uint32(r) / blockSize; block < uint32(len(blockOf)) {
		return classes[blocks[uint32(blockOf[block])*blockSize+uint32(r)%blockSize]]
	}
	if 0xE0100 <= r && r <= 0xE01EF { // the variation selectors
		return class{traits: ignored}
	}
	return class{}
}
