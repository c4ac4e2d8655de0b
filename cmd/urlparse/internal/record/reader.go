package record

import (
	"errors"
	"fmt"
	"io"
)

// maxCuts bounds a block's records, where those are tiny.
const maxCuts = 8192

// A cutter finds where records end. It is the serial part of a format.
type cutter interface {
	// cut adds to b the records at the start of the reader's pending text, and returns their size.
	// If none is whole yet it adds none, and is called again when more text has come.
	cut(r *Reader, b *Block) (size int)
}

// An Input is a file to read.
type Input struct {
	io.Reader
	Name string

	// IsStream says that its name tells nothing of its format, as with standard input.
	IsStream bool

	// MayBeBinary makes [ErrBinary] of a file that is not text.
	MayBeBinary bool
}

// A Reader cuts files into blocks of records. Its memory does not grow with a file.
// The zero Reader is ready for [Reader.Open].
type Reader struct {
	Facts
	source
	window window
	cutter cutter
	line   int // on which the next record starts

	hasMark bool  // the file started with UTF-8's byte-order mark, which has not been handed out
	heading []cut // measured while the file was opened
}

// Facts are what is known of a file once it is open.
type Facts struct {
	// Advice is not empty if the file seems to need other options than it was given.
	Advice string

	// ColumnHint follows the message that no record has the column.
	ColumnHint string

	// Layout is the same for two files if the records of both can stand under one heading.
	// It is the format's name, with a table's delimiter and the names of its columns.
	Layout string

	// Conversion is "packed" or "not UTF-8" if the records' bytes are not those of the file.
	Conversion string

	// IsDocument says that its records make sense only together, so that none can be left out or repeated.
	IsDocument bool

	// IsEmpty says that it has nothing but blank lines and comments.
	IsEmpty bool
}

// Open starts on a file, and reads enough of it to know its format and columns.
func (r *Reader) Open(in Input, o *Options) error {
	*r = Reader{source: source{name: in.Name, options: o}, window: r.window, line: 1}
	if err := r.decode(in); err != nil {
		return err
	}
	r.lineEnd = r.findLineEnd()
	r.useLines()
	f := r.chooseFormat(in.IsStream)
	r.Layout = f.name
	var err error
	r.parser, err = f.open(r)
	switch {
	case err == nil:
		r.IsEmpty = r.isEmpty()
		return r.checkUse(f)
	case r.window.err != nil && !r.window.atEOF():
		return r.window.err // That is why the file's start made no sense.
	}
	return err
}

// checkUse refuses a file whose format cannot do what will be asked of its records.
func (r *Reader) checkUse(f *format) error {
	o := r.options
	_, addsFields := r.parser.(fieldAdder)
	_, findsColumns := r.parser.(columnFinder)
	switch {
	case o.AddsFields && (!addsFields || r.IsDocument && o.FindsSeveral()):
		return fmt.Errorf("a %s document has no rows to repeat for each URL: leave out --keep-record, and ask for the fields file and line", r.Layout)
	case o.Aligned && r.IsDocument && (!addsFields || o.FindsSeveral()):
		return fmt.Errorf("a %s document has no rows to be --aligned with", r.Layout)
	case o.DropsRecords && r.IsDocument:
		return errors.New("--unique would leave out parts of the document that --keep-record writes: give only one of them")
	case o.BaseColumn != "" && !findsColumns:
		return fmt.Errorf("there is no column %q, since the file is read as %s", o.BaseColumn, f.name)
	case len(o.OtherColumns) > 0 && !findsColumns:
		return fmt.Errorf("there is no column %q, since the file is read as %s", o.OtherColumns[0], f.name)
	}
	return nil
}

func (r *Reader) isEmpty() bool { return r.window.atEOF() && r.firstLine() == "" }

// Next fills b with the records that have arrived, waiting for one if need be. After the last
// it returns [io.EOF]. If reading fails, the unfinished record is dropped.
func (r *Reader) Next(b *Block) error {
	b.source, b.firstLine = r.source, r.line
	b.cuts, b.errors, b.spans = b.cuts[:0], b.errors[:0], b.spans[:0]
	b.IsHeading = r.hasMark || r.heading != nil
	size := 0
	switch {
	case r.hasMark:
		r.hasMark = false
		b.cuts = append(b.cuts, cut{size: int32(len(byteOrderMark)), kind: Title})
		b.setText(byteOrderMark)
		return nil
	case r.heading != nil:
		for _, c := range r.heading {
			r.line += int(c.lines)
		}
		b.cuts, size, r.heading = append(b.cuts, r.heading...), sizeOf(r.heading), nil
	default:
		size = r.cutter.cut(r, b)
		for len(b.cuts) == 0 {
			if !r.window.fill() {
				return r.window.err
			}
			size = r.cutter.cut(r, b)
		}
	}
	b.setText(r.window.pending()[:size])
	r.window.start += size
	return nil
}

// useCutter is for a format whose records may hold any line break.
func (r *Reader) useCutter(c cutter) { r.cutter, r.strayBreak = c, 0 }
