package pipeline

import (
	"errors"
	"strings"

	"github.com/urlparse/urlparse/cmd/urlparse/internal/record"
)

// Replacing puts each URL's one row in its place. Every other byte stays.
var Replacing = &Keeping{Help: "write each record back in its own format, with the result in the URL's place", New: newReplacer, KeepsAll: true}

func newReplacer(_ *Job, f *record.File) (Sink, error) {
	if f.IsArgument && f.Layout == record.Lines {
		return nil, nil // The record is the URL, and a bad one is best not printed.
	}
	return replacer{}, nil
}

type replacer struct{}

var errNotEncodable = errors.New("the new URL has a character that the file's encoding lacks")

func (replacer) Write(out *Results, b *Batch, part Part) {
	w := rewriting{Results: out, batch: &b.Batch.Batch, copied: part.Records[0].Start}
	for i := part.URLs.Start; i < part.URLs.End; i++ {
		u := &b.URLs[i]
		if u.Err == nil && b.RowsOf(i)[0].Text != b.Found(i) {
			u.Err = w.replace(u, b.RowsOf(i)[0].Text)
		}
		if u.Err != nil {
			w.copyUpTo(w.placeOfMessage(u))
			out.Accept(b, u)
		}
	}
	w.copyUpTo(part.Records[len(part.Records)-1].Next)
}

// A rewriting copies records, and holds the edits of one cell until it has all of them.
type rewriting struct {
	*Results
	batch  *record.Batch
	copied int

	first *record.URL // of those with edits
	cell  string
}

func (w *rewriting) replace(u *record.URL, url string) error {
	if !w.batch.CanHold(url) {
		return errNotEncodable
	}
	if w.batch.IsPlain {
		edit, err := u.Edit(u.Cell.In(w.batch.Text), url)
		if err == nil {
			w.copyUpTo(u.Cell.Start + edit.Start)
			w.Text, w.copied = append(w.Text, edit.Text...), u.Cell.Start+edit.End
		}
		return err
	}
	if w.first == nil || w.first.Cell != u.Cell {
		w.copyUpTo(u.Cell.Start)
		w.first, w.cell = u, u.Escapes.Unescape(u.Cell.In(w.batch.Text))
	}
	edit, err := u.Edit(w.cell, url)
	if err == nil {
		w.edits = append(w.edits, edit)
	}
	return err
}

// placeOfMessage returns the start of the URL's record or line, unless the text has been copied beyond that.
func (w *rewriting) placeOfMessage(u *record.URL) int {
	start := u.Cell.Start + u.At.Start
	if !w.batch.IsPlain || start <= w.copied {
		return u.Record.Start
	}
	if at := strings.LastIndexByte(w.batch.Text[w.copied:start], '\n'); at >= 0 {
		return w.copied + at + 1
	}
	return start
}

// copyUpTo does nothing while the offset is not yet past the cell that is being edited.
func (w *rewriting) copyUpTo(end int) {
	if w.first != nil && end < w.first.Cell.End {
		return
	}
	if len(w.edits) > 0 {
		w.Text, w.copied = w.batch.Parser.AppendCell(w.Text, w.batch, w.first, w.edits), w.first.Cell.End
	}
	w.first, w.edits, end = nil, w.edits[:0], max(end, w.copied)
	w.Text, w.copied = append(w.Text, w.batch.Text[w.copied:end]...), end
}

// Copying writes every record as it is, for a job that does its work in [Job.Filter].
var Copying = &Keeping{New: func(*Job, *record.File) (Sink, error) { return Copier{}, nil }, KeepsAll: true}

// A Copier is the sink of [Copying].
type Copier struct{}

func (Copier) Write(out *Results, b *Batch, part Part) { out.Text = append(out.Text, part.text(b)...) }
