package record

import (
	"path/filepath"
	"slices"
	"strings"

	"github.com/urlparse/urlparse/cmd/urlparse/internal/value"
	"github.com/urlparse/urlparse/internal/escape"
)

// A Format is a kind of input file. Only its Name and Open are required.
type Format struct {
	Name string
	// Open reads what it must of the file's start, and returns the parser of its records.
	// A record is a line, unless Open gives the reader another cutter.
	Open func(*Reader) (Parser, error)

	// HasName reports whether a file's name, in lower case and without a final ".gz" or the like, is one of this format.
	HasName func(name string) bool
	// Matches reports whether a file whose name tells nothing starts like one of this format.
	Matches func(*Reader) bool

	// HasColumns says that it takes --column, and HasFields that it takes --field, --pairs and --delimiter.
	HasColumns, HasFields bool
	// ReadsRaw says that Open is called even under [Options.IsRaw]. A file of any other format is then just copied.
	ReadsRaw bool
	// IsHidden says that --input-format does not offer it.
	IsHidden bool
}

// A Parser works on the records of one file. It is safe for concurrent use.
type Parser interface {
	// Parse goes through [Batch.Data], and adds each record's URLs or refuses it.
	Parse(*Batch)

	// AppendCell appends a URL's cell, with edits made to the text that it stands for.
	AppendCell(dst []byte, b *Batch, u *URL, edits []escape.Edit) []byte
}

// A FieldAdder is a parser whose records have room for more fields. It can embed [TabbedFields].
// It is given every record of kind Data or Header, and should leave an empty line as it is.
type FieldAdder interface {
	AppendWithFields(dst []byte, b *Batch, r *Record, names []string, values []value.Value) []byte
}

// A ColumnFinder is a parser whose records have other columns, for the field column:NAME.
type ColumnFinder interface {
	FindColumn(b *Batch, u *URL, name string) (value.Value, error)
}

// formats are sorted by name.
var formats []*Format

// AddFormat is called by the init function of a format's file.
func AddFormat(f *Format) {
	formats = append(formats, f)
	slices.SortFunc(formats, func(a, b *Format) int { return strings.Compare(a.Name, b.Name) })
}

// FormatNames lists the values of [Options.Format].
func FormatNames() (names []string) {
	for _, f := range formats {
		if !f.IsHidden {
			names = append(names, f.Name)
		}
	}
	return names
}

func findFormat(fits func(*Format) bool) *Format {
	if at := slices.IndexFunc(formats, fits); at >= 0 {
		return formats[at]
	}
	return nil
}

func formatNamed(name string) *Format {
	return findFormat(func(f *Format) bool { return f.Name == name })
}

// HasExtension makes a [Format.HasName].
func HasExtension(extensions ...string) func(name string) bool {
	return func(name string) bool { return slices.Contains(extensions, filepath.Ext(name)) }
}
