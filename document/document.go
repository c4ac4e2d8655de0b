// Package document reads and rewrites the links of HTML, XML, Markdown, AsciiDoc, CSS, JSON and text.
//
// It gives each URL that the syntax marks as one, such as an href, which may be relative. It searches the rest as
// package links does, but through the escapes of any syntax that stands inside: HTML in a feed, or JSON in a comment.
// The names of XML's namespaces are no links.
//
// [Format.Rewrite] changes only the links, and keeps these rules:
//   - What an edit does not change keeps its bytes, and new parts are spelt like the old.
//   - In prose a link's end is a guess. Where it may hold the start of the sentence's rest, or where a program adds
//     more to it, an edit is made only if that end stays as it is.
//   - Placeholders such as "{{ a }}" are not escaped or cut, and a length that PHP states before a link stays true.
//   - Each blank and each of " ' ( ) < > \ ` $ { } | that an edit brings into a link is percent-escaped.
//
// Time is linear. A Markdown or CSS document may have 16 MiB. The others are streamed, and that limit
// is on a single tag, text or value.
package document

import (
	"bufio"
	"cmp"
	"errors"
	"fmt"
	"io"
	"iter"
	"strings"

	"github.com/urlparse/urlparse/internal/locate"
	"github.com/urlparse/urlparse/whatwg"
)

// A Format is a kind of document.
type Format uint8

// The formats.
const (
	Text     Format = iota // also JSON Lines, logs and source code
	Markdown               // by CommonMark; also MDX
	AsciiDoc               // text in which a link ends at "["
	HTML
	XML
	CSS
	JSON
)

// FormatOfName returns the format that a file's extension stands for, or Text if it is unknown.
func FormatOfName(name string) Format {
	f, _ := locate.FormatOfName(name)
	return Format(f)
}

// FormatOfType returns the format of a Content-Type such as "text/html; charset=utf-8", or Text if it is unknown.
func FormatOfType(contentType string) Format {
	name, _, _ := strings.Cut(contentType, ";")
	name = strings.ToLower(strings.TrimSpace(name))
	switch name[strings.LastIndexAny(name, "/+")+1:] {
	case "markdown", "x-markdown", "mdx":
		return Markdown
	case "asciidoc", "x-asciidoc":
		return AsciiDoc
	case "html":
		return HTML
	case "xml":
		return XML
	case "css":
		return CSS
	case "json":
		return JSON
	}
	return Text
}

// A Link is a URL that stands in a document. It may be kept after the loop has gone on.
type Link struct {
	URL  string // with the document's escapes undone; it may be relative
	Line int    // counts from 1

	// Element and Attribute are "a" and "href", or "loc" and "". Markdown's are those of its HTML. In prose they are empty.
	Element, Attribute string

	attributes locate.Attributes
	base       string
}

// Attr returns another attribute of the link's tag, such as "rel", or "" if there is none.
func (l Link) Attr(name string) string {
	value, _ := l.attributes.Get(name)
	return value
}

var errBase = errors.New("the page's base URL is longer than 8 KiB")

// Resolve returns the URL that a browser would visit from the given page, by way of an earlier <base href> or of xml:base.
func (l Link) Resolve(page whatwg.URL) (whatwg.URL, error) {
	if len(l.base) > locate.MaxBase {
		return whatwg.URL{}, errBase
	}
	if l.base != "" {
		if base, err := page.Parse(l.base); err == nil {
			page = base
		}
	}
	return page.Parse(l.URL)
}

// Links streams the links of a document in UTF-8, in order. An error comes last: a failed read, a limit,
// XML that is cut short, or JSON that is not valid.
func (f Format) Links(r io.Reader) iter.Seq2[Link, error] {
	return func(yield func(Link, error) bool) {
		for p, err := range f.pieces(r) {
			for i := 0; err == nil && i < len(p.Links); i++ {
				if !yield(p.link(i), nil) {
					return
				}
			}
			if err = cmp.Or(err, p.fault()); err != nil {
				yield(Link{}, err)
				return
			}
		}
	}
}

// Rewrite copies a document in UTF-8, with change's result for each link. If that is the link's URL, its bytes stay.
// So do those of a link that cannot safely be changed, which is returned in left.
//
// After a fault in XML or JSON the rest is copied as it is, and the fault is returned. After any other error
// the copy is not whole.
func (f Format) Rewrite(w io.Writer, r io.Reader, change func(Link) string) (left []Link, err error) {
	out := bufio.NewWriter(w)
	var fault error
	for p, err := range f.pieces(r) {
		if err != nil {
			return left, cmp.Or(out.Flush(), err)
		}
		copied := 0
		for i := range p.Links {
			link := p.link(i)
			edit, err := p.Links[i].Replace(p.Text, change(link))
			if err != nil {
				left = append(left, link)
				continue
			}
			// The writer keeps its first error for Flush.
			_, _ = out.WriteString(p.Text[copied:edit.Start])
			_, _ = out.WriteString(edit.Text)
			copied = edit.End
		}
		_, _ = out.WriteString(p.Text[copied:])
		if err := out.Flush(); err != nil {
			return left, err
		}
		fault = cmp.Or(fault, p.fault())
	}
	return left, fault
}

// A piece counts lines as it is read.
type piece struct {
	locate.Piece
	line, counted int // the line at that offset of the text
}

func (f Format) pieces(r io.Reader) iter.Seq2[*piece, error] {
	return func(yield func(*piece, error) bool) {
		scanner, p := locate.NewScanner(locate.Format(f), r, &locate.Options{}), &piece{line: 1}
		for {
			p.line, p.counted = p.lineAt(len(p.Text)), 0
			err := scanner.Next(&p.Piece)
			if errors.Is(err, io.EOF) || !yield(p, err) || err != nil {
				return
			}
		}
	}
}

func (p *piece) lineAt(offset int) int {
	offset = max(offset, p.counted)
	p.line, p.counted = p.line+strings.Count(p.Text[p.counted:offset], "\n"), offset
	return p.line
}

// link copies its strings, so that a link which is kept does not keep the whole piece in memory.
func (p *piece) link(i int) Link {
	l := &p.Links[i]
	return Link{
		URL: strings.Clone(l.URL), Line: p.lineAt(l.Start), Element: strings.Clone(l.Element), Attribute: strings.Clone(l.Attribute),
		attributes: l.Attributes(), base: l.Base,
	}
}

func (p *piece) fault() error {
	if p.Err == nil {
		return nil
	}
	return fmt.Errorf("line %d: %w", p.lineAt(p.ErrAt), p.Err)
}
