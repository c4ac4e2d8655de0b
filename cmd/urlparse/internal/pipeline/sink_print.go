package pipeline

import "github.com/urlparse/urlparse/cmd/urlparse/internal/output"

// A printer writes rows alone.
type printer struct {
	format output.Format
	atOnce int // how many URLs' rows the format is given in one call
}

func newPrinter(format output.Format) printer {
	if format.Frame().IsByURL {
		return printer{format, 1}
	}
	return printer{format, 64}
}

func (s printer) Write(out *Results, b *Batch, part Part) {
	for first := part.URLs.Start; first < part.URLs.End; {
		end := first + 1
		if out.Accept(b, &b.URLs[first]) {
			for end < min(part.URLs.End, first+s.atOnce) && b.URLs[end].Err == nil {
				end++
			}
			out.Text = s.format.Append(out.Text, b.Values[b.rowsStart(first):b.rowsStart(end)])
			out.FlushIfFull()
		}
		first = end
	}
}
