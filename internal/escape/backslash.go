package escape

import (
	"fmt"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/urlparse/urlparse/internal/pyunicode"
	"github.com/urlparse/urlparse/internal/scan"
	"github.com/urlparse/urlparse/internal/syntax"
)

var backslashes = scan.AnyOf(`\`)

// JSON is the inside of a JSON string. A backslash that starts no escape is text. As in Python, \udc80 to \udcff
// stand for bytes that are not UTF-8, where Go's JSON libraries would lose them. What it writes is safe for a terminal.
var JSON = &Syntax{Starts: backslashes, Read: readJSON, Write: appendJSON, Dialect: jsonDialect}

// TSV is a cell of a table with tabs, as PostgreSQL's COPY and MySQL write it.
var TSV = &Syntax{Starts: backslashes, Read: readTSV, Write: appendTSV}

// Log is quoted text in an access log. Apache writes \" and \xc3 there, and nginx writes \x22 or JSON's escapes.
var Log = &Syntax{Starts: backslashes, Read: readLog, Write: logWriter{hex: `\x%02x`}.append, Dialect: logDialect}

// readLetter reads a backslash and one of the letters.
func readLetter(written, letters string) Escape {
	const all, meanings = "bfnrtv0Z", "\b\f\n\r\t\v\x00\x1a"
	if len(written) < 2 || strings.IndexByte(letters, written[1]) < 0 {
		return Escape{}
	}
	if i := strings.IndexByte(all, written[1]); i >= 0 {
		return Escape{Size: 2, Rune: rune(meanings[i])}
	}
	return Escape{Size: 2, Rune: rune(written[1])}
}

// readHex reads a backslash, a letter and so many hex digits.
func readHex(written string, letter byte, digits int) Escape {
	size := len(`\x`) + digits
	if len(written) < size || written[0] != '\\' || written[1] != letter || syntax.NotHex.OccursInShort(written[2:size]) {
		return Escape{}
	}
	return Escape{Size: size, Kind: Coded, Rune: parseCode(written[2:size], 16)}
}

func parseCode(digits string, base int) rune {
	code, _ := strconv.ParseInt(digits, base, 32) // The callers have checked the digits.
	return rune(code)
}

// readByte reads an escape such as \xC3.
func readByte(written string) Escape {
	e := readHex(written, 'x', 2)
	if e.Rune >= utf8.RuneSelf {
		e.Kind = Byte
	}
	return e
}

// readUnicode reads an escape such as \u00e9, or a pair of them. The second has so many more backslashes.
func readUnicode(written string, more int) Escape {
	const high, low, end = 0xD800, 0xDC00, 0xE000
	e := readHex(written, 'u', 4)
	if e.Rune < high || e.Rune >= end {
		return e
	}
	if rest := written[e.Size:]; e.Rune < low && len(rest) > more && strings.Trim(rest[:more], `\`) == "" {
		if second := readHex(rest[more:], 'u', 4); low <= second.Rune && second.Rune < end {
			return Escape{Size: 2*e.Size + more, Kind: Coded, Rune: 0x10000 + (e.Rune-high)<<10 + second.Rune - low}
		}
	}
	if 0xDC80 <= e.Rune && e.Rune <= 0xDCFF {
		return Escape{Size: e.Size, Kind: Byte, Rune: e.Rune - low}
	}
	e.Rune = utf8.RuneError
	return e
}

func readJSON(written string) Escape {
	if e := readLetter(written, `"\/bfnrt`); e.Size > 0 {
		return e
	}
	return readUnicode(written, 0)
}

var (
	breaksJSON   = scan.NewClass(func(b byte) bool { return b < ' ' || b > '~' || b == '"' || b == '\\' })
	breaksColumn = scan.AnyOf("\t\n\r\\")
	lettered     = [utf8.RuneSelf]string{'\t': `\t`, '\n': `\n`, '\r': `\r`, '\\': `\\`, '"': `\"`}
)

// AppendReplacing appends text, but lets write append each character that starts with a special byte.
// A byte that is not UTF-8 is given to write as Python's lone surrogate for it.
func AppendReplacing(dst []byte, text string, special *scan.Class, write func([]byte, rune) []byte) []byte {
	for {
		at := special.Index(text)
		dst = append(dst, text[:at]...)
		if at == len(text) {
			return dst
		}
		r, size := pyunicode.Next(text[at:])
		dst, text = write(dst, r), text[at+size:]
	}
}

