package json

import (
	"strings"

	"github.com/urlparse/urlparse/cmd/urlparse/internal/record"
	"github.com/urlparse/urlparse/cmd/urlparse/internal/value"
	"github.com/urlparse/urlparse/internal/escape"
)

// This file reads and adds the other members of a record.

// IsObject reports whether a line is one JSON object.
func IsObject(line string) bool {
	return strings.HasPrefix(record.Trim(line), "{") && isValue(record.Trim(line))
}

// findValue returns the value at a path in a valid record, or "". Of an object or array it returns at least the start.
func findValue(text, path string) (raw string, _ error) {
	text = record.Trim(text)
	err := walkLine(text, queryOne(path), func(found []record.Span, _ bool) {
		if len(found) > 0 {
			raw = found[0].In(text)
		}
	})
	return raw, err
}

// FindColumn takes a path that starts at the record.
func (p *Parser) FindColumn(b *record.Batch, u *record.URL, path string) (value.Value, error) {
	switch raw, err := findValue(u.Record.In(b.Text), path); {
	case raw == "" || raw == "null" || raw == "{" || raw == "[":
		return value.Value{}, err
	case raw[0] == '"':
		return value.String(escape.JSON.Unescape(raw[1 : len(raw)-1])), nil
	default:
		return value.Value{Text: raw, Kind: value.Literal}, nil
	}
}

// AppendWithFields adds members to an object, and elements to an array. Any other value has no room for them.
func (p *Parser) AppendWithFields(dst []byte, b *record.Batch, r *record.Record, names []string, values []value.Value) []byte {
	text := r.In(b.Text)
	closer := record.WithoutPadding(text).End - 1
	if closer < 0 || text[closer] != '}' && text[closer] != ']' {
		return append(dst, text...)
	}
	isTaken := func(name string) bool {
		if !strings.Contains(text, name) {
			return false
		}
		raw, err := findValue(text, name)
		return raw != "" || err != nil
	}
	body := strings.TrimRight(text[:closer], " \t\r\n")
	dst = append(dst, body...)
	for i, v := range values {
		if last := dst[len(dst)-1]; last != '{' && last != '[' {
			dst = append(dst, ',')
		}
		if text[closer] == '}' {
			dst = append(b.Quoting.AppendJSON(dst, value.String(record.FreeName(names[i], isTaken))), ':')
		}
		dst = b.Quoting.AppendJSON(dst, v)
	}
	return append(dst, text[len(body):]...)
}
