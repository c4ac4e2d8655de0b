package record

import (
	"strings"

	"github.com/urlparse/urlparse/internal/alias"
)

// A cut is the size and kind of one record. A [cutter] makes the cuts of a file, and a [parser] then looks inside each.
type cut struct {
	size   int32 // of its text
	ending int32 // the size of its line end
	lines  int32 // how many line ends it has, the last included
	spans  int32 // how many of the block's spans are its own
	kind   Kind
	isPart bool
	role   uint8 // for its format's parser
}

func (c *cut) total() int { return int(c.size + c.ending) }

func sizeOf(cuts []cut) (size int) {
	for _, c := range cuts {
		size += c.total()
	}
	return size
}

// A Block is a run of whole records. Its zero value is ready for [Reader.Next].
type Block struct {
	// IsHeading says that it holds what starts a file: a byte-order mark, titles, a table's header.
	IsHeading bool

	// IsLarge says that it holds one large record, and shares the reader's memory.
	// It must be done with before the reader's next call.
	IsLarge bool

	source
	text      string
	buffer    []byte
	firstLine int

	cuts   []cut
	errors []error // one for each cut of kind Bad
	spans  []Span
}

// A source is what the records of a block know of their file.
type source struct {
	name    string
	options *Options
	parser  parser
	lineEnd byte

	// A record in which strayBreak occurs is refused. Zero allows any.
	strayBreak byte

	// keepsEmptyCells makes a URL of a cell with nothing in it, which is otherwise a blank.
	keepsEmptyCells bool
	isArguments     bool
}

// Text returns the bytes of all the block's records.
func (b *Block) Text() string { return b.text }

func (b *Block) setText(text string) {
	b.IsLarge = len(text) > 2*readSize
	if b.IsLarge {
		b.text = text
		return
	}
	b.buffer = append(b.buffer[:0], text...)
	b.text = alias.View(b.buffer)
}

// addBad adds a record that cannot be read.
func (b *Block) addBad(c cut, err error) {
	c.kind = Bad
	b.cuts, b.errors = append(b.cuts, c), append(b.errors, err)
}

// Read puts each record in r, with its cells, and calls use, until that returns false.
func (b *Block) Read(r *Record, use func() bool) {
	text, line, errors, spans := b.text, b.firstLine, b.errors, b.spans
	hasStrayBreak := b.strayBreak != 0 && strings.IndexByte(text, b.strayBreak) >= 0
	r.block, r.url.Record = b, r
	if r.Cells == nil {
		r.Cells = make([]Cell, 0, 16) // With room for one, two workers' cells would share a cache line.
	}
	for i := range b.cuts {
		c := &b.cuts[i]
		r.Text, r.Ending, r.Line, r.Kind, r.IsPart, r.role = text[:c.size], text[c.size:c.total()], line, c.kind, c.isPart, c.role
		r.parseResult, r.Cells, r.columns = parseResult{}, r.Cells[:0], r.columns[:0]
		r.lines.offset, r.lines.lines, r.lines.cell = 0, 0, 0
		r.spans, spans = spans[:c.spans], spans[c.spans:]
		text, line = text[c.total():], line+int(c.lines)
		switch {
		case c.kind == Bad:
			r.Err, errors = errors[0], errors[1:]
		case c.kind != Data:
		case hasStrayBreak && strings.IndexByte(r.Text, b.strayBreak) >= 0:
			r.refuse(strayBreakErrors[b.strayBreak])
		default:
			b.parser.findCells(r)
		}
		if !use() {
			return
		}
	}
}
