package locate

import (
	"strings"

	"github.com/urlparse/urlparse/internal/scan"
)

// A tag is a start tag or an end tag. It is read by the rules of HTML, which also take any tag of XML.
type tag struct {
	text          string
	name          string
	attributes    []attribute // those that have a value
	isSelfClosing bool
}

type attribute struct {
	name       string
	start, end int // of the value, without quotes
	isQuoted   bool
}

var (
	endsTagName       = scan.AnyOf(blankBytes + "/>")
	endsAttributeName = scan.AnyOf(blankBytes + "/>=")
	endsBareValue     = scan.AnyOf(blankBytes + ">")
)

// skipTo is a class's Index for names, which are too short for a search to pay.
func skipTo(class *scan.Class, text string, at int) int {
	for at < len(text) && !class.Has(text[at]) {
		at++
	}
	return at
}

// readTag reads the tag that text starts with, and reports whether it ends.
func readTag(text string, room []attribute) (t tag, ok bool) {
	if len(text) < len("<a>") {
		return t, false
	}
	start := len("<")
	if text[start] == '/' {
		start++
	}
	at := skipTo(endsTagName, text, start)
	t.name, t.attributes = text[start:at], room[:0]
	for at < len(text) {
		if text[at] == '>' {
			t.text = text[:at+1]
			return t, true
		}
		if t.isSelfClosing = text[at] == '/'; endsTagName.Has(text[at]) {
			at++
			continue
		}
		nameEnd := skipTo(endsAttributeName, text, at+1)
		a := attribute{name: text[at:nameEnd]}
		if at = skipBlanks(text, nameEnd); at == len(text) || text[at] != '=' {
			continue
		}
		at = skipBlanks(text, at+1)
		if a.isQuoted = at < len(text) && (text[at] == '"' || text[at] == '\''); a.isQuoted {
			a.start, a.end = at+1, index(text, at+1, text[at:at+1])
			at = a.end + 1
		} else {
			a.start, a.end = at, at+endsBareValue.Index(text[at:])
			at = a.end
		}
		t.attributes = append(t.attributes, a)
	}
	return t, false
}

// find returns an attribute's value as it is written.
func (t *tag) find(name string) (written string, found bool) {
	for _, a := range t.attributes {
		if is(a.name, name) {
			return t.text[a.start:a.end], true
		}
	}
	return "", false
}

// is compares names as HTML does.
func is(name, other string) bool { return len(name) == len(other) && strings.EqualFold(name, other) }
