package source

import (
	"bufio"
	"compress/bzip2"
	"errors"
	"fmt"
	"io"

	"github.com/klauspost/compress/gzip"
	"github.com/klauspost/compress/zstd"
	"github.com/mikelolasagasti/xz"
)

// maxWindow is the most memory that a packed file may ask for. It is the zstd command's own limit.
const maxWindow = 128 << 20

// A packing is a compressed format.
type packing struct {
	name string
	open func(*bufio.Reader) (io.Reader, error)

	// noMember is the library's error, if it has one, for zeros in the place of a further member.
	noMember error
}

var packings = map[string]packing{
	"application/gzip": {name: "gzip", open: func(in *bufio.Reader) (io.Reader, error) {
		member, err := gzip.NewReader(in)
		return gzipMembers{member, in}, err
	}},
	"application/zstd": {name: "zstd", noMember: zstd.ErrMagicMismatch, open: func(in *bufio.Reader) (io.Reader, error) {
		return zstd.NewReader(in, zstd.WithDecoderConcurrency(1), zstd.WithDecoderMaxWindow(maxWindow), zstd.WithDecoderMaxMemory(maxWindow))
	}},
	"application/x-xz": {name: "xz", open: func(in *bufio.Reader) (io.Reader, error) { return xz.NewReader(in, maxWindow) }},
	"application/x-bzip2": {name: "bzip2", noMember: bzip2.StructuralError("bad magic value in continuation file"),
		open: func(in *bufio.Reader) (io.Reader, error) { return bzip2.NewReader(in), nil }},
}

// unpack returns the content of in.
func (p packing) unpack(in io.Reader) (io.Reader, error) {
	packed := bufio.NewReaderSize(in, ReadSize/4)
	content, err := p.open(packed)
	return unpacker{p, content, packed}, p.explain(err)
}

func (p packing) explain(err error) error {
	switch {
	case err == nil || errors.Is(err, io.EOF):
		return err
	case errors.Is(err, io.ErrUnexpectedEOF):
		return fmt.Errorf("the %s data is cut short", p.name)
	}
	return fmt.Errorf("the %s data is damaged, or needs another program: %w", p.name, err)
}

type unpacker struct {
	packing
	content io.Reader
	packed  *bufio.Reader
}

func (u unpacker) Read(p []byte) (int, error) {
	n, err := u.content.Read(p)
	if err != nil && errors.Is(err, u.noMember) && u.packed.UnreadByte() == nil && errors.Is(skipZeros(u.packed), io.EOF) {
		return n, io.EOF
	}
	return n, u.explain(err)
}

// gzipMembers goes from member to member itself, to pass over the zeros with which tapes and tar pad a file.
type gzipMembers struct {
	member *gzip.Reader
	packed *bufio.Reader
}

func (g gzipMembers) Read(p []byte) (int, error) {
	g.member.Multistream(false)
	n, err := g.member.Read(p)
	if errors.Is(err, io.EOF) && n > 0 {
		return n, nil // What is there must not wait for the next member.
	} else if errors.Is(err, io.EOF) {
		if err = skipZeros(g.packed); err == nil {
			err = g.member.Reset(g.packed)
		}
	}
	return n, err
}

// skipZeros returns [io.EOF] if nothing else is left.
func skipZeros(in *bufio.Reader) error {
	for {
		if b, err := in.ReadByte(); err != nil {
			return err
		} else if b != 0 {
			return in.UnreadByte()
		}
	}
}
