package table

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/urlparse/urlparse/cmd/urlparse/internal/record"
	"github.com/urlparse/urlparse/cmd/urlparse/internal/value"
	"github.com/urlparse/urlparse/internal/escape"
)

// This file reads the numbered columns of lines, for --field and --pairs.

func init() { record.AddFormat(&record.Format{Name: record.Fields, Open: openFields, IsHidden: true}) }

// A fieldParser takes one column of a line, or a pair of them. With a delimiter they
// are quoted as in CSV, but hold no line break. Without one they are the line's words.
type fieldParser struct {
	table
	record.TabbedFields
	delimiter string
}

func openFields(r *record.Reader) (record.Parser, error) {
	p := &fieldParser{table: newTable(r.File), delimiter: r.Delimiter}
	if r.Pairs {
		p.delimiter = cmp.Or(p.delimiter, "\t")
	}
	// No base is a plain word, so that is a header such as "base<TAB>href".
	if r.Pairs && r.Format == "" && !r.IsArgument && !strings.ContainsAny(r.FirstLine(), "/.:") && namesURLs(Columns(r.FirstLine(), p.delimiter)) {
		p.header = strings.Clone(r.FirstLine())
	}
	return p, p.findColumns()
}

func (p *fieldParser) Parse(b *record.Batch) {
	for r, line := range b.Data {
		var err error
		switch text := record.Trim(line); {
		case text == "" && b.Verbatim:
			b.Add(r, r.Span, line)
		case text == "":
		case text == p.header:
			r.Kind = record.Header
		case p.Pairs:
			err = p.addPair(b, r, line)
		case p.delimiter == "":
			err = p.addWord(b, r, line)
		default:
			c, count := nthColumn(line, p.delimiter, p.column)
			if err = p.checkCount(count); err == nil {
				c.addTo(b, r, false)
			}
		}
		if err != nil {
			b.Refuse(r, err)
		}
	}
}

func (p *fieldParser) checkCount(count int) error {
	if count < p.column {
		return fmt.Errorf("there is no column %d: the line has %d", p.column, count)
	}
	return nil
}

func (p *fieldParser) addWord(b *record.Batch, r *record.Record, line string) error {
	word, previous, count := nthWord(line, p.column)
	if err := p.checkCount(count); err != nil {
		return err
	}
	// A quoted request line is three words. Its method and its target both stand for the target.
	for _, start := range []int{word.Start, previous.Start} {
		if target, ok := targetWordAfter(line, start); ok {
			b.AddCell(r, target.Plus(r.Start), nil, true)
			return nil
		}
	}
	b.AddCell(r, word.Plus(r.Start), nil, false)
	return nil
}

// nthWord is nthColumn for runs of blanks. It leaves out the quotes that a log puts around a word.
func nthWord(line string, n int) (word, previous record.Span, count int) {
	for ; count < n; count++ {
		next := record.NextWord(line, word.End)
		if next.Start == len(line) {
			return word, previous, count
		}
		previous, word = word, next
	}
	if word.End-word.Start >= 2 && line[word.Start] == '"' && line[word.End-1] == '"' {
		word = word.Inside()
	}
	return word, previous, count
}

// targetWordAfter finds the target of a request line in quotes that starts at an offset, if it is one word.
func targetWordAfter(line string, start int) (record.Span, bool) {
	if line[start] != '"' {
		return record.Span{}, false
	}
	request, _, _ := strings.Cut(line[start+1:], `"`)
	target, hasVersion := record.RequestTarget(request)
	return target.Plus(start + 1), hasVersion && !record.Blanks.OccursIn(target.In(request))
}

func (p *fieldParser) addPair(b *record.Batch, r *record.Record, line string) error {
	base := columnAt(line, 0, p.delimiter)
	if base.next < 0 {
		return p.pairError("no " + delimiterName(p.delimiter))
	}
	rest := record.WithoutPadding(line[base.next:]).Plus(base.next)
	line = line[:rest.End]
	ref := columnAt(line, rest.Start, p.delimiter)
	if ref.next >= 0 && strings.Trim(line[ref.next:], p.delimiter) != "" {
		return p.pairError("more than two columns")
	}
	// An empty link leads to the base, if there is one.
	if record.Trim(base.unquoted(line)) != "" || record.Trim(ref.unquoted(line)) != "" {
		ref.addTo(b, r, false)
	}
	return nil
}

func (p *fieldParser) pairError(found string) error {
	return fmt.Errorf("want base%sref, but the line has %s", strings.ReplaceAll(p.delimiter, "\t", "<TAB>"), found)
}

func (p *fieldParser) AppendCell(dst []byte, b *record.Batch, u *record.URL, edits []escape.Edit) []byte {
	before, after := b.Edited(u, edits)
	if p.delimiter == "" {
		return record.AppendWord(dst, after)
	}
	return appendCell(dst, p.Quoting, before, string(value.AppendLine(nil, after)), p.delimiter, u.Escapes != nil)
}

func (p *fieldParser) FindColumn(b *record.Batch, u *record.URL, name string) (value.Value, error) {
	line, n := u.Record.In(b.Text), p.otherColumns[name]
	if p.delimiter != "" {
		c, count := nthColumn(line, p.delimiter, n)
		return value.If(record.Trim(c.unquoted(line)), count == n), nil
	}
	word, _, count := nthWord(line, n)
	return value.If(word.In(line), count == n), nil
}
