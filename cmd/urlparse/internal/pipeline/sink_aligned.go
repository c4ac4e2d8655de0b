package pipeline

import "github.com/urlparse/urlparse/cmd/urlparse/internal/record"

// aligned wraps a sink, and writes a blank row for each record of which that writes nothing.
type aligned struct {
	Sink
	blank string
}

func (s aligned) Write(out *Results, b *Batch, part Part) {
	for part := range part.eachRecord(b) {
		before := out.total()
		if s.Sink.Write(out, b, part); out.total() == before && part.Records[0].Kind <= record.Bad {
			out.Text = append(out.Text, s.blank...)
		}
	}
}
