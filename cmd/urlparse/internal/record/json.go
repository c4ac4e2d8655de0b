package record

import (
	"errors"
	"io"
	"strings"
)

const jsonFormat = "json"

func init() {
	addFormat(&format{
		name:       jsonFormat,
		check:      checkNamesOnly,
		extensions: []string{".json", ".har", ".geojson", ".jsonld", ".ipynb", ".webmanifest"},
		matchesStream: func(r *Reader) bool {
			// A log may start with a line of JSON, and go on in prose.
			line := r.firstLine()
			isLogLine := len(line) < readSize && isBraced(line) && isJSONValue(line)
			head := r.window.pending()
			return jsonStart.MatchString(line[:min(len(line), readSize)]) && !isLogLine && startsAsJSON(head[:min(len(head), readSize)])
		},
		open: openJSON,
	})
}

func openJSON(r *Reader) (parser, error) {
	o := r.options
	c := &jsonCutter{recordDepth: outsideRecords, input: windowReader{window: &r.window}}
	c.jsonQuery, c.window = queryCells(o), &r.window
	c.column, c.hasWildcard = c.path, hasWildcard(o.Column)
	c.needsWholeRecords = o.BaseColumn != "" || len(o.OtherColumns) > 0 || o.AddsFields || o.Aligned
	c.decoder.Reset(&c.input, lenientJSON...)
	r.useCutter(c)
	r.Layout, r.IsDocument = jsonFormat, true
	r.ColumnHint = " (a path starts at the top of the document, as in log.entries.*.request.url)"
	return documentParser{newJSONParser(o)}, nil
}

// A documentParser makes cells of the values that the cutter found.
type documentParser struct{ *jsonParser }

// hasPath is the role of a record in which the column's path leads somewhere.
const hasPath = 1

func (p documentParser) findCells(r *Record) { p.addValues(r, 0, r.spans, r.role == hasPath) }

func (p documentParser) appendChanged(dst []byte, r *Record, changes []Change) []byte {
	return replaceInCells(dst, r, changes)
}

// A jsonCutter streams a document of any size. A record is each element of a top-level array, or
// each value that the path's first "*" stands for, or else the whole. A large one comes in parts.
type jsonCutter struct {
	jsonWalker
	input             windowReader
	column            string // the query's path, as the user gave it
	hasWildcard       bool
	needsWholeRecords bool

	recordDepth int  // of the record that is being read
	isInParts   bool // some of that record has been cut already
	size        int  // of what has been cut from the pending text
}

const (
	outsideRecords = -1
	jsonPartSize   = 64 << 10
)

func (c *jsonCutter) cut(r *Reader, b *Block) (size int) {
	c.size = 0
	for c.size < readSize && len(b.cuts) < maxCuts && !c.isWaiting(b) {
		if err := c.next(r, b); err != nil {
			c.finish(r, b, err)
			break
		}
	}
	// The reader drops what was cut, and the pending text then starts after it.
	c.origin += int64(c.size)
	c.input.given -= c.size
	c.token.End -= c.size
	for i := range c.found {
		c.found[i] = Span{c.found[i].Start - c.size, c.found[i].End - c.size}
	}
	return c.size
}

// isWaiting reports whether the next token has not arrived, while records are ready.
func (c *jsonCutter) isWaiting(b *Block) bool {
	return c.size == c.token.End && len(b.cuts) > 0 && skipJSONSeparators(c.text(), c.size) == len(c.text())
}

// next reads a token, and adds the records that it ends.
func (c *jsonCutter) next(r *Reader, b *Block) error {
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
		c.addBetween(r, b, c.tokenSpan().Start)
		c.recordDepth, c.isInParts = depth, false
	}
	switch {
	case c.recordDepth == len(c.levels):
		c.addRecord(r, b, c.isInParts)
		c.recordDepth = outsideRecords
	case c.recordDepth == outsideRecords && (len(c.levels) == 0 || c.token.End-c.size > jsonPartSize):
		c.addBetween(r, b, c.token.End)
	case !c.needsWholeRecords && c.token.End-c.size > jsonPartSize:
		c.isInParts = true
		c.addRecord(r, b, true)
	}
	return nil
}

// addBetween adds the text up to end, which is no part of a record.
func (c *jsonCutter) addBetween(r *Reader, b *Block, end int) {
	between := cut{kind: Between}
	if c.hasWildcard {
		between = cut{kind: Data, isPart: true} // It counts as a record without the column, so that a wrong path is reported.
	}
	if end > c.size {
		r.addDocumentCut(b, c.text()[c.size:end], between)
		c.size = end
	}
}

// addRecord adds the text up to the end of the last token, with the values that were found in it.
func (c *jsonCutter) addRecord(r *Reader, b *Block, isPart bool) {
	record := cut{isPart: isPart, spans: int32(len(c.found))}
	if c.foundPath {
		record.role = hasPath
	}
	for _, span := range c.found {
		b.spans = append(b.spans, Span{span.Start - c.size, span.End - c.size})
	}
	r.addDocumentCut(b, c.text()[c.size:c.token.End], record)
	c.size, c.found, c.foundPath = c.token.End, c.found[:0], false
}

// finish is given the error after which the decoder reads no more.
func (c *jsonCutter) finish(r *Reader, b *Block, err error) {
	if r.window.err != nil && !r.window.atEOF() && errors.Is(err, r.window.err) {
		r.useCutter(noCutter{}) // The reader reports it.
		return
	}
	text := c.text()
	if errors.Is(err, io.EOF) {
		r.addDocumentCut(b, text[c.size:], cut{kind: Between})
		c.size = len(text)
		r.useCutter(noCutter{})
		return
	}
	if len(c.found) > 0 && !c.needsWholeRecords {
		c.addRecord(r, b, true)
	}
	fault := min(skipJSONSeparators(text, c.token.End), len(strings.TrimRight(text, " \t\r\n")))
	if fault > c.size {
		r.addDocumentCut(b, text[c.size:fault], cut{kind: Unread})
		c.size = fault
	}
	switch {
	case errors.Is(err, errTokenTooLong):
		err = errTokenTooLong
	case errors.Is(err, io.ErrUnexpectedEOF):
		err = errors.New("the JSON ends too early")
	default:
		err = c.explain(err, "the JSON is not valid from here on")
	}
	if r.options.Find && r.options.Column == "" {
		err = errors.New(err.Error() + " (to search it as text, use --input-format text)")
	}
	r.giveUp(b, err)
}
