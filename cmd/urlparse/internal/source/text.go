// Package source turns files and folders into text, and writes changed text back: in a file's place, or as a diff.
package source

import (
	"bytes"
	"errors"
	"io"
	"strings"

	"golang.org/x/text/encoding"
)

// ByteOrderMark is what some programs put at the start of a file.
const ByteOrderMark = "\uFEFF"

// Options say how a file's bytes become text.
type Options struct {
	// Encoding, if not nil, is that of the files without a byte-order mark.
	Encoding encoding.Encoding
	// IsExact refuses a file whose text would not give the same bytes when it is written back.
	IsExact bool
	// IsStrict refuses a file with a NUL anywhere, and not only at its start.
	IsStrict bool
}

// A Text is the content of a file: unpacked, in UTF-8, and without a byte-order mark.
type Text struct {
	Window
	Storage
}

// A Storage is how a text was saved.
type Storage struct {
	Encoding          encoding.Encoding // nil for UTF-8
	HasMark, IsPacked bool
}

// Open starts to read a file into a buffer.
func (t *Text) Open(f *File, buffer *Buffer, o *Options) error {
	t.Storage, t.text = Storage{}, buffer[:0]
	t.reset(f.Content)
	kind := detect(t.head(leastHead))
	if p, isPacked := packings[kind.String()]; isPacked {
		content, err := p.unpack(t.detach())
		if err != nil {
			return err
		}
		t.reset(content)
		t.IsPacked, kind = true, detect(t.head(leastHead))
	}
	if err := refuseBinary(kind); err != nil {
		return err
	}
	if err := t.decode(f.Name, o); err != nil {
		return err
	}
	// However little a read gives, a file's format is told from the same amount of text.
	for f.Info != nil && f.Info.Mode().IsRegular() && len(t.Pending()) < ReadSize && t.Fill() {
	}
	return t.refuseNUL(f, o)
}

// OpenString starts to read text that comes from no file.
func (t *Text) OpenString(text string, buffer *Buffer) {
	t.Storage, t.text = Storage{}, buffer[:0]
	t.reset(strings.NewReader(text))
}

// ErrNUL is the error of a file that is neither text nor of a type that is known.
var ErrNUL = errors.New(`the file holds NUL bytes, as UTF-16 without a byte-order mark does: give --input-encoding, or pipe it through tr -d '\0'`)

// refuseNUL lets a log with a hole in it be read, if it was named and is not to be changed or cleaned.
func (t *Text) refuseNUL(f *File, o *Options) error {
	head := t.Pending()
	if !f.IsInFolder && !o.IsStrict {
		head, _, _ = strings.Cut(head, "\n")
	}
	if strings.Contains(head, "\x00") {
		return ErrNUL
	}
	if o.IsStrict {
		t.in = withoutNUL{t.in}
	}
	return nil
}

type withoutNUL struct{ io.Reader }

func (r withoutNUL) Read(p []byte) (int, error) {
	n, err := r.Reader.Read(p)
	if at := bytes.IndexByte(p[:n], 0); at >= 0 {
		return at, ErrNUL
	}
	return n, err
}
