package output

import "github.com/urlparse/urlparse/cmd/urlparse/internal/value"

func init() {
	Choices = append(Choices, Choice{"json", "print JSON Lines", func(s Schema, st Style) (Format, error) { return newJSON(s, st), nil }})
}

// jsonLines writes a single value as a string, a row as an object, and a URL's parameters as an array of arrays.
type jsonLines struct {
	Style
	shape Shape

	// nulls is a line in which every member is null, and nullAt where each null starts.
	nulls  string
	nullAt []int
}

func newJSON(s Schema, st Style) Format {
	f := &jsonLines{Style: st, shape: s.Shape}
	line, opener := []byte(nil), byte('{')
	for _, name := range s.Columns {
		line, opener = append(st.AppendJSON(append(line, opener), value.String(name)), ':'), ','
		f.nullAt, line = append(f.nullAt, len(line)), append(line, "null"...)
	}
	f.nulls = string(line) + "}\n"
	return f
}

func (f *jsonLines) Frame() Frame { return Frame{Blank: "\n", IsByURL: f.shape == Parameters} }

func (f *jsonLines) Append(dst []byte, values []value.Value) []byte {
	if f.shape == Parameters {
		return append(f.appendArrays(dst, values), '\n')
	}
	for ; len(values) > 0; values = values[len(f.nullAt):] {
		if f.shape == Single {
			dst = append(f.AppendJSON(dst, values[0]), '\n')
		} else {
			dst = f.appendObject(dst, values)
		}
	}
	return dst
}

func (f *jsonLines) appendObject(dst []byte, values []value.Value) []byte {
	copied := 0
	for i, at := range f.nullAt {
		v := &values[i]
		if v.Kind == value.Missing {
			continue
		}
		dst, copied = append(dst, f.nulls[copied:at]...), at+len("null")
		dst = f.AppendJSON(dst, *v)
	}
	return append(dst, f.nulls[copied:]...)
}

func (f *jsonLines) appendArrays(dst []byte, values []value.Value) []byte {
	dst = append(dst, '[')
	for i, v := range values {
		switch {
		case i == 0:
			dst = append(dst, '[')
		case i%len(f.nullAt) == 0:
			dst = append(dst, "],["...)
		default:
			dst = append(dst, ',')
		}
		dst = f.AppendJSON(dst, v)
	}
	if len(values) > 0 {
		dst = append(dst, ']')
	}
	return append(dst, ']')
}
