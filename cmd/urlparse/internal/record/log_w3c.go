package record

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/urlparse/urlparse/cmd/urlparse/internal/value"
	"github.com/urlparse/urlparse/internal/scan"
)

const fieldsDirective = "#Fields:"

// A w3cParser reads the lines under one "#Fields:" directive, as IIS and CloudFront write them.
type w3cParser struct {
	*logParser
	names        []string
	column, base w3cColumn
}

// A w3cColumn holds the numbers, from 1, of a field and of the one that has its query. Zero is none.
type w3cColumn struct {
	field, queryField int
	isTarget          bool
}

func (p *logParser) parserAfter(directive string) parser {
	list, ok := strings.CutPrefix(directive, fieldsDirective)
	if !ok {
		return nil
	}
	names := strings.Fields(strings.Clone(list[:min(len(list), maxHeader)])) // The next read overwrites the window.
	for i, name := range names {
		names[i] = logColumn(name)
	}
	return &w3cParser{p, names, findW3CColumn(names, p.column), findW3CColumn(names, p.baseColumn)}
}

func findW3CColumn(names []string, name string) w3cColumn {
	number := func(name string) int { return slices.Index(names, name) + 1 }
	switch {
	case name != requestColumn || number(name) > 0:
		return w3cColumn{field: number(name), isTarget: name == "cs-uri" || name == "cs-uri-stem"}
	case number("cs-uri") > 0:
		return w3cColumn{field: number("cs-uri"), isTarget: true}
	}
	return w3cColumn{number("cs-uri-stem"), number("cs-uri-query"), true}
}

func (p *w3cParser) findCells(r *Record) {
	if !p.isLogEntry(r) {
		return
	}
	if p.baseColumn != "" {
		p.addField(r, p.base)
		r.moveCellToBase()
	}
	p.addField(r, p.column)
}

func (p *w3cParser) addField(r *Record, column w3cColumn) {
	if column.field == 0 {
		r.LacksColumn = true
		return
	}
	span, text, err := p.read(r.Text, column)
	if err != nil {
		r.refuse(err)
		return
	}
	c := r.addCellOrTarget(span, text)
	c.isTarget = c.isTarget || column.isTarget
}

// read returns a field, with its query after it if that is a field of its own.
func (p *w3cParser) read(line string, column w3cColumn) (Span, string, error) {
	ends := p.fieldEnds(line)
	span, text, err := w3cField(line, ends, column.field)
	if column.queryField == 0 || err != nil {
		return span, text, err
	}
	text = escapeStem(text)
	_, query, err := w3cField(line, ends, column.queryField)
	if query != "" && text != "" {
		text += "?" + query
	}
	return span, text, err
}

func (p *w3cParser) findColumn(r *Record, name string) value.Value {
	column := findW3CColumn(p.names, logColumn(name))
	if column.field == 0 {
		return value.Value{}
	}
	_, text, _ := p.read(r.Text, column) // A field that is lacking is empty.
	return value.Optional(text)
}

func (p *w3cParser) appendChanged(dst []byte, r *Record, changes []Change) []byte {
	type edit struct {
		Span
		text string
	}
	c, ends := &r.Cells[0], p.fieldEnds(r.Text)
	url, _ := c.changedText(changes)
	edits := []edit{{c.Span, url}}
	if p.column.queryField > 0 {
		stem, query, _ := strings.Cut(url, "?")
		if old := c.in(r.Text); stem == escapeStem(old) {
			stem = old
		}
		querySpan, _, _ := w3cField(r.Text, ends, p.column.queryField) // It was read before.
		edits = []edit{{c.Span, stem}, {querySpan, query}}
		slices.SortFunc(edits, func(a, b edit) int { return a.Start - b.Start })
	}
	copied := 0
	for _, e := range edits {
		dst = appendW3CField(append(dst, r.Text[copied:e.Start]...), e.text, e.in(r.Text), ends)
		copied = e.End
	}
	return append(dst, r.Text[copied:]...)
}

// appendW3CField puts text in quotes if the old field had them, or if it could not be read back without.
func appendW3CField(dst []byte, text, old string, ends *scan.Class) []byte {
	text = string(appendPercentEscaped(nil, cmp.Or(text, "-"), controls))
	if text != old && (ends.OccursIn(text) || text[0] == '"' || strings.HasPrefix(old, `"`)) {
		return value.AppendQuoted(dst, text)
	}
	return append(dst, text...)
}

// escapeStem keeps a path that was logged decoded from running into its query.
var escapeStem = strings.NewReplacer("?", "%3F", "#", "%23").Replace

// fieldEnds returns what stands between a line's fields. Where that is tabs, as in CloudFront's logs, a space is text.
// A line of spaces may still have tabs after its last field, such as those of --keep-record.
func (p *w3cParser) fieldEnds(line string) *scan.Class {
	first, _, hasTabs := strings.Cut(line, "\t")
	if hasTabs && strings.Count(line, "\t") >= len(p.names)-1 && strings.Count(first, " ") < max(len(p.names)-1, 1) {
		return tabs
	}
	return blanks
}

var tabs = scan.AnyOf("\t")

// w3cField reads a field, which is empty if it is "-".
func w3cField(line string, ends *scan.Class, n int) (Span, string, error) {
	c := column{Span: Span{End: -1}}
	for count := range n {
		c.Start = c.End + 1
		if ends == blanks {
			c.Start = skipBlanks(line, c.Start)
		}
		if c.Start > len(line) || c.Start == len(line) && ends == blanks {
			return Span{}, "", fmt.Errorf("the line has %d fields, fewer than #Fields lists", count)
		}
		if c.isQuoted = strings.HasPrefix(line[c.Start:], `"`); c.isQuoted {
			c.End = closingQuote(line, c.Start) + 1
			c.isQuoted = c.End > 0 && (c.End == len(line) || ends.Has(line[c.End]))
		}
		if !c.isQuoted {
			c.End = c.Start + ends.Index(line[c.Start:])
		}
	}
	if text := c.unquoted(line); text != "-" {
		return c.Span, text, nil
	}
	return c.Span, "", nil
}
