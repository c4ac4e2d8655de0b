package output

import (
	"fmt"
	"slices"
	"strings"

	"github.com/rivo/uniseg"

	"github.com/urlparse/urlparse/cmd/urlparse/internal/value"
)

// sideBySide writes how several readers read one URL. Its rows are a mark, a name and then a cell
// for each reader, which is missing if that reader refused the URL. The first row names the readers,
// and its name is the title. The last holds their reasons for refusing.
type sideBySide struct {
	byURL
	Style
	isAlone bool
}

const (
	// Readers is how many cells a row of a [Comparison] has after its mark and name.
	Readers = 4

	// Disagreement is the mark of a row that is to stand out.
	Disagreement = "!"

	// With cells no wider than this, the table fits 80 columns.
	widestCell = 15
)

type comparisonRow struct {
	mark, name string
	cells      [Readers]string
	distinct   []string // the cells that are not missing, without repeats
	isWide     bool
}

func (f sideBySide) readRow(values []value.Value) comparisonRow {
	row := comparisonRow{mark: values[0].Text, name: values[1].Text}
	for i, v := range values[2:] {
		row.cells[i] = string(f.escaped(nil, v.Text, value.AppendLine))
		row.isWide = row.isWide || uniseg.StringWidth(row.cells[i]) > widestCell
		if v.Kind != value.Missing {
			row.distinct = slices.Compact(append(row.distinct, row.cells[i]))
		}
	}
	return row
}

func (f sideBySide) Append(dst []byte, values []value.Value) []byte {
	var rows []comparisonRow
	for row := range slices.Chunk(values, 2+Readers) {
		rows = append(rows, f.readRow(row))
	}
	reasons := rows[len(rows)-1]
	table := slices.DeleteFunc(rows[:len(rows)-1], func(row comparisonRow) bool { return row.cells == [Readers]string{} })
	dst, table[0].name = f.line(dst, table[0].name), ""
	dst = f.appendTable(dst, table)
	for i, reason := range reasons.cells {
		if reason != "" {
			dst = fmt.Appendf(dst, "  %s: %s\n", table[0].cells[i], reason)
		}
	}
	if !f.isAlone {
		dst = append(dst, '\n')
	}
	return dst
}

// appendTable writes a row that is too wide as its one value, or else as a line for each reader.
func (f sideBySide) appendTable(dst []byte, table []comparisonRow) []byte {
	var widths [Readers]int
	for _, row := range table {
		for i, cell := range row.cells {
			if !row.isWide {
				widths[i] = max(widths[i], uniseg.StringWidth(cell))
			}
		}
	}
	for _, row := range table {
		var lines []string
		switch {
		case !row.isWide:
			lines = []string{""}
			for i, cell := range row.cells {
				lines[0] += cell + strings.Repeat(" ", widths[i]-uniseg.StringWidth(cell)+2)
			}
		case len(row.distinct) == 1:
			lines = []string{row.distinct[0] + "  (same)"}
		default:
			for i, cell := range row.cells {
				lines = append(lines, fmt.Sprintf("%-10s%s", table[0].cells[i]+":", cell))
			}
		}
		label := fmt.Sprintf("%-2s%s", row.mark, row.name)
		for _, line := range lines {
			line = strings.TrimRight(fmt.Sprintf("%-12s%s", label, line), " ")
			if row.mark == Disagreement {
				line = f.paint(boldRed, line)
			}
			dst, label = append(append(dst, line...), '\n'), ""
		}
	}
	return dst
}
