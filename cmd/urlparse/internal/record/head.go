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
		if r.options.IsRaw && searched > readSize {
			break // The answer only numbers the lines then, and is not worth a full window.
		}
	}
	if strings.HasSuffix(r.window.pending(), "\r") {
		return '\r'
	}
	return '\n'
}

// firstLines returns the first lines that have been read and say something, without blanks around them.
func (r *Reader) firstLines(most int) (lines []string) {
	for text := r.window.pending(); text != "" && len(lines) < most; {
		end := lineBreaks.Index(text)
		if line := trimBlanks(text[:end]); line != "" && !r.options.isComment(line) {
			lines = append(lines, line)
		}
		text = text[min(end+1, len(text)):]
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

// hasSecondLine waits for a second line that says something, if it comes soon after the first.
func (r *Reader) hasSecondLine() bool {
	enough := len(r.window.pending()) + readSize
	for len(r.firstLines(2)) < 2 {
		if len(r.window.pending()) > enough || !r.window.fill() {
			return false
		}
	}
	return true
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
