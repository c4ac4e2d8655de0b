package table

import (
	"errors"
	"strings"

	"github.com/urlparse/urlparse/cmd/urlparse/internal/record"
	"github.com/urlparse/urlparse/cmd/urlparse/internal/source"
	"github.com/urlparse/urlparse/internal/scan"
)

var (
	errUnclosedQuote  = errors.New("a quoted cell is not closed before the file ends or within 16 MiB")
	errTextAfterQuote = errors.New("a quoted cell is not closed, or text follows its closing quote")
)

var quotesAndBreaks = scan.AnyOf("\"\r\n")

// A csvSplitter finds where rows end: at LF, CRLF or CR, outside quotes.
//
// A cell whose quote is never properly closed spoils its row up to the end of the cell's first line,
// and the text after that is read again. That text holds no quotes but doubled ones, which cannot
// leave another cell open, so no byte is read more than twice.
type csvSplitter struct {
	delimiters []string // several, until the header has said which
	options    *record.Options
	titles     int // how many of the first records end with the one that says which
	offsets    []int32
	scanned
}

// scanned is how far a row has been read.
type scanned struct {
	at        int
	fault     error // if set, the row ends with this line
	isOpen    bool  // at is inside a quoted cell
	cellStart int   // of that cell
}

func (t *csvSplitter) Reset() { t.scanned = scanned{} }

func (t *csvSplitter) PlainCut(text string, isLast bool) (record.Row, error) {
	if len(text) > source.WindowLimit {
		text, isLast = text[:source.WindowLimit], false
	}
	isComment := t.options.IsComment(text)
	for {
		if t.fault != nil || isComment {
			t.at += record.LineBreaks.Index(text[t.at:])
		} else {
			t.at += quotesAndBreaks.Index(text[t.at:])
		}
		rest := text[t.at:]
		switch {
		case t.isOpen && (t.at >= source.MaxRecord || rest == "" && isLast):
			t.abandonCell(errUnclosedQuote)
		case !isLast && t.needsMore(rest):
			return record.Row{}, record.ErrUnfinished
		case rest != "" && rest[0] == '"':
			t.passQuote(text)
		case t.isOpen:
			t.at += lineEndSize(rest)
		default:
			c := record.Row{Size: t.at, Ending: lineEndSize(rest)}
			if isComment {
				c.Kind = record.Comment
			}
			fault := t.fault
			t.Reset()
			return c, fault
		}
	}
}

// needsMore reports whether the meaning of rest's first byte depends on what has not been read.
func (t *csvSplitter) needsMore(rest string) bool {
	if rest == "" || rest[0] != '"' {
		return rest == "" || rest == "\r" || rest == "\r\r"
	}
	for _, d := range t.delimiters {
		if len(rest) <= len(d) && strings.HasPrefix(d, rest[1:]) {
			return true
		}
	}
	return len(rest) == 1
}

// lineEndSize takes CR CR LF for one line end: it is what Python's csv writes on Windows to a file opened as text.
func lineEndSize(rest string) int {
	switch {
	case strings.HasPrefix(rest, "\r\n"):
		return 2
	case strings.HasPrefix(rest, "\r\r\n"):
		return 3
	}
	return min(len(rest), 1)
}

func (t *csvSplitter) passQuote(text string) {
	before, after := text[:t.at], text[t.at+1:]
	t.at++
	switch {
	case !t.isOpen:
		t.isOpen = before == "" || t.hasDelimiter(strings.HasSuffix, before)
		t.cellStart = len(before)
	case strings.HasPrefix(after, `"`):
		t.at++
	case after == "" || record.LineBreaks.Has(after[0]) || t.hasDelimiter(strings.HasPrefix, after):
		t.isOpen = false
	default:
		t.abandonCell(errTextAfterQuote)
	}
}

func (t *csvSplitter) hasDelimiter(has func(s, part string) bool, s string) bool {
	for _, d := range t.delimiters {
		if has(s, d) {
			return true
		}
	}
	return false
}

func (t *csvSplitter) abandonCell(fault error) {
	t.scanned = scanned{at: t.cellStart, fault: fault}
}
