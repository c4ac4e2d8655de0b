package record

import (
	"errors"
	"strings"

	"github.com/urlparse/urlparse/cmd/urlparse/internal/source"
)

// A Splitter finds where each line or row of a text ends, for [Rows].
type Splitter interface {
	// FastCut adds to b the usual rows of text that follow those which b has. It may add none.
	FastCut(b *Block, text string)

	// PlainCut measures the row that text starts with. An error says why it is a bad one, unless it is
	// [ErrUnfinished]. Then the splitter remembers how far it came, and must be given the same text with more after it.
	PlainCut(text string, isLast bool) (Row, error)

	// Reset forgets how far it came.
	Reset()
}

// A Row is the measure of one record.
type Row struct {
	Size, Ending int
	Kind         Kind
}

// The errors of rows.
var (
	ErrUnfinished = errors.New("the row has not ended yet")
	ErrTooLong    = errors.New("the line is longer than 16 MiB")
)

// Rows is the cutter of every format whose records end with a line.
type Rows struct{ Splitter }

// Cut uses the fast way for as long as that takes any row.
func (c Rows) Cut(r *Reader, b *Block) error {
	text := r.Pending()
	for size := 0; r.Comment == "" && !b.IsFull(); size = b.Size() {
		if c.FastCut(b, text); b.Size() == size {
			break
		}
		c.Reset()
	}
	for b.Size() < len(text) && !b.IsFull() {
		rest := text[b.Size():]
		switch row, err := c.PlainCut(rest, r.AtEOF()); {
		case err == nil && row.Size <= source.MaxRecord:
			b.Add(row.Kind, row.Size, row.Ending)
		case err != nil && !errors.Is(err, ErrUnfinished):
			b.AddBad(err, row.Size, row.Ending)
		case err != nil && len(rest) < source.WindowLimit || len(b.Records) > 0:
			return nil
		default:
			c.Reset()
			r.RefuseLongLine(b)
		}
	}
	return nil
}

// RefuseLongLine makes a bad record of the line that the pending text starts with, which is over [source.MaxRecord].
func (r *Reader) RefuseLongLine(b *Block) {
	b.AddBad(ErrTooLong, source.MaxRecord, 0)
	r.Switch(restOfLine{r.cutter})
}

// restOfLine passes on what is left of a long line, and then gives way to the file's own cutter.
type restOfLine struct{ then Cutter }

func (c restOfLine) Cut(r *Reader, b *Block) error {
	if rest, _, hasEnded := strings.Cut(r.Pending(), r.LineEnd); hasEnded {
		b.Add(Aside, len(rest), len(r.LineEnd))
		r.Switch(c.then)
		return nil
	}
	return Copier{}.Cut(r, b)
}
