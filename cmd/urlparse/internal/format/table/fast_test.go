package table

import (
	"strings"
	"testing"

	"github.com/urlparse/urlparse/cmd/urlparse/internal/record"
	"github.com/urlparse/urlparse/internal/scan"
	"github.com/urlparse/urlparse/internal/testkit/corpus"
)

func TestFastCutsAndCellsEqualPlainOnes(t *testing.T) {
	r := corpus.NewRandom(3)
	taken := 0
	for range corpus.Size(20_000) {
		text := r.Repeat(30, func() string {
			return r.Pick(",", ",", "\n", "\n", "\r\n", `"a,"`, `""`, "abc", strings.Repeat("x", 40), r.Pick(`"`, "\r", "#", "\"\n\""))
		}) + "\n"
		options := new(record.Options)
		rows, reader := &csvSplitter{delimiters: []string{","}, options: options}, record.Reader{File: &record.File{Options: options, LineEnd: "\n"}}
		for _, c := range []record.Splitter{rows, reader.NewLineSplitter()} {
			var b record.Block
			c.FastCut(&b, text)
			for _, fast := range b.Records {
				if plain, _ := c.PlainCut(text[fast.Start:], true); plain != (record.Row{Size: fast.End - fast.Start, Ending: fast.Next - fast.End}) {
					t.Fatalf("%q: FastCut gives %v, and PlainCut %v", text, fast, plain)
				}
				taken++
			}
		}
		if first, err := rows.PlainCut(text, true); err == nil {
			row, p := text[:first.Size], rowParser{table: table{column: 1 + r.IntN(3)}, delimiter: ",", marks: scan.AnyOf(`",`)}
			plain, count := p.plainColumn(row, p.column)
			if fast, fastCount, ok := p.fastColumn(row); ok && (count != fastCount || count >= p.column && (plain.Span != fast || plain.isQuoted)) {
				t.Fatalf("%q: fastColumn gives %v of %d for column %d, and plainColumn %v of %d", row, fast, fastCount, p.column, plain, count)
			}
		}
	}
	if taken < 10_000 {
		t.Errorf("the fast paths took only %d records", taken)
	}
}
