package secret

import (
	"math/bits"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/urlparse/urlparse/internal/scan"
	"github.com/urlparse/urlparse/internal/syntax"
)

// Before a line is searched, the escapes of JSON and markup are undone, however many layers there are.
// So a secret always covers whole escapes, and hiding it never cuts one in two.
//
// Some escapes must not act like the bare character: \" does not close a JSON string.
// Each of those becomes one of these control characters.
const (
	escapedQuote      = 0x01 // \" is 1, and \\\" of JSON inside JSON is 2. Any deeper one is 3
	referencedQuote   = 0x04 // &quot; or \u0022
	writtenBreak      = 0x1A // \n or the like, which inside a password may be just a backslash and a letter
	escapedApostrophe = 0x7F // \' or &#39;
)

// writtenBreaks holds the letters that spell a control character after a backslash.
const writtenBreaks = "nrtbf"

var (
	escapeStarts = scan.AnyOf("\\&\x01\x02\x03\x04\x1A\x7F")
	doubleQuotes = scan.AnyOf("\"\x01\x02\x03\x04")
)

// encloses reports whether a string in the outer kind of double quote can contain the inner kind.
// It can if the inner one has more layers of escaping.
func encloses(outer, inner byte) bool {
	return inner <= referencedQuote && (outer == '"' || outer < inner)
}

func appendUnescaped(dst []byte, s string) []byte {
	for {
		plain := escapeStarts.Index(s)
		dst = append(dst, s[:plain]...)
		if plain == len(s) {
			return dst
		}
		r, size := firstEscape(s[plain:])
		dst = utf8.AppendRune(dst, r)
		s = s[plain+size:]
	}
}

// An offsetMap leads from offsets in the result of [appendUnescaped] back to its input.
type offsetMap struct {
	written            string
	writtenAt, plainAt int
}

// of returns the offset in the written text for one in the unescaped text. Calls must come in rising order.
func (m *offsetMap) of(offset int) int {
	for m.plainAt < offset {
		rest := m.written[m.writtenAt:]
		writtenSize := escapeStarts.Index(rest[:min(offset-m.plainAt, len(rest))])
		plainSize := writtenSize
		if writtenSize == 0 {
			r, size := firstEscape(rest)
			writtenSize, plainSize = size, utf8.RuneLen(r)
		}
		m.writtenAt += writtenSize
		m.plainAt += plainSize
	}
	return m.writtenAt
}

// firstEscape reads the escape that s starts with. A backslash or an "&" that starts none stands for itself.
func firstEscape(s string) (r rune, size int) {
	switch s[0] {
	case '&':
		r, size = '&', 1
	case '\\':
		r, size = backslashEscape(s)
	default:
		return 0, 1 // a real control character must not pass for a stand-in
	}
	// In "\u0026amp;lt;" each "&" starts another reference.
	for r == '&' {
		referenced, length := reference(s[size:])
		if length == 0 {
			break
		}
		r, size = standIn(referenced), size+length
	}
	return r, size
}

// backslashEscape reads a run of backslashes as one, since each layer of JSON doubles them.
func backslashEscape(s string) (r rune, size int) {
	rest := strings.TrimLeft(s, `\`)
	count := len(s) - len(rest)
	switch {
	case rest == "":
	case rest[0] == '"':
		// A quote has 1, 3 or 7 backslashes of its own. Any others come first, and are text.
		depth := bits.TrailingZeros(^uint(count))
		if own := 1<<depth - 1; own < count {
			return '\\', count - own
		}
		return rune(min(escapedQuote+depth-1, referencedQuote-1)), count + 1
	case rest[0] == '/' || rest[0] == '\'':
		return standIn(rune(rest[0])), count + 1
	case strings.IndexByte(writtenBreaks, rest[0]) >= 0:
		return writtenBreak, count + 1
	case rest[0] == 'u' && len(rest) >= len("u0026") && !syntax.NotHex.OccursIn(rest[1:5]):
		return standIn(parseCode(rest[1:5], 16)), count + len("u0026")
	case rest[0] == 'x' && len(rest) >= len("x26") && rest[1] < '8' && !syntax.NotHex.OccursIn(rest[1:3]):
		return standIn(parseCode(rest[1:3], 16)), count + len("x26")
	}
	return '\\', count
}

var namedReferences = []struct {
	name string
	r    rune
}{{"amp;", '&'}, {"quot;", '"'}, {"apos;", '\''}, {"lt;", '<'}, {"gt;", '>'}, {"nbsp;", '\u00A0'}}

// reference reads what follows the "&" of a character reference. The size is 0 if s starts with no such thing.
func reference(s string) (r rune, size int) {
	if !strings.HasPrefix(s, "#") {
		for _, named := range namedReferences {
			if strings.HasPrefix(s, named.name) {
				return named.r, len(named.name)
			}
		}
		return 0, 0
	}
	start, base, notDigit := len("#"), 10, syntax.NotDigit
	if len(s) > start && s[start]|0x20 == 'x' {
		start, base, notDigit = len("#x"), 16, syntax.NotHex
	}
	const mostDigits = 7
	end := start + notDigit.Index(s[start:min(len(s), start+mostDigits)])
	if end == start || !strings.HasPrefix(s[end:], ";") {
		return 0, 0
	}
	return parseCode(s[start:end], base), end + 1
}

func parseCode(digits string, base int) rune {
	code, _ := strconv.ParseInt(digits, base, 32) // the callers have checked the digits
	return rune(code)
}

// standIn returns what the searches see for a character that was escaped.
func standIn(r rune) rune {
	switch {
	case r == '"':
		return referencedQuote
	case r == '\'':
		return escapedApostrophe
	case r < ' ' || r == escapedApostrophe:
		return writtenBreak
	case !utf8.ValidRune(r):
		return utf8.RuneError
	}
	return r
}
