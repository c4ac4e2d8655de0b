package record

import (
	"strings"
	"unicode"

	"github.com/urlparse/urlparse/links"
)

// A URL is a whole cell or, with --find, a link in one. It lasts until its record gives the next.
type URL struct {
	Text   string
	Record *Record

	// Err says why a cell has no URL to give.
	Err error

	// IsTarget says that it comes from an HTTP request line, where "//a/b" is a path.
	IsTarget bool

	// IsPageLink says that it is a link of a web page, such as an href, which may well be relative.
	IsPageLink bool

	cell                 int
	span                 Span // in the cell's Text
	hasEscapedAmpersands bool
}

// EachURL calls use with each of the record's URLs, until it returns false.
func (r *Record) EachURL(use func(*URL) bool) {
	o, u := r.block.options, &r.url
	for i := range r.Cells {
		c := &r.Cells[i]
		isText := o.Find && c.holds != pageLink
		u.Text, u.span, u.cell, u.Err, u.hasEscapedAmpersands = c.url.in(c.Text), c.url, i, c.Err, false
		u.IsTarget, u.IsPageLink = c.isTarget && !isText, c.holds == pageLink
		switch {
		case c.Err == nil && isText:
			if !r.eachLink(c, use) {
				return
			}
		case c.Err == nil && u.Text == "" && !r.block.keepsEmptyCells:
		case !use(u):
			return
		}
	}
}

// eachLink gives use the links in a cell, and reports whether use wants more.
func (r *Record) eachLink(c *Cell, use func(*URL) bool) bool {
	u, text := &r.url, c.Text
	whole := Span{}
	if c.holds == columnValue {
		whole = withoutPadding(text, paddingAndBreaks)
	}
	for link := range r.block.options.Finder.All(text) {
		u.Text, u.span, u.hasEscapedAmpersands = link.URL, Span{link.Start, link.End}, false
		if c.holds == prose {
			u.readAmpersands(text)
		} else if isWholeCell(link, text, whole) {
			u.Text, u.span = whole.in(text), whole
			return use(u)
		}
		if !use(u) {
			return false
		}
	}
	return true
}

// isWholeCell reports whether a cell is one link and then only punctuation. That is no sentence,
// so its last "." or ")" belongs to the URL.
func isWholeCell(link links.Link, text string, whole Span) bool {
	isOtherText := func(c rune) bool { return !unicode.IsPunct(c) || c == '"' || c == '\\' }
	return link.Start == whole.Start && link.End < whole.End &&
		!strings.ContainsFunc(text[link.End:whole.End], isOtherText) &&
		link.URL == text[link.Start:link.End] && strings.Contains(link.URL, "://")
}

// readAmpersands reads a link whose every "&" is written "&amp;", as in HTML within Markdown, with "&".
func (u *URL) readAmpersands(text string) {
	if strings.IndexByte(u.Text, '&') < 0 {
		return
	}
	url, span := u.Text, u.span
	if strings.HasSuffix(url, "&amp") && strings.HasPrefix(text[span.End:], ";") {
		url += ";" // It was taken for the end of a clause.
		span.End++
	}
	if strings.Count(url, "&") == strings.Count(url, "&amp;") {
		u.Text, u.span, u.hasEscapedAmpersands = strings.ReplaceAll(url, "&amp;", "&"), span, true
	}
}
