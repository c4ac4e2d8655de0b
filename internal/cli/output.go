package cli

import (
	"fmt"
	"unicode"
	"unicode/utf8"

	"github.com/urlparse/urlparse/internal/pyrepr"
	"github.com/urlparse/urlparse/internal/pyunicode"
	"github.com/urlparse/urlparse/internal/scan"
)

// A style says how to write users' text so that it stays text.
type style struct{ terminal, color bool }

var (
	breaksField = scan.AnyOf("\t\n\r\\")
	breaksLine  = scan.AnyOf("\n\r")
	notPlain    = scan.NewClass(func(b byte) bool { return b < ' ' || b > '~' })
	notInJSON   = scan.NewClass(func(b byte) bool { return notPlain.Has(b) || b == '"' || b == '\\' })
	escapeOf    = [utf8.RuneSelf]string{'\t': `\t`, '\n': `\n`, '\r': `\r`, '\\': `\\`, '"': `\"`}
)

// field appends one field of tab-separated output.
func (st style) field(dst []byte, s string) []byte { return st.escaped(dst, s, breaksField) }

// line appends a result that is a line to itself. Only what would split it is escaped.
func (st style) line(dst []byte, s string) []byte {
	return append(st.escaped(dst, s, breaksLine), '\n')
}

func (st style) escaped(dst []byte, s string, special *scan.Class) []byte {
	for {
		at := special.Index(s)
		if st.terminal {
			dst = appendVisible(dst, s[:at])
		} else {
			dst = append(dst, s[:at]...)
		}
		if at == len(s) {
			return dst
		}
		dst, s = append(dst, escapeOf[s[at]]...), s[at+1:]
	}
}

// paint wraps text in an ANSI attribute, if colours are in use.
func (st style) paint(attribute, text string) string {
	if !st.color {
		return text
	}
	return "\x1b[" + attribute + "m" + text + "\x1b[0m"
}

const (
	faint   = "2"
	boldRed = "1;31"
)

// steersTerminal includes the marks that reorder text, with which one host can pose as another.
func steersTerminal(r rune) bool { return unicode.IsControl(r) || unicode.Is(unicode.Bidi_Control, r) }

// appendVisible spells out what a terminal would act on, and bytes that are not UTF-8.
func appendVisible(dst []byte, s string) []byte {
	return appendReplacing(dst, s, notPlain, func(dst []byte, r rune) []byte {
		switch {
		case !utf8.ValidRune(r):
			return pyrepr.AppendEscape(dst, r&0xFF)
		case steersTerminal(r):
			return pyrepr.AppendEscape(dst, r)
		}
		return utf8.AppendRune(dst, r)
	})
}

// appendJSON appends a JSON string that is safe for a terminal. A byte that is not UTF-8 becomes
// \udc80 to \udcff, as Python's json writes it, where encoding/json would lose it.
func appendJSON(dst []byte, s string) []byte {
	return append(appendReplacing(append(dst, '"'), s, notInJSON, func(dst []byte, r rune) []byte {
		switch {
		case r < utf8.RuneSelf && escapeOf[r] != "":
			return append(dst, escapeOf[r]...)
		case !utf8.ValidRune(r) || steersTerminal(r):
			return fmt.Appendf(dst, `\u%04x`, r)
		}
		return utf8.AppendRune(dst, r)
	}), '"')
}

// appendReplacing copies s, but has write append each character that starts with a special byte.
func appendReplacing(dst []byte, s string, special *scan.Class, write func([]byte, rune) []byte) []byte {
	for {
		at := special.Index(s)
		if dst = append(dst, s[:at]...); at == len(s) {
			return dst
		}
		r, size := pyunicode.Next(s[at:])
		dst, s = write(dst, r), s[at+size:]
	}
}
