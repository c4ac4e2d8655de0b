package record

import (
	"errors"
	"strings"

	"github.com/urlparse/urlparse/internal/scan"
)

// A stray CR or LF may or may not end a line. URL parsers drop it, and so would join two URLs silently.
var strayBreakErrors = map[byte]error{
	'\r': errors.New("there is a carriage return inside the line, but the file's lines end with LF or CRLF"),
	'\n': errors.New("there is a line feed inside the line, but the file's lines end with CR alone"),
}

// useLines makes each line a record.
func (r *Reader) useLines() {
	r.cutter = &rowCutter{splitter: &lineSplitter{end: r.lineEnd, options: r.options}}
	r.strayBreak = '\r' + '\n' - r.lineEnd
}

// A lineSplitter serves every format in which a record is a line.
type lineSplitter struct {
	end      byte
	options  *Options
	searched int
	offsets  []int32
}

func (l *lineSplitter) reset() { l.searched = 0 }

func (l *lineSplitter) plainCut(text string, isLast bool) (c cut, _ error) {
	size, total := len(text), len(text)
	if at := strings.IndexByte(text[l.searched:], l.end); at >= 0 {
		size, total = l.searched+at, l.searched+at+1
	} else if !isLast {
		l.searched = len(text)
		return c, errUnfinished
	}
	l.searched = 0
	for size > 0 && text[size-1] == '\r' {
		size--
	}
	if l.options.isComment(text[:size]) {
		c.kind = Comment
	}
	c.size, c.ending, c.lines = int32(size), int32(total-size), 1
	return c, nil
}

// fastChunk is how much text a fastCut looks at. Its offsets then stay in the nearest cache.
const fastChunk = 8 << 10

var lineFeeds = scan.AnyOf("\n")

// fastCut takes the lines that end in LF within a chunk, up to one that starts with "#". plainCut takes the rest.
func (l *lineSplitter) fastCut(cuts []cut, text string) (_ []cut, size, lines int) {
	if l.end != '\n' {
		return cuts, 0, 0
	}
	l.offsets = lineFeeds.Offsets(l.offsets, text[:min(len(text), fastChunk)])
	for _, offset := range l.offsets {
		end := int(offset)
		if text[size] == '#' {
			break
		}
		for end > size && text[end-1] == '\r' {
			end--
		}
		cuts = addCut(cuts, end-size, int(offset)+1-end, 1)
		size, lines = int(offset)+1, lines+1
	}
	return cuts, size, lines
}

// addCut writes in place. A cut built on the stack would be read back before its small fields were stored.
func addCut(cuts []cut, size, ending, lines int) []cut {
	cuts = append(cuts, cut{})
	c := &cuts[len(cuts)-1]
	c.size, c.ending, c.lines = int32(size), int32(ending), int32(lines)
	return cuts
}
