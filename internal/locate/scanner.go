package locate

import (
	"errors"
	"io"
	"strings"
	"sync"
)

// MaxSize is the limit on a tag, a text between tags and a JSON string, and on all of a Markdown or CSS document.
const MaxSize = 16 << 20

const readSize = 64 << 10

// A Piece is a part of a document. No link spans two.
type Piece struct {
	Text  string
	Links []Link

	HasColumn bool // [Options.Column] was seen

	// Err is a fault in the document, at the offset ErrAt of Text. Reading goes on.
	Err   error
	ErrAt int
}

// A Scanner reads a document in UTF-8, piece by piece.
type Scanner struct {
	search
	reader reader
	in     io.Reader
	err    error // why there is no more input

	// The buffer is only appended to, so the pieces that were cut from it stay valid.
	buffer strings.Builder
	start  int // of what is pending
}

// A reader knows one format. It finds the links at the start of the pending text, and returns the size of that part,
// or 0 if it needs more. At the end of the input it takes all. Its error ends the reading after that part.
type reader interface {
	read(s *Scanner, p *Piece) (size int, err error)
}

// NewScanner returns a scanner of a document of the given format.
func NewScanner(f Format, r io.Reader, o *Options) *Scanner {
	s := &Scanner{search: search{Options: *o}, in: r}
	if f != HTML && f != XML {
		s.Column = ""
	}
	switch f {
	case Markdown:
		s.reader = wholeReader{(*search).markdown, errMarkdownSize}
	case AsciiDoc:
		s.reader = &lineReader{find: (*search).asciiDoc}
	case HTML:
		s.reader = new(htmlReader)
	case XML:
		s.reader = new(xmlReader)
	case CSS:
		s.reader = wholeReader{func(s *search, text string) error { s.css(text); return nil }, errCSSSize}
	case JSON:
		s.reader = new(jsonReader)
	default:
		s.reader = &lineReader{find: (*search).lines}
	}
	return s
}

var errTooLong = errors.New("a single tag, text or value is longer than 16 MiB")

// Next reads a piece, whose text stays valid. It reuses p.Links. The error is io.EOF after the last piece.
// It waits for no more input than a piece needs, so that a slow stream is answered at once.
func (s *Scanner) Next(p *Piece) error {
	*p = Piece{Links: p.Links[:0]}
	for s.reader != nil {
		s.links = p.Links
		size, err := s.reader.read(s, p)
		if err != nil {
			s.reader, s.err = nil, err
		}
		switch {
		case size > 0 || p.Err != nil:
			p.Text = s.pending()[:size]
			s.finish(p.Text, 0)
			p.Links, s.links, s.start = s.links, nil, s.start+size
			return nil
		case s.err != nil:
			s.reader = nil
		case len(s.pending()) > MaxSize:
			s.reader, s.err = nil, errTooLong
		default:
			s.fillEnough()
		}
	}
	return s.err
}

func (s *Scanner) pending() string { return s.buffer.String()[s.start:] }

// atEOF reports whether the pending text is all that is left. After another error, its end may be cut short.
func (s *Scanner) atEOF() bool { return errors.Is(s.err, io.EOF) }

// fillEnough lets a long token grow by a good part before it is read again, which keeps the time linear.
func (s *Scanner) fillEnough() {
	size := len(s.pending())
	for s.fill(); s.err == nil && len(s.pending()) < min(size+size/2, MaxSize+1); s.fill() {
		if size < readSize && strings.HasSuffix(s.pending(), "\n") {
			return
		}
	}
}

var readBuffers = sync.Pool{New: func() any { return new([readSize]byte) }}

// fill adds what one read gives.
func (s *Scanner) fill() {
	room := readBuffers.Get().(*[readSize]byte)
	defer readBuffers.Put(room)
	var n int
	n, s.err = io.ReadAtLeast(s.in, room[:], 1)
	if pending := s.pending(); n > s.buffer.Cap()-s.buffer.Len() {
		s.buffer, s.start = strings.Builder{}, 0
		s.buffer.Grow(min(2*len(pending), max(len(pending), MaxSize)) + n)
		s.buffer.WriteString(pending)
	}
	s.buffer.Write(room[:n])
}

var (
	errMarkdownSize = errors.New("a Markdown document may have at most 16 MiB")
	errCSSSize      = errors.New("a style sheet may have at most 16 MiB")
)

// A wholeReader is for a format whose parser wants all of a document.
type wholeReader struct {
	find     func(s *search, text string) error
	tooLarge error
}

func (r wholeReader) read(s *Scanner, _ *Piece) (int, error) {
	switch text := s.pending(); {
	case len(text) > MaxSize:
		return 0, r.tooLarge
	case s.atEOF() && text != "":
		if err := r.find(&s.search, text); err != nil {
			return 0, err
		}
		return len(text), nil
	}
	return 0, nil
}

// A lineReader takes whole lines, and a very long one in parts.
type lineReader struct {
	find      finder
	isInParts bool
}

func (r *lineReader) read(s *Scanner, _ *Piece) (int, error) {
	const longLine = 2 << 20 // A database dump has lines of 1 MiB.
	text := s.pending()
	size := lineFeeds.LastIndex(text) + 1
	switch {
	case s.atEOF():
		size = len(text)
	case size > 0:
		r.isInParts = false
		if len(text) < longLine {
			size = WholeLines(text)
		}
	case len(text) >= longLine || r.isInParts && len(text) >= readSize:
		size, r.isInParts = TextPartEnd(text), true
	}
	r.find(&s.search, text[:size])
	return size, nil
}
