package pipeline

import (
	"errors"

	"github.com/urlparse/urlparse/cmd/urlparse/internal/record"
	"github.com/urlparse/urlparse/cmd/urlparse/internal/value"
)

// This file is what a worker does under --keep-record.

// addedPrefix sets our fields apart from a file's own.
const addedPrefix = "url_"

// noteRows remembers a URL's rows until its record is written.
func (w *worker) noteRows(u *record.URL) {
	values, width := w.rows.Values, len(w.Columns)
	if w.keeping == Replacing && len(values) > 1 {
		w.handleError(u, errors.New("the URL gives several values, and only one can take its place"))
		return
	}
	if w.keeping == Replacing && len(values) == 1 {
		w.change(u, values[0].Text)
	}
	for ; len(values) > 0; values = values[width:] {
		w.rowCount++
		w.addKey(values[:width])
	}
}

func (w *worker) change(u *record.URL, text string) {
	if text != u.Text {
		w.changes = append(w.changes, u.Change(text))
	}
}

// appendWithFields writes the record once more.
func (w *worker) appendWithFields(values []value.Value) {
	r, start := &w.record, len(w.out)
	if w.rowCount > 0 && r.Ending == "" {
		w.out = append(w.out, '\n') // The last line of its file has no end of its own.
	}
	w.out = w.Style.MakeSafe(append(r.AppendWithFields(w.out, w.addedNames, values), r.Ending...), start)
}

// keep writes a record back, once all its URLs have been handled.
func (w *worker) keep(r *record.Record) {
	start := len(w.out)
	switch isHeading := r.Kind == record.Header || r.Kind == record.Title; {
	case w.keeping == Adding && w.rowCount > 0, w.keeping == Selecting && w.rowCount == 0 && !isHeading:
		return
	case w.keeping == Adding && (r.Kind == record.Header || r.Kind == record.Data && !w.hasFailed):
		w.appendWithFields(w.noFields)
		return
	case w.Cleaner != nil:
		w.appendCleaned(r)
	default:
		w.out = r.Append(w.out, w.changes)
	}
	w.out = w.Style.MakeSafe(append(w.out, r.Ending...), start)
	w.markKeys(start)
}

func (w *worker) appendCleaned(r *record.Record) {
	if r.Kind == record.Overflow || errors.Is(r.Err, record.ErrTooLong) {
		return // It comes in pieces, and a secret may lie across two.
	}
	start := len(w.out)
	w.out = r.Append(w.out, w.changes)
	clean := func(with func(string) string) { w.out = append(w.out[:start], with(string(w.out[start:]))...) }
	if r.Kind == record.Bad || w.hasFailed && !w.Input.FindsSeveral() {
		clean(w.Cleaner.Bad)
	}
	isAside := r.Kind == record.Title || r.Kind == record.Comment || r.Kind == record.Unread
	if isAside || r.IsMisfit || r.IsLogLine {
		clean(w.Cleaner.Text)
	}
}
