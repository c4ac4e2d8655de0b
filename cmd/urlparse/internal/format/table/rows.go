package table

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/urlparse/urlparse/cmd/urlparse/internal/record"
	"github.com/urlparse/urlparse/cmd/urlparse/internal/value"
	"github.com/urlparse/urlparse/internal/scan"
	"github.com/urlparse/urlparse/internal/syntax"
)

// A rowParser reads the cells of rows, as CSV quotes them or as TSV escapes them.
type rowParser struct {
	table
	delimiter string      // "" for a table of one column
	marks     *scan.Class // the quote and the delimiter, if that is one byte
	isTSV     bool
}

func (p *rowParser) columnAt(row string, start int) column {
	if p.isTSV {
		return tsvColumnAt(row, start)
	}
	return columnAt(row, start, p.delimiter)
}

// plainColumn returns a row's nth column or else its last, and the number of all its columns.
func (p *rowParser) plainColumn(row string, n int) (found column, count int) {
	for c := (column{}); c.next >= 0; count++ {
		if c = p.columnAt(row, c.next); count < n {
			found = c
		}
	}
	return found, count
}

func (p *rowParser) Parse(b *record.Batch) {
	hasLongRows := !p.isTSV && strings.Count(strings.TrimSuffix(b.RecordsText(), "\n"), "\n") >= len(b.Records)
	for r, row := range b.Data {
		count := 0
		switch {
		case p.isRepeatedHeader(row):
			r.Kind = record.Header
			continue
		case p.column == 0:
			count = p.searchEveryCell(b, r, row)
		default:
			count = p.addOneCell(b, r, row)
		}
		if p.names != nil && count > len(p.names) {
			p.checkWidth(b, r, strings.TrimRight(row, p.delimiter+" "))
		}
		if hasLongRows && strings.Contains(row, "\n") && p.hasSwallowedRows(row) {
			b.Refuse(r, errSwallowedRows)
		}
	}
}

// checkWidth is given a row without any empty columns at its end.
func (p *rowParser) checkWidth(b *record.Batch, r *record.Record, row string) {
	if _, count := p.plainColumn(row, 0); count > len(p.names) {
		b.Refuse(r, fmt.Errorf("the row has %d cells, and the header %d: a cell with the delimiter in it needs quotes", count, len(p.names)))
	}
}

func (p *rowParser) searchEveryCell(b *record.Batch, r *record.Record, row string) (count int) {
	for c := (column{}); c.next >= 0; count++ {
		if c = p.columnAt(row, c.next); count < len(p.holdsURLs) && p.holdsURLs[count] && p.isWholeURL(record.Trim(c.unquoted(row))) {
			cell, escapes := c.cell()
			b.AddWholeCell(r, cell.Plus(r.Start), escapes)
		} else {
			c.addTo(b, r, false)
		}
	}
	return count
}

// isWholeURL is asked of a cell under a name such as "url". A search would miss "example.com/a", and cut "https://example.com/a b".
// It is false of a word such as "N/A", and of a cell with several links.
func (p *rowParser) isWholeURL(cell string) bool {
	switch hasBlank := record.Blanks.OccursIn(cell); {
	case p.IsJudging:
	case syntax.StartsWithScheme(cell) && !hasBlank:
		return false // A search finds it, and any link that follows it.
	case !syntax.StartsWithScheme(cell) && (hasBlank || !strings.ContainsAny(cell, "/.:") || strings.EqualFold(strings.TrimPrefix(cell, "#"), "N/A")):
		return false
	}
	return strings.Count(cell, "://") <= 1 && !record.HasWordsBeforeLink(cell)
}

func (p *rowParser) addOneCell(b *record.Batch, r *record.Record, row string) (count int) {
	span, count, ok := p.fastColumn(row)
	c := column{Span: span}
	if !ok {
		c, count = p.plainColumn(row, p.column)
	}
	switch {
	case count < p.column && record.Trim(row) == "":
	case count < p.column:
		p.HasColumn.Note(false)
	case p.isList && record.HasWordsBeforeLink(c.unquoted(row)):
		b.Add(r, r.Span, row).Err = record.ErrProse
	default:
		p.HasColumn.Note(true)
		c.addTo(b, r, p.isTarget)
	}
	return count
}

var errSwallowedRows = errors.New("a quoted cell spans lines that look like rows: if the file's quotes are only text, use --input-format tsv, or --field")

// hasSwallowedRows is true where two stray quotes made one cell of the rows between them.
// A real cell may hold line breaks and commas, so with commas it takes a line that is a whole row with a URL.
func (p *rowParser) hasSwallowedRows(row string) bool {
	count := countColumns(row, p.delimiter)
	for _, c := range eachColumn(row, p.delimiter) {
		if text := c.In(row); p.delimiter == "\t" && record.LineBreaks.OccursIn(text) && strings.Contains(text, "\t") {
			return true
		}
	}
	hasURL := false
	for line := range strings.Lines(row) {
		cells := strings.Split(line, cmp.Or(p.delimiter, "\n\n"))
		if len(cells) != count {
			return false
		}
		hasURL = len(line) < len(row) && slices.ContainsFunc(cells, syntax.StartsWithScheme)
	}
	return hasURL && count > 1
}

func (p *rowParser) FindColumn(b *record.Batch, u *record.URL, name string) (value.Value, error) {
	row, n := u.Record.In(b.Text), p.otherColumns[name]
	c, count := p.plainColumn(row, n)
	return value.If(record.Trim(c.unquoted(row)), count >= n && !c.isNull), nil
}

// AppendWithFields puts them under their own names, however short the row is, or however many empty cells it ends with.
func (p *rowParser) AppendWithFields(dst []byte, b *record.Batch, r *record.Record, names []string, values []value.Value) []byte {
	row, delimiter := r.In(b.Text), cmp.Or(p.delimiter, ",")
	if record.Trim(row) == "" && (delimiter != "\t" || !strings.Contains(row, "\t")) {
		return append(dst, row...) // That is a line with nothing on it, and not one with empty cells.
	}
	last, count := p.plainColumn(row, cmp.Or(len(p.names), math.MaxInt))
	if last.next < 0 {
		last.End = len(row)
	}
	if p.delimiter == "" && !last.isQuoted && strings.Contains(row, delimiter) {
		dst = value.AppendQuoted(dst, row) // Its commas were text while it was the only column.
	} else {
		dst = append(dst, row[:last.End]...)
	}
	for range len(p.names) - count {
		dst = append(dst, delimiter...)
	}
	for i, v := range values {
		if r.Kind == record.Header {
			v.Text = record.FreeName(names[i], func(name string) bool { return slices.Contains(p.names, name) })
		}
		if dst = append(dst, delimiter...); p.isTSV {
			dst = value.AppendColumn(dst, v.Text)
		} else {
			dst = p.Quoting.AppendCSV(dst, v.Text, delimiter, false)
		}
	}
	return append(dst, row[last.End:]...)
}
