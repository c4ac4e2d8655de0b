package record

import (
	"cmp"
	"fmt"
	"strings"
	"unicode/utf8"

	"github.com/urlparse/urlparse/cmd/urlparse/internal/value"
	"github.com/urlparse/urlparse/internal/scan"
)

const csvFormat = "csv"

func init() {
	addFormat(&format{name: csvFormat, extensions: []string{".csv", ".tsv"}, open: openCSV})
}

// A csvParser reads a table that is quoted as RFC 4180 says, with any delimiter.
type csvParser struct {
	table
	delimiter string      // "" for a table of one column
	marks     *scan.Class // the quote and the delimiter, if that is one byte
}

func openCSV(r *Reader) (parser, error) {
	o := r.options
	p := &csvParser{table: newTable(o)}
	rows := &csvSplitter{delimiters: usualDelimiters, options: o}
	if o.Delimiter != "" {
		rows.delimiters = []string{o.Delimiter}
	}
	var err error
	switch {
	case o.Column != "":
		err = p.findHeader(r, rows)
	case p.column == 0:
		p.guessHeader(r, rows)
	default:
		err = p.findDelimiter(r, rows)
	}
	rows.delimiters = nil
	if p.delimiter != "" {
		rows.delimiters = []string{p.delimiter}
	}
	if len(p.delimiter) == 1 && p.delimiter[0] < utf8.RuneSelf {
		p.marks = scan.AnyOf(`"` + p.delimiter)
	}
	rows.reset()
	r.useCutter(&rowCutter{splitter: rows})
	r.Layout += fmt.Sprintf("%q%q", p.delimiter, p.names)
	if r.isEmpty() {
		return p, nil
	}
	return p, cmp.Or(err, p.findColumns())
}

func (p *csvParser) findCells(r *Record) {
	switch {
	case p.isRepeatedHeader(r.Text):
		r.Kind = Header
		return
	case p.column == 0:
		p.findEveryCell(r)
	default:
		p.findOneCell(r)
	}
	if (r.IsMisfit || r.LacksColumn) && trimBlanks(r.Text) == "" {
		r.parseResult = parseResult{}
	}
	if p.delimiter == "\t" && hasSwallowedRows(r.Text) {
		r.Remark = swallowedRows
	}
	if p.baseColumn > 0 {
		r.Base = nthValue(r.Text, p.delimiter, p.baseColumn).Text
	}
}

func (p *csvParser) findEveryCell(r *Record) {
	count := 0
	for c := (column{}); c.next >= 0; count++ {
		c = columnAt(r.Text, c.next, p.delimiter)
		if p.mayHoldLink(c.in(r.Text), '"') {
			r.addCell(c.Span, c.unquoted(r.Text))
		}
	}
	p.checkWidth(r, count)
}

func (p *csvParser) findOneCell(r *Record) {
	span, count, ok := p.fastColumn(r.Text)
	c := column{Span: span}
	if !ok {
		c, count = p.plainColumn(r.Text)
	}
	p.checkWidth(r, count)
	if count >= p.column {
		cell := r.addCellOrTarget(c.Span, c.unquoted(r.Text))
		cell.isTarget = cell.isTarget || p.isTarget
	}
}

// plainColumn returns the URL's column, and the number of all columns.
func (p *csvParser) plainColumn(text string) (found column, count int) {
	for c := (column{}); c.next >= 0; {
		c = columnAt(text, c.next, p.delimiter)
		count++
		if count == p.column {
			found = c
		}
	}
	return found, count
}

var swallowedRows = &Remark{Describe: func(_, firstLine int) string {
	return fmt.Sprintf("a quoted cell on line %d spans lines and holds tabs, so rows may be lost in it: if the file's quotes are only text, use --input-format tsv", firstLine)
}}

// hasSwallowedRows is true where two stray quotes made one cell of the rows between them.
func hasSwallowedRows(row string) bool {
	if !lineBreaks.OccursIn(row) {
		return false
	}
	for c := (column{}); c.next >= 0; {
		c = columnAt(row, c.next, "\t")
		if lineBreaks.OccursIn(c.in(row)) && strings.Contains(c.in(row), "\t") {
			return true
		}
	}
	return false
}

func (p *csvParser) findColumn(r *Record, name string) value.Value {
	return nthValue(r.Text, p.delimiter, p.otherColumns[name])
}

func (p *csvParser) appendChanged(dst []byte, r *Record, changes []Change) []byte {
	return rewriteCells(dst, r, changes, func(dst []byte, c *Cell, text string) []byte {
		// Readers pass over an empty line, so an empty cell that is alone needs quotes.
		return appendColumn(dst, r, c, text, cmp.Or(p.delimiter, ","), text == "" && p.delimiter == "")
	})
}

// appendWithFields puts them under their own names, however short or long the row is.
func (p *csvParser) appendWithFields(dst []byte, r *Record, names []string, values []value.Value) []byte {
	if isEmptyRow(r.Text, p.delimiter) {
		return append(dst, r.Text...)
	}
	end, lacking := len(r.Text), 0
	if r.IsMisfit {
		last, count := nthColumn(r.Text, p.delimiter, len(p.names))
		lacking = len(p.names) - count
		if last.next >= 0 {
			end = last.End
		}
	}
	delimiter := cmp.Or(p.delimiter, ",")
	if p.delimiter == "" && !strings.HasPrefix(r.Text, `"`) && strings.Contains(r.Text, delimiter) {
		dst = value.AppendQuoted(dst, r.Text) // Its commas were text while it was the only column.
	} else {
		dst = append(dst, r.Text[:end]...)
	}
	for range lacking {
		dst = append(dst, delimiter...)
	}
	for _, v := range p.addedValues(r, names, values) {
		dst = p.Quoting.AppendCSV(append(dst, delimiter...), v.Text, delimiter, false)
	}
	return append(dst, r.Text[end:]...)
}
