package pipeline

import "github.com/urlparse/urlparse/cmd/urlparse/internal/output"

// A printer writes rows alone.
type printer struct{ format output.Format }

func (s printer) Write(out *Results, b *Batch, part Part) {
	for i := part.URLs.Start; i < part.URLs.End; i++ {
		if out.Accept(b, &b.URLs[i]) {
			out.Text = s.format.Append(out.Text, b.RowsOf(i))
			out.FlushIfFull()
		}
	}
}
