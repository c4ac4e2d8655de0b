package lines

import (
	"bytes"
	"errors"
	"io"
	"slices"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

const maxLine = 16 << 20

// A reader cuts its input into blocks of whole lines. It passes a block on after
// every read, however short, so that slow input is answered at once.
type reader struct {
	in      io.Reader
	decoder transform.Transformer
	raw     []byte // read, but not yet decoded
	started bool

	blocks int
	// A line too long for an ordinary block moves to the one large block, which bounds memory.
	ordinary, large chan *block
	stop            chan struct{}
}

func newReader(in io.Reader, blocks int) *reader {
	readSize := min(max((2<<20)/blocks, 16<<10), 128<<10)
	r := &reader{
		in: in, decoder: unicode.BOMOverride(transform.Nop), raw: make([]byte, 0, readSize),
		blocks: blocks + 1, ordinary: make(chan *block, blocks), large: make(chan *block, 1), stop: make(chan struct{}),
	}
	for _, home := range []chan *block{r.ordinary, r.large} {
		for range cap(home) {
			home <- &block{done: make(chan struct{}, 1), home: home}
		}
	}
	return r
}

// take returns a free block that starts with text, or nil if the run has stopped.
func (r *reader) take(home chan *block, text []byte, room int) *block {
	select {
	case b := <-home:
		if cap(b.text) < room {
			b.text = make([]byte, 0, room)
		}
		b.text, b.afterTooLong = append(b.text[:0], text...), false
		return b
	case <-r.stop:
		return nil
	}
}

// run sends every block. If reading fails, it drops the unfinished line.
func (r *reader) run(send func(*block)) error {
	// UTF-16 grows by half at most when decoded.
	growth := 2 * cap(r.raw)
	b := r.take(r.ordinary, nil, 2*growth)
	for b != nil {
		start := len(b.text) // of what this read adds; before it is the start of one line
		var err error
		b.text, err = r.read(b.text)
		if b.afterTooLong {
			_, rest, ended := bytes.Cut(b.text, []byte("\n"))
			if b.text = append(b.text[:0], rest...); !ended && err == nil {
				continue
			}
			start = 0
		}
		end := start + bytes.LastIndexByte(b.text[start:], '\n') + 1
		if end == start {
			end = 0
		}

		switch {
		case errors.Is(err, io.EOF):
			send(b)
			return nil
		case err != nil:
			b.text = b.text[:end]
			send(b)
			return err
		case end > 0 || b.afterTooLong:
			next := r.take(r.ordinary, b.text[end:], 2*growth)
			b.text = b.text[:end]
			send(b)
			b = next
		case len(b.text) > maxLine+len("\r"):
			b.text, b.afterTooLong = b.text[:0], true
		case len(b.text) > growth && b.home == r.ordinary:
			next := r.take(r.large, b.text, maxLine+len("\r")+growth)
			b.home <- b
			b = next
		}
	}
	return nil
}

// read appends what one read of the input decodes to. The text has room for it.
func (r *reader) read(text []byte) ([]byte, error) {
	n, err := r.in.Read(r.raw[len(r.raw):cap(r.raw)])
	r.raw = r.raw[:len(r.raw)+n]
	// The decoder waits for three bytes to look for a mark in, which a first line may not have.
	isWhole := err != nil || !r.started && len(r.raw) < 3 && slices.Contains(r.raw, '\n')
	decoded, used, _ := r.decoder.Transform(text[len(text):cap(text)], r.raw, isWhole) // it can only want more input
	r.raw, r.started = append(r.raw[:0], r.raw[used:]...), r.started || used > 0
	return text[:len(text)+decoded], err
}