func appendJSON(dst []byte, text string) []byte {
	return AppendReplacing(dst, text, breaksJSON, appendJSONRune)
}

func appendJSONRune(dst []byte, r rune) []byte {
	switch {
	case r < utf8.RuneSelf && lettered[r] != "":
		return append(dst, lettered[r]...)
	case !utf8.ValidRune(r) || unicode.IsControl(r) || unicode.Is(unicode.Bidi_Control, r):
		return fmt.Appendf(dst, `\u%04x`, r)
	}
	return utf8.AppendRune(dst, r)
}

// jsonDialect keeps a string in ASCII if its writer took the trouble, as Python's and PHP's do.
func jsonDialect(written string) func([]byte, string) []byte {
	if scan.NonASCII.OccursIn(written) || !hasEscape(written, readJSON, func(e Escape, _ string) bool { return e.Rune >= utf8.RuneSelf }) {
		return appendJSON
	}
	return func(dst []byte, text string) []byte {
		return AppendReplacing(dst, text, breaksJSON, func(dst []byte, r rune) []byte {
			switch {
			case r < utf8.RuneSelf:
				return appendJSONRune(dst, r)
			case r > 0xFFFF:
				return fmt.Appendf(dst, `\u%04x\u%04x`, 0xD800+(r-0x10000)>>10, 0xDC00+r&0x3FF)
			}
			return fmt.Appendf(dst, `\u%04x`, r)
		})
	}
}

// hasEscape reports whether is accepts any of the backslash escapes in written.
func hasEscape(written string, read func(string) Escape, is func(e Escape, spelling string) bool) bool {
	for at := backslashes.Index(written); at < len(written); at += backslashes.Index(written[at:]) {
		e := read(written[at:])
		if e.Size > 0 && is(e, written[at:at+e.Size]) {
			return true
		}
		at += max(e.Size, 1)
	}
	return false
}

func readTSV(written string) Escape {
	if e := readLetter(written, "bfnrtv0Z"); e.Size > 0 || len(written) < 2 {
		return e
	}
	return Escape{Size: 2, Kind: Phrase, Text: written[1:2]} // Any other byte stands for itself.
}

func appendTSV(dst []byte, text string) []byte {
	return AppendReplacing(dst, text, breaksColumn, func(dst []byte, r rune) []byte { return append(dst, lettered[r]...) })
}

func readLog(written string) Escape {
	if e := readHex(written, 'u', 4); e.Size > 0 && e.Rune < ' ' {
		return e
	}
	if e := readByte(written); e.Size > 0 {
		return e
	}
	return readLetter(written, `"\bfnrtv`)
}

// A logWriter escapes as one kind of server does.
type logWriter struct {
	hex, control  string // the formats of a byte, and of a control character if that differs
	quotesInHex   bool
	keepsNonASCII bool
}

func logDialect(written string) func([]byte, string) []byte {
	isJSON := strings.Contains(written, `\u00`)
	w := logWriter{hex: `\x%02x`, keepsNonASCII: isJSON || scan.NonASCII.OccursIn(written)}
	// nginx writes a quote in hex too, and its hex digits are capitals.
	if hasEscape(written, readByte, func(e Escape, spelling string) bool { return e.Rune == '"' || syntax.Capitals.OccursIn(spelling) }) {
		w.hex, w.quotesInHex = `\x%02X`, true
	} else if isJSON {
		w.control = `\u%04X`
	}
	return w.append
}

func (w logWriter) append(dst []byte, text string) []byte {
	for _, b := range []byte(text) {
		switch {
		case !breaksJSON.Has(b) || b >= utf8.RuneSelf && w.keepsNonASCII:
			dst = append(dst, b)
		case (b == '"' || b == '\\') && !w.quotesInHex:
			dst = append(dst, '\\', b)
		case b < ' ' && w.control != "":
			dst = fmt.Appendf(dst, w.control, b)
		default:
			dst = fmt.Appendf(dst, w.hex, b)
		}
	}
	return dst
}
