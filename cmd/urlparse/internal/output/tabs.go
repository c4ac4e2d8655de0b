package output

import "github.com/urlparse/urlparse/cmd/urlparse/internal/value"

// tabs writes a line of tab-separated fields for each row or, if aligned, for all of a URL's rows.
type tabs struct {
	lines
	Style
	width int
}

func (f *tabs) Append(dst []byte, values []value.Value) []byte {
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
