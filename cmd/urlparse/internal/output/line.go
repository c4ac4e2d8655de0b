package output

import "github.com/urlparse/urlparse/cmd/urlparse/internal/value"

// oneALine writes each value as a line.
type oneALine struct {
	lines
	Style
}

func (f *oneALine) Append(dst []byte, values []value.Value) []byte {
	if !f.Terminal {
		if rows, ok := fastRows(dst, values, 1, value.BreaksLine); ok {
			return rows
		}
	}
	for _, v := range values {
		dst = f.line(dst, v.Text)
	}
	return dst
}

// joined writes the values of all URLs as one query.
type joined struct{ Style }

func (joined) Frame() Frame { return Frame{Separator: "&", Footer: "\n"} }

func (f joined) Append(dst []byte, values []value.Value) []byte {
	for _, v := range values {
		dst = f.escaped(append(dst, '&'), v.Text, value.AppendLine)
	}
	return dst
}
