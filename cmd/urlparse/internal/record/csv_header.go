package record

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/urlparse/urlparse"
	"github.com/urlparse/urlparse/internal/syntax"
)

// These find a table's header and delimiter. Spreadsheets put titles above the header, and choose the delimiter by locale.

// headerRows is how far down a header can be.
const headerRows = 100

var usualDelimiters = []string{",", "\t", ";", "|"}

// declaredDelimiter reads the line with which a file tells Excel its delimiter.
func declaredDelimiter(row string) string {
	if d, ok := strings.CutPrefix(strings.Trim(row, `"`), "sep="); ok && len(d) == 1 {
		return strings.Clone(d) // The next read overwrites the window.
	}
	return ""
}

// headRows gives the rows that could be the header. Each has been added to the reader's heading,
// and is a copy, since the next read overwrites the window.
func (r *Reader) headRows(rows *csvSplitter) func(yield func(string) bool) {
	return func(yield func(string) bool) {
		for count := 0; count < headerRows && len(r.heading) < maxCuts; {
			row, isRow, ok := r.nextHeadRow(rows)
			if !ok {
				return
			}
			if r.heading[len(r.heading)-1].kind != Comment {
				count++
			}
			if d := declaredDelimiter(row); d != "" {
				rows.delimiters = []string{d}
			} else if r.options.Column == "" && r.heading[len(r.heading)-1].kind != Comment && hasLink(r.options, row) {
				return // With --find, the data starts at the first link at the latest.
			} else if isRow && len(row) <= maxHeader && !yield(strings.Clone(row)) {
				return
			}
		}
	}
}

// findHeader finds the first row that has the column's name as a cell, and with it the delimiter.
func (p *csvParser) findHeader(r *Reader, rows *csvSplitter) error {
	var likeliest []string // of the rows so far, to be the header
	for row := range r.headRows(rows) {
		for _, d := range rows.delimiters {
			names := Columns(row, d)
			if len(names) == 1 && len(rows.delimiters) > 1 {
				d = ""
			}
			switch {
			case !hasName(names, p.Column):
				if countNames(names) > countNames(likeliest) {
					likeliest = Columns(urlparse.Redact(row), d) // A password may hold the delimiter.
				}
			case p.names != nil && d == "": // As one cell, "url<TAB>" fits too once it is trimmed.
			case p.delimiter != "":
				return fmt.Errorf("the header has a column %q when split at %s and at %s: choose with --delimiter",
					p.Column, delimiterName(p.delimiter), delimiterName(d))
			default:
				p.delimiter = d
				p.setHeader(r, row, names)
			}
		}
		if slices.ContainsFunc(p.names, syntax.StartsWithScheme) {
			r.Advice = "the first row with the column's name, which is taken for the header, has a URL in it: if it is not the header, skip it with --comment"
		}
		if p.names != nil {
			return nil
		}
	}
	r.heading = nil
	return r.explainMissingHeader(likeliest)
}

func (r *Reader) explainMissingHeader(likeliest []string) error {
	name := r.options.Column
	if r.holdsNUL() {
		return fmt.Errorf("there is no column %q: the file %s", name, notText)
	}
	for _, line := range r.firstLines(sampleLines) {
		if f := formatOfFirstLine(line); f != nil && r.options.Format == "" {
			return fmt.Errorf("there is no column %q: the first line is no record, but later ones look like --input-format %s", name, f.name)
		}
	}
	return noSuchColumn(name, likeliest)
}

// guessHeader is for --find, which names no column. Of the rows before the first link, the
// header is the first of those with the most cells. It has no link, so a wrong guess loses none.
func (p *csvParser) guessHeader(r *Reader, rows *csvSplitter) {
	var header string
	var names []string
	size := 0 // of the heading, up to the header
	for row := range r.headRows(rows) {
		for _, d := range rows.delimiters {
			cells := Columns(row, d)
			if countNames(cells) > countNames(names) && (len(cells) > 1 || urlColumnName.MatchString(cells[0])) {
				header, names, size, p.delimiter = row, cells, len(r.heading), d
			}
		}
	}
	if names == nil {
		r.heading, p.delimiter = nil, r.guessDelimiter(rows.delimiters)
		return
	}
	if len(names) == 1 {
		p.delimiter = ""
	}
	r.heading = r.heading[:size]
	p.setHeader(r, header, names)
}

func hasLink(o *Options, text string) bool {
	for range o.Finder.All(text) {
		return true
	}
	return false
}

// guessDelimiter takes one that cuts the first rows alike, or else the one that the file's name suggests.
func (r *Reader) guessDelimiter(delimiters []string) string {
	usual := delimiters[0]
	if r.extension() == ".tsv" && len(delimiters) > 1 {
		usual = "\t"
	}
	lines := r.firstLines(sampleLines)
	for _, d := range append([]string{usual}, delimiters...) {
		differs := func(line string) bool { return countColumns(line, d) != countColumns(lines[0], d) }
		if len(lines) > 0 && countColumns(lines[0], d) > 1 && !slices.ContainsFunc(lines, differs) && (d == usual || hasSeveralColumns(lines)) {
			return d
		}
	}
	return usual
}

// findDelimiter is for a table without a header. It takes the one that cuts the first row most often.
func (p *csvParser) findDelimiter(r *Reader, rows *csvSplitter) error {
	for len(r.heading) < headerRows {
		row, isRow, ok := r.nextHeadRow(rows)
		if p.delimiter = declaredDelimiter(row); p.delimiter != "" {
			return nil
		} else if !ok {
			break
		} else if !isRow || trimBlanks(row) == "" {
			continue
		}
		most := 0
		for _, d := range rows.delimiters {
			if count := countColumns(row, d); count > most {
				p.delimiter, most = d, count
			}
		}
		r.Advice = adviseOnHeader(row)
		break
	}
	r.heading = nil
	if p.Field > 0 || p.Pairs {
		p.delimiter = cmp.Or(p.delimiter, rows.delimiters[0])
		return nil
	}
	p.delimiter = ""
	if hasSeveralColumns(r.firstLines(sampleLines)) {
		return errSeveralColumns
	}
	return nil
}

var errSeveralColumns = errors.New("the table has several columns: choose one with --column NAME or --field N")

func adviseOnHeader(row string) string {
	if name := columnToSuggest(row); name != "" {
		return "its first row looks like a header, but is read as data: use --column " + name
	}
	return ""
}
