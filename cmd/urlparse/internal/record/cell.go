package record

import (
	"strings"

	"github.com/urlparse/urlparse/internal/scan"
	"github.com/urlparse/urlparse/internal/syntax"
)

// A Cell is a place in a record that the user pointed at.
type Cell struct {
	Span        // in the record's Text
	Text string // without quotes or escapes

	// Err says why there is no text, where the record's other cells can still be read.
	Err error

	url      Span // in Text: all of it but the blanks around it, or a request's target
	holds    content
	isTarget bool
	escaping *escaping // nil if the record has Text as it is, or the format rewrites cells whole
}

// A content says what a cell holds.
type content uint8

const (
	// A column's value is one URL or, with --find, text with links in it.
	columnValue content = iota

	// Prose is searched for links, and is never taken whole.
	prose

	// A page's link, such as an href, is one URL even with --find. It may be relative.
	pageLink
)

var (
	blanks = scan.AnyOf(" \t\r\v\f")

	// Besides blanks, these come along unseen when a URL is copied from a page.
	padding          = " \t\r\v\f\u00A0\u200B" + byteOrderMark
	paddingAndBreaks = padding + "\n"
)

func isGraphic(b byte) bool { return '!' <= b && b <= '~' }

// withoutPadding returns the span of s that is left when the bytes of cutset are trimmed from both ends.
func withoutPadding(s, cutset string) Span {
	if s == "" || isGraphic(s[0]) && isGraphic(s[len(s)-1]) {
		return Span{0, len(s)}
	}
	start := len(s) - len(strings.TrimLeft(s, cutset))
	return Span{start, start + len(strings.TrimRight(s[start:], cutset))}
}

func trimBlanks(s string) string { return withoutPadding(s, padding).in(s) }

func skipBlanks(line string, at int) int {
	for at < len(line) && blanks.Has(line[at]) {
		at++
	}
	return at
}

// addCell adds the cell at span, whose text is given without quotes or escapes. The result lasts until the next call.
func (r *Record) addCell(span Span, text string) *Cell {
	r.Cells = append(r.Cells, Cell{})
	c := &r.Cells[len(r.Cells)-1]
	c.Span, c.Text, c.url = span, text, Span{0, len(text)}
	if !r.block.options.Verbatim {
		c.url = withoutPadding(text, padding)
	}
	r.HasColumn = true
	return c
}

// addCellOrTarget is addCell for one column among several, which may hold a request line such as
// "GET /a HTTP/1.1". Load balancers and nginx log those. Its URL is then the request's target.
func (r *Record) addCellOrTarget(span Span, text string) *Cell {
	c := r.addCell(span, text)
	if c.url.Start < c.url.End && syntax.Capitals.Has(text[c.url.Start]) {
		if target, hasVersion := requestTarget(c.url.in(text)); hasVersion {
			c.narrowToTarget(target)
		}
	}
	return c
}

// addEscaped is addCell for text that is written with an escaping, which may be nil.
func (r *Record) addEscaped(span Span, e *escaping, holds content) *Cell {
	c := r.addCell(span, e.unescape(span.in(r.Text)))
	c.escaping, c.holds = e, holds
	return c
}

// narrowToTarget is for a cell whose URL is so far a whole request line.
func (c *Cell) narrowToTarget(target Span) {
	c.url, c.isTarget = Span{c.url.Start + target.Start, c.url.Start + target.End}, true
}
