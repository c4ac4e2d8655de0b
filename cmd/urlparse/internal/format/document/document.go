// Package document reads text, Markdown, AsciiDoc, HTML, XML, CSS and JSON. Their syntax is known only to package locate.
package document

import (
	"regexp"
	"slices"
	"sort"

	"github.com/urlparse/urlparse/cmd/urlparse/internal/format/json"
	"github.com/urlparse/urlparse/cmd/urlparse/internal/record"
	"github.com/urlparse/urlparse/cmd/urlparse/internal/value"
	"github.com/urlparse/urlparse/internal/locate"
)

func init() {
	for name, format := range map[string]locate.Format{"markdown": locate.Markdown, "asciidoc": locate.AsciiDoc, "css": locate.CSS} {
		record.AddFormat(&record.Format{Name: name, HasName: named(format), Open: func(r *record.Reader) (record.Parser, error) {
			r.HasLines = true
			open(r, format)
			return linesParser{}, nil
		}})
	}
	record.AddFormat(&record.Format{Name: "markup", Open: openMarkup, HasName: named(locate.HTML, locate.XML), Matches: startsAsMarkup, HasColumns: true})
	record.AddFormat(&record.Format{Name: "json", Open: openJSON, HasName: named(locate.JSON), HasColumns: true})
}

func named(formats ...locate.Format) func(string) bool {
	return func(name string) bool {
		format, isKnown := locate.FormatOfName(name)
		return isKnown && slices.Contains(formats, format)
	}
}

var fragmentStart = regexp.MustCompile(`^<(?:!--|[a-z][\w:-]*(?:\s[^<>]*=|>(?:$|<|.*</)))`)

// startsAsMarkup takes a mere tag for proof only with --column, since Markdown and chats may start with one too.
func startsAsMarkup(r *record.Reader) bool {
	_, isMarkup := locate.FormatOfStart(r.FirstLine())
	return isMarkup || r.Column != "" && fragmentStart.MatchString(r.FirstLine())
}

func openMarkup(r *record.Reader) (record.Parser, error) {
	format, _ := locate.FormatOfName(r.PlainName())
	if format != locate.HTML && format != locate.XML {
		if format, _ = locate.FormatOfStart(r.FirstLine()); format != locate.XML {
			format = locate.HTML
		}
	}
	open(r, format)
	return markupParser{}, nil
}

// openJSON goes by the content where a path is asked for, since many a ".json" holds JSON Lines.
func openJSON(r *record.Reader) (record.Parser, error) {
	switch {
	case r.Column == "" && len(r.OtherColumns) == 0:
		open(r, locate.JSON)
		return Parser{}, nil
	case r.Format != "json" && !json.IsDocument(r):
		r.Layout = "jsonl"
		return json.NewParser(r.File), nil
	}
	return json.OpenDocument(r), nil
}

func open(r *record.Reader, format locate.Format) {
	options := r.Links
	options.Column, options.Search = r.Column, r.Find
	scanner := locate.NewScanner(format, r.Window, &options)
	r.UseCutter(Pieces(func(_ *record.Block, p *locate.Piece) error { return scanner.Next(p) }))
	r.IsDocument, r.IsPlain, r.Searches = true, true, r.Find || r.Column == ""
}

// Pieces is a cutter that makes a block of each piece of a document. The block's notes are that piece.
type Pieces func(*record.Block, *locate.Piece) error

// Cut makes one record of the piece, unless its lines are asked for.
func (next Pieces) Cut(r *record.Reader, b *record.Block) error {
	piece, ok := b.Notes.(*locate.Piece)
	if !ok {
		piece = new(locate.Piece)
	}
	if err := next(b, piece); err != nil {
		return err
	}
	b.Text, b.Notes = piece.Text, piece
	if r.Column != "" {
		r.HasColumn.Note(piece.HasColumn)
	}
	for lines := r.NewLineSplitter(); r.HasLines && r.NeedsRecords && b.Size() < len(b.Text); {
		line, _ := lines.PlainCut(b.Text[b.Size():], true) // With all of the text there, no line is unfinished.
		b.Add(record.Data, line.Size, line.Ending)
	}
	if len(b.Records) == 0 {
		b.Add(record.Data, len(b.Text), 0)
	}
	return nil
}

// A Parser hands on the links that [Pieces] noted.
type Parser struct{ record.EscapedCells }

// Parse gives each record the links that start in it. Their cell is the whole piece.
func (Parser) Parse(b *record.Batch) {
	piece := b.Block.Notes.(*locate.Piece)
	links := piece.Links
	from := func(offset int) int {
		return sort.Search(len(links), func(i int) bool { return links[i].Start >= offset })
	}
	for r := range b.Data {
		b.AddLinks(r, record.Span{End: len(b.Text)}, nil, links[from(r.Start):from(r.Next)])
		if piece.Err != nil && r.Next == len(b.Text) {
			b.AddFault(r, piece.ErrAt, piece.Err)
		}
	}
}

// A linesParser is that of a document which people read by lines.
type linesParser struct {
	Parser
	record.TabbedFields
}

type markupParser struct{ Parser }

// FindColumn finds another attribute of the same tag.
func (markupParser) FindColumn(_ *record.Batch, u *record.URL, name string) (value.Value, error) {
	return value.If(u.Link.Attr(name)), nil
}
