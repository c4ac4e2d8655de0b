package urlparse

import (
	"fmt"
	"reflect"

	"github.com/urlparse/urlparse/internal/pyrepr"
)

// EncodeAny is Python's urlencode for names and values that are not all strings.
//
// The query is one of these:
//   - a slice or array of pairs, each a [Pair], a [Field] or an array of two, as in [][2]any and [][2]string;
//   - any map, which is written in the order of its keys, numbers first;
//   - an [iter.Seq2] of a string and a string, []string or any.
//
// A name or value is nil, a [fmt.Stringer], or by its kind a string, []byte, bool, integer or
// float, or a slice or array of those. It is written as Python's str() writes it: None, True, 1.0,
// 1e+16 and, without DoSeq, ['a', b'b']. Any other type is an [ErrField].
//
// A [net/url.Values] is always written as under DoSeq. Other lists need it, as in
// Python: without it, the [Fields] of a=1 are written a=%5B%271%27%5D, which is ['1'].
func (e QueryEncoder) EncodeAny(query any) (string, error) {
	e.DoSeq = e.DoSeq || isURLValues(query)
	entries, err := entriesOf(query)
	if err != nil {
		return "", err
	}
	w, err := e.newWriter()
	for i := 0; i < len(entries) && err == nil; i++ {
		err = w.writeAny(i, entries[i][0], entries[i][1])
	}
	return w.result(err)
}

// isURLValues goes by the type's name, since importing net/url would link it into every program.
func isURLValues(query any) bool {
	t := reflect.TypeOf(query)
	return t != nil && t.PkgPath() == "net/url" && t.Name() == "Values"
}

func (w *queryWriter) writeAny(index int, name, value any) error {
	items := []any{name, value}
	if elements, isList := pyrepr.Elements(value); isList && w.DoSeq {
		items = append(items[:1], elements...)
	}
	operands := make([]operand, len(items))
	for i, item := range items {
		text, isBytes, err := pyrepr.Str(item)
		if err != nil {
			return fmt.Errorf("%w at index %d: %w", ErrField, index, err)
		}
		operands[i] = operand{text, isBytes}
	}
	return w.write(index, operands[0], operands[1:]...)
}
