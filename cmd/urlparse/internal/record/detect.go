package record

import (
	"cmp"
	"path/filepath"
	"slices"
	"strings"
)

// This file chooses the format of a file.

func formatOfFirstLine(line string) *format {
	const enough = 16 << 10
	line = line[:min(len(line), enough)]
	return findFormat(func(f *format) bool { return f.matchesFirstLine != nil && f.matchesFirstLine(line) })
}

func (r *Reader) formatOfStream() *format {
	return findFormat(func(f *format) bool { return f.matchesStream != nil && f.matchesStream(r) })
}

// extension returns the file's extension in lower case. For a.csv.gz that is .csv.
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

// chooseFormat looks at the file only for --column or --find. Without those it is read as lines, whatever it looks like.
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
		f = r.formatOfStream()
	}
	return cmp.Or(f, formatNamed(textFormat))
}

// formatForColumn goes by the content, since many a ".json" or ".txt" holds JSON Lines or a table.
func (r *Reader) formatForColumn() *format {
	if r.options.Delimiter != "" {
		return formatNamed(csvFormat)
	}
	if f := formatOfFirstLine(r.firstLine()); f != nil {
		return f
	}
	if markup := formatNamed(markupFormat); r.formatOfExtension() == markup || fragmentStart.MatchString(r.firstLine()) {
		return markup
	}
	if logColumn(r.options.Column) == requestColumn && r.hasRequestBeforeHeader() {
		return formatNamed(logFormat)
	}
	return formatNamed(csvFormat)
}
