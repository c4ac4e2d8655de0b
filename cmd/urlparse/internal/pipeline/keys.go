package pipeline

import (
	"strings"

	"github.com/urlparse/urlparse/cmd/urlparse/internal/value"
	"github.com/urlparse/urlparse/internal/alias"
)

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

// key returns one that lasts until the list is cleared.
func (l *keyList) key(i int) string {
	if i == 0 {
		return alias.View(l.text[:l.ends[0]])
	}
	return alias.View(l.text[l.ends[i-1]:l.ends[i]])
}

func (l *keyList) clear() { l.text, l.ends = reused(l.text), l.ends[:0] }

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
