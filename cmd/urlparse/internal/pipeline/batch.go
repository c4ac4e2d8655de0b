package pipeline

import (
	"errors"
	"slices"

	"github.com/urlparse/urlparse/cmd/urlparse/internal/field"
	"github.com/urlparse/urlparse/cmd/urlparse/internal/record"
	"github.com/urlparse/urlparse/cmd/urlparse/internal/value"
)

// A Handler is a subcommand's work: it gives a batch its rows. Several goroutines call it at once.
// A URL with an error has no rows, and is reported. See also [Finding] and [record.ErrPassed].
type Handler func(*Batch)

// A Finding is an error that leaves a URL's rows standing, since they are about that error.
// One with no Err is not reported, but still sets the exit status.
type Finding struct{ Err error }

func (f Finding) Error() string { return "the URL was found at fault" }

// A Batch is a few hundred URLs, and the rows that a handler makes of them.
type Batch struct {
	field.Batch

	// Values holds the rows, one after another. Each has a value for each of the job's columns.
	// There is one row for each URL, unless they come from [Batch.AddRows].
	Values []value.Value
	// Keys, if not nil, has a value for each URL, by which [Job.Seen] judges its rows. A missing one is always new.
	Keys []value.Value

	width int
	ends  []int // of each URL's values, after AddRows
}

func (b *Batch) next() bool {
	b.Values, b.Keys, b.ends = b.Values[:0], nil, b.ends[:0]
	return b.Next()
}

// AddRows lets add append any number of rows for each URL that has no error yet.
func (b *Batch) AddRows(add func(rows []value.Value, i int, u *record.URL) ([]value.Value, error)) {
	for i := range b.URLs {
		if u := &b.URLs[i]; u.Err == nil {
			b.Values, u.Err = add(b.Values, i, u)
		}
		b.ends = append(b.ends, len(b.Values))
	}
}

// AddTexts gives each URL that has no error yet one row with one value.
func (b *Batch) AddTexts(text func(i int, u *record.URL) (string, error)) {
	b.Values = slices.Grow(b.Values, len(b.URLs))[:len(b.URLs)]
	for i := range b.URLs {
		if u := &b.URLs[i]; u.Err == nil {
			b.Values[i].Text, u.Err = text(i, u)
			b.Values[i].Kind = value.Text
		}
	}
}

// RowsOf returns the rows of the ith URL, which mean nothing unless it is accepted.
func (b *Batch) RowsOf(i int) []value.Value { return b.Values[b.rowsStart(i):b.rowsStart(i+1)] }

func (b *Batch) rowsStart(i int) int {
	if len(b.ends) == 0 || i == 0 {
		return i * b.width
	}
	return b.ends[i-1]
}

var errTooManyRows = errors.New("the record has too many URLs or parameters to repeat its other fields for each")

// budget is how many bytes a record's rows may have. That keeps the output linear in the input, since each of many rows could repeat most of it.
func budget(r *record.Record) int { return 1<<20 + 256*(r.End-r.Start) }

// limitRows reports the first URL that takes a record over its budget, and passes over the rest of that record.
func (b *Batch) limitRows() {
	if len(b.Values) <= len(b.Records)*b.width {
		return
	}
	for part := range b.all().eachRecord(b) {
		left, err := budget(&part.Records[0]), errTooManyRows
		for i := part.URLs.Start; i < part.URLs.End; i++ {
			if u := &b.URLs[i]; u.Err == nil {
				for _, v := range b.RowsOf(i) {
					left -= len(v.Text)
				}
				if left < 0 {
					u.Err, err = err, record.ErrPassed
				}
			}
		}
	}
}
