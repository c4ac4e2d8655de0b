package record

import (
	"strings"

	"github.com/urlparse/urlparse/cmd/urlparse/internal/value"
)

// Arguments returns a block with one record for each of a command's arguments.
func Arguments(args []string, o *Options) *Block {
	b := &Block{text: strings.Join(args, "\n") + "\n", firstLine: 1}
	b.source = source{name: "argument", options: o, parser: argumentParser{}, lineEnd: '\n', keepsEmptyCells: true, isArguments: true}
	if o.Pairs || o.Field > 0 {
		b.parser, b.keepsEmptyCells, b.isArguments = newLineParser(o), o.Verbatim || o.Pairs, false
	}
	for _, arg := range args {
		b.cuts = append(b.cuts, cut{size: int32(len(arg)), ending: 1, lines: 1})
	}
	return b
}

// An argumentParser takes an argument exactly as it is, with its blanks and line breaks.
type argumentParser struct{ tabbedFields }

func (argumentParser) findCells(r *Record) {
	whole := Span{0, len(r.Text)}
	r.addEscaped(whole, nil, prose).url = whole
}

// appendChanged makes one line of the argument.
func (argumentParser) appendChanged(dst []byte, r *Record, changes []Change) []byte {
	return value.AppendBackslashed(dst, string(replaceInCells(nil, r, changes)), value.BreaksLine)
}
