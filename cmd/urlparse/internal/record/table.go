package record

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/urlparse/urlparse"
	"github.com/urlparse/urlparse/cmd/urlparse/internal/value"
)

// maxHeader is the length of the longest header. Its cells take many times that memory.
const maxHeader = 1 << 20

// A table holds what the formats with rows and a header share.
type table struct {
	*Options
	header string
	names  []string // nil without a header
	ragged *Remark

	// Columns count from 1. Where column is 0, every column is a cell.
	column, baseColumn int
	otherColumns       map[string]int
	isTarget           bool
}

func newTable(o *Options) table {
	t := table{Options: o, column: max(o.Field, 1), isTarget: o.holdsTargets()}
	if o.Pairs {
		t.baseColumn, t.column = 1, 2
	} else if o.Find && o.Field == 0 {
		t.column = 0
	}
	return t
}

// setHeader takes the last row of the reader's heading for the header.
func (t *table) setHeader(r *Reader, row string, names []string) {
	r.heading[len(r.heading)-1].kind = Header
	t.header, t.names = row, names
	t.ragged = &Remark{Describe: func(rows, firstLine int) string {
		if rows == 1 {
			return fmt.Sprintf("the row on line %d has more or fewer cells than the header's %d, and may be misread", firstLine, len(names))
		}
		return fmt.Sprintf("%d rows have more or fewer cells than the header's %d, and may be misread; the first is on line %d", rows, len(names), firstLine)
	}}
}

// findColumns turns the names that the user gave into numbers.
func (t *table) findColumns() (err error) {
	if t.Column != "" {
		t.column, err = columnNumber(t.names, t.Column)
	}
	if t.BaseColumn != "" && err == nil {
		t.baseColumn, err = columnNumber(t.names, t.BaseColumn)
	}
	if t.names == nil && err == nil {
		err = checkColumnNumbers(t.OtherColumns)
	}
	t.otherColumns = map[string]int{}
	for _, name := range t.OtherColumns {
		if err != nil {
			break
		}
		t.otherColumns[name], _ = strconv.Atoi(name)
		if t.names != nil {
			t.otherColumns[name], err = columnNumber(t.names, name)
		}
	}
	return err
}

// isRepeatedHeader is true where files were put together with cat.
func (t *table) isRepeatedHeader(row string) bool {
	return t.names != nil && len(row) <= len(t.header)+len(byteOrderMark) && strings.TrimPrefix(row, byteOrderMark) == t.header
}

// checkWidth is given the number of a row's columns.
func (t *table) checkWidth(r *Record, count int) {
	if t.names != nil && count != len(t.names) {
		r.IsMisfit, r.Remark = true, t.ragged
	}
	r.LacksColumn = count < t.column
}

// addedValues returns what is added to a row: for the header, the names of the added fields.
func (t *table) addedValues(r *Record, names []string, values []value.Value) []value.Value {
	if r.Kind != Header {
		return values
	}
	values = nil
	for _, name := range names {
		values = append(values, value.String(freeName(name, func(name string) bool { return slices.Contains(t.names, name) })))
	}
	return values
}

// isEmptyRow reports whether a row is a line with nothing on it, and not one with empty cells.
func isEmptyRow(row, delimiter string) bool {
	return trimBlanks(row) == "" && (delimiter != "\t" || !strings.Contains(row, "\t"))
}

func hasName(names []string, name string) bool {
	return slices.ContainsFunc(names, func(cell string) bool { return matchRank(cell, name) > 0 })
}

// matchRank is 2 for a cell that is the name, 1 for one that differs in letter case alone, and else 0.
func matchRank(cell, name string) int {
	name = trimBlanks(name)
	if cell == name {
		return 2
	} else if strings.EqualFold(cell, name) {
		return 1
	}
	return 0
}

func columnNumber(names []string, name string) (int, error) {
	for _, wanted := range []int{2, 1} {
		fits := func(cell string) bool { return matchRank(cell, name) == wanted }
		switch first := slices.IndexFunc(names, fits); {
		case first < 0:
		case slices.ContainsFunc(names[first+1:], fits):
			return 0, fmt.Errorf("more than one column is named %q: choose with --input-format csv --field N; the columns are %s", name, listed(names))
		default:
			return first + 1, nil
		}
	}
	return 0, noSuchColumn(name, names)
}

func noSuchColumn(name string, names []string) error {
	if names == nil {
		return fmt.Errorf("there is no column %q, and no header: for a list of URLs leave out --column, and for a table use --input-format csv --field N", name)
	}
	return fmt.Errorf("there is no column %q: the columns are %s", name, listed(names))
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

// listed quotes names for a message.
func listed(names []string) string {
	const mostNames, longestName = 50, 60
	var quoted []string
	for _, name := range names[:min(len(names), mostNames)] {
		quoted = append(quoted, fmt.Sprintf("%.*q", longestName, urlparse.Redact(name)))
	}
	if len(names) > mostNames {
		quoted = append(quoted, "and "+strconv.Itoa(len(names)-mostNames)+" more")
	}
	return strings.Join(quoted, ", ")
}
