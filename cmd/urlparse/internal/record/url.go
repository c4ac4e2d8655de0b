package record

import (
	"errors"

	"github.com/urlparse/urlparse/internal/escape"
	"github.com/urlparse/urlparse/internal/locate"
	"github.com/urlparse/urlparse/internal/syntax"
)

// A URL is a whole cell, or a link in one. It lasts as long as its batch.
type URL struct {
	Text string
	// Err says why it gives no result. It is [ErrPassed], or is reported.
	Err    error
	Record *Record

	Cell    Span           // in the batch's text, without any quotes
	Escapes *escape.Syntax // those of the cell, or nil
	At      Span           // in the text that the cell stands for
	Link    *locate.Link   // nil unless it was found in a text or a document

	// IsTarget says that it comes from an HTTP request line, where "//a/b" is a path.
	IsTarget bool
}

// ErrPassed is for a URL that a job has no use for, such as a page's "#top" where hosts are counted. It is no bad record.
var ErrPassed = errors.New("the URL is passed over")

// Fail keeps the URL's first error.
func (u *URL) Fail(err error) {
	if err != nil && u.Err == nil {
		u.Err = err
	}
}

// IsPageLink reports whether a document's syntax says that it is a link, as of an href. It may then well be relative.
func (u *URL) IsPageLink() bool { return u.Link != nil && u.Link.IsReference }

// IsRelativeLink reports whether it is a page's link without a scheme.
func (u *URL) IsRelativeLink() bool { return u.IsPageLink() && syntax.SchemeEnd(u.Text) == 0 }

// Edit returns the edit of a cell's text that puts url in the URL's place.
func (u *URL) Edit(cell, url string) (escape.Edit, error) {
	if u.Link != nil {
		return u.Link.Replace(cell, url)
	}
	return escape.Edit{Start: u.At.Start, End: u.At.End, Text: url}, nil
}
