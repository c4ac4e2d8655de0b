package record

import (
	"strings"

	"github.com/urlparse/urlparse/internal/escape"
)

// A lineCounter remembers how far a block's line ends have been counted, so that all its URLs take one pass.
// So no time goes into line numbers unless one is asked for.
type lineCounter struct {
	offset, line int

	cell   Span // the last that had escapes
	cursor escape.Cursor
	inCell int // how far the cursor has come
}

// Line returns the number of the line on which a URL starts.
func (b *Batch) Line(u *URL) int {
	n := &b.lines
	if b.LineEnd == "" {
		return n.line
	}
	offset := u.Cell.Start + u.At.Start
	if u.Escapes != nil {
		if n.cell != u.Cell || u.At.Start < n.inCell {
			n.cell, n.cursor = u.Cell, u.Escapes.Cursor(u.Cell.In(b.Text))
		}
		offset, n.inCell = u.Cell.Start+n.cursor.Advance(u.At.Start), u.At.Start
	}
	if offset >= n.offset {
		n.line += strings.Count(b.Text[n.offset:offset], b.LineEnd)
	} else {
		n.line -= strings.Count(b.Text[offset:n.offset], b.LineEnd)
	}
	n.offset = offset
	return n.line
}
