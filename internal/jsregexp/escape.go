package jsregexp

import (
	"cmp"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf16"

	"github.com/urlparse/urlparse/internal/syntax"
)

// charEscape reads what follows the backslash of an escape that stands for one character.
func (p *parser) charEscape(start int, inClass bool) rune {
	char := rune(noChar)
	b := p.next()
	switch control := strings.IndexByte("tnvfr", b); {
	case control >= 0:
		char = '\t' + rune(control)
	case strings.IndexByte(`^$\.*+?()[]{}|/`, b) >= 0, inClass && strings.IndexByte("&-!#%,:;<=>@`~", b) >= 0:
		char = rune(b)
	case b == 'b' && inClass:
		char = '\b'
	case b == 'c' && p.rest != "" && syntax.IsLetter(p.rest[0]):
		char = rune(p.next() % 32)
	case b == '0' && (p.rest == "" || !syntax.IsDigit(p.rest[0])):
		char = 0
	case b == 'x':
		char = p.hex(2)
	case b == 'u':
		char = p.unicodeEscape()
	}
	if char == noChar {
		p.invalid(start, "an escape is unknown or malformed")
	}
	return char
}

func (p *parser) unicodeEscape() rune {
	if p.take("{") {
		char := p.hex(syntax.NotHex.Index(p.rest))
		if p.take("}") {
			return char
		}
		return noChar
	}
	char := p.hex(4)
	if ahead := *p; ahead.take(`\u`) {
		if pair := utf16.DecodeRune(char, ahead.hex(4)); pair != unicode.ReplacementChar {
			p.rest, char = ahead.rest, pair
		}
	}
	return char
}

// hex takes a code point of so many digits, or returns noChar.
func (p *parser) hex(size int) rune {
	n, err := strconv.ParseUint(p.rest[:min(size, len(p.rest))], 16, 32)
	if err != nil || size > len(p.rest) || n > unicode.MaxRune {
		return noChar
	}
	p.rest = p.rest[size:]
	return rune(n)
}

// binaryProperties are those that mean something in ASCII and that package unicode can answer.
var binaryProperties = map[string]func(rune) bool{
	"Any":             func(rune) bool { return true },
	"ASCII":           func(r rune) bool { return r <= unicode.MaxASCII },
	"Alphabetic":      unicode.IsLetter,
	"Lowercase":       unicode.IsLower,
	"Uppercase":       unicode.IsUpper,
	"White_Space":     unicode.IsSpace,
	"Hex_Digit":       within(unicode.Hex_Digit),
	"ASCII_Hex_Digit": within(unicode.ASCII_Hex_Digit),
}

// property reads the braces of a \p{}.
func (p *parser) property(start int) func(rune) bool {
	isOpened, name, isClosed := p.take("{"), p.takeRun(wordChars+"="), p.take("}")
	var table *unicode.RangeTable
	switch kind, value, hasValue := strings.Cut(name, "="); {
	case !isOpened || name == "" || !isClosed:
		p.invalid(start, "a property escape is malformed")
	case binaryProperties[name] != nil:
		return binaryProperties[name]
	case !hasValue:
		table = category(name)
	case kind == "gc" || kind == "General_Category":
		table = category(value)
	case kind == "sc" || kind == "Script":
		table = unicode.Scripts[value]
	}
	if table == nil {
		p.unsupported(start, "a Unicode property other than a general category, a script's full name and a few more")
		return among("")
	}
	return within(table)
}

func category(name string) *unicode.RangeTable {
	return unicode.Categories[cmp.Or(unicode.CategoryAliases[name], name)]
}

func within(table *unicode.RangeTable) func(rune) bool {
	return func(r rune) bool { return unicode.Is(table, r) }
}
