package table

import (
	"fmt"
	"iter"
	"slices"
	"strings"

	"github.com/urlparse/urlparse"
	"github.com/urlparse/urlparse/cmd/urlparse/internal/record"
	"github.com/urlparse/urlparse/internal/locate"
	"github.com/urlparse/urlparse/internal/secret"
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
func headRows(r *record.Reader, rows *csvSplitter) iter.Seq[string] {
	return func(yield func(string) bool) {
		for count := 0; count < headerRows; {
			row, isRow, ok := r.NextHeadRow(rows)
			if !ok {
				return
			} else if r.IsComment(row) {
				continue
			}
			count++
			if d := declaredDelimiter(row); d != "" {
				rows.delimiters, rows.titles = []string{d}, len(r.Heading.Records)
			} else if r.Column == "" && hasLink(r.Options, row) {
				return // The data starts at the first link at the latest.
			} else if isRow && len(row) <= maxHeader && !yield(strings.Clone(row)) {
				return
			}
		}
	}
}

func hasLink(o *record.Options, text string) bool {
	return len(locate.AppendText(nil, text, &o.Links)) > 0
}

// findHeader finds the first row that has the column's name as a cell, and no URL, and with it the delimiter.
func (p *csvParser) findHeader(r *record.Reader, rows *csvSplitter) error {
	var likeliest []string // of the rows so far, to be the header
	for row := range headRows(r, rows) {
		for _, d := range rows.delimiters {
			names := Columns(row, d)
			if len(names) == 1 && len(rows.delimiters) > 1 {
				d = ""
			}
			switch {
			case !hasName(names, p.Column) || slices.ContainsFunc(names, syntax.StartsWithScheme) && !syntax.StartsWithScheme(p.Column):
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
		if p.names != nil {
			return nil
		}
	}
	r.Heading.Records = nil
	if slices.ContainsFunc(r.FirstLines(), func(line string) bool { return strings.HasPrefix(line, `{"`) }) {
		return fmt.Errorf("there is no column %q: the first line is no record, but later ones look like --input-format jsonl", p.Column)
	}
	return noSuchColumn(p.Column, likeliest)
}

// guessHeader is for a table of which no column is named. Of the rows before the first link, the header is the first of
// the widest, unless one before that has a well-known name. It has no link, so where links are searched for, a wrong guess loses none.
func (p *csvParser) guessHeader(r *record.Reader, rows *csvSplitter) {
	var header string
	var names []string
	size, widest, isSure := 0, 0, false // the size is that of the heading, up to the header
	for row := range headRows(r, rows) {
		for _, d := range rows.delimiters {
			cells, width := Columns(row, d), countColumns(strings.TrimRight(row, d+" "), d)
			isKnown := namesURLs(cells) || width > 1 && slices.ContainsFunc(cells, func(name string) bool { return secret.IsName(name, nil) })
			if width > widest && countNames(cells) > 0 && (isKnown || width > 1 && p.column == 0 && !isSentence(row, d)) {
				header, names, p.delimiter = row, cells, d
				size, widest, isSure = len(r.Heading.Records), width, isKnown
			}
		}
		if p.column > 0 || isSure {
			break
		}
	}
	if names == nil {
		r.Heading.Records, p.delimiter = r.Heading.Records[:rows.titles], p.guessDelimiter(r, rows.delimiters)
		return
	}
	if len(names) == 1 && p.column <= 1 {
		p.delimiter = ""
	}
	r.Heading.Records = r.Heading.Records[:size]
	p.setHeader(r, header, names)
}

// isSentence is true of a title such as "Export, March". Programs write no blank after a delimiter.
func isSentence(row, delimiter string) bool {
	return strings.Count(row, delimiter+" ") == 1 && strings.Count(row, delimiter) == 1
}

// guessDelimiter is for a table without a header. It takes the one that cuts most of the first rows alike.
// If none cuts most of them at all, the table has one column.
func (p *csvParser) guessDelimiter(r *record.Reader, delimiters []string) string {
	if len(delimiters) == 1 {
		return delimiters[0]
	}
	lines := r.FirstLines()
	best, bestScore := "", len(lines)/2
	if p.column > 1 {
		best, bestScore = delimiters[0], 0
	}
	// Tabs are tried first, and commas last, since URLs hold commas more often than the others.
	for _, d := range []string{"\t", ";", "|", ","} {
		if _, score := usualWidth(lines, d); score > bestScore {
			best, bestScore = d, score
		}
	}
	if isCut := func(line string) bool { return countColumns(line, ",") > 1 }; best == "" && len(lines) > 0 && isCut(lines[0]) && !syntax.StartsWithScheme(lines[0]) {
		return ","
	}
	return best
}

// usualWidth returns the commonest number of cells above one, and how many lines have it.
func usualWidth(lines []string, delimiter string) (width, count int) {
	counts := map[int]int{}
	for _, line := range lines {
		n := countColumns(line, delimiter)
		if counts[n]++; n > 1 && counts[n] > count {
			width, count = n, counts[n]
		}
	}
	return width, count
}
