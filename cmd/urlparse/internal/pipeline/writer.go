package pipeline

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"slices"
	"sync"

	"github.com/urlparse/urlparse/cmd/urlparse/internal/output"
)

// A writer is the serial last stage. It looks up the keys, and writes results and messages in the input's order.
// Only the worker whose turn it is calls it, and then the run in its end.
type writer struct {
	mutex sync.Mutex
	*run
	console       *Console
	out, messages *bufio.Writer // which are one, if both streams lead to one place
	frame         output.Frame
	err           error // ends the run

	hasStarted bool // rows have been written
	badRecords int
	areNew     []bool

	files
}

func newWriter(r *run, console *Console) *writer {
	const size = 32 << 10
	w := &writer{run: r, console: console, out: bufio.NewWriterSize(console.Out, size), messages: bufio.NewWriterSize(console.Errors, size)}
	if console.IsShared {
		w.messages = w.out
	}
	if r.Keeping == nil {
		w.frame = r.Format.Frame()
	}
	w.startFiles()
	return w
}

// write returns an error if the run is to end.
func (w *writer) write(o *Results) error {
	w.mutex.Lock()
	defer w.mutex.Unlock()
	if isClosed(w.stopped) {
		return nil
	}
	if w.areNew = w.areNew[:0]; w.Seen != nil {
		w.err = w.Seen.keys.addAll(&o.keys, func(_ []byte, isNew bool) { w.areNew = append(w.areNew, isNew) })
	}
	areNew, copied, said := w.areNew, 0, 0
	copyUpTo := func(end int) {
		if end > copied && w.err == nil {
			w.put(o.Text[copied:end])
			copied = end
		}
	}
	for i := 0; i < len(o.marks) && w.err == nil; i++ {
		switch m := &o.marks[i]; {
		case m.keys > 0:
			if m.end > m.start && !slices.Contains(areNew[:m.keys], true) {
				copyUpTo(m.start)
				w.put([]byte(o.instead))
				copied = m.end
			}
			areNew = areNew[m.keys:]
		case m.do != nil:
			copyUpTo(m.start)
			m.do(w)
		default:
			if w.Filter == nil || w.Policy == Stop { // A filter must be given whole records.
				copyUpTo(m.start)
			}
			w.reportBad(o.messages[said:m.messageEnd])
			said = m.messageEnd
		}
	}
	copyUpTo(len(o.Text))
	if err := w.flush(); err != nil {
		return err
	}
	w.progress.update()
	return w.err
}

// put writes what must come before some results too: the header, or the line end that the last file lacked.
func (w *writer) put(text []byte) {
	if len(text) == 0 {
		return
	}
	if !w.hasStarted {
		_, _ = w.out.WriteString(w.frame.Header) // The error comes from flush.
		w.hasStarted, text = true, text[len(w.frame.Separator):]
	}
	w.putInFile(text)
}

func (w *writer) reportBad(message []byte) {
	w.badRecords++
	w.console.FoundBadInput(w.Policy)
	if len(message) > 0 {
		w.progress.clear()
		_, _ = w.messages.Write(message) // There is nowhere left to report a failure.
	}
	if w.Policy == Stop {
		w.err = errStopped
	}
}

func (w *writer) flush() error {
	err := w.out.Flush()
	_ = w.messages.Flush() // There is nowhere left to report a failure.
	return err
}

// settled returns the console once all that came before has been written.
func (w *writer) settled() *Console {
	w.progress.clear()
	_ = w.flush() // It gives the same error again at the end of the turn.
	return w.console
}

// finish is given why the run has ended, and writes what follows the last record.
func (w *writer) finish(err error) error {
	w.mutex.Lock()
	defer w.mutex.Unlock()
	w.abandonFile()
	isComplete := errors.Is(err, io.EOF)
	if console := w.settled(); !isComplete && !errors.Is(err, errStopped) {
		return err
	} else if w.hasFindings.Load() {
		console.FoundBadInput(w.Policy)
	}
	if w.Summary != nil && isComplete {
		for rows := range w.Summary {
			w.put(w.Format.Append(nil, rows))
		}
	}
	if w.hasStarted {
		_, _ = w.out.WriteString(w.frame.Footer)
	} else if !w.console.HasFailed() {
		_, _ = w.out.WriteString(w.frame.Header)
	}
	if w.Policy == Skip && w.badRecords > 0 {
		w.settled().Say("skipped %s", counted(w.badRecords, "bad record", "bad records"))
	}
	w.sayCounts()
	return w.flush()
}

func counted(n int, one, many string) string {
	if n == 1 {
		return "1 " + one
	}
	return fmt.Sprint(n, " ", many)
}
