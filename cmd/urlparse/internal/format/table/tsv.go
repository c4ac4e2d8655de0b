package table

import (
	"errors"
	"fmt"
	"iter"
	"slices"
	"strings"

	"github.com/urlparse/urlparse/cmd/urlparse/internal/record"
	"github.com/urlparse/urlparse/cmd/urlparse/internal/value"
	"github.com/urlparse/urlparse/internal/escape"
	"github.com/urlparse/urlparse/internal/scan"
)

func init() {
	record.AddFormat(&record.Format{Name: "tsv", Open: openTSV, HasColumns: true, HasFields: true})
}

// A tsvParser reads a table with tabs between its columns, backslash escapes and no quoting.
// PostgreSQL's COPY, MySQL and this command write it.
type tsvParser struct {
	table
	record.EscapedCells
}

// tsvNull is how databases write NULL.
const tsvNull = `\N`

func openTSV(r *record.Reader) (record.Parser, error) {
	if r.Delimiter != "" && r.Delimiter != "\t" {
		return nil, errors.New("--input-format tsv has tabs between its columns, and takes no other --delimiter")
	}
	p, rows := &tsvParser{table: newTable(r.File)}, tsvSplitter{r.NewLineSplitter()}
	r.UseCutter(record.Rows{Splitter: rows})
	row, isRow, ok := "", false, true
	for ok && (!isRow || record.Trim(row) == "") {
		row, isRow, ok = r.NextHeadRow(rows)
	}
	row = strings.Clone(row[:min(len(row), maxHeader)]) // The next read overwrites the window.
	var names []string
	for _, span := range tsvColumns(row) {
		names = append(names, record.Trim(escape.TSV.Unescape(span.In(row))))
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

// tsvColumns gives the columns with their numbers, from 1.
func tsvColumns(row string) iter.Seq2[int, record.Span] {
	return func(yield func(int, record.Span) bool) {
		start, n := 0, 1
		for at := tabs.Index(row); at < len(row); at += 1 + tabs.Index(row[at+1:]) {
			if isEscaped(row, at) {
				continue
			}
			if !yield(n, record.Span{Start: start, End: at}) {
				return
			}
			start, n = at+1, n+1
		}
		yield(n, record.Span{Start: start, End: len(row)})
	}
}

// nthTSVColumn counts from 1. If there are fewer, it returns the last and their number.
func nthTSVColumn(row string, n int) (found record.Span, count int) {
	for count, found = range tsvColumns(row) {
		if count == n {
			break
		}
	}
	return found, count
}

func (p *tsvParser) Parse(b *record.Batch) {
	for r, row := range b.Data {
		if p.isRepeatedHeader(row) {
			r.Kind = record.Header
			continue
		} else if isEmptyRow(row, "\t") {
			continue
		}
		count, filled := 0, 0
		for n, span := range tsvColumns(row) {
			if count = n; span.Start < span.End {
				filled = n
			}
			if (n == p.column || p.column == 0) && span.In(row) != tsvNull {
				b.AddCell(r, span.Plus(r.Start), escape.TSV, p.isTarget)
			}
		}
		p.HasColumn.Note(count >= p.column)
		p.checkWidth(b, r, filled)
	}
}

func (p *tsvParser) FindColumn(b *record.Batch, u *record.URL, name string) (value.Value, error) {
	row := u.Record.In(b.Text)
	span, count := nthTSVColumn(row, p.otherColumns[name])
	return value.If(escape.TSV.Unescape(span.In(row)), count == p.otherColumns[name] && span.In(row) != tsvNull), nil
}

// AppendWithFields puts them under their own names, however short the row is.
func (p *tsvParser) AppendWithFields(dst []byte, b *record.Batch, r *record.Record, names []string, values []value.Value) []byte {
	row := r.In(b.Text)
	if isEmptyRow(row, "\t") {
		return append(dst, row...)
	}
	last, count := nthTSVColumn(row, len(p.names))
	dst = append(dst, row[:last.End]...)
	for range len(p.names) - count {
		dst = append(dst, '\t')
	}
	return append(record.AppendTabbed(dst, p.addedValues(r, names, values)), row[last.End:]...)
}
