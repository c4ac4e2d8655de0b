package record

import (
	"cmp"
	"path/filepath"
	"slices"
	"strings"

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

	// With --column, a file has the format if claims accepts its first line.
	claims func(line string) bool

	// advice says what such a file looks like, and which flags read it. It is given when the file is read as lines.
	advice string

	// With --find, a file has the format if it has one of these extensions.
	// A stream, which has no name, has it if announces accepts its start.
	extensions []string
	announces  func(*Reader) bool
}

// A parser works on the records of one file. It is safe for concurrent use.
type parser interface {
	// findCells is given a record of kind Data. It adds the record's cells, or refuses it.
	findCells(*Record)

	// appendChanged appends a record with other text for some URLs. It can call rewriteCells or replaceInCells.
	appendChanged(dst []byte, r *Record, changes []Change) []byte
}

// A parser is a fieldAdder if its records have room for more fields. It can embed tabbedFields.
type fieldAdder interface {
	appendWithFields(dst []byte, r *Record, names []string, values []value.Value) []byte
}

// A parser is a columnFinder if its records have other columns, for the field column:NAME.
type columnFinder interface {
	findColumn(r *Record, name string) value.Value
}

// A parser is directed if a line that starts with "#" can change how the later ones are read.
type directed interface {
	// after returns the parser of what follows that line, or nil if it stays the same.
	after(directive string) parser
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

func formatClaiming(line string) *format {
	const enough = 16 << 10
	line = line[:min(len(line), enough)]
	return findFormat(func(f *format) bool { return f.claims != nil && f.claims(line) })
}

func (r *Reader) formatAnnounced() *format {
	return findFormat(func(f *format) bool { return f.announces != nil && f.announces(r) })
}

// extension returns that of the file's name, in lower case, under any that says how it is packed.
func (r *Reader) extension() string {
	name := strings.ToLower(r.name)
	if outer := filepath.Ext(name); slices.Contains([]string{".gz", ".zst", ".xz", ".bz2"}, outer) {
		name = strings.TrimSuffix(name, outer)
	}
	return filepath.Ext(name)
}

func (r *Reader) formatOfExtension() *format {
	extension := r.extension()
	return findFormat(func(f *format) bool { return slices.Contains(f.extensions, extension) })
}

// chooseFormat looks at the file only for --column or --find, so that lines stay lines.
func (r *Reader) chooseFormat(isStream bool) *format {
	o := r.options
	switch {
	case o.IsRaw:
		return rawFormat
	case o.Format == logFormat && o.Find && o.Column == "":
		return formatNamed(textFormat)
	case o.Format != "":
		return formatNamed(o.Format)
	case o.Column != "":
		return r.formatForColumn()
	case !o.Find || o.Field > 0 || o.Pairs:
		return formatNamed(linesFormat)
	case o.Delimiter != "":
		return formatNamed(csvFormat)
	}
	f := r.formatOfExtension()
	if f == nil && isStream {
		f = r.formatAnnounced()
	}
	return cmp.Or(f, formatNamed(textFormat))
}

// formatForColumn goes by the content, since many a ".json" or ".txt" holds JSON Lines or a table.
func (r *Reader) formatForColumn() *format {
	if r.options.Delimiter != "" {
		return formatNamed(csvFormat)
	}
	if f := formatClaiming(r.firstLine()); f != nil {
		return f
	}
	if f := r.formatOfExtension(); f != nil && f.name == markupFormat {
		return f
	}
	if logColumn(r.options.Column) == requestColumn && r.hasRequestBeforeHeader() {
		return formatNamed(logFormat)
	}
	return formatNamed(csvFormat)
}
