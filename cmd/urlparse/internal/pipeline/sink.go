package pipeline

import (
	"cmp"
	"errors"
	"iter"

	"github.com/urlparse/urlparse/cmd/urlparse/internal/record"
)

// A Sink is what becomes of rows. It is chosen once for a file, and is safe for concurrent use.
type Sink interface {
	// Write is given a part of a batch. It asks [Results.Accept] about each URL, in order, before it uses its rows.
	Write(out *Results, b *Batch, part Part)
}

// A Part is a run of a batch's records, and their URLs.
type Part struct {
	Records []record.Record
	URLs    record.Span // of the batch's
}

func (b *Batch) all() Part { return Part{b.Records, record.Span{End: len(b.URLs)}} }

// eachRecord cuts a part into those of one record.
func (p Part) eachRecord(b *Batch) iter.Seq[Part] {
	return func(yield func(Part) bool) {
		urls := record.Span{End: p.URLs.Start}
		for i := range p.Records {
			for urls.Start = urls.End; urls.End < p.URLs.End && b.URLs[urls.End].Record == &p.Records[i]; {
				urls.End++
			}
			if !yield(Part{p.Records[i : i+1], urls}) {
				return
			}
		}
	}
}

// text returns the part's records as they stand in the file.
func (p Part) text(b *Batch) string {
	return b.Text[p.Records[0].Start:p.Records[len(p.Records)-1].Next]
}

// A Keeping is a way to write records back with their rows in them.
type Keeping struct {
	Help string
	// New returns a file's sink, or why there can be none. Without either, its rows are printed.
	New func(*Job, *record.File) (Sink, error)

	// NeedsRecords says that it treats each line or row by itself, and KeepsAll that none is left out.
	NeedsRecords, KeepsAll bool
}

var errPacked = errors.New("a file that is packed cannot be changed: unpack it first")

// chooseSink also reports whether the sink writes the file's records.
func (j *Job) chooseSink(f *record.File) (sink Sink, keepsRecords bool, err error) {
	if j.Keeping != nil {
		if f.IsDecoded && j.Keeping.KeepsAll {
			return nil, false, errors.New("a mail is only read, and cannot be written back: to get its links, use extract")
		}
		if f.IsPacked && f.ChangesFiles {
			return nil, false, errPacked
		}
		if sink, err = j.Keeping.New(j, f); err != nil {
			return nil, false, err
		}
	}
	keepsRecords, blank := sink != nil, "\n"
	if !keepsRecords {
		sink, blank = cmp.Or[Sink](j.Sink, newPrinter(j.Format)), j.Format.Frame().Blank
	}
	if !j.Style.Aligned {
		blank = ""
	}
	if j.Seen != nil {
		if keepsRecords && f.IsDocument && j.Keeping.KeepsAll {
			return nil, false, errors.New("--unique would leave out parts of the document that --keep-record writes: give only one of them")
		}
		sink = unique{sink, keepsRecords, blank}
	}
	if j.Style.Aligned {
		if f.Searches || f.IsDocument && !addsFields(f) {
			return nil, false, errors.New("--aligned writes one row for each record, but in this file a record can have many URLs")
		}
		sink = aligned{sink, blank}
	}
	return sink, keepsRecords, nil
}
