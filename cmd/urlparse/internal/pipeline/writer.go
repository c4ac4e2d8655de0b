package pipeline

import (
	"bytes"
	"fmt"
	"io"
	"slices"

	"github.com/urlparse/urlparse/cmd/urlparse/internal/output"
)

// A writer is the serial last stage. It looks up the keys, and writes results and messages in the input's order.
type writer struct {
	*run
	console *Console
	out     io.Writer
	frame   output.Frame

	hasStarted bool // rows have been written
	badRecords int
	advice     []string // that has been given for the files of folders

	// Of the file that is being written.
	tally    tally
	progress progress

	// A kept record from one file must not run into the last of another.
	lastEnding  string
	lacksEnding bool // what has been written ends in the middle of a line
	owesEnding  bool // and a new file has begun

	replacer *replacer // under --in-place

	// Room that is used again for each batch.
	merged []byte
	keys   []string
	areNew []bool
}

func newWriter(r *run, console *Console, frame output.Frame) *writer {
	w := &writer{run: r, console: console, out: console.Out, frame: frame, lastEnding: "\n"}
	if r.InPlace {
		w.replacer = newReplacer()
		w.out = w.replacer
	}
	return w
}

func (w *writer) close() {
	w.progress.clear()
	if w.replacer != nil {
		w.replacer.close()
	}
}

func (w *writer) writeAll() error {
	for s := range w.inOrder {
		if s.do != nil {
			s.do(w)
		} else if err := w.writeBatch(s.batch); err != nil {
			return err
		}
	}
	return nil
}

func (w *writer) writeBatch(b *batch) error {
	for {
		isDone := <-b.done
		if err := w.writeResults(&b.results); err != nil {
			return err
		}
		b.clear(3 * w.flushSize)
		if isDone {
			break
		}
		b.resume <- struct{}{}
	}
	w.tally.add(b.tally)
	w.free <- b
	w.progress.update()
	return nil
}

func (w *writer) beginFile(file *inputFile) {
	w.tally, w.progress, w.owesEnding = tally{}, newProgress(file, w.console), w.lacksEnding && !w.InPlace
	w.console.sawEmptyInput = file.IsEmpty
	if file.Advice != "" && !slices.Contains(w.advice, file.Advice) {
		w.console.Say("%s: %s", file.name, file.Advice)
		if file.isInFolder {
			w.advice = append(w.advice, file.Advice)
		}
	}
	if w.InPlace {
		w.replacer.begin(file)
	}
}

// endFile is given the error that ended the file early, if one did.
func (w *writer) endFile(file *inputFile, err error) {
	w.progress.clear()
	for _, r := range w.tally.remarks {
		w.console.Say("%s: %s", file.name, r.Describe(r.records, r.firstLine))
	}
	if w.tally.column.isNever() {
		w.console.Say("%s: no record has %s%s", file.name, w.Input.DescribeColumn(), file.ColumnHint)
		w.console.foundBadInput(w.Policy)
	} else if w.tally.base.isNever() {
		w.console.Say("%s: no record has the column %q", file.name, w.Input.BaseColumn)
		w.console.foundBadInput(w.Policy)
	}
	if err != nil {
		w.console.Fail(withName(file.name, err))
	}
	if !w.InPlace {
		return
	}
	if err != nil || w.tally.hasUnread {
		if w.replacer.discard() {
			w.console.Say("%s: not changed, since not all of it could be read", file.name)
			w.console.foundBadInput(Report) // Whatever the policy, the job is not done.
		}
	} else if err := w.replacer.commit(); err != nil {
		w.console.Fail(fmt.Errorf("%s: not changed: %w", file.name, err))
	}
}

