package json

import (
	"cmp"
	"errors"
	"io"
	"slices"
	"strings"

	"github.com/urlparse/urlparse/cmd/urlparse/internal/record"
	"github.com/urlparse/urlparse/cmd/urlparse/internal/source"
	"github.com/urlparse/urlparse/internal/locate"
)

// OpenDocument reads a document of any size by the path of --column.
func OpenDocument(r *record.Reader) record.Parser {
	p := documentParser{NewParser(r.File)}
	c := &cutter{recordDepth: outsideRecords, input: windowReader{window: r.Window}}
	c.query, c.window = p.cells, r.Window
	c.column, c.hasWildcard = c.path, record.HasWildcard(r.Column)
	c.needsWholeRecords = r.NeedsRecords && p.cells.findsOne || len(r.OtherColumns) > 0
	c.decoder.Reset(&c.input, lenient...)
	r.UseCutter(c)
	r.IsDocument = true
	r.NoColumn += " (a path starts at the top of the document, as in log.entries.*.request.url)"
	if c.hasWildcard {
		r.HasColumn.Note(false) // A wrong path gives no records at all, and must still be reported.
	}
	return p
}

// A documentParser adds the values that the cutter found. They are the block's notes, and a record's note is the number of its own.
type documentParser struct{ *Parser }

type foundValues struct {
	spans     []record.Span
	foundPath bool
}

func (p documentParser) Parse(b *record.Batch) {
	for r := range b.Data {
		found := b.Block.Notes.([]foundValues)[r.Note]
		p.addValues(b, r, 0, found.spans, found.foundPath)
	}
}

// A cutter streams a document. A record is each element of a top-level array, or
// each value that the path's first "*" stands for, or else the whole. A large one comes in parts.
type cutter struct {
	walker
	input             windowReader
	column            string // the query's path, as the user gave it
	hasWildcard       bool
	needsWholeRecords bool

	recordDepth int // of the record that is being read
	notes       []foundValues
}

const (
	outsideRecords = -1
	partSize       = 64 << 10
)

func (c *cutter) Cut(r *record.Reader, b *record.Block) error {
	c.notes = nil
	for !b.IsFull() && !c.isWaiting(b) {
		if err := c.next(b); err != nil {
			c.finish(r, b, err)
			break
		}
	}
	// The reader drops what was cut, and the pending text then starts after it.
	size := b.Size()
	b.Notes = c.notes
	c.origin += int64(size)
	c.input.given -= size
	c.token.End -= size
	for i := range c.found {
		c.found[i] = c.found[i].Plus(-size)
	}
	return nil
}

// isWaiting reports whether the next token has not arrived, while records are ready.
func (c *cutter) isWaiting(b *record.Block) bool {
	return b.Size() == c.token.End && len(b.Records) > 0 && locate.SkipJSONSeparators(c.text(), b.Size()) == len(c.text())
}

// next reads a token, and adds the records that it ends.
func (c *cutter) next(b *record.Block) error {
	depth := len(c.levels)
	isRecord := depth > 0 && c.recordDepth == outsideRecords && strings.HasPrefix(c.levels[depth-1].rest, "*.")
	if depth == 0 {
		isArray := c.decoder.PeekKind() == '['
		c.path, isRecord = c.column, !isArray && !c.hasWildcard
		if isArray && !strings.HasPrefix(c.column, "*.") {
			c.path = "*." + c.column
		}
	}
	startsValue, err := c.step()
	if err != nil {
		return err
	}
	if isRecord && startsValue {
		addAside(b, c.tokenSpan().Start)
		c.recordDepth = depth
	}
	switch isLarge := c.token.End-b.Size() > partSize; {
	case c.recordDepth == len(c.levels):
		c.addRecord(b)
		c.recordDepth = outsideRecords
	case c.recordDepth == outsideRecords && (len(c.levels) == 0 || isLarge):
		addAside(b, c.token.End)
	case !c.needsWholeRecords && isLarge:
		c.addRecord(b)
	}
	return nil
}

// addAside adds the text up to end, which is no part of a record.
func addAside(b *record.Block, end int) {
	if end > b.Size() {
		b.Add(record.Aside, end-b.Size(), 0)
	}
}

// addRecord adds the text up to the end of the last token, with the values that were found in it.
func (c *cutter) addRecord(b *record.Block) {
	if size := c.token.End - b.Size(); c.hasTwins {
		b.AddBad(errTwins, size, 0)
	} else {
		b.Add(record.Data, size, 0).Note = int32(len(c.notes))
		c.notes = append(c.notes, foundValues{slices.Clone(c.found), c.foundPath})
	}
	c.found, c.foundPath, c.hasTwins = c.found[:0], false, false
}

// finish is given the error after which the decoder reads no more. The rest of the document is passed on unread.
func (c *cutter) finish(r *record.Reader, b *record.Block, err error) {
	r.Switch(record.Copier{})
	if errors.Is(err, io.EOF) || !r.AtEOF() && errors.Is(err, r.Err()) {
		addAside(b, len(c.text())) // The reader reports an error of its own.
		return
	}
	if len(c.found) > 0 && !c.needsWholeRecords {
		c.addRecord(b)
	}
	addAside(b, min(locate.SkipJSONSeparators(c.text(), c.token.End), len(strings.TrimRight(c.text(), " \t\r\n"))))
	switch {
	case errors.Is(err, errTooLong):
		err = errTooLong
	case errors.Is(err, io.ErrUnexpectedEOF):
		err = errors.New("the JSON ends too early")
	default:
		err = c.explain(err, "the JSON is not valid from here on")
	}
	b.AddBad(err, 0, 0)
}

// A windowReader lets the decoder read the window's text, which stays pending until it is cut into records.
type windowReader struct {
	window *source.Window
	given  int // of the pending text
}

var errTooLong = errors.New("a single value is longer than 16 MiB")

func (r *windowReader) Read(p []byte) (int, error) {
	for r.given == len(r.window.Pending()) {
		// The records that were cut for this block are pending too.
		if !r.window.FillUpTo(source.WindowLimit + 2*source.ReadSize) {
			return 0, cmp.Or(r.window.Err(), errTooLong)
		}
	}
	n := copy(p, r.window.Pending()[r.given:])
	r.given += n
	return n, nil
}
