package table

import (
	"math/bits"

	"github.com/urlparse/urlparse/cmd/urlparse/internal/record"
	"github.com/urlparse/urlparse/internal/scan"
)

// FastCut takes the rows that end in LF or CRLF within a chunk, up to one with a
// stray quote or return, if the delimiter is one byte. PlainCut takes the rest.
func (t *csvSplitter) FastCut(b *record.Block, text string) {
	chunk := b.Size()
	if len(t.delimiters) != 1 || len(t.delimiters[0]) != 1 || chunk == len(text) {
		return
	}
	// Each offset has a byte after it to look at.
	t.offsets = quotesAndBreaks.Offsets(t.offsets, text[chunk:min(len(text)-1, chunk+record.FastChunk)])
	delimiter, isOpen, start := t.delimiters[0][0], false, chunk
	for _, offset := range t.offsets {
		at := chunk + int(offset)
		switch c, next := text[at], text[at+1]; {
		case c == '\n' && !isOpen:
			end := at
			if end > start && text[end-1] == '\r' {
				end--
			}
			b.AddAt(start, end, at+1)
			start = at + 1
		case c == '\n', c == '\r' && next == '\n':
		// A doubled quote counts as one that closes and one that opens.
		case c == '"' && !isOpen && (at == start || text[at-1] == delimiter || text[at-1] == '"'):
			isOpen = true
		case c == '"' && isOpen && (next == delimiter || quotesAndBreaks.Has(next)):
			isOpen = false
		default:
			return
		}
	}
}

// fastColumn takes a row in which the URL's column is bare, and no quote is a stray one, if the delimiter is one byte.
// It returns that column and the number of all columns. It is given a row that was cut without a fault. plainColumn takes the rest.
func (p *rowParser) fastColumn(text string) (found record.Span, count int, ok bool) {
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
					found = record.Span{Start: start, End: at}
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
		found = record.Span{Start: start, End: len(text)}
	}
	return found, count, true
}
