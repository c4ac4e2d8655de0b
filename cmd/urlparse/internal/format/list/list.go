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
	isExact, hasBlanks := b.Verbatim || b.IsArgument, record.Blanks.OccursIn(b.RecordsText())
	for r, line := range b.Data {
		switch {
		case isExact, strings.HasPrefix(line, "http") && record.IsUnpadded(line) && (!hasBlanks || !record.Blanks.OccursIn(line)):
			b.Add(r, r.Span, line)
		default:
			p.addOddLine(b, r, line)
		}
	}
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
