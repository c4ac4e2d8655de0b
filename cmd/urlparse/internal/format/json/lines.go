// Package json finds the value at a path, in JSON Lines or in a JSON document.
package json

import (
	"errors"
	"fmt"
	"regexp"
	"strings"
	"unicode/utf8"

	"github.com/urlparse/urlparse/cmd/urlparse/internal/record"
	"github.com/urlparse/urlparse/cmd/urlparse/internal/source"
	"github.com/urlparse/urlparse/internal/escape"
	"github.com/urlparse/urlparse/internal/syntax"
)

// Neither "[2026-03-01] text" nor "{name}/a" is the start of JSON.
var jsonStart = regexp.MustCompile(`^(?:\{\s*(?:["}]|$)|\[\s*(?:["{\[\]]|$|(?:-?[\d.]+|null|true|false)\s*,))`)

func init() {
	record.AddFormat(&record.Format{
		Name: "jsonl", Open: openLines, HasName: record.HasExtension(".jsonl", ".ndjson"), HasColumns: true,
		Matches: func(r *record.Reader) bool { return jsonStart.MatchString(r.FirstLine()) },
	})
}

func openLines(r *record.Reader) (record.Parser, error) {
	switch {
	case IsDocument(r):
		return r.OpenAs("json")
	case r.Column == "" && r.Format == "":
		return r.OpenAs(record.Text) // A log may start with a line of JSON, and go on in prose.
	}
	return NewParser(r.File), nil
}

// IsDocument reports whether JSON that starts like this is not one record a line.
func IsDocument(r *record.Reader) bool {
	line := r.FirstLine()
	step, _, _ := strings.Cut(r.Column, ".")
	switch {
	case line == "{" || line == "[":
		return true
	case strings.HasPrefix(line, "[") && step != "*" && syntax.NotDigit.OccursIn(step):
		return true
	case r.Format != "" || record.HasExtension(".jsonl", ".ndjson")(r.PlainName()):
		return false
	case record.HasWildcard(r.Column) && !hasSecondLine(r):
		return true
	}
	line = wholeFirstLine(r)
	if r.Column == "" && (strings.HasPrefix(line, "[") || len(line) >= source.ReadSize) && !hasSecondLine(r) {
		return startsAsJSON(r.Pending())
	}
	return !isValue(wholeFirstLine(r)) && startsAsJSON(r.Pending()) && (len(line) > source.MaxRecord || hasSecondLine(r))
}

// wholeFirstLine waits for the line's end, however far off it is.
func wholeFirstLine(r *record.Reader) string {
	text := func() string { return strings.TrimLeft(r.Pending(), " \t\r\n") }
	for searched := 0; !record.LineBreaks.OccursIn(text()[searched:]); {
		if searched = len(text()); !r.Fill() {
			break
		}
	}
	return text()[:record.LineBreaks.Index(text())]
}

// hasSecondLine waits for it.
func hasSecondLine(r *record.Reader) bool {
	for size := len(wholeFirstLine(r)); len(strings.TrimSpace(r.Pending())) <= size; {
		if !r.Fill() {
			return false
		}
	}
	return true
}

// A Parser reads records that are one JSON value each.
type Parser struct {
	record.EscapedCells
	file     *record.File
	cells    query
	steps    []string // of the path, if it leads to one value
	isTarget bool
}

// NewParser returns the parser of a file of JSON Lines.
func NewParser(f *record.File) *Parser {
	f.Searches = f.Searches || f.Column == ""
	p := &Parser{file: f, cells: queryCells(f), isTarget: f.HoldsTargets()}
	if p.cells.findsOne {
		p.steps = strings.Split(f.Column, ".")
	}
	return p
}

var errScalar = errors.New("the line is not a JSON object or array")

// Parse takes each line by itself.
func (p *Parser) Parse(b *record.Batch) {
	for r, line := range b.Data {
		span := record.WithoutPadding(line)
		text, offset := span.In(line), r.Start+span.Start
		if text == "" {
			continue
		}
		if found, ok := fastFind(text, p.steps); ok {
			p.addValues(b, r, offset, []record.Span{found}, true)
			continue
		}
		err := walkLine(text, p.cells, func(found []record.Span, foundPath bool) { p.addValues(b, r, offset, found, foundPath) })
		if err == nil && text[0] != '{' && text[0] != '[' && b.Column != "" {
			err = errScalar
		}
		if err != nil {
			b.Refuse(r, err)
		}
	}
}

// addValues adds what a walker found, in text that starts at an offset of the batch's.
func (p *Parser) addValues(b *record.Batch, r *record.Record, offset int, found []record.Span, foundPath bool) {
	b.HasColumn.Note(foundPath)
	for _, span := range found {
		span = span.Plus(offset)
		raw := span.In(b.Text)
		if len(raw) > len(`"-"`) && raw[0] == '"' && !b.IsRewritten && strings.IndexByte(raw, '\\') < 0 {
			b.AddCell(r, span.Inside(), nil, p.isTarget) // It has no escapes, and gets none.
			continue
		}
		switch err := p.checkString(raw); {
		case err != nil && p.cells.findsOne:
			b.Refuse(r, err)
		case err != nil:
			b.Add(r, span, "").Err = err
		case raw == "null" || raw == `""` || raw == `"-"` && !b.Verbatim: // nginx writes "-" for nothing, in JSON too.
		default:
			b.AddCell(r, span.Inside(), escape.JSON, p.isTarget)
		}
	}
}

// checkString lets null pass too.
func (p *Parser) checkString(raw string) error {
	found := "a number"
	switch raw[0] {
	case '"':
		if !p.cells.findsStrings && hasLoneSurrogate(raw) {
			return errors.New("the string holds half of a surrogate pair")
		}
		return nil
	case 'n':
		return nil
	case '{':
		found = "an object"
	case '[':
		found = "an array"
	case 't', 'f':
		found = raw
	}
	return fmt.Errorf("%s is %s, not a string", p.file.Column, found)
}

// hasLoneSurrogate reports whether a string has an escape that no text can hold.
func hasLoneSurrogate(raw string) bool {
	for start, e := escape.JSON.Next(raw); e.Size > 0; start, e = escape.JSON.Next(raw) {
		if e.Rune == utf8.RuneError && !strings.EqualFold(raw[start:start+e.Size], `\ufffd`) {
			return true
		}
		raw = raw[start+e.Size:]
	}
	return false
}
