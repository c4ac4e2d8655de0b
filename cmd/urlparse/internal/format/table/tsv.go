package table

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/urlparse/urlparse/cmd/urlparse/internal/record"
	"github.com/urlparse/urlparse/internal/scan"
)

func init() {
	record.AddFormat(&record.Format{Name: "tsv", Open: openTSV, HasColumns: true, HasFields: true})
}

// A tsvParser reads a table with tabs between its columns, backslash escapes and no quoting.
// PostgreSQL's COPY, MySQL and this command write it.
type tsvParser struct {
	rowParser
	record.EscapedCells
}

func openTSV(r *record.Reader) (record.Parser, error) {
	if r.Delimiter != "" && r.Delimiter != "\t" {
		return nil, errors.New("--input-format tsv has tabs between its columns, and takes no other --delimiter")
	}
	p, rows := &tsvParser{rowParser: rowParser{table: newTable(r.File), delimiter: "\t", isTSV: true}}, tsvSplitter{r.NewLineSplitter()}
	r.UseCutter(record.Rows{Splitter: rows})
	row, isRow, ok := "", false, true
	for ok && (!isRow || record.Trim(row) == "") {
		row, isRow, ok = r.NextHeadRow(rows)
	}
	row = strings.Clone(row[:min(len(row), maxHeader)]) // The next read overwrites the window.
	var names []string
	for c := (column{}); c.next >= 0; {
		c = tsvColumnAt(row, c.next)
		names = append(names, record.Trim(c.unquoted(row)))
	}
	switch {
	case !ok:
		r.Heading.Records = nil
		return p, nil
	case p.Column != "" && hasName(names, p.Column), p.Column == "" && (namesURLs(names) || p.column == 0 && len(names) > 1 && !hasLink(p.Options, row)):
		p.setHeader(r, row, names)
	case p.Column != "" && countNames(names) > 0:
		return nil, fmt.Errorf("%w (for a table with titles, quotes or commas, leave out --input-format tsv)", noSuchColumn(p.Column, names))
	case p.Column != "":
		return nil, noSuchColumn(p.Column, nil)
	default:
		r.Heading.Records = nil
	}
	if len(names) == 1 && p.Column == "" {
		p.readAsList(slices.DeleteFunc(r.FirstLines(), p.isRepeatedHeader))
	}
	r.Layout += fmt.Sprintf("%q", p.names)
	return p, p.findColumns()
}

// isEscaped reports whether the byte at an offset follows an odd number of backslashes.
// MySQL writes a tab or a line feed in a value in that way.
func isEscaped(text string, at int) bool { return (at-len(strings.TrimRight(text[:at], `\`)))%2 == 1 }

// A tsvSplitter ends a row at a line end that is not escaped.
type tsvSplitter struct{ *record.LineSplitter }

func (tsvSplitter) FastCut(*record.Block, string) {}

func (t tsvSplitter) PlainCut(text string, isLast bool) (record.Row, error) {
	for {
		row, err := t.LineSplitter.PlainCut(text, isLast)
		if err != nil || row.Ending != 1 || row.Kind == record.Comment || !isEscaped(text, row.Size) {
			return row, err
		}
		t.Searched = row.Size + row.Ending
	}
}

var tabs = scan.AnyOf("\t")

// tsvColumnAt is columnAt for TSV, in which databases write \N for NULL.
func tsvColumnAt(row string, start int) column {
	end := start + tabs.Index(row[start:])
	for end < len(row) && isEscaped(row, end) {
		end += 1 + tabs.Index(row[end+1:])
	}
	c := column{Span: record.Span{Start: start, End: end}, next: end + 1, isTSV: true, isNull: row[start:end] == `\N`}
	if end == len(row) {
		c.next = -1
	}
	return c
}
