package output

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/rivo/uniseg"

	"github.com/urlparse/urlparse/cmd/urlparse/internal/value"
)

// bars writes counts for reading: each with its share of the total, a bar, and its values in columns.
type bars struct {
	lines
	Schema
	Style
}

const (
	longestBar  = 20
	widestValue = 40 // a wider one pushes the rest of its own row along, and no other
)

func (f bars) Append(dst []byte, values []value.Value) []byte {
	if len(values) == 0 {
		return dst
	}
	widths := make([]int, len(f.Columns))
	for i, v := range values {
		if width := uniseg.StringWidth(f.shown(v)); width <= widestValue {
			widths[i%len(widths)] = max(widths[i%len(widths)], width)
		}
	}
	largest := countIn(values[0])
	for row := range slices.Chunk(values, len(f.Columns)) {
		count := countIn(row[0])
		dst = fmt.Appendf(dst, "%*s  %5.1f%%  %s", widths[0], row[0].Text, 100*count/float64(*f.Total), f.paint(faint, Bar(count/largest, longestBar)))
		for i := 1; i < len(row); i++ {
			text := f.shown(row[i])
			dst = append(append(dst, "  "...), text...)
			if i < len(row)-1 {
				dst = append(dst, strings.Repeat(" ", max(widths[i]-uniseg.StringWidth(text), 0))...)
			}
		}
		dst = append(dst, '\n')
	}
	return dst
}

func (f bars) shown(v value.Value) string {
	if v.Text == "" {
		return "(none)"
	}
	return string(f.escaped(nil, v.Text, value.AppendColumn))
}

func countIn(v value.Value) float64 {
	count, _ := strconv.ParseFloat(v.Text, 64) // the shape promises a number
	return count
}

// Bar draws a fraction of a width to an eighth of a character, and pads it.
func Bar(fraction float64, width int) string {
	eighths := max(int(fraction*float64(width*8)), 1)
	drawn := strings.Repeat("█", eighths/8) + []string{"", "▏", "▎", "▍", "▌", "▋", "▊", "▉"}[eighths%8]
	return fmt.Sprintf("%-*s", width, drawn)
}
