package locate

import (
	"errors"
	"fmt"
	"iter"
	"strconv"
	"strings"
	"unicode/utf16"
	"unicode/utf8"

	"github.com/urlparse/urlparse/internal/escape"
	"github.com/urlparse/urlparse/internal/escape/entity"
	"github.com/urlparse/urlparse/internal/scan"
	"github.com/urlparse/urlparse/internal/syntax"
)

// A layer is a place in some syntax. It says which escapes a text has there, and what cannot be written there.
type layer uint8

const (
	verbatim layer = iota // has neither, and is not recorded
	prose                 // may have the escapes of any syntax
	jsonString
	htmlValue // text, or an attribute in quotes
	htmlBareValue
	listItem // of a srcset or a ping
	xmlValue
	xmlComment
	cssValue
	markdownText
	markdownDestination
	markdownAngled // a destination between "<" and ">"
	autolink
	asciiDocText
	layerCount
)

var syntaxes = [layerCount]*escape.Syntax{
	prose:               {Starts: escape.Any.Starts, Read: readProse, Dialect: proseDialect},
	jsonString:          escape.JSON,
	htmlValue:           referenceSyntax(entity.ReadHTML),
	htmlBareValue:       referenceSyntax(entity.ReadHTML),
	xmlValue:            referenceSyntax(entity.ReadNamed),
	cssValue:            {Starts: scan.AnyOf(`\`), Read: readCSS, Dialect: cssDialect},
	markdownText:        markdownSyntax,
	markdownDestination: markdownSyntax,
	markdownAngled:      markdownSyntax,
}

// layers holds up to eight, with the outermost in the lowest byte.
type layers uint64

func (all layers) inside(outer layer) layers {
	if outer == verbatim {
		return all
	}
	return all<<8 | layers(outer)
}

func (all layers) outermostFirst() iter.Seq[layer] {
	return func(yield func(layer) bool) {
		for rest := all; rest != 0 && yield(layer(rest)); rest >>= 8 {
		}
	}
}

func (all layers) has(wanted layer) bool {
	for one := range all.outermostFirst() {
		if one == wanted {
			return true
		}
	}
	return false
}

var (
	errCannotBeWritten = errors.New("the new URL cannot be written in this place")
	errHyphens         = errors.New("an XML comment cannot hold the new URL's hyphens")
)

// fit is given a link's new text with this layer's escapes, and returns what to write.
func (one layer) fit(written string) (string, error) {
	switch {
	case one == htmlBareValue && written == "":
		return `""`, nil
	case one == markdownDestination && written == "":
		return "<>", nil
	case one == markdownDestination && !hasBalancedParentheses(written),
		one == listItem && (written == "" || strings.Trim(written, ",") != written),
		one == autolink && syntax.SchemeEnd(written) < len("ab:"):
		return "", errCannotBeWritten
	case one == xmlComment && (strings.Contains(written, "--") || strings.HasSuffix(written, "-")):
		return "", errHyphens
	}
	return written, nil
}

func hasBalancedParentheses(written string) bool {
	depth := 0
	for at := 0; at < len(written) && depth >= 0; at++ {
		switch written[at] {
		case '\\':
			at++
		case '(':
			depth++
		case ')':
			depth--
		}
	}
	return depth == 0
}

// escaping returns a Dialect that escapes each special byte, unless the old text had it bare. So "'" stays bare
// between double quotes, and needs no layer of its own. An "&" is always given to write.
func escaping(special string, write func(dst []byte, rest string) []byte) func(string) func([]byte, string) []byte {
	class := scan.AnyOf(special)
	return func(old string) func([]byte, string) []byte {
		var isBare [utf8.RuneSelf]bool
		for at := class.Index(old); at < len(old); at += 1 + class.Index(old[at+1:]) {
			isBare[old[at]] = isBare[old[at]] || at == 0 || old[at-1] != '\\'
		}
		isBare['&'], isBare['\\'] = false, false
		return func(dst []byte, text string) []byte {
			for at, b := range []byte(text) {
				if class.Has(b) && !isBare[b] {
					dst = write(dst, text[at:])
				} else {
					dst = append(dst, b)
				}
			}
			return dst
		}
	}
}

var referenceDialect = escaping("&<>\"'`"+blankBytes, appendReference)

func referenceSyntax(read func(string) escape.Escape) *escape.Syntax {
	return &escape.Syntax{Starts: scan.AnyOf("&"), Read: read, Dialect: referenceDialect}
}

func appendReference(dst []byte, rest string) []byte {
	if at := strings.IndexByte(`&<>"`, rest[0]); at >= 0 {
		return append(dst, [...]string{"&amp;", "&lt;", "&gt;", "&quot;"}[at]...)
	}
	return fmt.Appendf(dst, "&#%d;", rest[0])
}

var markdownSyntax = &escape.Syntax{
	Starts: scan.AnyOf(`\&`),
	Read: func(written string) escape.Escape {
		switch {
		case written[0] == '&':
			return entity.ReadNamed(written)
		case len(written) > 1 && isPunctuation(written[1]):
			return escape.Escape{Size: 2, Rune: rune(written[1])}
		}
		return escape.Escape{}
	},
	Dialect: escaping(`&\()<>`+blankBytes, func(dst []byte, rest string) []byte {
		switch {
		case rest[0] == '&' && entity.ReadNamed(rest).Size == 0:
			return append(dst, '&')
		case rest[0] == '&' || blanks.Has(rest[0]):
			return appendReference(dst, rest)
		}
		return append(dst, '\\', rest[0])
	}),
}

func isPunctuation(b byte) bool {
	return '!' <= b && b <= '~' && !syntax.IsLetter(b) && !syntax.IsDigit(b)
}

func readCSS(written string) escape.Escape {
	const mostDigits = 6
	digits := syntax.NotHex.Index(written[1:min(len(written), 1+mostDigits)])
	rest, blank := written[1+digits:], 0
	if strings.HasPrefix(rest, "\r\n") {
		blank = 2
	} else if rest != "" && blanks.Has(rest[0]) {
		blank = 1
	}
	switch {
	case digits > 0:
		code, _ := strconv.ParseInt(written[1:1+digits], 16, 32) // The digits have been checked.
		if code == 0 {
			code = utf8.RuneError
		}
		return escape.Escape{Size: 1 + digits + blank, Kind: escape.Coded, Rune: rune(code)}
	case rest == "":
		return escape.Escape{}
	case blank > 0 && rest[0] != ' ' && rest[0] != '\t': // A string goes on in the next line.
		return escape.Escape{Size: 1 + blank, Kind: escape.Phrase}
	}
	r, size := utf8.DecodeRuneInString(rest)
	return escape.Escape{Size: 1 + size, Rune: r}
}

var cssDialect = escaping(`\()"'`+blankBytes, func(dst []byte, rest string) []byte {
	if rest[0] < ' ' {
		return fmt.Appendf(dst, `\%x `, rest[0])
	}
	return append(dst, '\\', rest[0])
})

// readProse adds to [escape.ReadAny] all of HTML's names, and the backslashes that Markdown, TeX, shells and
// regular expressions put before a URL's punctuation.
func readProse(written string) escape.Escape {
	e := escape.ReadAny(written)
	rest := written[e.Size:]
	switch {
	case e.Size == 0 && written[0] == '&':
		return entity.ReadNamed(written)
	case e.Rune == '\\' && rest != "" && strings.IndexByte("_&#%~=?.-", rest[0]) >= 0:
		return escape.Escape{Size: e.Size + 1, Rune: rune(rest[0])}
	case e.Rune == '\f' && (strings.HasPrefix(rest, "tp:") || strings.HasPrefix(rest, "ile:")):
		return escape.Escape{} // A scheme is likelier than a form feed.
	}
	return e
}

var codedCharacter = pattern(`(\\+)(?:x[89a-fA-F]|u(?:00[89a-fA-F]|0[1-9a-fA-F]|[1-9a-fA-F]))`)

// proseDialect keeps a link in ASCII if its writer took the trouble, with "\xC3" or "\u00e9".
func proseDialect(old string) func([]byte, string) []byte {
	var coded []string
	if strings.Contains(old, `\`) {
		coded = codedCharacter().FindStringSubmatch(old)
	}
	return func(dst []byte, text string) []byte {
		if coded == nil {
			return append(dst, text...)
		}
		return escape.AppendReplacing(dst, text, scan.NonASCII, func(dst []byte, r rune) []byte {
			if strings.Contains(coded[0], "x") {
				for _, b := range []byte(string(r)) {
					dst = fmt.Appendf(dst, "%sx%02X", coded[1], b)
				}
				return dst
			}
			for _, unit := range utf16.AppendRune(nil, r) {
				dst = fmt.Appendf(dst, "%su%04x", coded[1], unit)
			}
			return dst
		})
	}
}
