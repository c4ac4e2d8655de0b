// Package record turns the bytes of a file into records, finds the URLs in them, and writes them back.
//
// A [Reader] unpacks and decodes a file, and cuts it into blocks of whole records. That is all the
// serial work. [Block.Read] finds each record's cells, and may run on any goroutine.
// [Record.EachURL] then gives the URLs in those cells.
//
// Each input format is a file that calls addFormat. No other package knows a format's quoting.
package record

import (
	"errors"

	"github.com/urlparse/urlparse/cmd/urlparse/internal/value"
)

// MaxSize is the length of the longest record, without its line end.
const MaxSize = 16 << 20

// ErrTooLong is the error of a line over [MaxSize].
var ErrTooLong = errors.New("the line is longer than 16 MiB")

// A Kind says what a record is.
type Kind uint8

// The first two kinds are the file's data. The others surround it, and have no cells.
const (
	Data     Kind = iota // may have cells
	Bad                  // cannot be read, for the reason in Err
	Header               // names a table's columns
	Title                // a byte-order mark, a row above the header, or a log's directive
	Comment              // starts with the text of --comment
	Between              // text in which there is nothing to find, such as the comma between two JSON values
	Unread               // follows the place where a document stopped making sense
	Overflow             // a further part of a line that is too long
)

// A Span is a range of bytes in a text.
type Span struct{ Start, End int }

func (s Span) in(text string) string { return text[s.Start:s.End] }

// A Record is what is read at a time: a line, a table's row, a JSON value or a tag.
// Its strings last until its block is used again.
type Record struct {
	Text   string // as it stands in the file, without Ending
	Ending string
	Line   int // on which it starts, from 1
	Kind   Kind

	// IsPart says that it is a part of a line or a JSON value that is too long to read at once.
	IsPart bool

	// These carry what the cutter learned to the parser, such as the kind of an HTML token.
	role  uint8
	spans []Span

	parseResult
	Cells []Cell

	block   *Block
	url     URL
	lines   lineCounter
	columns []namedValue // that have been looked up
}

// A parseResult is what a parser says of a record, besides its cells.
type parseResult struct {
	Err    error   // why it is Bad
	Base   string  // what its URLs are relative to, if it says so
	Remark *Remark // something odd about it

	// HasColumn and LacksColumn say whether it has the column that was asked for, even an empty one.
	// Neither is set for an empty line.
	HasColumn, LacksColumn bool
	LacksBase              bool

	// IsMisfit says that it does not fit its format, so that a URL may stand outside its cells.
	IsMisfit bool

	// IsLogLine is set for a log's line if no --column was given. --redact then cleans the whole line.
	IsLogLine bool
}

// A Remark is said once for a file, however many of its records give cause.
type Remark struct {
	Describe func(records, firstLine int) string
}

func (r *Record) refuse(err error) { r.Kind, r.Err, r.Cells = Bad, err, r.Cells[:0] }

// File returns the name of the record's file.
func (r *Record) File() string { return r.block.name }

type namedValue struct {
	name  string
	value value.Value
}

// Column returns another column of the record. Its name must be among [Options.OtherColumns].
func (r *Record) Column(name string) value.Value {
	// A record with many URLs is searched only once.
	for _, known := range r.columns {
		if known.name == name {
			return known.value
		}
	}
	var found value.Value
	if p, ok := r.block.parser.(columnFinder); ok {
		found = p.findColumn(r, name)
	}
	r.columns = append(r.columns, namedValue{name, found})
	return found
}
