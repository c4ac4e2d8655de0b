package record

import (
	"cmp"
	"errors"
	"fmt"
	"strconv"
	"strings"

	"github.com/urlparse/urlparse/cmd/urlparse/internal/value"
)

const linesFormat = "lines"

func init() {
	addFormat(&format{
		name: linesFormat,
		check: func(o *Options) error {
			if o.Column != "" {
				return errors.New("has no header: use --field, not --column")
			}
			return nil
		},
		open: func(r *Reader) (parser, error) {
			o := r.options
			r.Advice, r.keepsEmptyCells = r.adviseOnLines(), o.Verbatim || o.Pairs
			return newLineParser(o), checkColumnNumbers(o.OtherColumns)
		},
	})
}

func newLineParser(o *Options) parser {
	switch {
	case o.Pairs || o.Delimiter != "" && o.Field > 0:
		return &delimitedParser{Options: o, delimiter: cmp.Or(o.Delimiter, "\t")}
	case o.Field > 0:
		return &wordParser{field: o.Field}
	}
	return lineParser{}
}

// checkColumnNumbers is for a file without a header, whose columns have only numbers.
func checkColumnNumbers(names []string) error {
	for _, name := range names {
		if n, err := strconv.Atoi(name); err != nil || n < 1 {
			return fmt.Errorf("there is no column %q, since no header is read: use --column, or give the column's number", name)
		}
	}
	return nil
}

// A lineParser takes a whole line.
type lineParser struct{ tabbedFields }

func (lineParser) findCells(r *Record) { r.addCell(Span{0, len(r.Text)}, r.Text) }

func (lineParser) appendChanged(dst []byte, r *Record, changes []Change) []byte {
	return replaceInCells(dst, r, changes)
}

// takeBlankLine completes the record of a line that has no columns at all, and reports whether it is one.
func takeBlankLine(r *Record) bool {
	if trimBlanks(r.Text) != "" {
		return false
	}
	if r.block.options.Verbatim {
		r.addCell(Span{0, len(r.Text)}, r.Text)
	}
	return true
}

func noColumn(n, count int) error {
	return fmt.Errorf("there is no column %d: the line has %d", n, count)
}

// A wordParser takes one of the words between a line's runs of blanks.
type wordParser struct {
	tabbedFields
	field int
}

func (p *wordParser) findCells(r *Record) {
	if takeBlankLine(r) {
		return
	}
	word, previous, count := nthWord(r.Text, p.field)
	if count < p.field {
		r.refuse(noColumn(p.field, count))
		return
	}
	// A quoted request line is three words. Its method and its target both stand for the target.
	for _, start := range []int{word.Start, previous.Start} {
		if target, ok := targetWordAfter(r.Text, start); ok {
			r.addCell(target, target.in(r.Text)).isTarget = true
			return
		}
	}
	r.addCell(word, word.in(r.Text))
}

// nthWord is nthColumn for runs of blanks. It leaves out the quotes that a log puts around a word.
func nthWord(line string, n int) (word, previous Span, count int) {
	for ; count < n; count++ {
		start := skipBlanks(line, word.End)
		if start == len(line) {
			return word, previous, count
		}
		previous, word = word, Span{start, start + blanks.Index(line[start:])}
	}
	if word.End-word.Start >= 2 && line[word.Start] == '"' && line[word.End-1] == '"' {
		word = Span{word.Start + 1, word.End - 1}
	}
	return word, previous, count
}

// targetWordAfter finds the target of a request line in quotes that starts at an offset, if it is one word.
func targetWordAfter(line string, start int) (Span, bool) {
	if line[start] != '"' {
		return Span{}, false
	}
	request, _, _ := strings.Cut(line[start+1:], `"`)
	target, hasVersion := requestTarget(request)
	return Span{start + 1 + target.Start, start + 1 + target.End}, hasVersion && !blanks.OccursIn(target.in(request))
}

func (p *wordParser) appendChanged(dst []byte, r *Record, changes []Change) []byte {
	return rewriteCells(dst, r, changes, appendWord)
}

func (p *wordParser) findColumn(r *Record, name string) value.Value {
	n, _ := strconv.Atoi(name) // It was checked when the file was opened.
	word, _, count := nthWord(r.Text, n)
	return value.If(word.in(r.Text), count == n)
}

// A delimitedParser takes one column of a line, or a pair of them. They are quoted as in CSV, but hold no line break.
type delimitedParser struct {
	tabbedFields
	*Options
	delimiter string
}

func (p *delimitedParser) findCells(r *Record) {
	if takeBlankLine(r) {
		return
	}
	if p.Pairs {
		p.findPair(r)
		return
	}
	c, count := nthColumn(r.Text, p.delimiter, p.Field)
	if count < p.Field {
		r.refuse(noColumn(p.Field, count))
		return
	}
	r.addCellOrTarget(c.Span, c.unquoted(r.Text))
}

func (p *delimitedParser) findPair(r *Record) {
	base := columnAt(r.Text, 0, p.delimiter)
	if base.next < 0 {
		r.refuse(p.pairError("no " + delimiterName(p.delimiter)))
		return
	}
	rest := withoutPadding(r.Text[base.next:], padding)
	text := r.Text[:base.next+rest.End]
	ref := columnAt(text, base.next+rest.Start, p.delimiter)
	if ref.next >= 0 && strings.Trim(text[ref.next:], p.delimiter) != "" {
		r.refuse(p.pairError("more than two columns"))
		return
	}
	r.Base = trimBlanks(base.unquoted(r.Text))
	// An empty link leads to the base, if there is one.
	if link := ref.unquoted(text); r.Base != "" || trimBlanks(link) != "" {
		r.addCell(ref.Span, link)
	}
}

func (p *delimitedParser) pairError(found string) error {
	return fmt.Errorf("want base%sref, but the line has %s", strings.ReplaceAll(p.delimiter, "\t", "<TAB>"), found)
}

func (p *delimitedParser) appendChanged(dst []byte, r *Record, changes []Change) []byte {
	return rewriteCells(dst, r, changes, func(dst []byte, c *Cell, text string) []byte {
		return appendColumn(dst, r, c, string(value.AppendBackslashed(nil, text, value.BreaksLine)), p.delimiter, false)
	})
}

func (p *delimitedParser) findColumn(r *Record, name string) value.Value {
	n, _ := strconv.Atoi(name) // It was checked when the file was opened.
	return nthValue(r.Text, p.delimiter, n)
}

func delimiterName(delimiter string) string {
	if delimiter == "\t" {
		return "tab"
	}
	return strconv.Quote(delimiter)
}
