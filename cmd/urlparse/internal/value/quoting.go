package value

import (
	"strings"
	"unicode/utf8"

	"github.com/urlparse/urlparse/internal/escape"
	"github.com/urlparse/urlparse/internal/scan"
)

// Quoting holds what the user asked of all JSON and CSV that is written.
type Quoting struct {
	ValidUTF8      bool // a byte that is not UTF-8 becomes U+FFFD
	NoFormulaGuard bool
}

// The bytes that need an escape in each kind of text.
var (
	BreaksLine   = scan.AnyOf("\n\r")
	BreaksColumn = scan.AnyOf("\t\n\r\\")
	breaksJSON   = scan.NewClass(func(b byte) bool { return b < ' ' || b > '~' || b == '"' || b == '\\' })
)

// AppendLine appends text with only its line breaks escaped, so that a line stays one line.
func AppendLine(dst []byte, text string) []byte {
	if !BreaksLine.OccursIn(text) {
		return append(dst, text...)
	}
	return escape.AppendReplacing(dst, text, BreaksLine, func(dst []byte, r rune) []byte { return escape.TSV.Append(dst, string(r)) })
}

// AppendColumn appends text that stands between tabs.
func AppendColumn(dst []byte, text string) []byte {
	if !BreaksColumn.OccursIn(text) {
		return append(dst, text...)
	}
	return escape.TSV.Append(dst, text)
}

// AppendJSON appends v as a string, a literal or null.
func (q Quoting) AppendJSON(dst []byte, v Value) []byte {
	switch v.Kind {
	case Missing:
		return append(dst, "null"...)
	case Literal:
		return append(dst, v.Text...)
	}
	if !breaksJSON.OccursIn(v.Text) {
		return append(append(append(dst, '"'), v.Text...), '"')
	}
	return append(escape.JSON.Append(append(dst, '"'), q.valid(v.Text)), '"')
}

func (q Quoting) valid(text string) string {
	if q.ValidUTF8 && !utf8.ValidString(text) {
		return string([]rune(text))
	}
	return text
}

var (
	startsFormula = scan.AnyOf("=+-@\t\r")
	needsQuotes   = scan.AnyOf("\"\r\n")
)

// AppendCSV appends a cell, in quotes if it needs them or isQuoted.
// It puts an apostrophe before text that a spreadsheet would run as a formula.
func (q Quoting) AppendCSV(dst []byte, s, delimiter string, isQuoted bool) []byte {
	if s = q.valid(s); s != "" && startsFormula.Has(s[0]) && !q.NoFormulaGuard {
		s = "'" + s
	}
	if isQuoted || needsQuotes.OccursIn(s) || strings.Contains(s, delimiter) {
		return AppendQuoted(dst, s)
	}
	return append(dst, s...)
}

// AppendQuoted appends s in quotes, with its own quotes doubled.
func AppendQuoted(dst []byte, s string) []byte {
	return append(append(append(dst, '"'), strings.ReplaceAll(s, `"`, `""`)...), '"')
}

// Quoted is the inside of a cell in quotes, whose own quotes are doubled.
var Quoted = &escape.Syntax{
	Starts: scan.AnyOf(`"`),
	Read: func(written string) escape.Escape {
		return escape.Escape{Size: min(len(written), len(`""`)), Rune: '"'}
	},
}

// ClosingQuote returns the offset of the quote that ends the cell whose first quote is at start, or -1.
func ClosingQuote(text string, start int) int {
	for at := start + 1; ; at += 2 {
		size := strings.IndexByte(text[at:], '"')
		if size < 0 {
			return -1
		}
		at += size
		if at+1 == len(text) || text[at+1] != '"' {
			return at
		}
	}
}
