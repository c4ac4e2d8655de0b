package record

import (
	"strings"

	"github.com/urlparse/urlparse/cmd/urlparse/internal/value"
)

// A column is one of the delimited texts of a line or row.
type column struct {
	Span     // with any quotes
	isQuoted bool
	next     int // where the following column starts, or -1
}

// columnAt reads a column that is wholly in quotes as a spreadsheet saves one: it may hold the delimiter,
// and its own quotes are doubled. Any other quote is text, as it is in a log or a URL.
// Without a delimiter, the text is one column.
func columnAt(text string, start int, delimiter string) column {
	if start < len(text) && text[start] == '"' {
		if end := closingQuote(text, start) + 1; end > 0 {
			if delimiter != "" && strings.HasPrefix(text[end:], delimiter) {
				return column{Span{start, end}, true, end + len(delimiter)}
			} else if trimBlanks(text[end:]) == "" {
				return column{Span{start, end}, true, -1}
			}
		}
	}
	size := -1
	if len(delimiter) == 1 {
		size = strings.IndexByte(text[start:], delimiter[0])
	} else if delimiter != "" {
		size = strings.Index(text[start:], delimiter)
	}
	if size >= 0 {
		return column{Span{start, start + size}, false, start + size + len(delimiter)}
	}
	return column{Span{start, len(text)}, false, -1}
}

// closingQuote returns the offset of the quote that matches the one at start, or -1.
func closingQuote(text string, start int) int {
	for at := start + 1; ; at += 2 {
		size := strings.IndexByte(text[at:], '"')
		if size < 0 {
			return -1
		}
		at += size
		if at+1 == len(text) || text[at+1] != '"' {
			return at
		}
	}
}

// nthColumn counts from 1. If there are fewer, it returns the last and their number.
func nthColumn(text, delimiter string, n int) (c column, count int) {
	for ; count < n && c.next >= 0; count++ {
		c = columnAt(text, c.next, delimiter)
	}
	return c, count
}

func countColumns(text, delimiter string) int {
	_, count := nthColumn(text, delimiter, len(text)+1)
	return count
}

func (c column) unquoted(text string) string {
	if c.isQuoted {
		return strings.ReplaceAll(text[c.Start+1:c.End-1], `""`, `"`)
	}
	return text[c.Start:c.End]
}

// Columns returns a row's columns without their quotes, or the blanks around them.
func Columns(text, delimiter string) (columns []string) {
	for c := (column{}); c.next >= 0; {
		c = columnAt(text, c.next, delimiter)
		columns = append(columns, trimBlanks(c.unquoted(text)))
	}
	return columns
}

// appendColumn appends the new text of a cell, in quotes if it had them or needs them.
func appendColumn(dst []byte, r *Record, c *Cell, text, delimiter string, isQuoted bool) []byte {
	quoting := r.block.options.Quoting
	if r.block.options.Find {
		// Only a link has changed. A cell that did without quotes and a guard still does, unless that link needs them.
		quoting.ValidUTF8 = false
		if c.in(r.Text) == c.Text && text != "" && text[0] == c.Text[0] && !lineBreaks.OccursIn(text) && !strings.Contains(text, delimiter) {
			return append(dst, text...)
		}
	}
	if text != "" && c.Text != "" && text[0] == c.Text[0] {
		quoting.NoFormulaGuard = true // If it is a formula, it was one already.
	}
	return quoting.AppendCSV(dst, text, delimiter, isQuoted || strings.HasPrefix(c.in(r.Text), `"`))
}

// nthValue returns a column of a line or row, which is missing if there are fewer.
func nthValue(text, delimiter string, n int) value.Value {
	c, count := nthColumn(text, delimiter, n)
	return value.If(trimBlanks(c.unquoted(text)), count == n)
}
