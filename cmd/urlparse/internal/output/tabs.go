package output

import (
	"github.com/urlparse/urlparse/cmd/urlparse/internal/value"
	"github.com/urlparse/urlparse/internal/alias"
	"github.com/urlparse/urlparse/internal/scan"
)

// tabs writes a line of tab-separated fields for each row or, if aligned, for all of a URL's rows.
type tabs struct {
	Style
	width int
}

func (f *tabs) Frame() Frame { return Frame{Blank: "\n", IsByURL: f.Aligned} }

func (f *tabs) Append(dst []byte, values []value.Value) []byte {
	if !f.Aligned && !f.Terminal {
		if rows, ok := fastRows(dst, values, f.width, value.BreaksColumn); ok {
			return rows
		}
	}
	column := 0
	for i := range values {
		dst = append(f.escaped(dst, values[i].Text, value.AppendColumn), '\t')
		column++
		if i == len(values)-1 || column == f.width && !f.Aligned {
			dst[len(dst)-1], column = '\n', 0
		}
	}
	return dst
}

// fastRows takes rows in which no value has a special byte, and looks for those once in all that it wrote. A format's Append takes the rest.
func fastRows(dst []byte, values []value.Value, width int, special *scan.Class) (_ []byte, ok bool) {
	start, column := len(dst), 0
	for i := range values {
		end := byte('\t')
		if column++; column == width {
			end, column = '\n', 0
		}
		dst = append(append(dst, values[i].Text...), end)
	}
	return dst, special.Count(alias.View(dst[start:])) == len(values)
}
