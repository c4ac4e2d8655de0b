// Package record cuts files into records, and holds the URLs that a format finds in them.
//
// A [Reader] chooses a file's [Format], and cuts the file into blocks of whole records. That is all the serial work.
// A [Batch] then takes a few hundred records of a block at a time, on any goroutine, and has the format's [Parser] add their URLs.
package record

import "github.com/urlparse/urlparse/cmd/urlparse/internal/source"

// A Kind says what a record is.
type Kind uint8

// The first two kinds are the file's data. The others surround it, and have no URLs.
const (
	Data    Kind = iota // may have URLs
	Bad                 // cannot be read
	Header              // names a table's columns
	Title               // a row above the header, or a log's directive
	Comment             // starts with the text of --comment
	Aside               // any other text, such as the comma between two JSON values, or what follows a fault
)

// A Span is a range of bytes in a text.
type Span struct{ Start, End int }

// In returns the span's part of text.
func (s Span) In(text string) string { return text[s.Start:s.End] }

// Plus moves the span on.
func (s Span) Plus(offset int) Span { return Span{s.Start + offset, s.End + offset} }

// Inside leaves out the first and the last byte, which are quotes.
func (s Span) Inside() Span { return Span{s.Start + 1, s.End - 1} }

// A Record is what is read at a time: a line, a table's row, a JSON value, or a piece of a document.
type Record struct {
	Span     // in its block's text, without its line end
	Next int // where its line end ends
	Kind Kind
	Note int32 // from its format's cutter to its parser
}

// A Block is a run of whole records. Its strings last until it is used again.
type Block struct {
	File    *File
	Text    string
	Records []Record
	Notes   any // from its format's cutter to its parser

	// FirstLine is the number of the line on which it starts, from 1.
	FirstLine int
	// IsHeading says that it holds what starts a table: titles and a header.
	IsHeading bool
	// IsBorrowed says that it holds a large record in the reader's own memory, and must be done with before the next is read.
	IsBorrowed bool

	faults map[int]error // of the bad records, by their numbers
	buffer *source.Buffer
}

// Size returns the length of the records so far.
func (b *Block) Size() int {
	if len(b.Records) == 0 {
		return 0
	}
	return b.Records[len(b.Records)-1].Next
}

// mostRecords bounds a block's records, where those are tiny.
const mostRecords = 8192

// IsFull reports whether a cutter should end the block.
func (b *Block) IsFull() bool { return b.Size() >= source.ReadSize || len(b.Records) >= mostRecords }

// Add adds a record that follows the last. The result lasts until the next call.
func (b *Block) Add(kind Kind, size, ending int) *Record {
	start := b.Size()
	r := b.AddAt(start, start+size, start+size+ending)
	r.Kind = kind
	return r
}

// AddAt is Add for data, in a cutter's fast path.
func (b *Block) AddAt(start, end, next int) *Record {
	// It is written in place. One built on the stack would be read back before its small fields were stored.
	b.Records = append(b.Records, Record{})
	r := &b.Records[len(b.Records)-1]
	r.Start, r.End, r.Next = start, end, next
	return r
}

// AddBad adds a record that cannot be read.
func (b *Block) AddBad(err error, size, ending int) {
	if b.faults == nil {
		b.faults = map[int]error{}
	}
	b.faults[len(b.Records)] = err
	b.Add(Bad, size, ending)
}
