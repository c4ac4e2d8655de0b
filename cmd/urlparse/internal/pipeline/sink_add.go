package pipeline

import (
	"errors"
	"fmt"
	"slices"

	"github.com/urlparse/urlparse/cmd/urlparse/internal/record"
	"github.com/urlparse/urlparse/cmd/urlparse/internal/value"
)

// Adding writes a record for each of its rows, with the row as further fields.
var Adding = &Keeping{Help: "write each record back in its own format, with the fields added at its end", New: newAdder, NeedsRecords: true, KeepsAll: true}

type adder struct {
	record.FieldAdder
	names    []string
	noFields []value.Value
	selects  bool
}

func addsFields(f *record.File) bool {
	_, ok := f.Parser.(record.FieldAdder)
	return ok
}

func newAdder(j *Job, f *record.File) (Sink, error) {
	if !addsFields(f) || f.IsDocument && !f.HasLines && (f.Searches || record.HasWildcard(f.Column)) {
		return nil, fmt.Errorf("a %s document has no rows to repeat for each URL: leave out --keep-record, and ask for the fields file and line", f.Layout)
	}
	s := adder{FieldAdder: f.Parser.(record.FieldAdder), noFields: make([]value.Value, len(j.Columns)), selects: j.Selects && (!f.IsDocument || f.HasLines)}
	for _, name := range j.Columns {
		s.names = append(s.names, "url_"+name) // That sets our fields apart from the file's own.
	}
	return s, nil
}

func (s adder) Write(out *Results, b *Batch, part Part) {
	for part := range part.eachRecord(b) {
		r, rows, hasFailed := &part.Records[0], 0, false
		for i := part.URLs.Start; i < part.URLs.End; i++ {
			u := &b.URLs[i]
			if rows*(r.End-r.Start) > budget(r) {
				u.Err, i = errTooManyRows, part.URLs.End
			}
			if !out.Accept(b, u) {
				hasFailed = hasFailed || !errors.Is(u.Err, record.ErrPassed)
				continue
			}
			for row := range slices.Chunk(b.RowsOf(i), b.width) {
				if rows++; rows > 1 && r.Next == r.End {
					out.Text = append(out.Text, '\n') // The last line of its file has no end of its own.
				}
				s.write(out, b, r, row)
			}
		}
		switch {
		case rows > 0, s.selects && r.Kind <= record.Bad:
		case r.Kind == record.Header || r.Kind == record.Data && !hasFailed:
			s.write(out, b, r, s.noFields)
		default:
			out.Text = append(out.Text, part.text(b)...)
		}
	}
}

func (s adder) write(out *Results, b *Batch, r *record.Record, row []value.Value) {
	out.Text = append(s.AppendWithFields(out.Text, &b.Batch.Batch, r, s.names, row), b.Text[r.End:r.Next]...)
	out.FlushIfFull()
}
