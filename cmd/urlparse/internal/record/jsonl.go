package record

import (
	"errors"
	"fmt"
	"regexp"
	"strings"

	"github.com/urlparse/urlparse/cmd/urlparse/internal/value"
	"github.com/urlparse/urlparse/internal/syntax"
)

// Neither "[2026-03-01] text" nor "{name}/a" is the start of JSON.
var jsonStart = regexp.MustCompile(`^(?:\{\s*(?:["}]|$)|\[\s*(?:["{\[\]]|$|(?:-?[\d.]+|null|true|false)\s*,))`)

func init() {
	addFormat(&format{
		name: "jsonl",
		check: func(o *Options) error {
			if o.Column == "" && !o.Find {
				return errors.New("needs --column or --find")
			}
			return checkNamesOnly(o)
		},
		matchesFirstLine: jsonStart.MatchString,
		advice:           "looks like JSON, but is read as lines: use --column NAME for one member, or --find for every link",
		open: func(r *Reader) (parser, error) {
			if r.isJSONDocument() {
				return openJSON(r)
			}
			return newJSONParser(r.options), nil
		},
	})
}

// isJSONDocument reports whether JSON that starts like this is not one record a line.
func (r *Reader) isJSONDocument() bool {
	o, line := r.options, r.firstLine()
	step, _, _ := strings.Cut(o.Column, ".")
	switch {
	case line == "{" || line == "[":
		return true
	case strings.HasPrefix(line, "[") && step != "*" && syntax.NotDigit.OccursIn(step):
		return true
	case o.Format != "":
		return false
	case hasWildcard(o.Column) && r.extension() != ".jsonl" && r.extension() != ".ndjson" && !r.hasSecondLine():
		return true
	}
	return !isJSONValue(line) && startsAsJSON(r.window.pending()) && (len(line) > MaxSize || len(r.firstLines(2)) == 2)
}

// A jsonParser reads records that are one JSON value each.
type jsonParser struct {
	*Options
	cells    jsonQuery
	steps    []string // of the path, if it leads to one value
	isTarget bool
}

func newJSONParser(o *Options) *jsonParser {
	p := &jsonParser{Options: o, cells: queryCells(o), isTarget: o.holdsTargets()}
	if p.cells.findsOne {
		p.steps = strings.Split(o.Column, ".")
	}
	return p
}

var errJSONScalar = errors.New("the line is not a JSON object or array")

func (p *jsonParser) findCells(r *Record) {
	text := trimBlanks(r.Text)
	if text == "" {
		return
	}
	err := p.addCells(r, 0)
	if err == nil && text[0] != '{' && text[0] != '[' && p.Column != "" {
		err = errJSONScalar
	}
	if err != nil {
		r.refuse(err)
	}
}

// addCells reads the record from an offset on. It adds nothing if that is not valid JSON.
func (p *jsonParser) addCells(r *Record, from int) error {
	json := withoutPadding(r.Text[from:], padding)
	json = Span{from + json.Start, from + json.End}
	if found, ok := fastFind(json.in(r.Text), p.steps); ok {
		p.addValues(r, json.Start, []Span{found}, true)
		return nil
	}
	return walkLine(json.in(r.Text), p.cells, func(found []Span, foundPath bool) { p.addValues(r, json.Start, found, foundPath) })
}

// addValues makes cells of what a walker found, in text that starts at an offset of the record.
func (p *jsonParser) addValues(r *Record, offset int, found []Span, foundPath bool) {
	r.HasColumn, r.LacksColumn = foundPath, !foundPath
	for _, span := range found {
		span = Span{offset + span.Start, offset + span.End}
		if err := p.addValue(r, span); err != nil && p.cells.findsOne {
			r.refuse(err)
			return
		} else if err != nil {
			r.addCell(span, "").Err = err
		}
	}
	if p.BaseColumn != "" && len(r.Cells) > 0 {
		raw := findJSONValue(r.Text, p.BaseColumn)
		base, err := jsonText(raw, p.BaseColumn)
		r.Base, r.LacksBase = trimBlanks(base), raw == ""
		if err != nil {
			r.refuse(err)
		}
	}
}

func (p *jsonParser) addValue(r *Record, span Span) error {
	if p.Find {
		r.addEscaped(inQuotes(span), jsonEscaping, columnValue)
		return nil
	}
	text, err := jsonText(span.in(r.Text), p.Column)
	// nginx writes "-" for nothing, in JSON too.
	if text != "" && (text != "-" || p.Verbatim) {
		c := r.addCellOrTarget(inQuotes(span), text)
		c.escaping, c.isTarget = jsonEscaping, c.isTarget || p.isTarget
	}
	return err
}

// jsonText returns the content of a string, and "" for null or nothing.
func jsonText(raw, name string) (string, error) {
	found := "a number"
	switch {
	case raw == "" || raw == "null":
		return "", nil
	case raw[0] == '"':
		inside := raw[1 : len(raw)-1]
		text := jsonEscaping.unescape(inside)
		if len(text) < len(inside) && strings.Contains(text, "\uFFFD") && hasLoneSurrogate(inside) {
			return "", errLoneSurrogate
		}
		return text, nil
	case raw[0] == '{':
		found = "an object"
	case raw[0] == '[':
		found = "an array"
	case raw == "true" || raw == "false":
		found = raw
	}
	return "", fmt.Errorf("%s is %s, not a string", name, found)
}

// findJSONValue returns the value at a path in a valid record, or "". Of an object or array it returns at least the start.
func findJSONValue(record, path string) (raw string) {
	record = trimBlanks(record)
	_ = walkLine(record, queryOne(path), func(found []Span, _ bool) { // What is not valid has no such value.
		if len(found) > 0 {
			raw = found[0].in(record)
		}
	})
	return raw
}

func (p *jsonParser) findColumn(r *Record, name string) value.Value {
	switch raw := findJSONValue(r.Text, name); {
	case raw == "" || raw == "null" || raw == "{" || raw == "[":
		return value.Value{}
	case raw[0] == '"':
		return value.String(jsonEscaping.unescape(raw[1 : len(raw)-1]))
	default:
		return value.Value{Text: raw, Kind: value.Literal}
	}
}

func (p *jsonParser) appendChanged(dst []byte, r *Record, changes []Change) []byte {
	if p.Find {
		return replaceInCells(dst, r, changes)
	}
	return rewriteCells(dst, r, changes, func(dst []byte, _ *Cell, text string) []byte { return p.Quoting.AppendJSONText(dst, text) })
}

// appendWithFields adds members to an object, and elements to an array. Any other value has no room for them.
func (p *jsonParser) appendWithFields(dst []byte, r *Record, names []string, values []value.Value) []byte {
	closer := withoutPadding(r.Text, padding).End - 1
	if closer < 0 || r.Text[closer] != '}' && r.Text[closer] != ']' {
		return append(dst, r.Text...)
	}
	body := strings.TrimRight(r.Text[:closer], " \t\r\n")
	dst = append(dst, body...)
	for i, v := range values {
		if last := dst[len(dst)-1]; last != '{' && last != '[' {
			dst = append(dst, ',')
		}
		if r.Text[closer] == '}' {
			isTaken := func(name string) bool { return strings.Contains(r.Text, name) && findJSONValue(r.Text, name) != "" }
			dst = append(p.Quoting.AppendJSON(dst, value.String(freeName(names[i], isTaken))), ':')
		}
		dst = p.Quoting.AppendJSON(dst, v)
	}
	return append(dst, r.Text[len(body):]...)
}
