package value

import (
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/urlparse/urlparse/internal/pyunicode"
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
	BreaksJSON   = scan.NewClass(func(b byte) bool { return b < ' ' || b > '~' || b == '"' || b == '\\' })
)

var backslashed = [utf8.RuneSelf]string{'\t': `\t`, '\n': `\n`, '\r': `\r`, '\\': `\\`, '"': `\"`}

// AppendBackslashed appends s with a backslash escape for each byte of special, which is [BreaksLine] or [BreaksColumn].
func AppendBackslashed(dst []byte, s string, special *scan.Class) []byte {
	if !special.OccursIn(s) { // For short text, that is quicker than to ask where.
		return append(dst, s...)
	}
	for {
		at := special.Index(s)
		dst = append(dst, s[:at]...)
		if at == len(s) {
			return dst
		}
		dst, s = append(dst, backslashed[s[at]]...), s[at+1:]
	}
}

// AppendReplacing appends s, but lets write append each character that starts with a special byte.
// A byte that is not UTF-8 is given to write as Python's lone surrogate for it.
func AppendReplacing(dst []byte, s string, special *scan.Class, write func([]byte, rune) []byte) []byte {
	for {
		at := special.Index(s)
		dst = append(dst, s[:at]...)
		if at == len(s) {
			return dst
		}
		r, size := pyunicode.Next(s[at:])
		dst, s = write(dst, r), s[at+size:]
	}
}

// SteersTerminal reports whether r is a control, or a mark that reorders text. With those, one host can pose as another.
func SteersTerminal(r rune) bool { return unicode.IsControl(r) || unicode.Is(unicode.Bidi_Control, r) }

// AppendJSON appends v as a string, a literal or null.
func (q Quoting) AppendJSON(dst []byte, v Value) []byte {
	switch v.Kind {
	case Missing:
		return append(dst, "null"...)
	case Literal:
		return append(dst, v.Text...)
	}
	if !BreaksJSON.OccursIn(v.Text) {
		return append(append(append(dst, '"'), v.Text...), '"')
	}
	return append(q.AppendJSONText(append(dst, '"'), v.Text), '"')
}

// AppendJSONText appends the inside of a JSON string that is safe for a terminal. A byte that is not
// UTF-8 becomes \udc80 to \udcff, as Python's json writes it. Go's encoding/json would lose it.
func (q Quoting) AppendJSONText(dst []byte, s string) []byte {
	return AppendReplacing(dst, s, BreaksJSON, func(dst []byte, r rune) []byte {
		switch {
		case r < utf8.RuneSelf && backslashed[r] != "":
			return append(dst, backslashed[r]...)
		case !utf8.ValidRune(r) && !q.ValidUTF8 || SteersTerminal(r):
			return fmt.Appendf(dst, `\u%04x`, r)
		}
		return utf8.AppendRune(dst, r) // A surrogate becomes U+FFFD.
	})
}

var (
	startsFormula = scan.AnyOf("=+-@\t\r")
	needsQuotes   = scan.AnyOf("\"\r\n")
)

// AppendCSV appends a cell, in quotes if it needs them or isQuoted.
// It puts an apostrophe before text that a spreadsheet would run as a formula.
func (q Quoting) AppendCSV(dst []byte, s, delimiter string, isQuoted bool) []byte {
	if q.ValidUTF8 && !utf8.ValidString(s) {
		s = string([]rune(s))
	}
	if s != "" && startsFormula.Has(s[0]) && !q.NoFormulaGuard {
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
