package record

import (
	"errors"
	"sort"
	"strings"

	"github.com/urlparse/urlparse/cmd/urlparse/internal/value"
	"github.com/urlparse/urlparse/internal/escape"
	"github.com/urlparse/urlparse/internal/locate"
	"github.com/urlparse/urlparse/internal/scan"
	"github.com/urlparse/urlparse/internal/syntax"
)

// A Batch is a run of a block's records, with their URLs. It is small enough for each step over it to stay in the nearest caches.
type Batch struct {
	*File
	Block   *Block
	Text    string // the block's
	Records []Record
	URLs    []URL

	first int // the number in the block of Records[0]
	links []locate.Link
	lines lineCounter
}

// Start begins on a block, before its first batch.
func (b *Batch) Start(block *Block) {
	b.File, b.Block, b.Text, b.Records, b.first = block.File, block, block.Text, nil, 0
	b.lines = lineCounter{line: block.FirstLine}
}

// Next moves on to the block's next records, and finds their URLs. It reports whether there are any records.
func (b *Batch) Next() bool {
	const most, mostText = 256, 32 << 10
	b.first += len(b.Records)
	rest := b.Block.Records[b.first:]
	if len(rest) == 0 {
		return false
	}
	rest = rest[:min(len(rest), most)]
	count := sort.Search(len(rest), func(i int) bool { return rest[i].Start-rest[0].Start >= mostText })
	b.Records, b.URLs, b.links = rest[:count], b.URLs[:0], b.links[:0]
	if !b.IsRaw {
		b.Parser.Parse(b)
	}
	return true
}

// RecordsText returns the bytes of all the batch's records.
func (b *Batch) RecordsText() string {
	return b.Text[b.Records[0].Start:b.Records[len(b.Records)-1].Next]
}

// A stray CR or LF may or may not end a line. URL parsers drop it, and so would join two URLs silently.
var strayBreakErrors = map[byte]error{
	'\r': errors.New("there is a carriage return inside the line, but the file's lines end with LF or CRLF"),
	'\n': errors.New("there is a line feed inside the line, but the file's lines end with CR alone"),
}

// Data gives a parser each record of that kind, with its text. It reports the bad ones in their places.
func (b *Batch) Data(yield func(*Record, string) bool) {
	mayHaveStray := b.strayBreak != 0 && strings.IndexByte(b.RecordsText(), b.strayBreak) >= 0
	for i := range b.Records {
		r := &b.Records[i]
		if (r.Kind == Data && !mayHaveStray || b.isData(i)) && !yield(r, r.In(b.Text)) {
			return
		}
	}
}

func (b *Batch) isData(i int) bool {
	r := &b.Records[i]
	if r.Kind == Bad {
		b.Refuse(r, b.Block.faults[b.first+i])
	} else if r.Kind == Data && strings.IndexByte(r.In(b.Text), b.strayBreak) >= 0 {
		b.Refuse(r, strayBreakErrors[b.strayBreak])
	}
	return r.Kind == Data
}

// Refuse makes the record that is being parsed a bad one. In the place of its URLs it gets one with the error.
func (b *Batch) Refuse(r *Record, err error) {
	for len(b.URLs) > 0 && b.URLs[len(b.URLs)-1].Record == r {
		b.URLs = b.URLs[:len(b.URLs)-1]
	}
	r.Kind = Bad
	b.AddFault(r, r.Start, err)
}

// AddFault reports that a record cannot be read at an offset of the batch's text. The URLs that it has stay.
func (b *Batch) AddFault(r *Record, offset int, err error) {
	b.Add(r, Span{offset, offset}, "").Err = err
	if !b.hasBad.Load() {
		b.hasBad.Store(true)
	}
}

// Add adds a URL that is all of a cell without escapes. The result lasts until the next call.
func (b *Batch) Add(r *Record, cell Span, text string) *URL {
	b.URLs = append(b.URLs, URL{})
	u := &b.URLs[len(b.URLs)-1]
	u.Text, u.Record, u.Cell, u.At.End = text, r, cell, len(text)
	return u
}

// AddCell adds a cell's URL, unless it is blank, or adds its links if the file is searched. Its escapes are nil if the format
// has none. It may hold a request line such as "GET /a HTTP/1.1", and its URL is then the target. See [URL.IsTarget] for isTarget.
func (b *Batch) AddCell(r *Record, cell Span, escapes *escape.Syntax, isTarget bool) {
	text := cell.In(b.Text)
	if escapes != nil {
		text = escapes.Unescape(text)
	}
	b.addCell(r, cell, escapes, text, isTarget)
}

// AddWholeCell adds a cell's URL even in a file that is searched.
func (b *Batch) AddWholeCell(r *Record, cell Span, escapes *escape.Syntax) {
	b.addWhole(r, cell, escapes, escapes.Unescape(cell.In(b.Text)), false)
}

// AddDecoded is AddCell for a cell whose text the format has worked out in a way of its own.
func (b *Batch) AddDecoded(r *Record, cell Span, text string, isTarget bool) {
	// To the rest of the command, all of the cell is one escape that stands for the text.
	b.addCell(r, cell, &escape.Syntax{Starts: anyByte, Read: func(written string) escape.Escape {
		return escape.Escape{Size: len(written), Kind: escape.Phrase, Text: text}
	}}, text, isTarget)
}

var anyByte = scan.NewClass(func(byte) bool { return true })

func (b *Batch) addCell(r *Record, cell Span, escapes *escape.Syntax, text string, isTarget bool) {
	if b.Searches {
		b.addFound(locate.AppendCell, r, cell, escapes, text)
	} else {
		b.addWhole(r, cell, escapes, text, isTarget)
	}
}

func (b *Batch) addWhole(r *Record, cell Span, escapes *escape.Syntax, text string, isTarget bool) {
	at := Span{0, len(text)}
	if !b.Verbatim {
		at = WithoutPadding(text)
	}
	if at.Start == at.End && !b.Verbatim && !b.Pairs {
		return
	}
	if at.Start < at.End && syntax.Capitals.Has(text[at.Start]) {
		if target, hasVersion := RequestTarget(at.In(text)); hasVersion {
			at, isTarget = target.Plus(at.Start), true
		}
	}
	u := b.Add(r, cell, at.In(text))
	if u.Escapes, u.At, u.IsTarget = escapes, at, isTarget; b.IsRewritten && !b.Verbatim && hasSecondLink(u.Text) {
		u.Err = errSecondLink
	}
}

// AddText adds the links of a record that is prose, in any number of lines.
func (b *Batch) AddText(r *Record) { b.addFound(locate.AppendText, r, r.Span, nil, r.In(b.Text)) }

func (b *Batch) addFound(find func([]locate.Link, string, *locate.Options) []locate.Link, r *Record, cell Span, escapes *escape.Syntax, text string) {
	first := len(b.links)
	b.links = find(b.links, text, &b.Links)
	b.AddLinks(r, cell, escapes, b.links[first:])
}

// AddLinks adds links that were found in the text that a cell stands for.
func (b *Batch) AddLinks(r *Record, cell Span, escapes *escape.Syntax, links []locate.Link) {
	for i := range links {
		link := &links[i]
		u := b.Add(r, cell, link.URL)
		u.Escapes, u.At, u.Link = escapes, Span{link.Start, link.End}, link
	}
}

// OtherColumn returns another column of a URL's record. Its name must be among [Options.OtherColumns].
func (b *Batch) OtherColumn(u *URL, name string) (value.Value, error) {
	return b.Parser.(ColumnFinder).FindColumn(b, u, name)
}
