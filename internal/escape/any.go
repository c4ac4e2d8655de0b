package escape

import (
	"math/bits"
	"strings"
	"unicode/utf8"

	"github.com/urlparse/urlparse/internal/scan"
	"github.com/urlparse/urlparse/internal/syntax"
)

// AnyStarts holds the bytes at which [ReadAny] may find an escape.
const AnyStarts = "\\&\x1b"

// Any reads text whose layers are not known, with [ReadAny]. It cannot write.
// To see something else for some escapes, make a Syntax whose Read changes ReadAny's result.
var Any = &Syntax{Starts: scan.AnyOf(AnyStarts), Read: ReadAny}

// ReadAny reads the escape at the start of written through any number of layers of JSON, markup and logs:
// `\\/`, `\u0026amp;`, `&amp;amp;`, `\xC3`, or a colour code, which stands for nothing. It allocates nothing.
//
// Each layer doubles a backslash, so a run of them that starts no escape stands for one.
func ReadAny(written string) Escape {
	var e Escape
	switch {
	case written == "":
	case written[0] == '\\':
		e = readBackslashes(written)
	case written[0] == '&':
		e = ReadReference(written)
	case written[0] == escapeCharacter:
		return readColor(written, 1)
	}
	// In "\u0026amp;lt;" each "&" starts another reference.
	for e.Rune == '&' {
		inner := readReferenceName(written[e.Size:])
		if inner.Size == 0 {
			break
		}
		e.Rune, e.Size = inner.Rune, e.Size+inner.Size
	}
	if e.Rune == escapeCharacter {
		if color := readColor(written, e.Size); color.Size > 0 {
			return color
		}
	}
	return e
}

func readBackslashes(written string) Escape {
	count := len(written) - len(strings.TrimLeft(written, `\`))
	more, last := count-1, written[count-1:]
	if strings.HasPrefix(last, `\"`) {
		// A quote has 1, 3 or 7 backslashes of its own. Any others come first, and are text.
		depth := bits.TrailingZeros(^uint(count))
		if own := 1<<depth - 1; own < count {
			return Escape{Size: count - own, Rune: '\\'}
		}
		return Escape{Size: count + 1, Rune: '"', Depth: uint8(depth)}
	}
	e := readLetter(last, "/'bfnrt")
	if e.Size == 0 {
		e = readUnicode(last, more)
	}
	if e.Size == 0 {
		e = readByte(last)
	}
	for _, spelling := range [...]string{`\033`, `\e`} {
		if strings.HasPrefix(last, spelling) {
			e = readColor(last, len(spelling))
		}
	}
	if e.Size == 0 {
		return Escape{Size: count, Rune: '\\'}
	}
	e.Size += more
	return e
}

const escapeCharacter = 0x1B

var endsColorNumbers = scan.NewClass(func(b byte) bool { return !syntax.IsDigit(b) && b != ';' && b != ':' })

// readColor reads a colour code whose escape character has the given size. The code that clears
// the rest of the line counts as one, since grep and gcc write it after each colour.
func readColor(written string, size int) Escape {
	const longest = 64
	code, ok := strings.CutPrefix(written[size:min(len(written), size+longest)], "[")
	if end := endsColorNumbers.Index(code); ok && end < len(code) && (code[end] == 'm' || code[end] == 'K') {
		return Escape{Size: size + len("[") + end + 1, Kind: Phrase}
	}
	return Escape{}
}

// ReadReference reads the character reference at the start of written, which is an "&".
// It knows numbers, XML's five names and &nbsp;, and wants the semicolon.
func ReadReference(written string) Escape {
	e := readReferenceName(written[1:])
	if e.Size > 0 {
		e.Size++
	}
	return e
}

var referenceNames = [...]struct {
	name string
	r    rune
}{{"amp;", '&'}, {"quot;", '"'}, {"apos;", '\''}, {"lt;", '<'}, {"gt;", '>'}, {"nbsp;", '\u00A0'}}

// readReferenceName reads what follows the "&" of a reference.
func readReferenceName(s string) Escape {
	if !strings.HasPrefix(s, "#") {
		for _, named := range &referenceNames {
			if strings.HasPrefix(s, named.name) {
				return Escape{Size: len(named.name), Kind: Coded, Rune: named.r}
			}
		}
		return Escape{}
	}
	start, base, notDigit := len("#"), 10, syntax.NotDigit
	if len(s) > start && s[start]|0x20 == 'x' {
		start, base, notDigit = len("#x"), 16, syntax.NotHex
	}
	const mostDigits = 7
	end := start + notDigit.Index(s[start:min(len(s), start+mostDigits)])
	if end == start || !strings.HasPrefix(s[end:], ";") {
		return Escape{}
	}
	r := parseCode(s[start:end], base)
	if !utf8.ValidRune(r) {
		r = utf8.RuneError
	}
	return Escape{Size: end + 1, Kind: Coded, Rune: r}
}
