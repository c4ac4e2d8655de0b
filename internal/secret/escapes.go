package secret

import (
	"github.com/urlparse/urlparse/internal/escape"
	"github.com/urlparse/urlparse/internal/scan"
)

// Before a line is read, its escapes and colour codes are undone, however many layers there are.
// So a secret always covers whole escapes, and hiding it never cuts one in two.
//
// Some escapes must not act like the bare character: \" does not close a JSON string.
// Each of those becomes one of these control characters.
const (
	escapedQuote      = 0x01 // \" is 1, and \\\" of JSON inside JSON is 2. Any deeper one is 3
	referencedQuote   = 0x04 // &quot; or \u0022
	writtenBreak      = 0x1A // \n or the like, which inside a password may be just a backslash and a letter
	escapedApostrophe = 0x7F // \' or &#39;

	standIns     = "\x01\x02\x03\x04\x1A\x7F"
	escapeStarts = escape.AnyStarts + standIns
)

var (
	escapes = &escape.Syntax{Starts: scan.AnyOf(escapeStarts), Read: readEscape}

	doubleQuotes = scan.AnyOf("\"\x01\x02\x03\x04")
	apostrophes  = scan.AnyOf("'`\x7F")
	anyQuote     = scan.NewClass(func(b byte) bool { return doubleQuotes.Has(b) || apostrophes.Has(b) })
	sourceQuotes = scan.NewClass(func(b byte) bool { return anyQuote.Has(b) && b != escapedApostrophe })

	quoteSpellings = map[byte]string{'"': `"`, '\'': `'`, 1: `\"`, 2: `\\\"`, 3: `\\\\\\\"`, referencedQuote: "&quot;"}
)

func startsEscape(l *line, at int) bool { return readEscape(l.text[at:]).Size > 0 }

func readEscape(written string) escape.Escape {
	if startsWithAny(written, standIns) {
		return escape.Escape{Size: 1} // A real control character must not pass for a stand-in, and becomes a zero.
	}
	e := escape.ReadAny(written)
	switch {
	case e.Kind == escape.Phrase || e.Kind == escape.Byte:
	case e.Depth > 0:
		e.Rune = rune(min(escapedQuote+e.Depth-1, referencedQuote-1))
	case e.Rune == '"':
		e.Rune = referencedQuote
	case e.Rune == '\'':
		e.Rune = escapedApostrophe
	case e.Rune < ' ' || e.Rune == escapedApostrophe:
		e.Rune = writtenBreak
	}
	return e
}

// encloses reports whether a string in the outer kind of double quote can contain the inner kind.
// It can if the inner one has more layers of escaping.
func encloses(outer, inner byte) bool {
	return inner <= referencedQuote && (outer == '"' || outer < inner)
}
