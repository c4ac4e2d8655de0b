package pipeline

import (
	"errors"
	"strconv"

	"github.com/urlparse/urlparse/cmd/urlparse/internal/field"
	"github.com/urlparse/urlparse/cmd/urlparse/internal/output"
	"github.com/urlparse/urlparse/cmd/urlparse/internal/record"
	"github.com/urlparse/urlparse/cmd/urlparse/internal/value"
)

// A worker applies a job to one batch after another.
type worker struct {
	*run
	*batch
	keeping Keeping // the job's, unless the file's records cannot be kept so
	record  record.Record
	url     *field.URL
	rows    Rows

	// What has come of the record's URLs so far.
	urls, rowCount int
	rowBytes       int
	pendingKeys    int // that belong to the record as a whole
	hasFailed      bool
	changes        []record.Change

	_ padding
}

func (r *run) newWorker() *worker {
	const room = 32 // That is far more than most rows need, and keeps workers apart as padding does.
	return &worker{run: r, url: r.Settings.NewURL(), rows: Rows{Values: make([]value.Value, 0, room)}}
}

func (w *worker) work(b *batch) {
	w.batch, w.keeping, b.tally = b, b.file.keeping, tally{}
	useURL := w.useURL
	b.Read(&w.record, func() bool {
		r, start := &w.record, len(w.out)
		w.urls, w.rowCount, w.rowBytes, w.hasFailed, w.changes = 0, 0, 0, false, w.changes[:0]
		if r.Kind == record.Bad {
			w.report(r.Line, r.Err)
		}
		b.tally.count(r)
		r.EachURL(useURL)
		if w.keeping != 0 && !w.hasStopped {
			w.keep(r)
		}
		if w.Style.Aligned && len(w.out) == start && r.Kind <= record.Bad && !w.hasStopped {
			w.out = append(w.out, w.blank...)
		}
		return w.goesOn()
	})
	b.done <- true
}

// goesOn has the results written first if they have grown large.
func (w *worker) goesOn() bool { return !w.hasStopped && (w.size() < w.flushSize || w.flush()) }

func (w *worker) flush() bool {
	w.done <- false
	select {
	case <-w.resume:
		return true
	case <-w.stopped:
		w.hasStopped = true
		return false
	}
}

var errTooManyRows = errors.New("the record has too many URLs or parameters to repeat its other fields for each")

func (w *worker) useURL(u *record.URL) bool {
	rows := &w.rows
	rows.Values, rows.hasKey = rows.Values[:0], false
	w.urls++
	err := u.Err
	if err == nil {
		w.url.Set(u)
		err = w.Handle(w.url, rows)
	}
	if err != nil && !w.handleError(u, err) {
		return !w.hasStopped
	}
	if (w.urls > 1 || len(rows.Values) > len(w.Columns)) && w.isOverBudget() {
		w.handleError(u, errTooManyRows)
		return false
	}
	switch {
	case w.Counter != nil:
		for rest := rows.Values; len(rest) > 0 && w.goesOn(); rest = rest[len(w.Columns):] {
			w.keys.addRow(rest[:len(w.Columns)])
		}
	case w.keeping == 0 && w.Seen == nil:
		w.out = w.Format.Append(w.out, rows.Values)
	case w.keeping == 0 || w.keeping == Adding:
		w.writeEachRow(u)
	default:
		w.noteRows(u)
		return !w.hasStopped
	}
	// An aligned record is not done until it is known to have a line.
	return w.urls == 1 || w.Style.Aligned || w.goesOn()
}

// isOverBudget keeps the output linear in the input, since each of a record's many rows could repeat most of it.
func (w *worker) isOverBudget() bool {
	values, size := w.rows.Values, len(w.record.Text)
	for i := range values {
		w.rowBytes += len(values[i].Text)
	}
	if w.keeping == Adding {
		w.rowBytes += size * (len(values) / len(w.Columns))
	}
	return w.rowBytes > 1<<20+256*size
}

// handleError acts on a handler's error, and reports whether the URL's rows stand.
func (w *worker) handleError(u *record.URL, err error) bool {
	if finding, ok := err.(Finding); ok { //nolint:errorlint // A handler returns it bare.
		w.findings++
		if finding.Err != nil {
			w.report(w.lineOf(u), finding.Err)
		}
		return !w.hasStopped
	}
	if err != field.ErrNoHost { //nolint:errorlint // It is returned bare too.
		w.report(w.lineOf(u), err)
		w.hasFailed = true
	}
	if w.Cleaner != nil && w.keeping == Replacing && w.Input.FindsSeveral() && u.Err == nil {
		w.change(u, w.Cleaner.Bad(u.Text))
	}
	return false
}

// lineOf returns the line that a message names. For a table's one URL, that is where its row starts.
func (w *worker) lineOf(u *record.URL) int {
	if w.Input.Find || w.file.IsDocument {
		return u.Line()
	}
	return w.record.Line
}

func (w *worker) report(line int, err error) {
	w.bad++
	w.hasStopped = w.Policy == Stop
	if w.Policy != Skip {
		w.messages = append(strconv.AppendInt(append(w.messages, w.file.prefix...), int64(line), 10), ':', ' ')
		w.messages = output.AppendMessage(w.messages, err.Error())
		w.marks = append(w.marks, mark{len(w.out), len(w.out), len(w.messages), 0})
	}
}

// writeEachRow writes the rows one at a time, so that each can be dropped if it has been seen.
func (w *worker) writeEachRow(u *record.URL) {
	width := len(w.Columns)
	if w.keeping == Adding && w.file.IsDocument && len(w.rows.Values) > width {
		w.handleError(u, errors.New("the URL gives several rows, but a document's record cannot be repeated"))
		return
	}
	for rest := w.rows.Values; len(rest) > 0 && (len(rest) == len(w.rows.Values) || w.Style.Aligned || w.goesOn()); rest = rest[width:] {
		start := len(w.out)
		if w.keeping == Adding {
			w.appendWithFields(rest[:width])
		} else {
			w.out = w.Format.Append(w.out, rest[:width])
		}
		w.rowCount++
		w.addKey(rest[:width])
		w.markKeys(start)
	}
}

func (w *worker) addKey(row []value.Value) {
	switch {
	case w.Seen == nil:
		return
	case w.rows.hasKey:
		w.keys.add(w.rows.key)
	case len(row) == 1:
		w.keys.add(row[0].Text)
	default:
		w.keys.addRow(row)
	}
	w.pendingKeys++
}

// markKeys says that the output from start on depends on the keys that have been added since the last call.
func (w *worker) markKeys(start int) {
	if w.pendingKeys > 0 {
		w.marks, w.pendingKeys = append(w.marks, mark{start, len(w.out), len(w.messages), w.pendingKeys}), 0
	}
}
