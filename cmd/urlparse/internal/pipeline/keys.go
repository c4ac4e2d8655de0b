package pipeline

import (
	"strings"

	"github.com/urlparse/urlparse/cmd/urlparse/internal/value"
	"github.com/urlparse/urlparse/internal/alias"
)

// Whether a row is new, and how often it has occurred, depends on earlier records.
// So a worker only makes a key of each row, and the keys are looked up in the input's order.

// In a key, each value ends with two bytes: a zero, and its kind. A zero inside a value is escaped. So keys sort as their rows do.
const endOfText, endOfLiteral, escapedZero = "\x00\x00", "\x00\x01", "\x00\x02"

// A keyList holds the keys of a batch.
type keyList struct {
	text []byte
	ends []int
}

func (l *keyList) add(key string) {
	l.text = append(l.text, key...)
	l.ends = append(l.ends, len(l.text))
}

func (l *keyList) addRow(row []value.Value) {
	for i := range row {
		text, end := row[i].Text, endOfText
		if strings.IndexByte(text, 0) >= 0 {
			text = strings.ReplaceAll(text, "\x00", escapedZero)
		} else if row[i].Kind == value.Literal {
			end = endOfLiteral
		}
		l.text = append(append(l.text, text...), end[0], end[1])
	}
	l.ends = append(l.ends, len(l.text))
}

// appendAll appends keys that last until the list is used again.
func (l *keyList) appendAll(keys []string) []string {
	start := 0
	for _, end := range l.ends {
		keys, start = append(keys, alias.View(l.text[start:end])), end
	}
	return keys
}

// appendRowOf gives a missing value for an empty one too, since the two have one key.
func appendRowOf(values []value.Value, key string) []value.Value {
	for start, at := 0, 0; at < len(key); at += len(endOfText) {
		at += strings.IndexByte(key[at:], 0)
		if end := key[at:][:len(endOfText)]; end != escapedZero {
			v := value.Optional(strings.ReplaceAll(key[start:at], escapedZero, "\x00"))
			if end == endOfLiteral {
				v.Kind = value.Literal
			}
			values, start = append(values, v), at+len(end)
		}
	}
	return values
}

// A Set holds the keys that have been seen.
type Set struct{ keys *keySet }

// NewSet returns a set that has seen nothing.
func NewSet() *Set { return &Set{newKeySet(0)} }

// Has reports whether a key of [Rows.SetKey] has been seen. It is safe for concurrent use once the set's job has ended.
func (s *Set) Has(key string) bool { return s.keys.has(key) }

// add appends for each key whether it is new.
func (s *Set) add(areNew []bool, keys []string) []bool {
	s.keys.addAll(keys, func(_ []byte, isNew bool) { areNew = append(areNew, isNew) })
	return areNew
}
