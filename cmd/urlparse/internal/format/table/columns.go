package table

import (
	"iter"
	"strconv"
	"strings"

	"github.com/urlparse/urlparse/cmd/urlparse/internal/record"
	"github.com/urlparse/urlparse/cmd/urlparse/internal/value"
	"github.com/urlparse/urlparse/internal/escape"
)

// A column is one of the delimited texts of a line or row.
type column struct {
	record.Span // with any quotes
	isQuoted    bool
	next        int // where the following column starts, or -1

	isTSV, isNull bool
}

// columnAt reads a column that is wholly in quotes as a spreadsheet saves one: it may hold the delimiter,
// and its own quotes are doubled. Any other quote is text, as it is in a log or a URL.
// Without a delimiter, the text is one column.
func columnAt(text string, start int, delimiter string) column {
	if start < len(text) && text[start] == '"' {
		if end := value.ClosingQuote(text, start) + 1; end > 0 {
			if delimiter != "" && strings.HasPrefix(text[end:], delimiter) {
				return column{Span: record.Span{Start: start, End: end}, isQuoted: true, next: end + len(delimiter)}
			} else if record.Trim(text[end:]) == "" {
				return column{Span: record.Span{Start: start, End: end}, isQuoted: true, next: -1}
			}
		}
	}
	if size := strings.Index(text[start:], delimiter); size >= 0 && delimiter != "" {
		return column{Span: record.Span{Start: start, End: start + size}, next: start + size + len(delimiter)}
	}
	return column{Span: record.Span{Start: start, End: len(text)}, next: -1}
}

// eachColumn gives the columns with their numbers, from 1.
func eachColumn(text, delimiter string) iter.Seq2[int, column] {
	return func(yield func(int, column) bool) {
		for n, c := 1, (column{}); c.next >= 0; n++ {
			if c = columnAt(text, c.next, delimiter); !yield(n, c) {
				return
			}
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

// cell returns what is inside any quotes, and the escapes there.
func (c column) cell() (record.Span, *escape.Syntax) {
	switch {
	case c.isQuoted:
		return c.Inside(), value.Quoted
	case c.isTSV:
		return c.Span, escape.TSV
	}
	return c.Span, nil
}

func (c column) unquoted(text string) string {
	cell, escapes := c.cell()
	return escapes.Unescape(cell.In(text))
}

func (c column) addTo(b *record.Batch, r *record.Record, isTarget bool) {
	if cell, escapes := c.cell(); !c.isNull {
		b.AddCell(r, cell.Plus(r.Start), escapes, isTarget)
	}
}

// Columns returns a row's columns without their quotes, or the blanks around them.
func Columns(text, delimiter string) (columns []string) {
	for _, c := range eachColumn(text, delimiter) {
		columns = append(columns, record.Trim(c.unquoted(text)))
	}
	return columns
}

// appendCell appends the new text of a cell. One that had quotes keeps them, and they are not appended.
// Any other gets them if it now needs them.
func appendCell(dst []byte, q value.Quoting, before, after, delimiter string, hadQuotes bool) []byte {
	startsAlike := before != "" && after != "" && before[0] == after[0]
	q.NoFormulaGuard = q.NoFormulaGuard || startsAlike // If it is a formula, it was one already.
	switch {
	case hadQuotes:
		quoted := q.AppendCSV(dst, after, delimiter, true)
		return append(dst, quoted[len(dst)+1:len(quoted)-1]...)
	case startsAlike && !record.LineBreaks.OccursIn(after) && strings.Count(after, delimiter) <= strings.Count(before, delimiter) &&
		strings.Count(after, `"`) <= strings.Count(before, `"`):
		return append(dst, after...)
	}
	return q.AppendCSV(dst, after, delimiter, false)
}

func delimiterName(delimiter string) string {
	if delimiter == "\t" {
		return "tab"
	}
	return strconv.Quote(delimiter)
}
