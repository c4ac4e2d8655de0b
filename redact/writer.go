package redact

import (
	"errors"
	"io"
	"slices"
	"sync"

	"github.com/urlparse/urlparse/internal/secret"
)

// A Writer redacts a text as [Text] does, and writes it to another writer. It is safe for concurrent use.
//
// A secret may be split between two writes, so an unfinished line is held back. It is written
// when it ends, when [Writer.Flush] is called, or in pieces once it is longer than 1 MiB.
// An indented line that starts with a "value" member also waits, for up to 16 lines, since its "name" may follow.
//
// Make one with [NewWriter]. The zero Writer returns an error.
type Writer struct {
	out io.Writer

	mu     sync.Mutex
	stream *secret.Stream
	result []byte // what the stream has finished, so that a logger's line reaches out in one write
}

var errNoOutput = errors.New("redact: the Writer has nowhere to write")

// NewWriter returns a Writer that writes to w. Give it to a handler of package slog,
// to [log.SetOutput], or to a subprocess as its standard error.
func NewWriter(w io.Writer) *Writer { return Rules{}.NewWriter(w) }

// NewWriter is like the function [NewWriter], with these rules.
func (r Rules) NewWriter(w io.Writer) *Writer {
	writer := &Writer{out: w}
	writer.stream = secret.NewStream(slices.Clone(r.Names), r.Source, func(text string, _ bool) error {
		writer.result = append(writer.result, text...)
		return nil
	})
	return writer
}

// Write redacts and writes each line that ends in p, and holds back the rest.
// If the underlying writer fails, those lines are lost, but the Writer can still be used.
func (w *Writer) Write(p []byte) (n int, err error) {
	if w.out == nil {
		return 0, errNoOutput
	}
	w.mu.Lock()
	defer w.mu.Unlock()
	for n < len(p) {
		size, _ := w.stream.Write(p[n:min(len(p), n+secret.MaxPiece)]) // Collecting the result cannot fail.
		if err := w.pass(); err != nil {
			return n, err
		}
		n += size
	}
	return n, nil
}

// Flush writes what is held back. Call it only when the input has ended.
// If it is called in the middle of a secret, part of that secret may be written as it is.
func (w *Writer) Flush() error {
	if w.out == nil {
		return errNoOutput
	}
	w.mu.Lock()
	defer w.mu.Unlock()
	_ = w.stream.Flush() // Collecting the result cannot fail.
	return w.pass()
}

func (w *Writer) pass() error {
	result := w.result
	if len(result) == 0 {
		return nil
	}
	w.result = result[:0]
	n, err := w.out.Write(result)
	if err == nil && n < len(result) {
		return io.ErrShortWrite
	}
	return err
}
