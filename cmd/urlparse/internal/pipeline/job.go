// Package pipeline works on records in parallel, and writes the results in order. Its memory does
// not grow with the input. It alone decides what a bad record leads to, and the exit status.
//
//	files -> records -> a batch of URLs -> the job's handler -> a sink -> the writer
//
// Each worker takes the feeder's lock to read a block, works on that alone, and then waits for its turn to write.
package pipeline

import (
	"io"
	"iter"

	"github.com/urlparse/urlparse/cmd/urlparse/internal/field"
	"github.com/urlparse/urlparse/cmd/urlparse/internal/output"
	"github.com/urlparse/urlparse/cmd/urlparse/internal/record"
	"github.com/urlparse/urlparse/cmd/urlparse/internal/value"
)

// A Job says what to do with records.
type Job struct {
	Input    record.Options
	Settings *field.Settings
	Handle   Handler
	Columns  []string

	// Rows are printed with Format, unless Keeping puts them in their records, or Sink takes them.
	Format  output.Format
	Style   output.Style
	Keeping *Keeping
	Sink    Sink
	// Summary, if not nil, gives the rows that are printed in the end.
	Summary iter.Seq[[]value.Value]

	// Seen, if not nil, lets each row through only once.
	Seen *Set
	// Selects says that the handler passes over the URLs that do not meet the user's conditions.
	Selects bool
	// Filter, if not nil, returns a writer that all the output for a file goes through.
	Filter func(f *record.File, out io.Writer) io.WriteCloser

	// InPlace writes the records of each file back to that file, and Diff prints how it would change.
	InPlace, Diff bool
	// ReadsAll also reads a folder's hidden files, but for .git, and those that .gitignore names.
	ReadsAll bool
	// PassesBinary passes over a picture or the like even if the user named it.
	PassesBinary bool

	Policy Policy
}

// An Input is a file or a folder, or else one record. The path "-" is standard input.
type Input struct {
	Text   string
	IsPath bool
}
