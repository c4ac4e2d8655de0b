package record

import (
	"fmt"
	"strings"

	"golang.org/x/net/html"

	"github.com/urlparse/urlparse/cmd/urlparse/internal/value"
	"github.com/urlparse/urlparse/internal/scan"
	"github.com/urlparse/urlparse/internal/syntax"
)

var (
	textEscaping         = referenceEscaping("&<>", "")
	doubleQuotedEscaping = referenceEscaping("&<\"\t\n\r", "")
	singleQuotedEscaping = referenceEscaping("&<'\t\n\r", "")
	bareEscaping         = referenceEscaping("&<>\"'`"+markupBlankBytes, `""`)

	// Comments, CDATA and style sheets have no escapes, so a URL's own are used for what would end them.
	verbatimEscaping = &escaping{next: noEscape, escape: appendUnmarked}
	scriptEscaping   = &escaping{next: nextJSONEscape, escape: func(dst []byte, text string) []byte {
		return appendUnmarked(dst, strings.ReplaceAll(text, "'", "%27"))
	}}
)

var endsVerbatimText = scan.NewClass(func(b byte) bool { return b < ' ' || strings.IndexByte("<>\"\\`", b) >= 0 })

func appendUnmarked(dst []byte, text string) []byte {
	return appendPercentEscaped(dst, text, endsVerbatimText)
}

var namedReferences = map[rune]string{'&': "&amp;", '<': "&lt;", '>': "&gt;", '"': "&quot;"}

// referenceEscaping writes each of the special bytes as a character reference.
func referenceEscaping(special, empty string) *escaping {
	class := scan.AnyOf(special)
	return &escaping{next: nextReference, empty: empty, escape: func(dst []byte, text string) []byte {
		return value.AppendReplacing(dst, text, class, func(dst []byte, r rune) []byte {
			if name, ok := namedReferences[r]; ok {
				return append(dst, name...)
			}
			return fmt.Appendf(dst, "&#%d;", r)
		})
	}}
}

var (
	ampersands         = scan.AnyOf("&")
	notInReferenceName = scan.NewClass(func(b byte) bool { return !syntax.IsLetter(b) && !syntax.IsDigit(b) })
)

// nextReference follows HTML's rule for attributes, also in text: "&copy=1" and "&region" are parameters, and no references.
func nextReference(raw string) (Span, string) {
	for at := ampersands.Index(raw); at < len(raw); at += 1 + ampersands.Index(raw[at+1:]) {
		rest := raw[at:]
		if strings.HasPrefix(rest, "&amp;") {
			return Span{at, at + len("&amp;")}, "&"
		}
		end := referenceEnd(rest)
		isNamed := end > 1 && rest[1] != '#'
		if isNamed && rest[end-1] != ';' && strings.HasPrefix(rest[end:], "=") {
			continue
		}
		// Where only the start of a name is a reference, the rest of it is left in the result.
		text := html.UnescapeString(rest[:end])
		if text != rest[:end] && (!isNamed || len(text) == 1 || text[len(text)-1] != rest[end-1]) {
			return Span{at, at + end}, text
		}
	}
	return noEscape(raw)
}

// referenceEnd returns the length of what may be a character reference at the start of s.
func referenceEnd(s string) int {
	end, ends := len("&"), notInReferenceName
	if strings.HasPrefix(s, "&#x") || strings.HasPrefix(s, "&#X") {
		end, ends = len("&#x"), syntax.NotHex
	} else if strings.HasPrefix(s, "&#") {
		end, ends = len("&#"), syntax.NotDigit
	}
	end += ends.Index(s[end:])
	if strings.HasPrefix(s[end:], ";") {
		end++
	}
	return end
}
