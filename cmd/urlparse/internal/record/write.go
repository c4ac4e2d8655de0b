package record

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"github.com/urlparse/urlparse/cmd/urlparse/internal/value"
	"github.com/urlparse/urlparse/internal/scan"
)

// This file writes records back, and holds what the formats share for that.

// A Change puts other text in the place of one URL.
type Change struct {
	cell int
	span Span // in the cell's Text
	text string
}

// Change returns the change that puts text in the URL's place.
func (u *URL) Change(text string) Change {
	if u.hasEscapedAmpersands {
		text = strings.ReplaceAll(text, "&", "&amp;")
	}
	return Change{u.cell, u.span, text}
}

// Append appends the record, without its Ending, with changes that are in the order of its URLs.
// Whatever need not change keeps its bytes.
func (r *Record) Append(dst []byte, changes []Change) []byte {
	if len(changes) == 0 && !r.block.isArguments {
		return append(dst, r.Text...)
	}
	return r.block.parser.appendChanged(dst, r, changes)
}

// AppendWithFields appends the record, without its Ending, with further fields. To a Header it adds
// their names. The file must have been opened with [Options.AddsFields].
func (r *Record) AppendWithFields(dst []byte, names []string, values []value.Value) []byte {
	return r.block.parser.(fieldAdder).appendWithFields(dst, r, names, values)
}

// rewriteCells is appendChanged for a format that writes a changed cell anew.
// It calls write with each such cell and its new text, which write must quote or escape.
func rewriteCells(dst []byte, r *Record, changes []Change, write func(dst []byte, c *Cell, text string) []byte) []byte {
	copied := 0
	for len(changes) > 0 {
		c := &r.Cells[changes[0].cell]
		var text string
		text, changes = c.changedText(changes)
		dst = write(append(dst, r.Text[copied:c.Start]...), c, text)
		copied = c.End
	}
	return append(dst, r.Text[copied:]...)
}

// changedText applies the first change, and those after it that are for the same cell. It returns the others.
func (c *Cell) changedText(changes []Change) (text string, others []Change) {
	var out strings.Builder
	copied, cell := 0, changes[0].cell
	for ; len(changes) > 0 && changes[0].cell == cell; changes = changes[1:] {
		out.WriteString(c.Text[copied:changes[0].span.Start])
		out.WriteString(changes[0].text)
		copied = changes[0].span.End
	}
	out.WriteString(c.Text[copied:])
	return out.String(), changes
}

// replaceInCells is appendChanged for a format whose cells have an escaping. Only the URLs' own bytes change.
// In a cell without an escaping, line breaks are written as \n and \r, so that a line stays one line.
func replaceInCells(dst []byte, r *Record, changes []Change) []byte {
	copied, cell := 0, -1
	var p position
	for _, change := range changes {
		c := &r.Cells[change.cell]
		if change.cell != cell {
			cell, p = change.cell, c.escaping.start(c.in(r.Text))
		}
		start := c.Start + p.advance(change.span.Start)
		dst = append(dst, r.Text[copied:start]...)
		switch {
		case c.escaping == nil:
			dst = value.AppendBackslashed(dst, change.text, value.BreaksLine)
		case change.text == "" && change.span == Span{0, len(c.Text)}:
			dst = append(dst, c.escaping.empty...)
		default:
			dst = p.appendReplaced(dst, change.span.Start, change.span.in(c.Text), change.text)
		}
		copied = c.Start + p.advance(change.span.End)
	}
	return append(dst, r.Text[copied:]...)
}

// tabbedFields is embedded in the parser of a format whose added fields follow the line, each after a tab.
type tabbedFields struct{}

func (tabbedFields) appendWithFields(dst []byte, r *Record, _ []string, values []value.Value) []byte {
	dst = r.Append(dst, nil)
	if trimBlanks(r.Text) == "" && !r.block.isArguments {
		return dst
	}
	return appendTabbed(dst, values)
}

func appendTabbed(dst []byte, values []value.Value) []byte {
	for _, v := range values {
		dst = value.AppendBackslashed(append(dst, '\t'), v.Text, value.BreaksColumn)
	}
	return dst
}

// freeName numbers a name that a record has already, as after an earlier run. It stops at 99, so that a record with all those names cannot make it slow.
func freeName(name string, isTaken func(string) bool) string {
	free := name
	for n := 2; n < 100 && isTaken(free); n++ {
		free = name + "_" + strconv.Itoa(n)
	}
	return free
}

var (
	controls          = scan.NewClass(func(b byte) bool { return b < ' ' })
	controlsAndSpaces = scan.NewClass(func(b byte) bool { return b <= ' ' })
)

// appendPercentEscaped serves the places that have no escapes of their own. The special bytes must be ASCII.
func appendPercentEscaped(dst []byte, s string, special *scan.Class) []byte {
	return value.AppendReplacing(dst, s, special, func(dst []byte, r rune) []byte { return fmt.Appendf(dst, "%%%02X", r) })
}

// appendWord appends text that stands between blanks. An empty word is written "-", as logs do.
func appendWord(dst []byte, _ *Cell, text string) []byte {
	return appendPercentEscaped(dst, cmp.Or(text, "-"), controlsAndSpaces)
}
