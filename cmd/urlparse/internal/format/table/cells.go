package table

import (
	"cmp"
	"errors"
	"slices"

	"github.com/urlparse/urlparse/cmd/urlparse/internal/record"
	"github.com/urlparse/urlparse/cmd/urlparse/internal/source"
)

// A Mapper is a parser whose rows can be rewritten cell by cell, without regard to URLs.
type Mapper interface {
	// MapCells gives emit whole rows again, as runs of kept text and of changed cells. A cell's names are
	// those that the header may have for it: more than one where a row has too many cells to be sure.
	MapCells(rows string, change func(names []string, cell string) string, emit func(text string, isChanged bool) error) error
}

// MapCells cuts the rows again, since they may have been edited.
func (p *csvParser) MapCells(rows string, change func([]string, string) string, emit func(string, bool) error) (err error) {
	splitter := csvSplitter{options: p.Options}
	if p.delimiter != "" {
		splitter.delimiters = []string{p.delimiter}
	}
	for rows != "" && err == nil {
		cut, fault := splitter.PlainCut(rows, true)
		if errors.Is(fault, record.ErrUnfinished) || cut.Size >= source.MaxRecord {
			return record.ErrTooLong
		}
		row := p.mapRow(rows[:cut.Size], fault != nil, change)
		err = cmp.Or(emit(row, row != rows[:cut.Size]), emit(rows[cut.Size:][:cut.Ending], false))
		rows = rows[cut.Size+cut.Ending:]
	}
	return err
}

// mapRow takes a row with too many cells, or with a faulty quote, as one text too. A URL there may have been cut at its delimiters.
func (p *csvParser) mapRow(row string, isFaulty bool, change func([]string, string) string) string {
	names, extra := p.names, 0
	if p.isRepeatedHeader(row) || slices.Contains(p.heading, row) {
		names = nil
	} else if names != nil {
		extra = max(countColumns(row, p.delimiter)-len(names), 0)
	}
	if isFaulty || extra > 0 {
		row = change(nil, row)
	}
	var changed []byte
	copied, previous := 0, ""
	for n, c := range eachColumn(row, p.delimiter) {
		own := names[min(max(n-1-extra, 0), len(names)):min(n, len(names))]
		if len(own) == 1 && strings.EqualFold(own[0], "value") {
			own = []string{previous} // That is a table of names and values.
		}
		before := c.unquoted(row)
		after := change(own, before)
		if at := strings.LastIndexByte(after, '"') + 1; isFaulty && at > 0 {
			after = after[:at] + change(nil, after[at:]) // Perhaps only a delimiter is missing after the quote.
		}
		if previous = before; after != before {
			cell, _ := c.cell()
			changed = appendCell(append(changed, row[copied:cell.Start]...), p.Quoting, before, after, cmp.Or(p.delimiter, ","), c.isQuoted)
			copied = cell.End
		}
	}
	return string(changed) + row[copied:]
}
