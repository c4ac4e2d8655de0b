package output

import (
	"strings"
	"unicode/utf8"

	"github.com/urlparse/urlparse/cmd/urlparse/internal/value"
	"github.com/urlparse/urlparse/internal/pyrepr"
	"github.com/urlparse/urlparse/internal/scan"
	"github.com/urlparse/urlparse/internal/syntax"
)

// line appends text that is a line to itself. Only what would split it is escaped.
func (st Style) line(dst []byte, s string) []byte {
	return append(st.escaped(dst, s, value.BreaksLine), '\n')
}

// escaped appends s with backslash escapes for the special bytes and, on a terminal, for all that it would act on.
func (st Style) escaped(dst []byte, s string, special *scan.Class) []byte {
	if st.Terminal {
		return appendVisible(dst, string(value.AppendBackslashed(nil, s, special)))
	}
	return value.AppendBackslashed(dst, s, special)
}

// MakeSafe escapes what a terminal would act on in dst[from:], if that is where it goes. Line ends and tabs stay.
func (st Style) MakeSafe(dst []byte, from int) []byte {
	if !st.Terminal {
		return dst
	}
	text := strings.ReplaceAll(string(dst[from:]), "\r\n", "\n")
	return value.AppendReplacing(dst[:from], text, syntax.NotPrintable, func(dst []byte, r rune) []byte {
		if r == '\n' || r == '\t' {
			return append(dst, byte(r))
		}
		return appendVisibleRune(dst, r)
	})
}

// paint wraps text in an ANSI attribute, if colours are in use.
func (st Style) paint(attribute, text string) string {
	if !st.Color {
		return text
	}
	return "\x1b[" + attribute + "m" + text + "\x1b[0m"
}

const (
	faint   = "2"
	boldRed = "1;31"
)

// appendVisible spells out what a terminal would act on, and bytes that are not UTF-8.
func appendVisible(dst []byte, s string) []byte {
	return value.AppendReplacing(dst, s, syntax.NotPrintable, appendVisibleRune)
}

func appendVisibleRune(dst []byte, r rune) []byte {
	switch {
	case !utf8.ValidRune(r):
		return pyrepr.AppendEscape(dst, r&0xFF)
	case value.SteersTerminal(r):
		return pyrepr.AppendEscape(dst, r)
	}
	return utf8.AppendRune(dst, r)
}

// Visible returns s as a terminal can show it, on one line.
func Visible(s string) string { return string(appendVisible(nil, s)) }

// AppendMessage appends lines for standard error, which may well reach a terminal in the end.
func AppendMessage(dst []byte, message string) []byte {
	if !syntax.NotPrintable.OccursIn(message) {
		return append(append(dst, message...), '\n')
	}
	for line := range strings.Lines(message) {
		dst = append(appendVisible(dst, strings.ReplaceAll(strings.TrimSuffix(line, "\n"), "\t", "  ")), '\n')
	}
	return dst
}
