package urlparse

import (
	"cmp"
	"fmt"
	"reflect"
	"slices"

	"github.com/urlparse/urlparse/internal/pyrepr"
)

// EncodeAny is Python's urlencode for names and values that are not all strings.
//
// The query is a [][2]any, [Pairs], [Fields], or a map with string keys such as
// [net/url.Values], which is written in the order of its keys.
//
// A name or value is nil, a [fmt.Stringer], or by its kind a string, []byte, bool, integer
// or float, or a slice of those. It is written as Python's str() writes it: None, True, 1.0,
// 1e+16 and, without DoSeq, ['a', b'b']. Any other type is an [ErrField].
func (e QueryEncoder) EncodeAny(query any) (string, error) {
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

func entriesOf(query any) (entries [][2]any, _ error) {
	switch query := query.(type) {
	case [][2]any:
		return query, nil
	case []Pair:
		return entriesOf(Pairs(query))
	case []Field:
		return entriesOf(Fields(query))
	case Pairs:
		for _, pair := range query {
			entries = append(entries, [2]any{pair.Name, pair.Value})
		}
		return entries, nil
	case Fields:
		for _, field := range query {
			entries = append(entries, [2]any{field.Name, field.Values})
		}
		return entries, nil
	}
	m := reflect.ValueOf(query)
	if m.Kind() != reflect.Map || m.Type().Key().Kind() != reflect.String {
		return nil, fmt.Errorf("%w: a query cannot be a %T: want [][2]any, Pairs, Fields or a map with string keys", ErrField, query)
	}
	keys := m.MapKeys()
	slices.SortFunc(keys, func(a, b reflect.Value) int { return cmp.Compare(a.String(), b.String()) })
	for _, key := range keys {
		entries = append(entries, [2]any{key.Interface(), m.MapIndex(key).Interface()})
	}
	return entries, nil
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
