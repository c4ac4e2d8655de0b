package source

import (
	"errors"
	"io"
	"slices"
	"strings"

	"github.com/urlparse/urlparse/internal/alias"
)

const (
	// ReadSize is how much one read asks for.
	ReadSize = 256 << 10
	// MaxRecord is the length of the longest record, without its line end.
	MaxRecord = 16 << 20
	// WindowLimit is enough text to see the longest record and its line end.
	WindowLimit = MaxRecord + len("\r\r\n")
)

// A Buffer is the memory that a [Window] reads into. Each worker has one, so that text is worked on where it was read.
type Buffer [4 * ReadSize]byte

// A Window holds the text that has been read, but not yet cut into records.
type Window struct {
	in    io.Reader
	text  []byte
	start int   // of what is pending
	err   error // why there is no more

	large []byte // for a record that no Buffer holds
}

// reset starts on other input, in the same memory.
func (w *Window) reset(in io.Reader) { *w = Window{in: in, text: w.text[:0], large: w.large} }

// MoveTo goes on in another buffer, unless the pending text is too long for it. The last buffer is not written again.
func (w *Window) MoveTo(buffer *Buffer) {
	if pending := w.text[w.start:]; !w.IsLarge() || len(pending) <= ReadSize {
		w.text, w.start = buffer[:copy(buffer[:], pending)], 0
	}
}

// IsLarge reports whether the text is in the window's own memory, which the next [Window.Fill] overwrites.
func (w *Window) IsLarge() bool { return cap(w.text) > len(Buffer{}) }

// Pending returns text that lasts until the next [Window.Fill].
func (w *Window) Pending() string { return alias.View(w.text[w.start:]) }

// Take returns the first bytes of the pending text, which are then no longer pending.
func (w *Window) Take(size int) string {
	text := w.Pending()[:size]
	w.start += size
	return text
}

// Err returns why there is nothing more to read, or nil if there may be.
func (w *Window) Err() error { return w.err }

// AtEOF reports whether the pending text is the end of the input.
func (w *Window) AtEOF() bool { return errors.Is(w.err, io.EOF) }

// Fill adds what one read gives, however little, so that slow input is answered at once.
// It reports false if the input had ended already, or the window is full.
func (w *Window) Fill() bool { return w.FillUpTo(WindowLimit) }

// FillUpTo takes a limit of at most two reads more than [WindowLimit].
func (w *Window) FillUpTo(limit int) bool {
	pending := w.text[w.start:]
	switch {
	case w.err != nil || len(pending) >= limit:
		return false
	case len(pending)+ReadSize > cap(w.text):
		// It has its full size at once. That leaves no garbage, and pages use no memory until they are written.
		w.large = slices.Grow(w.large, WindowLimit+3*ReadSize)
		w.text = append(w.large[:0], pending...) //nolint:gocritic // The text moves there.
	case w.start > 0:
		w.text = append(w.text[:0], pending...)
	}
	size := len(w.text)
	n, err := w.in.Read(w.text[size : size+ReadSize])
	w.text, w.start, w.err = w.text[:size+n], 0, err
	return true
}

// Read takes the pending text, and then the rest of the input.
func (w *Window) Read(p []byte) (n int, _ error) {
	if w.Pending() != "" {
		return copy(p, w.Take(min(len(p), len(w.Pending())))), nil
	}
	if w.err == nil { // A terminal says only once that it has ended.
		n, w.err = w.in.Read(p)
	}
	return n, w.err
}

// head returns the start of the input, with at least size bytes of it unless a line ends before.
// So the short first line of a slow stream need not wait.
func (w *Window) head(size int) string {
	for len(w.Pending()) < size && !strings.Contains(w.Pending(), "\n") && w.Fill() {
	}
	return w.Pending()
}

// detach returns a reader of all that is left, which no longer uses the window's memory.
func (w *Window) detach() io.Reader {
	return &Window{in: w.in, text: []byte(w.Pending()), err: w.err}
}
