package source

import (
	"bytes"
	"errors"
	"io"
	"io/fs"
	"os"
)

// A Changer is given the new text of one file after another.
type Changer struct {
	target target

	file     *File
	original *os.File
	same     int64     // how many bytes have proved equal
	draft    io.Writer // nil until the first difference
	buffer   [64 << 10]byte
	err      error // the first, after which nothing is written
}

// A target is what becomes of a file whose new text differs.
type target interface {
	// start returns where the whole new text is to be written.
	start(*File) (io.Writer, error)
	finish(f *File, original *os.File) error
	// discard forgets what start began, unless it was finished.
	discard()
}

// Begin starts on a file that a [Walker] found for changing.
func (c *Changer) Begin(f *File) {
	c.file, c.same, c.draft = f, 0, nil
	c.original, c.err = os.Open(f.realPath)
}

// Write keeps nothing while what it is given equals the file. It never fails, so that
// the other files are still done. Its error comes from [Changer.Commit].
func (c *Changer) Write(p []byte) (int, error) {
	rest := p
	for c.err == nil && c.draft == nil && len(rest) > 0 {
		size := min(len(rest), len(c.buffer))
		n, _ := c.original.ReadAt(c.buffer[:size], c.same) // A short read is a difference.
		if bytes.Equal(c.buffer[:n], rest[:size]) {
			c.same, rest = c.same+int64(size), rest[size:]
		} else {
			c.startDraft()
		}
	}
	if c.err == nil && len(rest) > 0 {
		_, c.err = c.draft.Write(rest)
	}
	return len(p), nil
}

func (c *Changer) startDraft() {
	if c.draft, c.err = c.target.start(c.file); c.err == nil {
		_, c.err = io.CopyN(c.draft, c.original, c.same)
	}
}

// Commit acts on the new text, and reports whether it differs from the old.
func (c *Changer) Commit() (differs bool, err error) {
	defer c.Discard()
	if c.err == nil && c.draft == nil && c.same != c.file.Info.Size() {
		c.startDraft()
	}
	if c.err == nil && c.draft != nil {
		c.err = c.target.finish(c.file, c.original)
	}
	if pathErr, ok := errors.AsType[*fs.PathError](c.err); ok {
		return false, pathErr.Err // A temporary file's name means nothing to the user.
	}
	return c.err == nil && c.draft != nil, c.err
}

// Discard leaves the file as it was, and reports whether it would have changed.
func (c *Changer) Discard() (differed bool) {
	_ = c.original.Close() // It was only read, and may be closed already.
	c.target.discard()
	return c.draft != nil || c.err != nil
}
