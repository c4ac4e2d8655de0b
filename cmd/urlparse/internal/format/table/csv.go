package table

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/urlparse/urlparse/cmd/urlparse/internal/record"
	"github.com/urlparse/urlparse/cmd/urlparse/internal/value"
	"github.com/urlparse/urlparse/internal/escape"
	"github.com/urlparse/urlparse/internal/scan"
	"github.com/urlparse/urlparse/internal/syntax"
)

func init() {
	record.AddFormat(&record.Format{
		Name: record.CSV, Open: openCSV, HasName: record.HasExtension(".csv", ".tsv"), Matches: startsLikeTable,
		HasColumns: true, HasFields: true, ReadsRaw: true,
	})
}

// A csvParser reads a table that is quoted as RFC 4180 says, with any delimiter.
type csvParser struct {
	table
	delimiter string      // "" for a table of one column
	marks     *scan.Class // the quote and the delimiter, if that is one byte
	urlColumn int         // is named like a column of URLs, though none was chosen
}

func openCSV(r *record.Reader) (record.Parser, error) {
	p := &csvParser{table: newTable(r.File)}
	rows := &csvSplitter{delimiters: usualDelimiters, options: r.Options}
	if r.Delimiter != "" {
		rows.delimiters = []string{r.Delimiter}
	}
	var err error
	if r.Column != "" {
		err = p.findHeader(r, rows)
	} else {
		p.guessHeader(r, rows)
	}
	rows.delimiters = nil
	if p.delimiter != "" {
		rows.delimiters = []string{p.delimiter}
	} else if r.Column == "" {
		p.readAsList(p.firstCells(r))
	}
	if len(p.delimiter) == 1 && p.delimiter[0] < utf8.RuneSelf {
		p.marks = scan.AnyOf(`"` + p.delimiter)
	}
	if len(r.Heading.Records) > 0 && r.Pending()[r.Heading.Records[0].End:r.Heading.Records[0].Next] == "\r" {
		r.LineEnd = "\r" // Any line feeds are inside cells.
	}
	rows.Reset()
	r.UseCutter(record.Rows{Splitter: rows})
	r.Layout += fmt.Sprintf("%q%q", p.delimiter, p.names)
	if r.IsEmpty() {
		return p, nil
	}
	if err = cmp.Or(err, p.findColumns()); p.column == 0 && !p.Find && !p.IsInFolder && namesURLs(p.names) {
		p.urlColumn = slices.IndexFunc(p.names, urlColumnName.MatchString) + 1
		p.NoColumn = fmt.Sprintf("no cell has a link with a scheme: to take a column's cells as they are, use --column %.60q", p.names[p.urlColumn-1])
	}
	return p, err
}

// firstCells returns those of a table with one column.
func (p *csvParser) firstCells(r *record.Reader) (cells []string) {
	for _, line := range r.FirstLines() {
		if cell := Columns(line, "")[0]; !slices.Contains(p.names, cell) && declaredDelimiter(line) == "" {
			cells = append(cells, cell)
		}
	}
	return cells
}

func (p *csvParser) Parse(b *record.Batch) {
	hasLongRows := strings.Count(strings.TrimSuffix(b.RecordsText(), "\n"), "\n") >= len(b.Records)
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
		if count > len(p.names) {
			p.checkWidth(b, r, countColumns(strings.TrimRight(row, p.delimiter+" "), p.delimiter))
		}
		if hasLongRows && strings.Contains(row, "\n") && p.hasSwallowedRows(row) {
			b.Refuse(r, errSwallowedRows)
		}
	}
}

func (p *csvParser) searchEveryCell(b *record.Batch, r *record.Record, row string) (count int) {
	before := len(b.URLs)
	for n, c := range eachColumn(row, p.delimiter) {
		c.addTo(b, r, false)
		if count = n; p.urlColumn > 0 && (len(b.URLs) > before || n == p.urlColumn && c.unquoted(row) != "") {
			p.HasColumn.Note(len(b.URLs) > before)
		}
	}
	return count
}

func (p *csvParser) addOneCell(b *record.Batch, r *record.Record, row string) (count int) {
	span, count, ok := p.fastColumn(row)
	c := column{Span: span}
	if !ok {
		c, count = p.plainColumn(row)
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

// plainColumn returns the URL's column, and the number of all columns.
func (p *csvParser) plainColumn(row string) (found column, count int) {
	for n, c := range eachColumn(row, p.delimiter) {
		if count = n; n == p.column {
			found = c
		}
	}
	return found, count
}

var errSwallowedRows = errors.New("a quoted cell spans lines that look like rows: if the file's quotes are only text, use --input-format tsv, or --field")

// hasSwallowedRows is true where two stray quotes made one cell of the rows between them.
// A real cell may hold line breaks and commas, so with commas it takes a line that is a whole row with a URL.
func (p *csvParser) hasSwallowedRows(row string) bool {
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

func (p *csvParser) FindColumn(b *record.Batch, u *record.URL, name string) (value.Value, error) {
	return nthValue(u.Record.In(b.Text), p.delimiter, p.otherColumns[name]), nil
}

func (p *csvParser) AppendCell(dst []byte, b *record.Batch, u *record.URL, edits []escape.Edit) []byte {
	before, after := b.Edited(u, edits)
	if after == "" && p.delimiter == "" && u.Escapes == nil {
		return append(dst, `""`...) // Readers pass over an empty line.
	}
	return appendCell(dst, p.Quoting, before, after, cmp.Or(p.delimiter, ","), u.Escapes != nil)
}

// AppendWithFields puts them under their own names, however short the row is, or however many empty cells it ends with.
func (p *csvParser) AppendWithFields(dst []byte, b *record.Batch, r *record.Record, names []string, values []value.Value) []byte {
	row, delimiter := r.In(b.Text), cmp.Or(p.delimiter, ",")
	if isEmptyRow(row, p.delimiter) {
		return append(dst, row...)
	}
	last, count := nthColumn(row, p.delimiter, cmp.Or(len(p.names), len(row)+1))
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
	for _, v := range p.addedValues(r, names, values) {
		dst = p.Quoting.AppendCSV(append(dst, delimiter...), v.Text, delimiter, false)
	}
	return append(dst, row[last.End:]...)
}
