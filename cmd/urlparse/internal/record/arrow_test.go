package record

import "strings"

// The format "arrow" has two cells a record: "from -> to". It exists only for the test of every subcommand.
func init() {
	addFormat(&format{name: "arrow", open: func(*Reader) (parser, error) { return arrowParser{}, nil }})
}

type arrowParser struct{ tabbedFields }

func (arrowParser) findCells(r *Record) {
	if from, to, found := strings.Cut(r.Text, " -> "); found {
		r.addCell(Span{0, len(from)}, from)
		r.addCell(Span{len(r.Text) - len(to), len(r.Text)}, to)
	}
}

func (arrowParser) appendChanged(dst []byte, r *Record, changes []Change) []byte {
	return rewriteCells(dst, r, changes, appendWord)
}
