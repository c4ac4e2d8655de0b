// Package pipeline works on records in parallel, and writes the rows in order. Its memory does
// not grow with the input. It alone decides what a bad record leads to, and the exit status.
//
//	feeder: files -> blocks    workers: records -> URLs -> handler -> rows -> text    in order: keys, output, messages
package pipeline

import (
	"github.com/urlparse/urlparse/cmd/urlparse/internal/field"
	"github.com/urlparse/urlparse/cmd/urlparse/internal/output"
	"github.com/urlparse/urlparse/cmd/urlparse/internal/record"
	"github.com/urlparse/urlparse/cmd/urlparse/internal/value"
)

// A Handler is a subcommand's work: it adds the rows that one URL gives. Several goroutines call it at once.
// After an error the rows are dropped, and the URL is reported. See also [Finding] and [field.ErrNoHost].
type Handler func(u *field.URL, rows *Rows) error

// A Finding is a handler's error that leaves its rows standing, since they are about that error.
// One with no Err is not reported, but still sets the exit status.
type Finding struct{ Err error }

func (f Finding) Error() string { return "the URL was found at fault" }

// Rows are what a handler makes of one URL.
type Rows struct {
	// Values holds none, one or many rows, one after another. Each has a value for each of the job's columns.
	Values []value.Value

	key    string
	hasKey bool
}

// Add adds one value of text. That is a whole row if the job has one column.
func (r *Rows) Add(text string) { r.Values = append(r.Values, value.String(text)) }

// SetKey makes [Job.Seen] judge the rows by key, and not by their own values.
func (r *Rows) SetKey(key string) { r.key, r.hasKey = key, true }

// A Keeping says what becomes of rows where records are written back.
type Keeping uint8

// The ways to keep a record. The zero Keeping writes rows alone.
const (
	Adding    Keeping = iota + 1 // the record is written for each row, with the row as further fields
	Replacing                    // a URL's one row takes its place
	Selecting                    // a record with any row is written as it is, and the others not at all
)

// A Cleaner takes secrets out of the text that a handler is not given, and that would else be kept as it is.
type Cleaner struct {
	// Bad is for a record that could not be read, any piece of which may be the URL.
	Bad func(text string) string

	// Text is for text that may have URLs in it: titles, comments, and rows that do not fit their header.
	Text func(text string) string
}

// A Job says what to do with records.
type Job struct {
	Input    record.Options
	Settings *field.Settings
	Handle   Handler
	Columns  []string

	// Seen, if not nil, lets each row through only once.
	Seen *Set

	// Counter, if not nil, takes the rows. Its counts are written in the end.
	Counter *Counter

	// Rows go to Format, unless they are kept in their records.
	Format  output.Format
	Style   output.Style
	Keeping Keeping
	Cleaner *Cleaner

	// InPlace writes the records of each file back to that file.
	InPlace bool

	// ReadsHidden also reads a folder's hidden files, but for .git.
	ReadsHidden bool

	Policy Policy
}
