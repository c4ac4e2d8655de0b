package table

import (
	"cmp"
	"fmt"
	"slices"
	"unicode/utf8"

	"github.com/urlparse/urlparse/cmd/urlparse/internal/record"
	"github.com/urlparse/urlparse/internal/escape"
	"github.com/urlparse/urlparse/internal/scan"
)

func init() {
	record.AddFormat(&record.Format{
		Name: record.CSV, Open: openCSV, HasName: record.HasExtension(".csv", ".tsv"), Matches: startsLikeTable,
		HasColumns: true, HasFields: true, ReadsRaw: true,
	})
}

// A csvParser reads a table that is quoted as RFC 4180 says, with any delimiter.
type csvParser struct{ rowParser }

func openCSV(r *record.Reader) (record.Parser, error) {
	p := &csvParser{rowParser{table: newTable(r.File)}}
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
	return p, cmp.Or(err, p.findColumns())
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

func (p *csvParser) AppendCell(dst []byte, b *record.Batch, u *record.URL, edits []escape.Edit) []byte {
	before, after := b.Edited(u, edits)
	if after == "" && p.delimiter == "" && u.Escapes == nil {
		return append(dst, `""`...) // Readers pass over an empty line.
	}
	return appendCell(dst, p.Quoting, before, after, cmp.Or(p.delimiter, ","), u.Escapes != nil)
}