// writeResults writes in few calls.
func (w *writer) writeResults(r *results) error {
	w.badRecords += r.bad
	if r.bad+r.findings > 0 {
		w.console.foundBadInput(w.Policy)
	}
	if len(r.messages) > 0 {
		w.progress.clear()
	}
	if w.Counter != nil {
		w.keys = r.keys.appendAll(w.keys[:0])
		w.Counter.add(w.keys)
	}
	skipped, err := w.writeOpening(r)
	if err != nil {
		return err
	}
	out := r.out[skipped:]
	mergesMessages := w.console.IsShared && !w.InPlace
	if len(r.marks) > 0 && (mergesMessages || w.Seen != nil) {
		out = w.merge(r, skipped, mergesMessages)
	}
	if len(r.out) > 0 && len(out) > 0 && w.Keeping != 0 {
		w.noteEnding(out)
	}
	if err := w.write(out); err != nil {
		return err
	}
	if !mergesMessages {
		w.console.writeMessages(r.messages)
	}
	if r.hasStopped {
		return errStopped
	}
	return nil
}

// writeOpening writes what must come before some results: the header, or the line end that the
// last file lacked. It returns how much of their start to skip, which is the first row's separator.
func (w *writer) writeOpening(r *results) (skipped int, _ error) {
	if len(r.out) == 0 {
		return 0, nil
	}
	before := ""
	if !w.hasStarted {
		w.hasStarted, before, skipped = true, w.frame.Header, len(w.frame.Separator)
	} else if w.owesEnding {
		before = w.lastEnding
	}
	w.owesEnding, w.lacksEnding = false, false
	return skipped, w.write([]byte(before))
}

func (w *writer) noteEnding(out []byte) {
	switch last := out[len(out)-1]; {
	case bytes.HasSuffix(out, []byte("\r\n")):
		w.lacksEnding, w.lastEnding = false, "\r\n"
	case last == '\n' || last == '\r':
		w.lacksEnding, w.lastEnding = false, string(last)
	default:
		w.lacksEnding = string(out) != "\uFEFF"
	}
}

// merge returns the output without the rows that have been seen and, if asked, with each message before its record.
func (w *writer) merge(r *results, skipped int, withMessages bool) []byte {
	if w.Seen != nil {
		w.keys = r.keys.appendAll(w.keys[:0])
		w.areNew = w.Seen.add(w.areNew[:0], w.keys)
	}
	out, areNew, copied, messagesCopied := w.merged[:0], w.areNew, skipped, 0
	copyUpTo := func(end int) { out, copied = append(out, r.out[copied:max(end, copied)]...), max(end, copied) }
	for _, m := range r.marks {
		if withMessages && m.messagesEnd > messagesCopied {
			copyUpTo(m.start)
			out, messagesCopied = append(out, r.messages[messagesCopied:m.messagesEnd]...), m.messagesEnd
		}
		if m.keys > 0 && !slices.Contains(areNew[:m.keys], true) {
			copyUpTo(m.start)
			copied = m.end
			if w.Style.Aligned {
				out = append(out, w.blank...)
			}
		}
		areNew = areNew[m.keys:]
	}
	copyUpTo(len(r.out))
	w.merged = out
	return out
}

func (w *writer) write(text []byte) (err error) {
	if len(text) > 0 {
		_, err = w.out.Write(text)
	}
	return err
}

// finish writes what follows the last record.
func (w *writer) finish(isComplete bool) error {
	w.progress.clear()
	if w.Policy == Skip && w.badRecords > 0 {
		w.console.Say("skipped %s", counted(w.badRecords, "bad record", "bad records"))
	}
	if w.InPlace {
		w.console.Say("changed %d of %s", w.replacer.changed, counted(w.replacer.files, "file", "files"))
	}
	if w.Counter != nil && isComplete {
		if err := w.writeResults(&results{out: w.Format.Append(nil, w.Counter.rows())}); err != nil {
			return err
		}
	}
	switch {
	case w.hasStarted:
		return w.write([]byte(w.frame.Footer))
	case !w.console.HasFailed():
		return w.write([]byte(w.frame.Header))
	}
	return nil
}

func counted(n int, one, many string) string {
	if n == 1 {
		return "1 " + one
	}
	return fmt.Sprint(n, " ", many)
}
