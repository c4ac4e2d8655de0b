package idna

import "slices"

// isValidLabel applies the criteria of UTS 46, section 4.1, to a label in NFC. The rule of directions is for the whole name.
func isValidLabel(label []rune) bool {
	for i, r := range label {
		c := classOf(r)
		if !c.has(valid) || i == 0 && c.has(mark) || c.has(joiner) && !isJoinerInPlace(label, i) {
			return false
		}
	}
	return len(label) < len(prefix) || !slices.Equal(label[:len(prefix)], []rune(prefix))
}

// isJoinerInPlace reports whether a joiner makes a difference that can be seen (RFC 5892, appendix A).
// Either may follow a virama. The non-joiner may also part two letters that would connect.
func isJoinerInPlace(label []rune, at int) bool {
	const virama, nonJoiner = 9, 0x200C
	if at > 0 && classOf(label[at-1]).combiningClass == virama {
		return true
	}
	return label[at] == nonJoiner && neighbour(label, at, -1).has(joinsNext) && neighbour(label, at, +1).has(joinsPrevious)
}

// neighbour returns the traits of the nearest character on one side that is not transparent.
func neighbour(label []rune, at, step int) traits {
	for at += step; 0 <= at && at < len(label); at += step {
		if c := classOf(label[at]); !c.has(transparent) {
			return c.traits
		}
	}
	return 0
}

// directions gathers what the rule of RFC 5893 asks of a name: if it has right-to-left text, each label must run one way.
type directions struct {
	all      traits
	hasLoose bool
}

func (d *directions) areValid() bool { return !d.hasLoose || !d.all.has(rightToLeft|arabicDigit) }

// add takes the traits of a label's first character, of its last but for nonspacing marks, and of all together.
func (d *directions) add(first, last, all traits) {
	const digits = europeanDigit | arabicDigit
	var runsOneWay bool
	if first.has(rightToLeft) {
		runsOneWay = !all.has(leftToRight) && last.has(rightToLeft|digits) && all&digits != digits
	} else {
		runsOneWay = first.has(leftToRight) && !all.has(rightToLeft|arabicDigit) && last.has(leftToRight|europeanDigit)
	}
	d.all |= all
	d.hasLoose = d.hasLoose || !runsOneWay
}

func (d *directions) addLabel(label []rune) {
	if len(label) == 0 {
		return
	}
	var last, all traits
	for _, r := range label {
		c := classOf(r)
		if !c.has(nonspacing) {
			last = c.traits
		}
		all |= c.traits
		d.hasLoose = d.hasLoose || !c.has(anyDirection)
	}
	d.add(classOf(label[0]).traits, last, all)
}
