package record

import (
	"errors"
	"fmt"
	"iter"
	"strings"

	"github.com/urlparse/urlparse/cmd/urlparse/internal/value"
)

func init() {
	addFormat(&format{
		name: "tsv",
		check: func(o *Options) error {
			if o.Delimiter != "" && o.Delimiter != "\t" {
				return errors.New("has tabs between its columns, and takes no other --delimiter")
			}
			return nil
		},
		open: openTSV,
	})
}

// A tsvParser reads a table with tabs between its columns, backslash escapes and no quoting.
// PostgreSQL's COPY, MySQL and this command write it.
type tsvParser struct{ table }

// tsvNull is how databases write NULL.
const tsvNull = `\N`

var tsvEscaping = &escaping{
	next: func(raw string) (Span, string) {
		at := strings.IndexByte(raw, '\\')
		if at < 0 || at == len(raw)-1 {
			return noEscape(raw)
		}
		// After a backslash, any other byte stands for itself.
		text := raw[at+1 : at+2]
		if i := strings.Index("bfnrtv0Z", text); i >= 0 {
			text = "\b\f\n\r\t\v\x00\x1a"[i : i+1]
		}
		return Span{at, at + 2}, text
	},
	escape: func(dst []byte, text string) []byte { return value.AppendBackslashed(dst, text, value.BreaksColumn) },
}

func openTSV(r *Reader) (parser, error) {
	p := &tsvParser{newTable(r.options)}
	rows := &tsvSplitter{lineSplitter: lineSplitter{end: r.lineEnd, options: r.options}}
	r.useCutter(&rowCutter{splitter: rows})
	row, isRow, ok := "", false, true
	for ok && len(r.heading) < maxCuts && (!isRow || trimBlanks(row) == "") {
		row, isRow, ok = r.nextHeadRow(rows)
	}
	rows.reset()
	var names []string
	for span := range tsvColumns(row[:min(len(row), maxHeader)]) {
		names = append(names, strings.Clone(trimBlanks(tsvEscaping.unescape(span.in(row)))))
	}
	switch {
	case r.isEmpty():
		r.heading = nil
		return p, nil
	case p.Column != "" && hasName(names, p.Column), p.column == 0 && p.Column == "" && ok && !hasLink(p.Options, row):
		p.setHeader(r, strings.Clone(row), names)
	case p.Column != "" && countNames(names) > 0:
		return nil, fmt.Errorf("%w (for a table with titles, quotes or commas, leave out --input-format tsv)", noSuchColumn(p.Column, names))
	case p.Column != "":
		return nil, fmt.Errorf("there is no column %q, and no header: use --field N", p.Column)
	case len(names) > 1 && p.column == 1 && p.Field == 0:
		return nil, errSeveralColumns
	default:
		r.heading, r.Advice = nil, adviseOnHeader(row)
	}
	r.Layout += fmt.Sprintf("%q", p.names)
	return p, p.findColumns()
}

// isEscaped reports whether the byte at an offset follows an odd number of backslashes.
// MySQL writes a tab or a line feed in a value in that way.
func isEscaped(text string, at int) bool { return (at-len(strings.TrimRight(text[:at], `\`)))%2 == 1 }

// A tsvSplitter ends a row at a line end that is not escaped.
type tsvSplitter struct {
	lineSplitter
	escapedEnds int32
}

func (t *tsvSplitter) reset() { t.searched, t.escapedEnds = 0, 0 }

func (t *tsvSplitter) fastCut(cuts []cut, _ string) (_ []cut, size, lines int) { return cuts, 0, 0 }

func (t *tsvSplitter) plainCut(text string, isLast bool) (cut, error) {
	for {
		c, err := t.lineSplitter.plainCut(text, isLast)
		if err != nil {
			return c, err
		}
		if c.ending != 1 || c.kind == Comment || !isEscaped(text, int(c.size)) {
			c.lines += t.escapedEnds
			t.reset()
			return c, nil
		}
		t.searched = c.total()
		t.escapedEnds++
	}
}

func tsvColumns(row string) iter.Seq[Span] {
	return func(yield func(Span) bool) {
		start := 0
		for at := tabs.Index(row); at < len(row); at += 1 + tabs.Index(row[at+1:]) {
			if isEscaped(row, at) {
				continue
			}
			if !yield(Span{start, at}) {
				return
			}
			start = at + 1
		}
		yield(Span{start, len(row)})
	}
}

func tsvValue(raw string) value.Value { return value.If(tsvEscaping.unescape(raw), raw != tsvNull) }

func (p *tsvParser) findCells(r *Record) {
	if p.isRepeatedHeader(r.Text) {
		r.Kind = Header
		return
	} else if isEmptyRow(r.Text, "\t") {
		return
	}
	count := 0
	for span := range tsvColumns(r.Text) {
		count++
		if count == p.baseColumn {
			r.Base = trimBlanks(tsvValue(span.in(r.Text)).Text)
		}
		if count == p.column || p.column == 0 && p.mayHoldLink(span.in(r.Text), '\\') {
			c := r.addCellOrTarget(span, tsvValue(span.in(r.Text)).Text)
			c.escaping, c.isTarget = tsvEscaping, c.isTarget || p.isTarget
		}
	}
	p.checkWidth(r, count)
}

// nthTSVColumn counts from 1. If there are fewer, it returns the last and their number.
func nthTSVColumn(row string, n int) (found Span, count int) {
	for found = range tsvColumns(row) {
		count++
		if count == n {
			break
		}
	}
	return found, count
}

func (p *tsvParser) findColumn(r *Record, name string) value.Value {
	span, count := nthTSVColumn(r.Text, p.otherColumns[name])
	if count < p.otherColumns[name] {
		return value.Value{}
	}
	return tsvValue(span.in(r.Text))
}

func (p *tsvParser) appendChanged(dst []byte, r *Record, changes []Change) []byte {
	return replaceInCells(dst, r, changes)
}

// appendWithFields puts them under their own names, however short or long the row is.
func (p *tsvParser) appendWithFields(dst []byte, r *Record, names []string, values []value.Value) []byte {
	if isEmptyRow(r.Text, "\t") {
		return append(dst, r.Text...)
	}
	last, count := nthTSVColumn(r.Text, len(p.names))
	dst = append(dst, r.Text[:last.End]...)
	for range len(p.names) - count {
		dst = append(dst, '\t')
	}
	return append(appendTabbed(dst, p.addedValues(r, names, values)), r.Text[last.End:]...)
}
