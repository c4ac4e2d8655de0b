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

// MapCells takes a row with too many cells, or with a faulty quote, as one text too. A URL there may have been cut at its delimiters.
func (p *csvParser) MapCells(rows string, change func([]string, string) string, emit func(string, bool) error) (err error) {
	splitter, delimiter := csvSplitter{options: p.Options}, cmp.Or(p.delimiter, ",")
	if p.delimiter != "" {
		splitter.delimiters = []string{p.delimiter}
	}
	for rows != "" && err == nil {
		cut, fault := splitter.PlainCut(rows, true)
		if errors.Is(fault, record.ErrUnfinished) || cut.Size >= source.MaxRecord {
			return record.ErrTooLong
		}
		old, names := rows[:cut.Size], p.names
		row, extra := old, 0
		if p.isRepeatedHeader(row) || slices.Contains(p.heading, row) {
			names = nil
		} else if names != nil {
			extra = max(countColumns(row, p.delimiter)-len(names), 0)
		}
		if fault != nil || extra > 0 {
			row = change(nil, row)
		}
		var changed []byte
		copied := 0
		for n, c := range eachColumn(row, p.delimiter) {
			before := c.unquoted(row)
			if after := change(names[min(max(n-1-extra, 0), len(names)):min(n, len(names))], before); after != before {
				cell, _ := c.cell()
				changed, copied = appendCell(append(changed, row[copied:cell.Start]...), p.Quoting, before, after, delimiter, c.isQuoted), cell.End
			}
		}
		if copied > 0 {
			row = string(changed) + row[copied:]
		}
		err = cmp.Or(emit(row, row != old), emit(rows[cut.Size:][:cut.Ending], false))
		rows = rows[cut.Size+cut.Ending:]
	}
	return err
}
