package pipeline

import (
	"strconv"

	"github.com/urlparse/urlparse/cmd/urlparse/internal/output"
	"github.com/urlparse/urlparse/cmd/urlparse/internal/record"
	"github.com/urlparse/urlparse/internal/escape"
)

// flushSize bounds the results that a worker holds.
const flushSize = 1 << 20

// Results are what a worker has made of records, and not yet written.
type Results struct {
	// Text is what a sink appends to.
	Text []byte

	*run
	file     *inputFile
	marks    []mark
	messages []byte
	keys     keyList
	instead  string // of a span that has no new key
	edits    []escape.Edit
	counts   *keySet

	flushed int  // how much text has been written already
	isHeld  bool // a span is open, so nothing can be written yet
	turn    turn
}

// A mark is something that the writer does at a place in the text.
type mark struct {
	start int

	// The text up to end is written only if one of so many keys is new.
	end, keys int
	// Else a bad record is counted here, and its message ends at this offset of the messages.
	messageEnd int
	// Else this is called.
	do func(*writer)
}

func (o *Results) total() int { return o.flushed + len(o.Text) }

// later has the writer do something, after all the results so far.
func (o *Results) later(do func(*writer)) {
	o.marks = append(o.marks, mark{start: len(o.Text), do: do})
}

// Accept reports whether a URL's rows stand. If it has an error that the user must hear of, it reports that.
func (o *Results) Accept(b *Batch, u *record.URL) bool { return u.Err == nil || o.report(b, u) }

func (o *Results) report(b *Batch, u *record.URL) (rowsStand bool) {
	err := u.Err
	if err == record.ErrPassed { //nolint:errorlint // It is never wrapped, and is too common to search for.
		return false
	}
	finding, isFinding := err.(Finding) //nolint:errorlint // Nor is this.
	if isFinding {
		if err = finding.Err; err == nil {
			o.hasFindings.Store(true)
			return true
		}
	}
	if o.Policy != Skip {
		o.messages = append(strconv.AppendInt(append(o.messages, o.file.prefix()...), int64(b.Line(u)), 10), ':', ' ')
		o.messages = output.AppendMessage(o.messages, err.Error())
	}
	o.marks = append(o.marks, mark{start: len(o.Text), messageEnd: len(o.messages)})
	return isFinding
}

// FlushIfFull has the results written if they have grown large, which may mean to wait for all earlier ones.
func (o *Results) FlushIfFull() {
	if len(o.Text) >= flushSize {
		o.flush()
	}
}

func (o *Results) flush() {
	if o.isHeld {
		return
	}
	if o.turn.wait(o.stopped) {
		o.stopIf(o.writer.write(o))
	}
	o.flushed, o.marks = o.total(), o.marks[:0]
	o.Text, o.messages = reused(o.Text), reused(o.messages)
	o.keys.clear()
}

// reused keeps a buffer's memory, unless that is much. Else in time every worker would hold room for the largest record.
func reused(buffer []byte) []byte {
	if cap(buffer) > 3*flushSize {
		return nil
	}
	return buffer[:0]
}

// A turn is a worker's place in the order of the input.
type turn struct{ after, done chan struct{} }

// wait reports whether the turn has come, and not the end of the run.
func (t turn) wait(stopped chan struct{}) bool {
	select {
	case <-t.after:
	case <-stopped:
	}
	return !isClosed(stopped)
}

func isClosed(c chan struct{}) bool {
	select {
	case <-c:
		return true
	default:
		return false
	}
}
