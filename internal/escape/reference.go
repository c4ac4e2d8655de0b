package escape

import (
	"html"
	"strings"
	"unicode/utf8"

	"github.com/urlparse/urlparse/internal/scan"
	"github.com/urlparse/urlparse/internal/syntax"
)

var notInName = scan.NewClass(func(b byte) bool { return !syntax.IsLetter(b) && !syntax.IsDigit(b) })

// ReadNamedReference is like [ReadReference], but knows all of HTML's names.
func ReadNamedReference(written string) Escape {
	if e := ReadReference(written); e.Size > 0 {
		return e
	}
	end := 1 + notInName.Index(written[1:])
	if !strings.HasPrefix(written[end:], ";") {
		return Escape{}
	}
	return lookUp(written[:end+1])
}

// ReadHTMLReference reads the character reference at the start of written, which may lack its semicolon.
// It follows HTML's rule for attributes, so "&copy=1" and "&region" are parameters, and no references.
func ReadHTMLReference(written string) Escape {
	if strings.HasPrefix(written, "&amp;") {
		return Escape{Size: len("&amp;"), Kind: Coded, Rune: '&'}
	}
	start, ends := len("&"), notInName
	if strings.HasPrefix(written, "&#x") || strings.HasPrefix(written, "&#X") {
		start, ends = len("&#x"), syntax.NotHex
	} else if strings.HasPrefix(written, "&#") {
		start, ends = len("&#"), syntax.NotDigit
	}
	end := start + ends.Index(written[start:])
	switch {
	case end == start, ends == notInName && strings.HasPrefix(written[end:], "="):
		return Escape{}
	case strings.HasPrefix(written[end:], ";"):
		return lookUp(written[:end+1])
	}
	e := lookUp(written[:end] + ";")
	if e.Size == 0 || ends == notInName && lookUp(written[:end]).Size == 0 {
		return Escape{}
	}
	e.Size = end
	return e
}

// lookUp returns the meaning of a whole reference, if it has one.
func lookUp(reference string) Escape {
	text := html.UnescapeString(reference)
	r, size := utf8.DecodeRuneInString(text)
	switch {
	case size == len(text):
		return Escape{Size: len(reference), Kind: Coded, Rune: r}
	case text[len(text)-1] == reference[len(reference)-1]:
		// Only the start of the name was one, as in "&notit;", or none of it.
		return Escape{}
	}
	return Escape{Size: len(reference), Kind: Phrase, Text: text}
}
