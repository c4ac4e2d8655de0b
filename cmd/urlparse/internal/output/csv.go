package output

import (
	"errors"

	"github.com/urlparse/urlparse/cmd/urlparse/internal/value"
)

func init() {
	Choices = append(Choices, Choice{"csv", "print a header and rows of CSV (RFC 4180)", newCSV})
}

type csvRows struct {
	Style
	columns []string
}

func newCSV(s Schema, st Style) (Format, error) {
	if s.Shape == Parameters && st.Aligned {
		return nil, errors.New("--csv has a row for each parameter, and so cannot be --aligned: use --json, or split --get query:NAME")
	}
	return &csvRows{st, s.Columns}, nil
}

func (f *csvRows) Frame() Frame {
	names := make([]value.Value, len(f.columns))
	blank := string(f.Append(nil, names))
	for i, name := range f.columns {
		names[i] = value.String(name)
	}
	return Frame{Header: string(f.Append(nil, names)), Blank: blank}
}

func (f *csvRows) Append(dst []byte, values []value.Value) []byte {
	start, width := len(dst), len(f.columns)
	for ; len(values) > 0; values = values[width:] {
		for _, v := range values[:width] {
			// Readers pass over an empty line, so an empty cell that is alone needs quotes.
			dst = append(f.AppendCSV(dst, v.Text, ",", width == 1 && v.Text == ""), ',')
		}
		dst = append(dst[:len(dst)-1], '\r', '\n')
	}
	return f.MakeSafe(dst, start)
}
