package locate

import (
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/urlparse/urlparse/internal/alias"
	"github.com/urlparse/urlparse/internal/escape"
	"github.com/urlparse/urlparse/internal/scan"
)

// A search collects links. Each of its finders appends those of a text, with offsets in that text.
type search struct {
	Options
	links    []Link
	entities *escape.Syntax // of an XML document that declares some

	depth   int    // how many layers are open
	decoded []byte // the texts of those layers, one after the other
}

type finder func(s *search, text string)

// maxDepth is how many layers may be open where a reader takes a value for a document of its own. That keeps
// the time linear, and a link's layers at eight.
const maxDepth = 4

// in runs find on text[start:end] with a layer's escapes undone, and leads the links back to their bytes in text.
// It returns those links.
func (s *search) in(one layer, text string, start, end int, find finder) []Link {
	written, first, syntax := text[start:end], len(s.links), syntaxes[one]
	if one == xmlValue {
		syntax = s.syntaxOfXML()
	}
	s.depth++
	if _, e := syntax.Next(written); e.Size == 0 {
		find(s, written)
	} else {
		s.findDecoded(syntax, written, find)
	}
	s.depth--
	return s.place(first, one, start)
}

// place puts the links from first on inside a layer whose text starts at an offset, and returns them.
func (s *search) place(first int, one layer, start int) []Link {
	found := s.links[first:]
	for i := range found {
		found[i].layers = found[i].layers.inside(one)
		found[i].shift(start)
	}
	return found
}

func (s *search) findDecoded(syntax *escape.Syntax, written string, find finder) {
	first, used := len(s.links), len(s.decoded)
	s.decoded = syntax.AppendUnescaped(s.decoded, written)
	decoded := alias.View(s.decoded[used:])
	find(s, decoded)
	cursor := syntax.Cursor(written)
	from, to := cursor, cursor
	for i := first; i < len(s.links); i++ {
		l := &s.links[i]
		l.Start, l.End, l.from = cursor.AdvanceToStart(l.Start), cursor.Advance(l.End), from.Advance(l.from)
		if l.to == len(decoded) {
			l.to = len(written)
		} else {
			l.to = max(to.Advance(l.to), l.End)
		}
		// The decoded text is about to be overwritten.
		if l.URL == written[l.Start:l.End] {
			l.URL = written[l.Start:l.End]
		} else {
			l.URL = strings.Clone(l.URL)
		}
	}
	s.decoded = s.decoded[:used]
	// Several links may come from one entity, whose bytes only the first can have.
	s.links = s.links[:first+len(slices.DeleteFunc(s.links[first:], func(l Link) bool { return l.Start == l.End }))]
}

// add appends a link, and returns it until the next call.
func (s *search) add(url string, start, end int) *Link {
	s.links = append(s.links, Link{})
	l := &s.links[len(s.links)-1]
	l.URL, l.Start, l.End, l.from, l.to, l.entities = url, start, end, start, end, s.entities
	return l
}

// value finds a text that is one URL, because the user said so.
func (s *search) value(text string) {
	if start, end := withoutPadding(text); start < end {
		s.add(text[start:end], start, end).isSure = true
	}
}

// reference finds a text that is one URL, because the syntax says so.
func (s *search) reference(text string) {
	if start, end := withoutPadding(text); start < end {
		l := s.add(text[start:end], start, end)
		l.isSure, l.IsReference = true, true
	}
}

// finish applies what holds for every format to the links from first on, which are those of text.
func (s *search) finish(text string, first int) {
	if len(s.links) == first {
		return
	}
	if s.Column == "" || s.Search {
		kept := first
		for i := first; i < len(s.links); i++ {
			if l := &s.links[i]; !isNamespace(text[:l.Start], l.URL) {
				if kept < i {
					s.links[kept] = *l
				}
				kept++
			}
		}
		s.links = s.links[:kept]
	}
	markCounted(text, s.links[first:])
}

// A link without a plain "://" has an escape, or is defanged.
var hints = scan.AnyOf("]" + escape.AnyStarts)

// mayHoldLink rules out most written text that has no link, whatever its layers are.
func (o *Options) mayHoldLink(written string) bool {
	return o.findsBare() || scan.IndexColonSlashes(written) < len(written) || hints.OccursIn(written)
}

func (o *Options) findsBare() bool { return o.Finder.BareHosts || o.Finder.Emails }

const blankBytes = " \t\n\f\r"

var blanks = scan.AnyOf(blankBytes)

func skipBlanks(text string, at int) int {
	for at < len(text) && blanks.Has(text[at]) {
		at++
	}
	return at
}

// withoutPadding leaves out blanks, and what comes along unseen when a URL is copied from a page.
func withoutPadding(s string) (start, end int) {
	const padding = blankBytes + "\v\u00A0\u200B" + byteOrderMark
	if s == "" || isGraphic(s[0]) && isGraphic(s[len(s)-1]) {
		return 0, len(s)
	}
	start = len(s) - len(strings.TrimLeft(s, padding))
	return start, start + len(strings.TrimRight(s[start:], padding))
}

func isGraphic(b byte) bool { return '!' <= b && b <= '~' }

// index is like [strings.Index], but starts at an offset, and returns len(text) if there is no match.
func index(text string, from int, wanted string) int {
	if at := strings.Index(text[from:], wanted); at >= 0 {
		return from + at
	}
	return len(text)
}

func hasPrefixFold(s, prefix string) bool {
	return len(s) >= len(prefix) && strings.EqualFold(s[:len(prefix)], prefix)
}

// pattern compiles an expression at its first use, so that a short run of a program does not pay for it.
func pattern(expression string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(expression) })
}
