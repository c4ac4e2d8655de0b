package record

import (
	"math/bits"

	"github.com/urlparse/urlparse/internal/scan"
)

// fastCut takes the rows that end in LF or CRLF within a chunk, up to one with a
// stray quote or return, if the delimiter is one byte. plainCut takes the rest.
func (t *csvSplitter) fastCut(cuts []cut, text string) (_ []cut, size, lines int) {
	if len(t.delimiters) != 1 || len(t.delimiters[0]) != 1 {
		return cuts, 0, 0
	}
	// Each offset has a byte after it to look at.
	t.offsets = quotesAndBreaks.Offsets(t.offsets, text[:min(len(text)-1, fastChunk)])
	delimiter, isOpen, rowLines := t.delimiters[0][0], false, 1
	for _, offset := range t.offsets {
		at := int(offset)
		switch b, next := text[at], text[at+1]; {
		case b == '\n' && !isOpen:
			end := at
			if end > size && text[end-1] == '\r' {
				end--
			}
			cuts = addCut(cuts, end-size, at+1-end, rowLines)
			size, lines, rowLines = at+1, lines+rowLines, 1
		case b == '\n':
			rowLines++
		case b == '\r' && next == '\n':
		// A doubled quote counts as one that closes and one that opens.
		case b == '"' && !isOpen && (at == size || text[at-1] == delimiter || text[at-1] == '"'):
			isOpen = true
		case b == '"' && isOpen && (next == delimiter || quotesAndBreaks.Has(next)):
			isOpen = false
		default:
			return cuts, size, lines
		}
	}
	return cuts, size, lines
}

// fastColumn takes a row in which the URL's column is bare, and no quote is a stray one, if the delimiter is one byte.
// It returns that column and the number of all columns. It is given a row that was cut without a fault. plainColumn takes the rest.
func (p *csvParser) fastColumn(text string) (found Span, count int, ok bool) {
	if p.marks == nil {
		return found, 0, false
	}
	start, isOpen := 0, false
	for window := 0; window < len(text); window += scan.Window {
		for m := p.marks.Mask(text[window:]); m != 0; m &= m - 1 {
			switch at := window + bits.TrailingZeros64(m); {
			case text[at] != '"' && isOpen:
			case text[at] != '"':
				count++
				if count == p.column {
					found = Span{start, at}
				}
				start = at + 1
			case count+1 == p.column || text[start] != '"':
				return found, 0, false
			default:
				isOpen = !isOpen
			}
		}
	}
	count++
	if count == p.column {
		found = Span{start, len(text)}
	}
	return found, count, true
}
