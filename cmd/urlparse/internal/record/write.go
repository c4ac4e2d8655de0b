package record

import (
	"cmp"
	"fmt"
	"strconv"

	"github.com/urlparse/urlparse/cmd/urlparse/internal/value"
	"github.com/urlparse/urlparse/internal/alias"
	"github.com/urlparse/urlparse/internal/escape"
	"github.com/urlparse/urlparse/internal/scan"
)

// This file holds what the formats share for writing records back.

// AppendEdited appends a cell that has no escapes. The new parts go through write.
func AppendEdited(dst []byte, cell string, edits []escape.Edit, write func([]byte, string) []byte) []byte {
	copied := 0
	for _, edit := range edits {
		dst, copied = write(append(dst, cell[copied:edit.Start]...), edit.Text), edit.End
	}
	return append(dst, cell[copied:]...)
}

// Edited returns the text that a URL's cell stands for, before and after some edits.
func (b *Batch) Edited(u *URL, edits []escape.Edit) (before, after string) {
	before = u.Escapes.Unescape(u.Cell.In(b.Text))
	return before, alias.Finished((*escape.Syntax)(nil).AppendEdited(nil, before, edits))
}

// EscapedCells is embedded in the parser of a format whose cells need only their own escapes.
type EscapedCells struct{}

// AppendCell changes only the bytes that must change.
func (EscapedCells) AppendCell(dst []byte, b *Batch, u *URL, edits []escape.Edit) []byte {
	return u.Escapes.AppendEdited(dst, u.Cell.In(b.Text), edits)
}

// TabbedFields is embedded in the parser of a format whose added fields follow the line, each after a tab.
type TabbedFields struct{}

// AppendWithFields leaves a blank line as it is.
func (TabbedFields) AppendWithFields(dst []byte, b *Batch, r *Record, _ []string, values []value.Value) []byte {
	switch line := r.In(b.Text); {
	case b.IsArgument:
		return AppendTabbed(value.AppendLine(dst, line), values)
	case Trim(line) == "" || r.Kind == Header:
		return append(dst, line...)
	default:
		return AppendTabbed(append(dst, line...), values)
	}
}

// AppendTabbed appends each value after a tab.
func AppendTabbed(dst []byte, values []value.Value) []byte {
	for _, v := range values {
		dst = value.AppendColumn(append(dst, '\t'), v.Text)
	}
	return dst
}

// FreeName numbers a name that a record has already, as after an earlier run. It stops at 99, so that a record with all those names cannot make it slow.
func FreeName(name string, isTaken func(string) bool) string {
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

func appendPercent(dst []byte, r rune) []byte { return fmt.Appendf(dst, "%%%02X", r) }

// AppendWithoutControls serves the places that have no escapes of their own, and so use a URL's.
func AppendWithoutControls(dst []byte, text string) []byte {
	return escape.AppendReplacing(dst, text, controls, appendPercent)
}

// AppendWord appends text that stands between blanks. An empty word is written "-", as logs do.
func AppendWord(dst []byte, text string) []byte {
	return escape.AppendReplacing(dst, cmp.Or(text, "-"), controlsAndSpaces, appendPercent)
}
