// Package list reads files in which each line is a URL, and a command's arguments.
package list

import (
	"strings"

	"github.com/urlparse/urlparse/cmd/urlparse/internal/record"
	"github.com/urlparse/urlparse/cmd/urlparse/internal/value"
	"github.com/urlparse/urlparse/internal/escape"
)

func init() { record.AddFormat(&record.Format{Name: record.Lines, Open: open, HasFields: true}) }

type parser struct {
	record.TabbedFields

	// isWary says that nobody has vouched for the lines, so that one may be a comment or prose.
	isWary bool
}

func open(r *record.Reader) (record.Parser, error) {
	if r.Format == record.Lines && r.Find {
		return r.OpenAs(record.Text)
	}
	p := parser{isWary: r.Format == "" && !r.Verbatim && !r.IsJudging && !r.IsArgument}
	if p.isWary {
		r.GuardList(r.FirstLines())
	}
	return p, nil
}

func (p parser) Parse(b *record.Batch) {
	// Few lines have a blank, so one search serves all those before the next that has.
	isExact, space, tab := b.Verbatim || b.IsArgument, -1, -1
	text := b.Text[:b.Records[len(b.Records)-1].End]
	for r, line := range b.Data {
		if min(space, tab) < r.Start {
			space, tab = nextByte(text, ' ', space, r.Start), nextByte(text, '\t', tab, r.Start)
		}
		if isExact || strings.HasPrefix(line, "http") && record.IsUnpadded(line) && r.End <= min(space, tab) {
			b.Add(r, r.Span, line)
		} else {
			p.addOddLine(b, r, line)
		}
	}
}

// nextByte returns the offset of the first c from start on, or len(text). It is given its last result.
func nextByte(text string, c byte, last, start int) int {
	if last >= start {
		return last
	} else if at := strings.IndexByte(text[start:], c); at >= 0 {
		return start + at
	}
	return len(text)
}

func (p parser) addOddLine(b *record.Batch, r *record.Record, line string) {
	url := record.WithoutPadding(line)
	switch text := url.In(line); {
	case text == "":
	case p.isWary && !b.ReadsLines && strings.HasPrefix(text, "# "):
		r.Kind = record.Comment
	default:
		if u := b.Add(r, url.Plus(r.Start), text); p.isWary && record.HasWordsBeforeLink(text) {
			u.Err = record.ErrProse
		}
	}
}

// AppendCell writes a line break as \n or \r, so that a line stays one line.
func (parser) AppendCell(dst []byte, b *record.Batch, u *record.URL, edits []escape.Edit) []byte {
	return record.AppendEdited(dst, u.Cell.In(b.Text), edits, value.AppendLine)
}
