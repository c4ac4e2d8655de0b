package pipeline

import "github.com/urlparse/urlparse/cmd/urlparse/internal/record"

// Selecting writes a record that has any row as it is, and the others not at all.
var Selecting = &Keeping{Help: "write whole records, and not their URLs alone", New: newSelector, NeedsRecords: true}

func newSelector(_ *Job, f *record.File) (Sink, error) {
	if f.IsDocument && !f.HasLines || f.IsArgument && f.Layout == record.Lines {
		return nil, nil // Its records are no use alone, or are no more than their URLs.
	}
	return selector{}, nil
}

type selector struct{}

func (selector) Write(out *Results, b *Batch, part Part) {
	for part := range part.eachRecord(b) {
		isWanted := part.Records[0].Kind == record.Header || part.Records[0].Kind == record.Title
		for i := part.URLs.Start; i < part.URLs.End; i++ {
			isWanted = out.Accept(b, &b.URLs[i]) || isWanted
		}
		if isWanted {
			out.Text = append(out.Text, part.text(b)...)
		}
	}
}
