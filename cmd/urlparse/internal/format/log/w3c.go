package log

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/urlparse/urlparse/cmd/urlparse/internal/record"
	"github.com/urlparse/urlparse/cmd/urlparse/internal/value"
	"github.com/urlparse/urlparse/internal/escape"
	"github.com/urlparse/urlparse/internal/scan"
)

// A directiveCutter cuts lines, and notes for each the "#Fields:" directive that it stands under.
// The block's notes are the layouts, and a record's note is the number of its own.
type directiveCutter struct {
	lines  record.Rows
	column string
	layout *w3cLayout // nil before the first directive
}

func (c *directiveCutter) Cut(r *record.Reader, b *record.Block) error {
	err := c.lines.Cut(r, b)
	layouts, text := []*w3cLayout{c.layout}, r.Pending()
	for i := range b.Records {
		line := &b.Records[i]
		// --comment cannot skip this one, since the log cannot be read without it.
		if text[line.Start] == '#' && line.Kind != record.Bad {
			if list, ok := strings.CutPrefix(line.In(text), "#Fields:"); ok {
				c.layout = newLayout(list, c.column)
				layouts, line.Kind = append(layouts, c.layout), record.Title
			} else if line.Kind == record.Data {
				line.Kind = record.Title
			}
		}
		line.Note = int32(len(layouts) - 1)
	}
	b.Notes = layouts
	return err
}

func layoutOf(b *record.Batch, u *record.URL) *w3cLayout {
	return b.Block.Notes.([]*w3cLayout)[u.Record.Note]
}

// A w3cLayout says how to read the lines under one "#Fields:" directive, as IIS and CloudFront write them.
type w3cLayout struct {
	names        []string
	url          w3cColumn
	isCloudFront bool
}

// A w3cColumn holds the numbers, from 1, of a field and of the one that has its query. Zero is none.
type w3cColumn struct {
	field, queryField int
	isTarget          bool
}

func newLayout(list, column string) *w3cLayout {
	const longest = 1 << 20
	l := &w3cLayout{names: strings.Fields(strings.Clone(list[:min(len(list), longest)]))} // The next read overwrites the window.
	for i, name := range l.names {
		l.names[i] = columnNamed(name)
	}
	l.url, l.isCloudFront = l.find(column), slices.Contains(l.names, "x-edge-location")
	return l
}

func (l *w3cLayout) find(name string) w3cColumn {
	number := func(name string) int { return slices.Index(l.names, name) + 1 }
	switch {
	case name != requestColumn || number(name) > 0:
		return w3cColumn{field: number(name), isTarget: name == "cs-uri" || name == "cs-uri-stem"}
	case number("cs-uri") > 0:
		return w3cColumn{field: number("cs-uri"), isTarget: true}
	}
	return w3cColumn{number("cs-uri-stem"), number("cs-uri-query"), true}
}

// addURL takes the whole line for the cell, since a URL may stand in two fields. The cell stands for that URL alone.
func (l *w3cLayout) addURL(b *record.Batch, r *record.Record, line string) error {
	if b.HasColumn.Note(l.url.field > 0); l.url.field == 0 {
		return nil
	}
	text, err := l.read(line, l.url)
	if text != "" && err == nil {
		b.AddDecoded(r, r.Span, text, l.url.isTarget)
	}
	return err
}

// read returns a field, with its query after it if that is a field of its own.
func (l *w3cLayout) read(line string, column w3cColumn) (string, error) {
	_, text, err := l.field(line, column.field)
	if column.queryField == 0 || err != nil {
		return text, err
	}
	text = escapeStem(text)
	_, query, err := l.field(line, column.queryField)
	if query != "" && text != "" {
		text += "?" + query
	}
	return text, err
}

func (l *w3cLayout) value(line, name string) value.Value {
	column := l.find(name)
	if column.field == 0 {
		return value.Value{}
	}
	text, _ := l.read(line, column) // A field that is lacking is empty.
	return value.String(text)
}

func (l *w3cLayout) appendLine(dst []byte, line string, changes []escape.Edit) []byte {
	url, _ := l.read(line, l.url) // It was read before, and so were its fields.
	url = string((*escape.Syntax)(nil).AppendEdited(nil, url, changes))
	var edits []escape.Edit
	if l.url.queryField > 0 {
		var query string
		url, query, _ = strings.Cut(url, "?")
		edits = l.appendEdit(edits, line, l.url.queryField, query)
		if _, old, _ := l.field(line, l.url.field); url == escapeStem(old) {
			url = old
		}
	}
	edits = l.appendEdit(edits, line, l.url.field, url)
	slices.SortFunc(edits, func(a, b escape.Edit) int { return a.Start - b.Start })
	return (*escape.Syntax)(nil).AppendEdited(dst, line, edits)
}

// appendEdit puts text in quotes if the old field had them, or if it could not be read back without.
func (l *w3cLayout) appendEdit(edits []escape.Edit, line string, field int, text string) []escape.Edit {
	span, old, _ := l.field(line, field)
	if text == old {
		return edits
	}
	text = string(record.AppendWithoutControls(nil, cmp.Or(text, "-")))
	if l.isCloudFront {
		written := span.In(line)
		text = string(cloudFront.AppendEdited(nil, written, escape.Changes(cloudFront.Unescape(written), text)))
	}
	if l.fieldEnds(line).OccursIn(text) || text[0] == '"' || strings.HasPrefix(span.In(line), `"`) {
		text = string(value.AppendQuoted(nil, text))
	}
	return append(edits, escape.Edit{Start: span.Start, End: span.End, Text: text})
}

// escapeStem keeps a path that was logged decoded from running into its query.
var escapeStem = strings.NewReplacer("?", "%3F", "#", "%23").Replace

var tabs = scan.AnyOf("\t")

// fieldEnds returns what stands between a line's fields. Where that is tabs, as in CloudFront's logs, a space is text.
// A line of spaces may still have tabs after its last field, such as those of --keep-record.
func (l *w3cLayout) fieldEnds(line string) *scan.Class {
	first, _, hasTabs := strings.Cut(line, "\t")
	if hasTabs && strings.Count(line, "\t") >= len(l.names)-1 && strings.Count(first, " ") < max(len(l.names)-1, 1) {
		return tabs
	}
	return record.Blanks
}

// field returns the nth field, with any quotes, and its text, which is empty if it is "-".
func (l *w3cLayout) field(line string, n int) (span record.Span, text string, _ error) {
	ends, isQuoted := l.fieldEnds(line), false
	span.End = -1
	for count := range n {
		span.Start = span.End + 1
		if ends != tabs {
			span.Start = record.SkipBlanks(line, span.Start)
		}
		if span.Start > len(line) || span.Start == len(line) && ends != tabs {
			return span, "", fmt.Errorf("the line has %d fields, fewer than #Fields lists", count)
		}
		if isQuoted = strings.HasPrefix(line[span.Start:], `"`); isQuoted {
			span.End = value.ClosingQuote(line, span.Start) + 1
			isQuoted = span.End > 0 && (span.End == len(line) || ends.Has(line[span.End]))
		}
		if !isQuoted {
			span.End = span.Start + ends.Index(line[span.Start:])
		}
	}
	if text = span.In(line); isQuoted {
		text = value.Quoted.Unescape(span.Inside().In(line))
	}
	if l.isCloudFront {
		text = cloudFront.Unescape(text)
	}
	if text == "-" {
		text = ""
	}
	return span, text, nil
}
