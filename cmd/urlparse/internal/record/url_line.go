package record

import (
	"strings"
)

// A lineCounter remembers how far a record's line ends have been counted, so that many URLs take one pass.
type lineCounter struct {
	offset, lines int // in the record's Text

	cell        int // from 1
	position    position
	isMultiline bool
	inText      int // how far that cell's Text has been counted, if it has no escaping
	inCell      int // the line ends up to there
}

// Line returns the number of the line on which the URL starts.
func (u *URL) Line() int {
	r := u.Record
	c, n, lineEnd := &r.Cells[u.cell], &r.lines, string(r.block.lineEnd)
	if r.block.isArguments {
		return r.Line
	}
	if n.cell != u.cell+1 {
		n.cell, n.position, n.inText, n.inCell = u.cell+1, c.escaping.start(c.in(r.Text)), 0, 0
		n.isMultiline = strings.Contains(c.in(r.Text), lineEnd)
	}
	offset := c.Start
	if c.escaping != nil {
		offset += n.position.advance(u.span.Start)
	} else if n.isMultiline {
		n.inCell += strings.Count(c.Text[n.inText:u.span.Start], lineEnd)
		n.inText = u.span.Start
	}
	n.lines += strings.Count(r.Text[n.offset:offset], lineEnd)
	n.offset = offset
	return r.Line + n.lines + n.inCell
}
