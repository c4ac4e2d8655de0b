package record

import (
	"path/filepath"
	"slices"
	"strings"
)

// The formats that are chosen by flags, or when no other fits.
const (
	Lines  = "lines"
	Fields = "fields" // lines with --field or --pairs
	CSV    = "csv"
	Text   = "text"
)

// chooseFormat goes by the flags, else by the file's name, and else by how it starts.
func (r *Reader) chooseFormat() string {
	hasFields := r.Field > 0 || r.Pairs
	readsLines := r.ReadsLines && r.Column == "" && !r.Find
	switch {
	case hasFields && (r.Format == "" || r.Format == Lines):
		return Fields
	case r.Format != "":
		return r.Format
	case r.IsArgument && (r.Find || !readsLines && !r.IsJudging && HasWordsBeforeLink(r.FirstLine())):
		return Text
	case r.IsArgument || readsLines && !r.ChangesFiles:
		return Lines
	case r.Delimiter != "":
		return CSV
	}
	name := r.PlainName()
	if f := findFormat(func(f *Format) bool { return f.HasName != nil && f.HasName(name) && (f.HasColumns || r.Column == "") }); f != nil {
		return f.Name
	}
	if readsLines { // These are files that will be changed, and words around a link must stay as they are.
		if lines := r.FirstLines(); slices.ContainsFunc(lines, HasWordsBeforeLink) || r.IsInFolder && !r.IsList(lines) {
			return Text
		}
		return Lines
	}
	// A table is tried last, since commas occur in every other format too.
	if f := findFormat(func(f *Format) bool { return f.Matches != nil && f.Name != CSV && f.Matches(r) }); f != nil {
		return f.Name
	}
	switch {
	case r.Column != "" || formatNamed(CSV).Matches(r):
		return CSV
	case r.Find || !r.IsList(r.FirstLines()):
		return Text
	}
	return Lines
}

// PlainName returns the file's name in lower case, without the extension of its packing: a.csv for A.csv.gz.
func (f *File) PlainName() string {
	name := strings.ToLower(f.Name)
	if outer := filepath.Ext(name); slices.Contains([]string{".gz", ".zst", ".xz", ".bz2"}, outer) {
		return strings.TrimSuffix(name, outer)
	}
	return name
}
