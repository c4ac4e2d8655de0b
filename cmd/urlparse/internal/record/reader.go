package record

import (
	"fmt"
	"io"
	"strings"

	"github.com/urlparse/urlparse/cmd/urlparse/internal/source"
)

// A Cutter finds where records end. It is the serial part of a format.
type Cutter interface {
	// Cut adds to b the records at the start of the reader's pending text. If none is whole yet it adds none, and is
	// called again when more text has come. One that reads the text itself sets b.Text, and returns why it has ended.
	Cut(r *Reader, b *Block) error
}

// A Reader cuts files into blocks of records. Its memory does not grow with a file.
// The zero Reader is ready for [Reader.Open].
type Reader struct {
	*File
	*source.Window

	// Heading holds the records that were measured while the file was opened.
	Heading Block

	text   source.Text
	cutter Cutter
	line   int // on which the next record starts
	lines  []string
}

// Open starts on a file, and reads enough of it to know its format and columns. It reads into the memory of b.
func (r *Reader) Open(in *source.File, o *Options, b *Block) error {
	if err := r.text.Open(in, b.memory(), &o.Decoding); err != nil {
		return err
	}
	r.start(&File{Options: o, Storage: r.text.Storage, Name: in.Name, IsInFolder: in.IsInFolder})
	r.LineEnd = r.findLineEnd()
	r.UseLines()
	if err := r.open(); err == nil || r.Err() == nil || r.AtEOF() {
		return err
	}
	return r.Err() // That is why the file's start made no sense.
}

// OpenArgument starts on one of a command's arguments, which is one record whatever it holds. Its number stands for a line's.
func (r *Reader) OpenArgument(text string, number int, o *Options, b *Block) error {
	r.text.OpenString(text+"\n", b.memory())
	r.start(&File{Options: o, Name: "argument", IsArgument: true})
	err := r.open()
	r.UseCutter(&wholeCutter{text + "\n"})
	r.line = number
	return err
}

func (b *Block) memory() *source.Buffer {
	if b.buffer == nil {
		b.buffer = new(source.Buffer)
	}
	return b.buffer
}

func (r *Reader) start(f *File) {
	r.File, r.Window, r.Heading.Records, r.line = f, &r.text.Window, nil, 1
}

// IsEmpty reports whether the file is known to have nothing but blank lines and comments.
func (r *Reader) IsEmpty() bool { return r.AtEOF() && r.FirstLine() == "" }

func (r *Reader) open() (err error) {
	r.Searches = r.Find
	if r.NoColumn = "no record has a request"; r.Column != "" {
		r.NoColumn, r.Guard = fmt.Sprintf("no record has the column %q", r.Column), guardCell
	}
	if r.Parser, err = r.OpenAs(r.chooseFormat()); err != nil {
		return err
	}
	if _, findsColumns := r.Parser.(ColumnFinder); len(r.OtherColumns) > 0 && !findsColumns {
		return fmt.Errorf("there is no column %q, since the file is read as %s", r.OtherColumns[0], r.Layout)
	}
	return nil
}

// OpenAs lets one format hand a file over to another.
func (r *Reader) OpenAs(format string) (Parser, error) {
	r.Layout = format
	if f := formatNamed(format); !r.IsRaw || f.ReadsRaw {
		return f.Open(r)
	}
	r.UseCutter(Copier{})
	return nil, nil
}

// UseCutter is for a format whose records may hold any line break.
func (r *Reader) UseCutter(c Cutter) { r.cutter, r.strayBreak = c, 0 }

// Switch lets a cutter hand the rest of the file to another.
func (r *Reader) Switch(c Cutter) { r.cutter = c }

// Next fills b with the records that have arrived, waiting for one if need be. After the last
// it returns [io.EOF]. If reading fails, the unfinished record is dropped.
func (r *Reader) Next(b *Block) error {
	r.MoveTo(b.memory())
	b.File, b.Text, b.FirstLine, b.faults = r.File, "", r.line, nil
	b.Records, b.IsHeading = append(b.Records[:0], r.Heading.Records...), len(r.Heading.Records) > 0
	r.Heading.Records = nil
	for len(b.Records) == 0 {
		if err := r.cutter.Cut(r, b); err != nil {
			return err
		} else if len(b.Records) == 0 && !r.Fill() {
			return r.Err()
		}
	}
	if b.IsBorrowed = b.Text == "" && r.IsLarge(); b.Text == "" {
		b.Text = r.Take(b.Size())
	}
	if r.LineEnd != "" {
		r.line += strings.Count(b.Text, r.LineEnd)
	}
	return nil
}

// A wholeCutter makes one record of a line that it has been given.
type wholeCutter struct{ line string }

func (c *wholeCutter) Cut(_ *Reader, b *Block) error {
	if c.line == "" {
		return io.EOF
	}
	b.Add(Data, len(c.line)-1, 1)
	b.Text, c.line = c.line, ""
	return nil
}

// A Copier is the cutter of text in which nothing is looked for.
type Copier struct{}

// Cut takes all that has arrived.
func (Copier) Cut(r *Reader, b *Block) error {
	if size := len(r.Pending()); size > 0 {
		b.Add(Aside, size, 0)
	}
	return nil
}
