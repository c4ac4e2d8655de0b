package output

import (
	"io"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/urlparse/urlparse/cmd/urlparse/internal/value"
	"github.com/urlparse/urlparse/internal/escape"
	"github.com/urlparse/urlparse/internal/pyrepr"
	"github.com/urlparse/urlparse/internal/syntax"
)

// line appends text that is a line to itself. Only what would split it is escaped.
func (st Style) line(dst []byte, s string) []byte {
	return append(st.escaped(dst, s, value.AppendLine), '\n')
}

// escaped appends s with the escapes of write and, on a terminal, with others for all that it would act on.
func (st Style) escaped(dst []byte, s string, write func([]byte, string) []byte) []byte {
	if st.Terminal {
		return appendVisible(dst, string(write(nil, s)))
	}
	return write(dst, s)
}

// MakeSafe escapes what a terminal would act on in dst[from:], if that is where it goes. Line ends and tabs stay.
func (st Style) MakeSafe(dst []byte, from int) []byte {
	if !st.Terminal {
		return dst
	}
	text := strings.ReplaceAll(string(dst[from:]), "\r\n", "\n")
	return escape.AppendReplacing(dst[:from], text, syntax.NotPrintable, func(dst []byte, r rune) []byte {
		if r == '\n' || r == '\t' {
			return append(dst, byte(r))
		}
		return appendVisibleRune(dst, r)
	})
}

// A SafeWriter applies [Style.MakeSafe] to a stream for a terminal.
type SafeWriter struct {
	Out  io.Writer
	held []byte // the start of a character or of a line end
}

func (w *SafeWriter) Write(p []byte) (int, error) {
	text := slices.Concat(w.held, p)
	end := len(text)
	for start := max(end-utf8.UTFMax+1, 0); start < end; start++ {
		if !utf8.FullRune(text[start:]) || string(text[start:]) == "\r" {
			end = start
		}
	}
	w.held = slices.Clone(text[end:])
	_, err := w.Out.Write(Style{Terminal: true}.MakeSafe(text[:end], 0))
	return len(p), err
}

// Close writes what is held back.
func (w *SafeWriter) Close() error {
	_, err := w.Out.Write(Style{Terminal: true}.MakeSafe(w.held, 0))
	return err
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
	return escape.AppendReplacing(dst, s, syntax.NotPrintable, appendVisibleRune)
}

func appendVisibleRune(dst []byte, r rune) []byte {
	switch {
	case !utf8.ValidRune(r):
		return pyrepr.AppendEscape(dst, r&0xFF)
	case unicode.IsControl(r) || unicode.Is(unicode.Bidi_Control, r): // With those marks, one host can pose as another.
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
