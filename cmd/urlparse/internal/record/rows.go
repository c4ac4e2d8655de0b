package record

import (
	"errors"
	"strings"
)

// A splitter finds where each line or row of a text ends, for a [rowCutter].
type splitter interface {
	// fastCut appends the usual rows that text starts with, and returns their size and line ends.
	fastCut(cuts []cut, text string) (_ []cut, size, lines int)

	// plainCut measures the row that text starts with. An error says why it is a bad one, unless it is
	// errUnfinished. Then the splitter remembers how far it came, and must be given the same text with more after it.
	plainCut(text string, isLast bool) (cut, error)
	reset()
}

var errUnfinished = errors.New("the row has not ended yet")

// A rowCutter is the cutter of every format whose records end with a line.
type rowCutter struct {
	splitter

	// partEnd, if not nil, lets a line over MaxSize be read in parts. It says where the first
	// part of such text ends, or returns 0 if that cannot be told without more of it.
	partEnd func(text string) int

	isInLongLine bool
	tried        int  // how much of the pending text partEnd found no end in
	isSkipping   bool // the rest of that line is not read
}

func (c *rowCutter) cut(r *Reader, b *Block) (size int) {
	text, isLast := r.window.pending(), r.window.atEOF()
	if c.isInLongLine && text != "" {
		return c.cutLongLine(r, b)
	}
	hasRoom := func() bool { return size < min(len(text), readSize) && len(b.cuts) < maxCuts }
	for r.options.Comment == "" && hasRoom() {
		var taken, lines int
		b.cuts, taken, lines = c.fastCut(b.cuts, text[size:])
		if taken == 0 {
			break
		}
		size, r.line = size+taken, r.line+lines
		c.reset()
	}
	directives, hasDirectives := r.parser.(directiveReader)
	for hasRoom() {
		rest := text[size:]
		row, err := c.plainCut(rest, isLast)
		switch {
		case err == nil && row.size <= MaxSize:
			b.cuts = append(b.cuts, row)
		case err != nil && !errors.Is(err, errUnfinished):
			b.addBad(row, err)
		case err != nil && len(rest) < windowLimit || size > 0:
			return size
		default:
			c.reset()
			c.isInLongLine = true
			return c.cutLongLine(r, b)
		}
		size, r.line = size+row.total(), r.line+int(row.lines)
		if hasDirectives && rest[0] == '#' && err == nil {
			if next := directives.parserAfter(rest[:row.size]); next != nil {
				r.parser = next
				break
			}
		}
	}
	return size
}

// cutLongLine adds the next part of a line that is too long to be one record.
func (c *rowCutter) cutLongLine(r *Reader, b *Block) (size int) {
	text, lineEnd := r.window.pending(), string(r.lineEnd)
	if c.partEnd != nil && !c.isSkipping {
		// After one failure, it is worth another try only with the line's end or a full window.
		if c.tried == 0 || len(text) > MaxSize || strings.Contains(text[c.tried:], lineEnd) {
			size = c.partEnd(text)
		}
		if size == 0 && r.window.atEOF() && len(text) <= MaxSize {
			size = len(text)
		}
		c.tried = 0
		if size > 0 {
			return c.addPart(r, b, text[:size], Data)
		}
		if len(text) <= MaxSize {
			c.tried = len(text)
			return 0
		}
	}
	if c.isSkipping {
		return c.addPart(r, b, text, Overflow)
	}
	c.isSkipping = true
	lines := strings.Count(text[:MaxSize], lineEnd)
	b.addBad(cut{size: MaxSize, lines: int32(lines)}, ErrTooLong)
	r.line += lines
	return MaxSize
}

// addPart adds text as a part of the long line, but no more of it than to the end of that line.
func (c *rowCutter) addPart(r *Reader, b *Block, text string, kind Kind) (size int) {
	text, _, hasEnded := strings.Cut(text, string(r.lineEnd))
	part := cut{size: int32(len(text)), kind: kind, isPart: true}
	if hasEnded {
		part.ending, c.isInLongLine, c.isSkipping = 1, false, false
		r.line++
	}
	b.cuts = append(b.cuts, part)
	return part.total()
}
