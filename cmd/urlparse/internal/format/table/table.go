// Package table reads rows of cells: CSV with any delimiter, the TSV of databases, and the numbered columns of lines.
package table

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/urlparse/urlparse/cmd/urlparse/internal/record"
	"github.com/urlparse/urlparse/cmd/urlparse/internal/source"
)

// maxHeader is the length of the longest header. Its cells take many times that memory.
const maxHeader = 1 << 20

// A table holds what the formats with rows and a header share.
type table struct {
	*record.File
	heading []string // the rows up to the header
	header  string
	names   []string // nil without a header

	// Columns count from 1. Where column is 0, every column is searched.
	column       int
	otherColumns map[string]int
	holdsURLs    []bool // by the names, where every column is searched though --find does not ask for it
	isTarget     bool
	isList       bool
}

func newTable(f *record.File) table {
	t := table{File: f, column: f.Field, isTarget: f.HoldsTargets()}
	if f.Pairs {
		t.column = 2
	}
	if t.column > 0 {
		f.NoColumn = fmt.Sprintf("no record has a column %d", t.column)
	}
	return t
}

// setHeader takes the last row of the reader's heading for the header.
func (t *table) setHeader(r *record.Reader, row string, names []string) {
	r.Heading.Records[len(r.Heading.Records)-1].Kind = record.Header
	t.header, t.names = row, names
	for _, title := range r.Heading.Records {
		t.heading = append(t.heading, strings.Clone(title.In(r.Pending())))
	}
}

// findColumns turns the names that the user gave into numbers.
func (t *table) findColumns() (err error) {
	if t.Column != "" {
		t.column, err = columnNumber(t.names, t.Column)
	}
	t.otherColumns = map[string]int{}
	for _, name := range t.OtherColumns {
		if err == nil {
			t.otherColumns[name], err = columnNumber(t.names, name)
		}
	}
	for i := 0; t.column == 0 && !t.Find && i < len(t.names); i++ {
		t.holdsURLs = append(t.holdsURLs, endsWithURL.MatchString(t.names[i]))
	}
	if t.Searches = t.Searches || t.column == 0; t.holdsURLs != nil {
		t.GuardList(nil)
	}
	return err
}

// readAsList is for a table with one column, and is given its first cells. If those are prose, they are searched.
func (t *table) readAsList(cells []string) {
	if t.column == 0 && !t.Find && (t.Verbatim || t.IsList(cells)) {
		t.column, t.isList = 1, !t.Verbatim && !t.IsJudging
		t.GuardList(nil)
	}
}

// isRepeatedHeader is true where files were put together with cat.
func (t *table) isRepeatedHeader(row string) bool {
	return t.names != nil && len(row) <= len(t.header)+len(source.ByteOrderMark) && strings.TrimPrefix(row, source.ByteOrderMark) == t.header
}

func hasName(names []string, name string) bool {
	return slices.ContainsFunc(names, func(cell string) bool { return strings.EqualFold(cell, record.Trim(name)) })
}

// columnNumber prefers a name with the same letter case. A column that has no such name can be asked for by its number.
func columnNumber(names []string, name string) (int, error) {
	name = record.Trim(name)
	for _, fits := range []func(string) bool{
		func(cell string) bool { return cell == name },
		func(cell string) bool { return strings.EqualFold(cell, name) },
	} {
		switch first := slices.IndexFunc(names, fits); {
		case first < 0:
		case slices.ContainsFunc(names[first+1:], fits):
			return 0, fmt.Errorf("more than one column is named %q: choose with --input-format csv --field N; the columns are %s", name, record.Listed(names))
		default:
			return first + 1, nil
		}
	}
	if n, err := strconv.Atoi(name); err == nil && n > 0 && (names == nil || n <= len(names)) {
		return n, nil
	}
	return 0, noSuchColumn(name, names)
}

func noSuchColumn(name string, names []string) error {
	if names == nil {
		return fmt.Errorf("there is no column %q, and no header: a list needs no column, and those of a table have numbers, as in --field 2", name)
	}
	return record.NoSuchColumn(name, names)
}

// countNames counts the cells that could be names. A row with a URL in it is data.
func countNames(cells []string) (count int) {
	for _, c := range cells {
		if strings.Contains(c, "://") {
			return 0
		} else if c != "" {
			count++
		}
	}
	return count
}

var (
	urlColumnName = regexp.MustCompile(`(?i)^(?:[a-z]+[ _-]?)?(?:ur[li]|link|href|website|referr?er)s?(?:[ _-][a-z]+)?$|^address$`)
	// endsWithURL is surer, since it does not take "link text".
	endsWithURL = regexp.MustCompile(`(?i)(?:url|\buri|\blink|_uri|_link|href|website|referr?er)$`)
)

// namesURLs reports whether a row is a header that names a column of URLs.
func namesURLs(cells []string) bool {
	return countNames(cells) > 0 && slices.ContainsFunc(cells, urlColumnName.MatchString)
}
