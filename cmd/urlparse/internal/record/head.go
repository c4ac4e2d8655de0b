package record

import (
	"errors"
	"strings"
)

// These look at the start of a file while it is opened.

// findLineEnd returns a carriage return only for a file that starts with lines ended by that alone.
func (r *Reader) findLineEnd() byte {
	for searched, hasMore := 0, true; hasMore; hasMore = r.window.fill() {
		text := r.window.pending()
		if strings.Contains(text[searched:], "\n") {
			return '\n'
		}
		// Returns at the end may yet prove to be those of CRLF.
		if strings.Contains(strings.TrimRight(text[searched:], "\r"), "\r") {
			return '\r'
		}
		searched = max(len(text)-1, 0)
	}
	if strings.HasSuffix(r.window.pending(), "\r") {
		return '\r'
	}
	return '\n'
}

// firstLines returns the first lines that have been read and say something, without blanks around them.
func (r *Reader) firstLines(most int) (lines []string) {
	for line := range strings.FieldsFuncSeq(r.window.pending(), func(c rune) bool { return c == '\r' || c == '\n' }) {
		line = trimBlanks(line)
		if line != "" && !r.options.isComment(line) {
			lines = append(lines, line)
		}
		if len(lines) == most {
			break
		}
	}
	return lines
}

// firstLine waits for the first such line, if it comes early in the file.
func (r *Reader) firstLine() string {
	for {
		text, lines := r.window.pending(), r.firstLines(2)
		isWhole := len(lines) == 2 || len(lines) == 1 && lineBreaks.Has(text[len(text)-1])
		if isWhole || len(text) >= readSize || !r.window.fill() {
			return append(lines, "")[0]
		}
	}
}

// nextHeadRow measures the row after those in r.heading, and adds it there as a title.
// A comment, or a row that cannot be read, is no row to take a header from.
func (r *Reader) nextHeadRow(rows splitter) (text string, isRow, ok bool) {
	start := sizeOf(r.heading)
	for {
		if text = r.window.pending()[start:]; text != "" {
			c, err := rows.plainCut(text, r.window.atEOF())
			if !errors.Is(err, errUnfinished) {
				isRow = c.kind == Data && err == nil
				if c.kind != Comment {
					c.kind = Title
				}
				r.heading = append(r.heading, c)
				return text[:c.size], isRow, true
			}
		}
		if !r.window.fill() {
			return "", false, false
		}
	}
}
