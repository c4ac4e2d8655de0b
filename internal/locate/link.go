package locate

import (
	"strings"

	"github.com/urlparse/urlparse/internal/escape"
	"github.com/urlparse/urlparse/links"
)

// Options say what counts as a link. The zero value finds every URL of the syntax, and each link with a scheme in the rest.
type Options struct {
	Finder links.Finder

	// Column limits HTML and XML to the attributes and elements of this name. Each value is then one URL.
	Column string

	// Search says that the values which Column chooses are text with links in it.
	Search bool
}

// A Link is a URL that stands in a document.
type Link struct {
	URL        string // with the document's escapes undone
	Start, End int    // of the written bytes

	Element, Attribute string // empty in prose; HTML's are in lower case
	Base               string // of the <base href> or xml:base in force

	// IsReference says that the syntax makes it a URL, so that it may be relative.
	IsReference bool

	isSure    bool // its end is no guess
	isCounted bool // it is in a string whose length is stated
	digits    int8 // how far before Start that statement's digits start, if the link is all of the string

	layers   layers
	entities *escape.Syntax // of an XML document that declares some
	from, to int            // the written text around it that is in the same layers
	tag      string
}

// Attr returns another attribute of the link's tag.
func (l *Link) Attr(name string) (string, bool) { return l.attributes().Get(name) }

// Attributes are those of a link's tag.
type Attributes struct {
	tag    string
	syntax *escape.Syntax
}

// Attributes returns them in a form to keep. A short tag is copied, so that it does not hold its piece in memory.
func (l *Link) Attributes() Attributes {
	a := l.attributes()
	if len(a.tag) < 1024 {
		a.tag = strings.Clone(a.tag)
	}
	return a
}

func (l *Link) attributes() Attributes {
	if l.layers.has(xmlValue) {
		return Attributes{l.tag, l.syntaxOf(xmlValue)}
	}
	return Attributes{l.tag, syntaxes[htmlValue]}
}

// Get returns an attribute's value, without its escapes and the blanks around it.
func (a Attributes) Get(name string) (string, bool) {
	var room [16]attribute
	t, _ := readTag(a.tag, room[:0])
	value, found := t.find(name)
	return strings.Trim(a.syntax.Unescape(value), blankBytes), found
}

func (l *Link) syntaxOf(one layer) *escape.Syntax {
	if one == xmlValue && l.entities != nil {
		return l.entities
	}
	return syntaxes[one]
}

// shift moves the link into a text that has so many more bytes before it.
func (l *Link) shift(by int) {
	l.Start, l.End, l.from, l.to = l.Start+by, l.End+by, l.from+by, l.to+by
}
