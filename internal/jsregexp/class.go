package jsregexp

import (
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/urlparse/urlparse/internal/syntax"
)

// A set has a bit for each ASCII character.
type set [2]uint64

func (s set) has(r rune) bool     { return r < utf8.RuneSelf && s[r/64]>>(r%64)&1 != 0 }
func (s set) union(t set) set     { return set{s[0] | t[0], s[1] | t[1]} }
func (s set) intersect(t set) set { return set{s[0] & t[0], s[1] & t[1]} }
func (s set) subtract(t set) set  { return s.intersect(t.complement()) }
func (s set) complement() set     { return set{^s[0], ^s[1]} }

// String writes s as a class for package regexp.
func (s set) String() string {
	var ranges []byte
	for r := rune(0); r < utf8.RuneSelf; r++ {
		if s.has(r) {
			first := r
			for s.has(r + 1) {
				r++
			}
			ranges = fmt.Appendf(ranges, `\x%02x-\x%02x`, first, r)
		}
	}
	if ranges == nil {
		return `[^\x00-\x{10ffff}]`
	}
	return "[" + string(ranges) + "]"
}

// setOf returns the ASCII characters that are members, in some letter case if that is ignored.
// Under the "v" flag, case is folded here, before any complement or other operation.
func (p *parser) setOf(isMember func(rune) bool) (s set) {
	for r := range rune(utf8.RuneSelf) {
		found := isMember(r)
		for other := unicode.SimpleFold(r); p.ignoreCase && !found && other != r; other = unicode.SimpleFold(other) {
			found = isMember(other) // the Kelvin sign is a "k"
		}
		if found {
			s[r/64] |= 1 << (r % 64)
		}
	}
	return s
}

func (p *parser) between(low, high rune) set {
	return p.setOf(func(r rune) bool { return low <= r && r <= high })
}

const noChar = -1

// operand reads a class, an escape or a character. It also returns the character, or else noChar.
func (p *parser) operand(inClass bool) (set, rune) {
	start := p.offset()
	if p.rest == "" {
		p.invalid(start, "a class is not closed")
	}
	b := p.next()
	char := rune(b)
	switch {
	case b == '[':
		return p.class(start), noChar
	case b == '\\' && p.rest != "" && strings.IndexByte("dDsSwWpP", p.rest[0]) >= 0:
		return p.classEscape(start), noChar
	case b == '\\' && inClass && p.sees("q{"):
		p.unsupported(start, `a class of strings, \q{}`)
	case b == '\\':
		char = p.charEscape(start, inClass)
	case inClass && strings.IndexByte("()]{}/-|", b) >= 0:
		p.invalid(start, "a class holds one of ( ) [ ] { } / - | without a backslash")
	case inClass && strings.IndexByte("&!#$%*+,.:;<=>?@^`~", b) >= 0 && p.sees(string(char)):
		p.invalid(start, "a class holds doubled punctuation, which is reserved")
	}
	return p.between(char, char), char
}

// class reads what follows a "[": a union, an intersection or a difference, but no mixture.
func (p *parser) class(start int) (s set) {
	defer p.nest(start)()
	isNegated := p.take("^")
	if !p.sees("]") {
		var isRange bool
		switch s, isRange = p.member(); {
		case !isRange && p.sees("&&"):
			s = p.chain(s, "&&", set.intersect)
		case !isRange && p.sees("--"):
			s = p.chain(s, "--", set.subtract)
		default:
			for p.rest != "" && !p.sees("]") {
				more, _ := p.member()
				s = s.union(more)
			}
		}
	}
	if !p.take("]") {
		p.invalid(start, "a class is not closed, or mixes operations")
	}
	if isNegated {
		return s.complement()
	}
	return s
}

func (p *parser) member() (s set, isRange bool) {
	start := p.offset()
	s, low := p.operand(true)
	if p.sees("--") || !p.take("-") {
		return s, false
	}
	_, high := p.operand(true)
	if low == noChar || high < low {
		p.invalid(start, "a range does not run from a character to a later one")
	}
	return p.between(low, high), true
}

func (p *parser) chain(s set, operator string, apply func(set, set) set) set {
	for p.take(operator) {
		if operator == "&&" && p.sees("&") {
			p.invalid(p.offset(), `a class holds "&&&"`)
		}
		operand, _ := p.operand(true)
		s = apply(s, operand)
	}
	return s
}

// classEscape reads what follows the backslash of \d, \s, \w, \p{} or their complements.
func (p *parser) classEscape(start int) (s set) {
	letter := p.next()
	switch letter {
	case 'd', 'D':
		s = p.setOf(among(digits))
	case 's', 'S':
		s = p.setOf(among("\t\n\v\f\r "))
	case 'w', 'W':
		s = p.setOf(among(wordChars))
	default:
		s = p.setOf(p.property(start))
	}
	if syntax.Capitals.Has(letter) {
		return s.complement()
	}
	return s
}

func among(chars string) func(rune) bool {
	return func(r rune) bool { return strings.ContainsRune(chars, r) }
}
