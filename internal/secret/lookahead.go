package secret

import (
	"strings"

	"github.com/urlparse/urlparse/internal/scan"
)

// This file holds the one case in which a line depends on later ones: a "value" that comes before its "name".

// The name must come within so many line breaks and bytes.
const maxBreaksAhead, maxBytesAhead = 16, 4 << 10

// A sibling is a member, an attribute or an element that starts its line.
type sibling struct {
	name, rest     string
	indent, column int // before and after the dash of a list's item
}

func siblingOf(text string) (s sibling) {
	text = text[marginOf(text):]
	s.indent = len(text) - len(strings.TrimLeft(text, " \t"))
	rest := strings.TrimLeft(text[s.indent:], "- ")
	s.column = len(text) - len(rest)
	rest = strings.TrimLeft(rest, `"'<`)
	end := notInName.Index(rest)
	if after := strings.TrimLeft(rest[end:], `"' `); startsWithAny(after, ":=>") {
		s.name, s.rest = rest[:end], strings.TrimLeft(after, `:=>"' `)
	}
	return s
}

// mayBeValueMember is the scout's test of a "value".
func mayBeValueMember(l *line, at int) bool {
	rest := l.ahead(at+len("value"), maxReach)
	return startsWithAny(rest, `"':=> `) && !closesObject(rest[lineEnds.Index(rest):]) && mayStartLine(l, notBeforeSibling.LastIndex(l.text[:at])+1)
}

var (
	notBeforeSibling = scan.NewClass(func(b byte) bool { return strings.IndexByte(`"'<- `, b) < 0 })
	notWhiteSpace    = scan.NewClass(func(b byte) bool { return !isBlank(b) && !lineEnds.Has(b) })
	labelEnds        = scan.AnyOf(`"'<, `)
)

func closesObject(text string) bool { return startsWithAny(text[notWhiteSpace.Index(text):], "}") }

// lookAhead sets labelBelow for a line, from the text after it. It reports false if that text is too short to tell.
// A "value" that is not indented does not count, so that no message of a log is ever held back.
func (l *line) lookAhead(written, after string, isLast bool) bool {
	l.labelBelow = meaning{}
	if len(written) > MaxPiece/2 || !strings.Contains(written[:min(len(written), 2*maxLook)], "alue") {
		return true
	}
	value := siblingOf(l.unescape(written))
	if !strings.EqualFold(value.name, "value") || value.column == 0 || l.labelled.kind != ordinary && value.column == value.indent {
		return true
	}
	isCut := len(after) > maxBytesAhead
	after = after[:min(len(after), maxBytesAhead)]
	if closesObject(after) {
		return true
	}
	for range maxBreaksAhead {
		after = after[min(1, len(after)):]
		end := lineEnds.Index(after)
		if end == len(after) && (isCut || !isLast) {
			return isCut
		}
		next := siblingOf(l.unescape(after[:end]))
		switch after = after[end:]; {
		case end == 0 || next.indent > value.column:
		case next.indent < value.column || next.column > value.column || next.name == "":
			return true
		case hasWord(" name key ", next.name):
			l.labelBelow = l.meaningOfLabel(next.rest[:labelEnds.Index(next.rest)])
			return true
		}
	}
	return true
}
