package record

import (
	"errors"
	"iter"
	"strings"

	"github.com/urlparse/urlparse/cmd/urlparse/internal/source"
	"github.com/urlparse/urlparse/internal/scan"
)

// These look at the start of a file while it is opened.

// findLineEnd returns a carriage return only for a file that starts with lines ended by that alone.
func (r *Reader) findLineEnd() string {
	for searched, hasMore := 0, true; hasMore && searched <= source.ReadSize; hasMore = r.Fill() {
		text := r.Pending()
		if strings.Contains(text[searched:], "\n") {
			return "\n"
		}
		// Returns at the end may yet prove to be those of CRLF.
		if strings.Contains(strings.TrimRight(text[searched:], "\r"), "\r") {
			return "\r"
		}
		searched = max(len(text)-1, 0)
	}
	if strings.HasSuffix(r.Pending(), "\r") {
		return "\r"
	}
	return "\n"
}

// LineBreaks are the bytes that may end a line.
var LineBreaks = scan.AnyOf("\r\n")

// HeadLines gives the lines at the file's start that say something, without the blanks around them. It waits for
// so many, and then gives those that have arrived. A line lasts until the next. A long one is cut, and is the last.
func (r *Reader) HeadLines(awaited int) iter.Seq[string] {
	const longest = source.ReadSize / 4
	return func(yield func(string) bool) {
		for start := 0; ; {
			text := r.Pending()[start:]
			size := LineBreaks.Index(text[:min(len(text), longest)])
			if size == len(text) && size < longest && !r.AtEOF() {
				if awaited > 0 && r.Fill() {
					continue
				}
				return
			}
			if line := Trim(text[:size]); line != "" && !r.IsComment(line) {
				if awaited--; !yield(line) {
					return
				}
			}
			if size == len(text) || size == longest {
				return
			}
			start += size + 1
		}
	}
}

// FirstLine waits for the first line that says something. It is empty if there is none.
func (r *Reader) FirstLine() string {
	for line := range r.HeadLines(1) {
		return line
	}
	return ""
}

// FirstLines returns up to 200 such lines, but waits only for the first. They last until more is read.
func (r *Reader) FirstLines() []string {
	const most, leastBuffered = 200, 4 << 10
	if text := r.Pending(); len(text) < leastBuffered && !strings.HasSuffix(text, r.LineEnd) {
		r.Fill() // This is most likely the input's last line, which has no end.
	}
	lines := r.lines[:0]
	for line := range r.HeadLines(1) {
		if lines = append(lines, line); len(lines) == most {
			break
		}
	}
	r.lines = lines
	return lines
}

// NextHeadRow measures the row after those in the heading, and adds it there as a title.
// A comment, or a row that cannot be read, is no row to take a header from.
func (r *Reader) NextHeadRow(rows Splitter) (text string, isRow, ok bool) {
	start := r.Heading.Size()
	for len(r.Heading.Records) < mostRecords {
		if text = r.Pending()[start:]; text != "" {
			row, err := rows.PlainCut(text, r.AtEOF())
			if !errors.Is(err, ErrUnfinished) {
				r.Heading.Add(max(row.Kind, Title), row.Size, row.Ending)
				return text[:row.Size], row.Kind == Data && err == nil, true
			}
		}
		if !r.Fill() {
			break
		}
	}
	rows.Reset()
	return "", false, false
}
