// Package escape decodes backslash escapes, character references and colour codes, and
// leads from the decoded text back to the written bytes.
//
// A [Syntax] is one known layer, such as the inside of a JSON string. [ReadAny] is for text whose layers are not known.
package escape

import (
	"unicode/utf8"

	"github.com/urlparse/urlparse/internal/alias"
	"github.com/urlparse/urlparse/internal/scan"
)

// A Kind says how an escape is written, and so which field of an [Escape] holds its meaning.
type Kind uint8

// The kinds of escape.
const (
	Backslashed Kind = iota // Rune follows backslashes, as itself or as a letter: \" or \n
	Coded                   // Rune is given by its number or name: \u0022, \x22 or &quot;
	Byte                    // Rune is one byte above 0x7F: \xC3
	Phrase                  // Text is the meaning, which is empty for a colour code
)

// An Escape is what a few written bytes stand for. The zero value says that there is no escape.
type Escape struct {
	Size int // of the written bytes
	Text string
	Rune rune
	Kind Kind

	// Depth is set by [ReadAny] for a backslashed double quote: 1 for \", 2 for \\\", and so on.
	Depth uint8
}

// Append appends what e stands for.
func (e Escape) Append(dst []byte) []byte {
	switch e.Kind {
	case Phrase:
		return append(dst, e.Text...)
	case Byte:
		return append(dst, byte(e.Rune))
	}
	return utf8.AppendRune(dst, e.Rune)
}

// Len returns the length of what e stands for.
func (e Escape) Len() int {
	if e.Kind == Phrase {
		return len(e.Text)
	}
	var room [utf8.UTFMax]byte
	return len(e.Append(room[:0]))
}

// A Syntax is one way to write text with escapes. A nil *Syntax has no escapes.
type Syntax struct {
	// Starts holds the bytes that an escape can start with.
	Starts *scan.Class

	// Read reads the escape at the start of written, whose first byte is in Starts.
	Read func(written string) Escape

	// Write appends text with the escapes that it needs. A Syntax that is only read may leave it nil.
	Write func(dst []byte, text string) []byte

	// Dialect, if it is not nil, returns a Write in the manner of the program that wrote a text.
	Dialect func(written string) func(dst []byte, text string) []byte
}

// Next returns the first escape and its offset, which is len(written) if there is none.
func (s *Syntax) Next(written string) (start int, e Escape) {
	if s == nil {
		return len(written), Escape{}
	}
	for at := s.Starts.Index(written); at < len(written); at += 1 + s.Starts.Index(written[at+1:]) {
		if e := s.Read(written[at:]); e.Size > 0 {
			return at, e
		}
	}
	return len(written), Escape{}
}

// First returns the span of the first escape, and what it stands for. If there is none, start is len(written).
func (s *Syntax) First(written string) (start, end int, text string) {
	start, e := s.Next(written)
	if e.Size == 0 {
		return start, start, ""
	}
	var room [utf8.UTFMax]byte
	return start, start + e.Size, string(e.Append(room[:0]))
}

// Unescape returns the text that written stands for. It allocates nothing if there is no escape.
func (s *Syntax) Unescape(written string) string {
	start, e := s.Next(written)
	if e.Size == 0 {
		return written
	}
	text := e.Append(append(make([]byte, 0, len(written)), written[:start]...))
	return alias.Finished(s.AppendUnescaped(text, written[start+e.Size:]))
}

// AppendUnescaped appends the text that written stands for.
func (s *Syntax) AppendUnescaped(dst []byte, written string) []byte {
	for {
		start, e := s.Next(written)
		dst = append(dst, written[:start]...)
		if e.Size == 0 {
			return dst
		}
		dst, written = e.Append(dst), written[start+e.Size:]
	}
}

// Append appends text with the escapes that it needs.
func (s *Syntax) Append(dst []byte, text string) []byte {
	if s == nil {
		return append(dst, text...)
	}
	return s.Write(dst, text)
}

// A Cursor moves forward through a written text and its unescaped text together.
type Cursor struct {
	syntax            *Syntax
	written           string
	inWritten, inText int

	// The next escape, once it has been looked for.
	start, end, length int
}

// Cursor returns a cursor at the start of written.
func (s *Syntax) Cursor(written string) Cursor { return Cursor{syntax: s, written: written} }

// Advance moves on to an offset of the unescaped text, and returns that of the written text. Offsets must not fall.
// One inside what an escape stands for leads to the end of that escape. It stops before a colour code, as the end of a span should.
func (c *Cursor) Advance(offset int) int {
	if c.syntax == nil {
		return offset
	}
	for c.inText < offset && c.inWritten < len(c.written) {
		c.findEscape()
		plain := min(c.start-c.inWritten, offset-c.inText)
		c.inWritten, c.inText = c.inWritten+plain, c.inText+plain
		if c.inText < offset {
			c.inWritten, c.inText = c.end, c.inText+c.length
		}
	}
	return c.inWritten
}

// AdvanceToStart is like Advance, but goes past colour codes, as the start of a span should.
func (c *Cursor) AdvanceToStart(offset int) int {
	if c.syntax == nil {
		return offset
	}
	for c.Advance(offset); c.inWritten < len(c.written); c.inWritten = c.end {
		if c.findEscape(); c.start > c.inWritten || c.length > 0 {
			break
		}
	}
	return c.inWritten
}

func (c *Cursor) findEscape() {
	if c.end > c.inWritten {
		return
	}
	start, e := c.syntax.Next(c.written[c.inWritten:])
	c.start, c.end, c.length = c.inWritten+start, c.inWritten+start+e.Size, 0
	if e.Size > 0 {
		c.length = e.Len()
	}
}
