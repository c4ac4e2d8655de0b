package record

import (
	"errors"
	"io"
	"strings"

	"github.com/urlparse/urlparse/internal/alias"
)

const (
	readSize      = 256 << 10
	byteOrderMark = "\uFEFF"

	// windowLimit is enough text to see the longest record and its line end.
	windowLimit = MaxSize + len("\r\r\n")
)

// A window holds the text that has been read, but not yet cut into records.
type window struct {
	in    io.Reader
	text  []byte
	start int   // of what is pending
	err   error // why there is no more
}

// reset starts on other input, in the same memory.
func (w *window) reset(in io.Reader) { *w = window{in: in, text: w.text[:0]} }

// pending returns text that lasts until the next fill.
func (w *window) pending() string { return alias.View(w.text[w.start:]) }

func (w *window) atEOF() bool { return errors.Is(w.err, io.EOF) }

// fill adds what one read gives, however little, so that slow input is answered at once.
// It reports false if the input had ended already, or the window is full.
func (w *window) fill() bool { return w.fillUpTo(windowLimit) }

// fillUpTo takes a limit of at most two reads more than windowLimit.
func (w *window) fillUpTo(limit int) bool {
	pending := w.text[w.start:]
	switch {
	case w.err != nil || len(pending) >= limit:
		return false
	case w.text == nil:
		w.text = make([]byte, 0, 4*readSize)
	case len(pending)+readSize > cap(w.text):
		// It grows to the full size at once. That leaves no garbage, and pages use no memory until they are written.
		w.text = append(make([]byte, 0, windowLimit+3*readSize), pending...)
	case w.start > 0:
		w.text = append(w.text[:0], pending...)
	}
	size := len(w.text)
	n, err := w.in.Read(w.text[size : size+readSize])
	w.text, w.start, w.err = w.text[:size+n], 0, err
	return true
}

// head returns the start of the input, with at least size bytes of it unless a line ends before.
// So the short first line of a slow stream need not wait.
func (w *window) head(size int) string {
	for len(w.pending()) < size && !strings.Contains(w.pending(), "\n") && w.fill() {
	}
	return w.pending()
}

// unread returns the input from the pending text on, to read it again through a decoder.
func (w *window) unread() io.Reader {
	rest := w.in
	if w.err != nil {
		rest = endedReader{w.err} // A terminal says only once that it has ended.
	}
	return io.MultiReader(strings.NewReader(strings.Clone(w.pending())), rest)
}

type endedReader struct{ err error }

func (r endedReader) Read([]byte) (int, error) { return 0, r.err }
