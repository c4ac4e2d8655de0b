package secret

import (
	"strings"
	"sync"

	"github.com/urlparse/urlparse/internal/alias"
	"github.com/urlparse/urlparse/internal/scan"
	"github.com/urlparse/urlparse/internal/syntax"
)

// MaxPiece is the length of the longest line that is read whole, and so the most that a [Stream] holds back.
const MaxPiece = 1 << 20

var lineEnds = scan.AnyOf("\r\n")

// A Stream redacts a text that arrives in parts. Its result does not depend on where they are cut.
type Stream struct {
	emit func(text string, hidden bool) error
	err  error // emit's first in this call

	line    line
	long    longLine
	held    []byte    // the unfinished line, or lines that wait for a name
	results [2][]byte // the room for a redacted line, and for the next round's
}

// NewStream returns a Stream that gives emit the whole result in order, as runs of kept text and masks, which are
// hidden. A line has a hidden run only if it was changed. The text is valid only during the call. The names
// are patterns for more names of secrets. If isSource, only URLs and quoted literals count.
func NewStream(names []string, isSource bool, emit func(text string, hidden bool) error) *Stream {
	return &Stream{emit: emit, line: line{rules: rules{names: names, isSource: isSource}}}
}

// Write redacts each line that ends in p, and holds back the rest. If emit fails, the rest of those lines is lost.
func (s *Stream) Write(p []byte) (int, error) {
	s.err = nil
	rest := p
	for len(s.held) > 0 && len(rest) > 0 {
		part := rest[:min(len(rest), MaxPiece+1-len(s.held))]
		end := lineEnds.Index(alias.View(part))
		size := min(end+1, len(part))
		s.held, rest = append(s.held, part[:size]...), rest[size:]
		if end < len(part) || len(s.held) > MaxPiece {
			done := s.pass(alias.View(s.held), false)
			s.held = s.held[:copy(s.held, s.held[done:])]
		}
	}
	s.held = append(s.held, rest[s.pass(alias.View(rest), false):]...)
	if s.err != nil {
		return 0, s.err
	}
	return len(p), nil
}

// Flush redacts what is held back. It is for the end of the input, and what is written next is a new text.
func (s *Stream) Flush() error {
	s.err = nil
	s.pass(alias.View(s.held), true)
	s.held, s.line.memory = s.held[:0], memory{}
	return s.err
}

// pass redacts the lines of text, and returns how much it has done. Unless isLast, it leaves an unfinished line, and one that waits for a name.
func (s *Stream) pass(text string, isLast bool) int {
	sent, at := 0, 0
	for at < len(text) {
		if !s.long.isBegun {
			if at += s.line.fastSkip(text[at:min(at+MaxPiece, len(text))]); at == len(text) {
				break
			}
		}
		written := text[at:min(at+MaxPiece+1, len(text))]
		written = written[:lineEnds.Index(written)]
		isCut := len(written) > MaxPiece
		if !isCut && !isLast && at+len(written) == len(text) {
			break
		}
		var result string
		if isCut || s.long.isBegun {
			written, result = s.redactPiece(written, isCut)
		} else {
			if !s.line.lookAhead(written, text[at+len(written):], isLast) {
				break
			}
			result = s.redactLine(written)
		}
		if result != written {
			s.send(text[sent:at], false)
			s.sendRedacted(result)
			sent = at + len(written)
		}
		at += len(written)
		if !isCut {
			at = min(at+1, len(text))
		}
	}
	s.send(text[sent:at], false)
	return at
}

// redactLine hides secrets until the line no longer changes. Hiding a secret that holds a quote or a
// bracket can change how the rest is read. The number of rounds is limited, which keeps the time linear.
func (s *Stream) redactLine(written string) string {
	if written == "" {
		return ""
	}
	l := &s.line
	before := l.memory
	l.read(written)
	for round := 0; len(l.found) > 0 && round < 8; round++ {
		room := &s.results[round%2]
		*room, _ = l.appendRedacted((*room)[:0], written, len(l.text), false)
		if written = alias.View(*room); l.readsAlike() {
			break
		}

		// What a secret said about the next lines still holds when it is hidden, as that of a key's first line does.
		learnt := l.memory
		l.memory = before
		if l.read(written); learnt != (memory{}) {
			l.memory = learnt
		}
	}
	return written
}

// readsAlike is true of most lines: a short one whose only secret is a plain word is read the same with a mask in its place.
func (l *line) readsAlike() bool {
	return len(l.found) == 1 && len(l.text) <= 2*maxLook && l.memory == (memory{}) && isPlainWord(l.of(l.found[0]))
}

var notInPlainWord = scan.NewClass(func(b byte) bool { return b-'a' >= 26 && !syntax.IsDigit(b) })

// isPlainWord wants a digit, since a word without one may have given the next its meaning, as "public" does to "key".
func isPlainWord(s string) bool {
	return len(s) >= len(Mask) && len(s) <= 32 && !notInPlainWord.OccursIn(s) && digits.OccursIn(s)
}

func (s *Stream) sendRedacted(result string) {
	for hasMask := true; hasMask; {
		var kept string
		kept, result, hasMask = strings.Cut(result, Mask)
		if s.send(kept, false); hasMask {
			s.send(Mask, true)
		}
	}
}

func (s *Stream) send(text string, hidden bool) {
	if text != "" && s.err == nil {
		s.err = s.emit(text, hidden)
	}
}

// A collector is a Stream that makes a string of its result.
type collector struct {
	Stream
	text string
	kept int // how much of text came before the first change
	out  strings.Builder
}

var collectors = sync.Pool{New: func() any {
	c := new(collector)
	c.emit = c.collect
	return c
}}

func (c *collector) collect(run string, hidden bool) error {
	if c.out.Len() == 0 {
		if !hidden && strings.HasPrefix(c.text[c.kept:], run) {
			c.kept += len(run)
			return nil
		}
		c.out.Grow(len(c.text) + len(Mask))
		c.out.WriteString(c.text[:c.kept])
	}
	c.out.WriteString(run)
	return nil
}

// Text returns what a [Stream] makes of text. It allocates only if that changes it.
func Text(text string, names []string, isSource bool) string {
	c := collectors.Get().(*collector)
	c.text, c.kept, c.line.rules = text, 0, rules{names: names, isSource: isSource}
	c.pass(text, true)
	if c.out.Len() > 0 {
		text = c.out.String()
	}
	c.text, c.line.text, c.line.memory = "", "", memory{}
	c.out.Reset()
	collectors.Put(c)
	return text
}
