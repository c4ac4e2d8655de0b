package redact

import (
	"io"
	"slices"
	"sync"

	"github.com/urlparse/urlparse/internal/alias"
	"github.com/urlparse/urlparse/internal/secret"
)

// A Writer redacts each line with [Text], and writes it to another writer. It is safe for concurrent use.
//
// A secret may be split between two writes, so an unfinished line is held back. It is written
// when it ends, when [Writer.Flush] is called, or in pieces once it is longer than 1 MiB.
//
// Make one with [NewWriter]. The zero Writer discards what it is given.
type Writer struct {
	rules Rules
	out   io.Writer

	mu         sync.Mutex
	unfinished []byte
}

// NewWriter returns a Writer that writes to w. Give it to a handler of package slog,
// to [log.SetOutput], or to a subprocess as its standard error.
func NewWriter(w io.Writer) *Writer { return Rules{}.NewWriter(w) }

// NewWriter is like the function [NewWriter], with these rules.
func (r Rules) NewWriter(w io.Writer) *Writer {
	r.Names = slices.Clone(r.Names)
	return &Writer{rules: r, out: w}
}

// Write redacts and writes each line that ends in p, and holds back the rest.
// If the underlying writer fails, those lines are lost, but the Writer can still be used.
func (w *Writer) Write(p []byte) (n int, err error) {
	w.mu.Lock()
	defer w.mu.Unlock()
	for n < len(p) {
		// No more is taken than shows whether the line is too long.
		chunk := p[n:min(len(p), n+secret.MaxPiece+1-len(w.unfinished))]
		if err := w.take(chunk); err != nil {
			return n, err
		}
		n += len(chunk)
	}
	return n, nil
}

// take passes on what chunk finishes, and holds back the rest.
func (w *Writer) take(chunk []byte) error {
	ready := secret.WholeLines(alias.View(chunk))
	if len(w.unfinished) == 0 && ready == len(chunk) {
		return w.pass(chunk)
	}
	if ready > 0 {
		ready += len(w.unfinished)
	}
	w.unfinished = append(w.unfinished, chunk...)
	if ready == 0 && len(w.unfinished) > secret.MaxPiece {
		ready = secret.PieceEnd(alias.View(w.unfinished))
	}
	return w.passHeld(ready)
}

// Flush writes the unfinished line that is held back. Call it only when the input has ended.
// If it is called in the middle of a secret, part of that secret may be written as it is.
func (w *Writer) Flush() error {
	w.mu.Lock()
	defer w.mu.Unlock()
	return w.passHeld(len(w.unfinished))
}

// passHeld passes on the first n bytes that were held back.
func (w *Writer) passHeld(n int) error {
	if n == 0 {
		return nil
	}
	err := w.pass(w.unfinished[:n])
	w.unfinished = w.unfinished[:copy(w.unfinished, w.unfinished[n:])]
	return err
}

func (w *Writer) pass(text []byte) error {
	if w.out == nil {
		return nil
	}
	redacted := alias.Bytes(w.rules.Text(alias.View(text)), text)
	n, err := w.out.Write(redacted)
	if err == nil && n < len(redacted) {
		return io.ErrShortWrite
	}
	return err
}
