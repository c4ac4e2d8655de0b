package links

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/urlparse/urlparse/internal/syntax"
)

// tailEnd returns where a link ends whose path, query or fragment starts at start.
// The quote is what [quoteBefore] gave for the link.
func tailEnd(text string, start int, quote byte) int {
	if end, ok := fastTailEnd(text, start, quote); ok {
		return end
	}
	return plainTailEnd(text, start, quote)
}

func plainTailEnd(text string, start int, quote byte) int {
	end := start
	w := walker{quote: quote}
	for at := start; at < len(text); {
		effect, size := w.step(text[:at], text[at:])
		if effect == hard && text[at] == '"' && quote != '"' && w.part == query && w.depth > 0 {
			if size = bracketedLength(text[at:], w.depth); size > 0 {
				effect, w.depth = include, 0
			}
		}
		if effect == hard {
			break
		}
		at += size
		if effect == include {
			end = at
		}
	}
	return end
}

// bracketedLength measures s up to where so many open brackets have closed, as in the JSON of `?a=["b","c"]`.
// It returns 0 if they do not close soon, or if the quotes before that are not in pairs.
func bracketedLength(s string, depth int) int {
	const longest = 2048
	isQuoted := false
	for at, r := range s[:min(len(s), longest)] {
		switch kind := classOf(r).kind(); {
		case r == '"':
			isQuoted = !isQuoted
		case kind == hard:
			return 0
		case kind == opening && !isQuoted:
			depth++
		case kind == closing && !isQuoted:
			if depth--; depth == 0 {
				return at + utf8.RuneLen(r)
			}
		}
	}
	return 0
}

// quoteBefore returns the mark at which a link that starts at start ends, or 0.
func quoteBefore(text string, start int) byte {
	switch {
	case start == 0:
	case isQuote(text[start-1]):
		return text[start-1]
	case text[start-1] == '<' || text[start-1] == '[':
		return '|' // Chats write <url|label>, and wikis [label|url], whose label may be a link too.
	}
	return 0
}

func isQuote(b byte) bool { return b == '"' || b == '\'' || b == '*' || b == '|' }

type part uint8

const (
	path part = iota
	query
	fragment
)

// after returns the part that follows the character r of p.
func (p part) after(r rune) part {
	switch {
	case r == '#':
		return fragment
	case r == '?' && p == path:
		return query
	}
	return p
}

// isSeparator reports whether r divides a path into segments, or a query into names and values.
func (p part) isSeparator(r rune) bool {
	return p == path && r == '/' || p == query && (r == '=' || r == '&')
}

// directiveMark starts the part of a fragment that is meant for the browser, as in "#:~:text=word".
const directiveMark = ":~:"

// maxDepth is how many brackets can be open at once. One more ends the link.
const maxDepth = 125

// A walker reads the path, query and fragment of a link, one character at a time.
type walker struct {
	quote byte // ends the link, if it is not 0
	part  part
	depth int
	open  [maxDepth]uint16 // every bracket is below U+10000
}

// step reads the character that rest starts with, and says whether its effect on the link is hard, soft or include.
// A hard one leaves the walker as it was. A byte that is not UTF-8 is read as U+FFFD.
func (w *walker) step(before, rest string) (effect class, size int) {
	r, size := utf8.DecodeRuneInString(rest)
	if rest[0] == w.quote || endsByContext(before, r, rest[size:]) {
		return hard, size
	}
	switch effect = classOf(r).kind(); effect {
	case opening:
		if w.depth == maxDepth {
			return hard, size
		}
		w.open[w.depth] = uint16(r)
		w.depth++
		return include, size
	case closing:
		if w.depth == 0 || rune(w.open[w.depth-1]) != openingBracket(r) {
			return hard, size
		}
		w.depth--
		return include, size
	}
	next := w.part.after(r)
	if next != w.part || w.part.isSeparator(r) || w.part == fragment && strings.HasPrefix(rest, directiveMark) {
		w.depth = 0
	}
	w.part = next
	return effect, size
}

// endsByContext reports whether r ends a link because of what stands next to it.
func endsByContext(before string, r rune, after string) bool {
	switch r {
	case '"':
		// Hebrew writes its abbreviations with one.
		previous, _ := utf8.DecodeLastRuneInString(before)
		next, _ := utf8.DecodeRuneInString(after)
		return !unicode.IsLetter(previous) || !unicode.IsLetter(next)
	case ',', ';', '|':
		return syntax.StartsWithScheme(after)
	}
	return endsLinkAfterASCII(before, r)
}
