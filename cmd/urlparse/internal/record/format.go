package record

import (
	"slices"

	"github.com/urlparse/urlparse/cmd/urlparse/internal/value"
)

// A format is a kind of input file. Only its name and open are required.
type format struct {
	name string

	// open reads what it must of the file's start, and returns the parser of its records.
	// A record is a line, unless open gives the reader another cutter.
	open func(*Reader) (parser, error)

	// check refuses options that the format has no use for. Its error follows the format's name.
	check func(*Options) error

	// With --column, a file has the format if matchesFirstLine accepts its first line.
	matchesFirstLine func(line string) bool

	// advice says what such a file looks like, and which flags read it. It is given when the file is read as lines.
	advice string

	// With --find, a file has the format if it has one of these extensions.
	// A stream, which has no name, has it if matchesStream accepts its start.
	extensions    []string
	matchesStream func(*Reader) bool
}

// A parser works on the records of one file. It is safe for concurrent use.
type parser interface {
	// findCells is given a record of kind Data. It adds the record's cells with the methods in cell.go, or refuses it.
	// The options say which cells: that of Column, or with Find and no Column all that may hold links.
	// If the record has no such column, it sets LacksColumn. If there is a BaseColumn, it sets Base.
	findCells(*Record)

	// appendChanged appends a record with other text for some URLs. write.go has two ways to do that.
	// rewriteCells writes a changed cell anew, so the cell's span includes any quotes.
	// replaceInCells changes only the URL's own bytes, so the span is what is inside the quotes.
	appendChanged(dst []byte, r *Record, changes []Change) []byte
}

// A parser is a fieldAdder if its records have room for more fields. It can embed tabbedFields.
// It is given every record of kind Data or Header, and should leave an empty line as it is.
type fieldAdder interface {
	appendWithFields(dst []byte, r *Record, names []string, values []value.Value) []byte
}

// A parser is a columnFinder if its records have other columns, for the field column:NAME and for --base-column.
type columnFinder interface {
	findColumn(r *Record, name string) value.Value
}

// A parser is a directiveReader if a line that starts with "#" can change how the later ones are read.
type directiveReader interface {
	// parserAfter returns the parser of what follows that line, or nil if it stays the same.
	parserAfter(directive string) parser
}

var formats []*format

func addFormat(f *format) { formats = append(formats, f) }

// FormatNames lists the values of [Options.Format].
func FormatNames() (names []string) {
	for _, f := range formats {
		names = append(names, f.name)
	}
	slices.Sort(names)
	return names
}

func findFormat(fits func(*format) bool) *format {
	if at := slices.IndexFunc(formats, fits); at >= 0 {
		return formats[at]
	}
	return nil
}

func formatNamed(name string) *format {
	return findFormat(func(f *format) bool { return f.name == name })
}
