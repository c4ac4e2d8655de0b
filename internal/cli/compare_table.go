package cli

import (
	"fmt"
	"slices"
	"strings"

	"github.com/rivo/uniseg"
)

// A comparison is a table with a column for each reader.
type comparison []comparisonRow

type comparisonRow struct {
	mark, name string
	cells      [len(readerNames)]string
	values     []string // the distinct cells of the readers who accept the URL
}

// With cells no wider than this, the table fits 80 columns.
const widestCell = 15

func (row comparisonRow) isWide() bool {
	return slices.ContainsFunc(row.cells[:], func(cell string) bool { return uniseg.StringWidth(cell) > widestCell })
}

// appendTo writes a row that is too wide as its one value, or else as a line for each reader.
func (c comparison) appendTo(dst []byte, st style) []byte {
	c = append(comparison{{cells: readerNames}}, c...)
	var widths [len(readerNames)]int
	for _, row := range c {
		if row.isWide() {
			continue
		}
		for i, cell := range row.cells {
			widths[i] = max(widths[i], uniseg.StringWidth(cell))
		}
	}
	for _, row := range c {
		var lines []string
		switch {
		case !row.isWide():
			lines = []string{""}
			for i, cell := range row.cells {
				lines[0] += cell + strings.Repeat(" ", widths[i]-uniseg.StringWidth(cell)+2)
			}
		case len(row.values) == 1:
			lines = []string{row.values[0] + "  (same)"}
		default:
			for i, cell := range row.cells {
				lines = append(lines, fmt.Sprintf("%-10s%s", readerNames[i]+":", cell))
			}
		}
		label := fmt.Sprintf("%-2s%s", row.mark, row.name)
		for _, line := range lines {
			if line = strings.TrimRight(fmt.Sprintf("%-12s%s", label, line), " "); row.mark == "!" {
				line = st.paint(boldRed, line)
			}
			dst, label = append(append(dst, line...), '\n'), ""
		}
	}
	return dst
}
