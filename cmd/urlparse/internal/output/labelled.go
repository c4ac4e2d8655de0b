package output

import (
	"fmt"

	"github.com/urlparse/urlparse/cmd/urlparse/internal/value"
)

// labelled writes a line for each value that is there, after its column's name.
type labelled struct {
	byURL
	Schema
	Style
}

func (f labelled) Append(dst []byte, values []value.Value) []byte {
	for i, v := range values {
		if v.Kind != value.Missing {
			dst = f.line(append(dst, f.paint(faint, fmt.Sprintf("%-10s", f.Columns[i%len(f.Columns)]))...), v.Text)
		}
	}
	if !f.IsAlone {
		dst = append(dst, '\n')
	}
	return dst
}
