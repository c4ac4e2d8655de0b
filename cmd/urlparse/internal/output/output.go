// Package output writes rows, so that users' text stays text in a terminal, a spreadsheet or JSON.
//
// Each format is one file. One that a flag chooses adds itself to [Choices].
package output

import "github.com/urlparse/urlparse/cmd/urlparse/internal/value"

// A Shape says what a subcommand's rows are, and so how they are best written.
type Shape uint8

// The shapes. In each, a URL may give no row, one or many.
const (
	Table      Shape = iota // rows of named columns
	Single                  // rows of one value, such as a URL, which is written without a name
	Components              // rows that describe a URL, written as labelled lines or as JSON
	Parameters              // names and values, which JSON writes as one array for each URL
	Query                   // rows of one value, all of which are joined into one query
	Comparison              // see [sideBySide]
	Counts                  // all rows at once, each starting with a count, the largest first
)

// A Schema describes rows.
type Schema struct {
	Shape   Shape
	Columns []string

	// IsAlone says that there is just one URL, which needs no gap after it.
	IsAlone bool

	// Total is what shares of [Counts] are taken of, once the counting has ended.
	Total *int
}

// A Style says where rows go, and what the user asked of every format.
type Style struct {
	value.Quoting
	Terminal, Color bool
	Aligned         bool // one line for each record
}

// IsForReading reports whether a person reads the default format, and no program.
func (st Style) IsForReading() bool { return st.Terminal && !st.Aligned }

// A Format writes rows. It is safe for concurrent use.
type Format interface {
	Frame() Frame

	// Append appends the rows of some URLs, which come as a run of values, row after row. They may
	// go to a terminal, so it writes text through [Style.escaped], or ends with [Style.MakeSafe].
	Append(dst []byte, values []value.Value) []byte
}

// A Frame is the text that a format puts around rows.
type Frame struct {
	Header string
	// IsByURL says that [Format.Append] must be given the rows of one URL at a time.
	IsByURL bool
	Blank   string // stands for a record without rows, where output is aligned

	// Separator starts every row, and is dropped from the first. Footer follows the last.
	Separator, Footer string
}

// lines is the frame of most formats.
type lines struct{}

func (lines) Frame() Frame { return Frame{Blank: "\n"} }

// byURL is the frame of a format that treats the rows of each URL as a whole.
type byURL struct{}

func (byURL) Frame() Frame { return Frame{Blank: "\n", IsByURL: true} }

// A Choice is a format that a flag of its name selects.
type Choice struct {
	Name, Help string
	New        func(Schema, Style) (Format, error)
}

// Choices are filled in by their files.
var Choices []Choice

// Default returns the format for rows when no flag chooses one.
func Default(s Schema, st Style) Format {
	switch {
	case s.Shape == Single, s.Shape == Query && st.Aligned:
		return &oneALine{Style: st}
	case s.Shape == Query:
		return joined{st}
	case s.Shape == Comparison:
		return sideBySide{Style: st, isAlone: s.IsAlone}
	case s.Shape == Components && st.IsForReading():
		return labelled{Schema: s, Style: st}
	case s.Shape == Components:
		return newJSON(s, st)
	case s.Shape == Counts && st.IsForReading():
		return bars{Schema: s, Style: st}
	}
	return &tabs{Style: st, width: len(s.Columns)}
}
