package record

import (
	"strings"

	"github.com/urlparse/urlparse/internal/scan"
)

// UseLines makes each line a record.
func (r *Reader) UseLines() {
	r.cutter, r.strayBreak = Rows{r.NewLineSplitter()}, '\r'+'\n'-r.LineEnd[0]
}

// A LineSplitter serves every format in which a record is a line.
type LineSplitter struct {
	// Searched is how much of an unfinished line has no end in it.
	Searched int

	file    *File
	offsets []int32
}

// NewLineSplitter returns one for the file's line ends and comments.
func (r *Reader) NewLineSplitter() *LineSplitter { return &LineSplitter{file: r.File} }

// Reset is that of a [Splitter].
func (l *LineSplitter) Reset() { l.Searched = 0 }

// PlainCut takes any returns before a line's end for part of that.
func (l *LineSplitter) PlainCut(text string, isLast bool) (row Row, _ error) {
	size, total := len(text), len(text)
	if at := strings.Index(text[l.Searched:], l.file.LineEnd); at >= 0 {
		size, total = l.Searched+at, l.Searched+at+1
	} else if !isLast {
		l.Searched = len(text)
		return row, ErrUnfinished
	}
	l.Searched = 0
	size = len(strings.TrimRight(text[:size], "\r"))
	if l.file.IsComment(text[:size]) {
		row.Kind = Comment
	}
	row.Size, row.Ending = size, total-size
	return row, nil
}

// FastChunk is how much text a FastCut looks at. Its offsets then stay in the nearest cache.
const FastChunk = 8 << 10

var lineFeeds = scan.AnyOf("\n")

// FastCut takes the lines that end in LF within a chunk.
func (l *LineSplitter) FastCut(b *Block, text string) {
	if l.file.LineEnd != "\n" {
		return
	}
	chunk := b.Size()
	l.offsets = lineFeeds.Offsets(l.offsets, text[chunk:min(len(text), chunk+FastChunk)])
	start := chunk
	for _, offset := range l.offsets {
		end := chunk + int(offset)
		next := end + 1
		for end > start && text[end-1] == '\r' {
			end--
		}
		b.AddAt(start, end, next)
		start = next
	}
}
