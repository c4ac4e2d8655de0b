package json

import (
	"strings"

	"github.com/urlparse/urlparse/cmd/urlparse/internal/record"
	"github.com/urlparse/urlparse/internal/scan"
	"github.com/urlparse/urlparse/internal/syntax"
)

// fastDepth bounds the recursion, and leaves the limit on nesting to the plain path.
const fastDepth = 64

// A scanner validates JSON and finds a path in it, in one pass. Each method is
// given the offset of a value, and returns the offset after it, or -1 to give up.
type scanner struct {
	text  string
	found record.Span
}

// fastFind takes a valid object in which each dot of the path leads into a member, and no
// name on the way has an escape or a dot. A walker takes the rest, and says what is wrong with it.
func fastFind(text string, steps []string) (record.Span, bool) {
	w := scanner{text: text}
	ok := steps != nil && text[0] == '{' && w.object(0, steps, 1) == len(text)
	return w.found, ok && w.found.End > 0
}

func (w *scanner) skipSpaces(at int) int {
	for uint(at) < uint(len(w.text)) && w.text[at] == ' ' {
		at++
	}
	return at
}

// byteAt gives 0 past the end, and for -1.
func (w *scanner) byteAt(at int) byte {
	if uint(at) < uint(len(w.text)) {
		return w.text[at]
	}
	return 0
}

// object looks for steps among its members. It gives up at a second member of that name.
func (w *scanner) object(at int, steps []string, depth int) int {
	isFound := false
	at = w.skipSpaces(at + 1)
	if w.byteAt(at) == '}' {
		return at + 1
	}
	for w.byteAt(at) == '"' && depth < fastDepth {
		nameEnd, isEscaped := w.string(at)
		colon := w.skipSpaces(nameEnd)
		if w.byteAt(colon) != ':' || isEscaped && len(steps) > 0 || len(steps) > 1 && strings.Contains(w.text[at:nameEnd], ".") {
			return -1
		}
		start := w.skipSpaces(colon + 1)
		var end int
		switch {
		case len(steps) == 0 || w.text[at+1:nameEnd-1] != steps[0]:
			end = w.value(start, depth)
		case isFound:
			return -1
		case len(steps) == 1:
			end, isFound = w.value(start, depth), true
			w.found = record.Span{Start: start, End: end}
		case w.byteAt(start) == '{':
			end, isFound = w.object(start, steps[1:], depth+1), true
		default:
			return -1
		}
		if at = w.skipSpaces(end); w.byteAt(at) == '}' {
			return at + 1
		} else if w.byteAt(at) != ',' {
			break
		}
		at = w.skipSpaces(at + 1)
	}
	return -1
}

func (w *scanner) array(at, depth int) int {
	at = w.skipSpaces(at + 1)
	if w.byteAt(at) == ']' {
		return at + 1
	}
	for depth < fastDepth {
		if at = w.skipSpaces(w.value(at, depth)); w.byteAt(at) == ']' {
			return at + 1
		} else if w.byteAt(at) != ',' {
			break
		}
		at = w.skipSpaces(at + 1)
	}
	return -1
}

func (w *scanner) value(at, depth int) int {
	switch b := w.byteAt(at); {
	case b == '"':
		end, _ := w.string(at)
		return end
	case b == '{':
		return w.object(at, nil, depth+1)
	case b == '[':
		return w.array(at, depth+1)
	case b == '-':
		return w.number(at + 1)
	case syntax.IsDigit(b):
		return w.number(at)
	}
	for _, word := range [...]string{"null", "true", "false"} {
		if strings.HasPrefix(w.text[at:], word) {
			return at + len(word)
		}
	}
	return -1
}

var endsJSONText = scan.NewClass(func(b byte) bool { return b < ' ' || b == '"' || b == '\\' })

// textEnd looks at the first two words itself, since names and most values end within them.
func (w *scanner) textEnd(at int) int {
	const aboveControls = 0xE0E0E0E0E0E0E0E0
	for last := min(at+8, len(w.text)-8); at <= last; at += 8 {
		word := scan.Word(w.text[at:])
		if ends := scan.Equal(word, '"') | scan.Equal(word, '\\') | scan.Equal(word&aboveControls, 0); ends != 0 {
			return at + scan.First(ends)
		}
	}
	return at + endsJSONText.Index(w.text[at:])
}

func (w *scanner) string(at int) (end int, isEscaped bool) {
	for at++; ; at += 2 {
		at = w.textEnd(at)
		switch next := w.byteAt(at + 1); {
		case w.byteAt(at) == '"':
			return at + 1, isEscaped
		case w.byteAt(at) != '\\':
			return -1, false
		case next == 'u' && at+6 <= len(w.text) && !syntax.NotHex.OccursIn(w.text[at+2:at+6]):
		case strings.IndexByte(`"\/bfnrt`, next) < 0:
			return -1, false
		}
		isEscaped = true
	}
}

// number does not read an exponent. The caller then meets the "e", and leaves the line to the plain path.
func (w *scanner) number(at int) int {
	if w.byteAt(at) == '0' {
		at++
	} else {
		at = w.digits(at)
	}
	if w.byteAt(at) == '.' {
		return w.digits(at + 1)
	}
	return at
}

func (w *scanner) digits(start int) int {
	at := start
	for syntax.IsDigit(w.byteAt(at)) {
		at++
	}
	if at == start {
		return -1
	}
	return at
}
