package record

import (
	"bufio"
	"compress/bzip2"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"regexp"
	"strings"

	"github.com/gabriel-vasile/mimetype"
	"github.com/klauspost/compress/gzip"
	"github.com/klauspost/compress/zstd"
	"github.com/mikelolasagasti/xz"

	"github.com/urlparse/urlparse/internal/syntax"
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
		g := gzipMembers{new(gzip.Reader), in}
		return g, g.startMember()
	}},
	"application/zstd": {name: "zstd", noMember: zstd.ErrMagicMismatch, open: func(in *bufio.Reader) (io.Reader, error) {
		return zstd.NewReader(in, zstd.WithDecoderConcurrency(1), zstd.WithDecoderMaxWindow(maxWindow), zstd.WithDecoderMaxMemory(maxWindow))
	}},
	"application/x-xz": {name: "xz", open: func(in *bufio.Reader) (io.Reader, error) { return xz.NewReader(in, maxWindow) }},
	"application/x-bzip2": {name: "bzip2", noMember: bzip2.StructuralError("bad magic value in continuation file"),
		open: func(in *bufio.Reader) (io.Reader, error) { return bzip2.NewReader(in), nil }},
}

// mimetype takes any text that starts with "BZh" for bzip2. In the real thing, a block or the end follows.
var bzip2Start = regexp.MustCompile(`^BZh[1-9](?:1AY&SY|\x17rE8P)`)

// longestSignature is enough of a file's start to tell how it is packed.
const longestSignature = 10

// findPacking reports whether a file that starts with head is packed, and how.
func findPacking(head string) (p packing, isPacked bool) {
	head = head[:min(len(head), longestSignature)]
	// Only bzip2 starts with plain text. To ask mimetype would be a tenth of the time that a small file takes.
	if !syntax.NotPrintable.OccursIn(head) && !strings.HasPrefix(head, "BZh") {
		return p, false
	}
	signature := []byte(head)
	p, isPacked = packings[mimetype.Detect(signature).String()]
	return p, isPacked && (p.name != "bzip2" || bzip2Start.Match(signature))
}

// unpack returns the content of in.
func (p packing) unpack(in io.Reader) (io.Reader, error) {
	source := bufio.NewReaderSize(in, readSize/4)
	content, err := p.open(source)
	if err != nil {
		return nil, p.explain(err)
	}
	return unpacker{p, content, source}, nil
}

type unpacker struct {
	packing
	content io.Reader
	source  *bufio.Reader
}

func (u unpacker) Read(p []byte) (int, error) {
	n, err := u.content.Read(p)
	switch {
	case err == nil || errors.Is(err, io.EOF):
		return n, err
	case errors.Is(err, u.noMember) && u.source.UnreadByte() == nil && errors.Is(skipZeros(u.source), io.EOF):
		return n, io.EOF
	}
	return n, u.explain(err)
}

func (p packing) explain(err error) error {
	if _, isSystems := errors.AsType[*fs.PathError](err); isSystems {
		return err
	}
	switch {
	case errors.Is(err, zstd.ErrWindowSizeExceeded), errors.Is(err, zstd.ErrDecoderSizeExceeded), errors.Is(err, xz.ErrMemlimit):
		return fmt.Errorf("the %s data needs a window of more than 128 MiB: unpack it with %[1]s, and pipe it in", p.name)
	case errors.Is(err, xz.ErrOptions):
		return errors.New("the xz data has a filter that cannot be read here, such as that of --arm64: unpack it with xz, and pipe it in")
	case errors.Is(err, errLongGzipHeader):
		return err
	case errors.Is(err, io.ErrUnexpectedEOF), errors.Is(err, xz.ErrBuf):
		return fmt.Errorf("the %s data is cut short", p.name)
	}
	return fmt.Errorf("the %s data is damaged, and so may be the last records that came from it", p.name)
}

// gzipMembers goes from member to member itself, to pass over the zeros with which tapes and tar pad a file.
type gzipMembers struct {
	member *gzip.Reader
	source *bufio.Reader
}

func (g gzipMembers) Read(p []byte) (int, error) {
	g.member.Multistream(false)
	n, err := g.member.Read(p)
	if errors.Is(err, io.EOF) && n > 0 {
		return n, nil // what is there must not wait for the next member
	} else if errors.Is(err, io.EOF) {
		if err = skipZeros(g.source); err == nil {
			err = g.startMember()
		}
	}
	return n, err
}

var errLongGzipHeader = errors.New("the gzip header has a name or comment of over 511 bytes: unpack it with gzip, and pipe it in")

// startMember reads a member's header. The library has one error for a damaged header and a long one.
func (g gzipMembers) startMember() error {
	const signature, hasNameOrComment, hasChecksum = "\x1f\x8b\x08", 8 | 16, 2
	start, _ := g.source.Peek(len(signature) + 1) // The library meets any error again.
	mayBeLong := len(start) > len(signature) && string(start[:len(signature)]) == signature &&
		start[len(signature)]&hasNameOrComment != 0 && start[len(signature)]&hasChecksum == 0
	err := g.member.Reset(g.source)
	if errors.Is(err, gzip.ErrHeader) && mayBeLong {
		return errLongGzipHeader
	}
	return err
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
