// Package entity reads all of HTML's character references. It stands apart from package escape
// so that programs which only redact do not link the table of their names.
package entity

import (
	"html"
	"strings"
	"unicode/utf8"

	"github.com/urlparse/urlparse/internal/escape"
	"github.com/urlparse/urlparse/internal/scan"
	"github.com/urlparse/urlparse/internal/syntax"
)

var notInName = scan.NewClass(func(b byte) bool { return !syntax.IsLetter(b) && !syntax.IsDigit(b) })

// ReadNamed is like [escape.ReadReference], but knows all of HTML's names.
func ReadNamed(written string) escape.Escape {
	if e := escape.ReadReference(written); e.Size > 0 {
		return e
	}
	end := 1 + notInName.Index(written[1:])
	if !strings.HasPrefix(written[end:], ";") {
		return escape.Escape{}
	}
	return lookUp(written[:end+1])
}

// ReadHTML reads the character reference at the start of written, which may lack its semicolon.
// It follows HTML's rule for attributes, so "&copy=1" and "&region" are parameters, and no references.
func ReadHTML(written string) escape.Escape {
	if strings.HasPrefix(written, "&amp;") {
		return escape.Escape{Size: len("&amp;"), Kind: escape.Coded, Rune: '&'}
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
		return escape.Escape{}
	case strings.HasPrefix(written[end:], ";"):
		return lookUp(written[:end+1])
	}
	e := lookUp(written[:end] + ";")
	if e.Size == 0 || ends == notInName && lookUp(written[:end]).Size == 0 {
		return escape.Escape{}
	}
	e.Size = end
	return e
}

// lookUp returns the meaning of a whole reference, if it has one.
func lookUp(reference string) escape.Escape {
	text := html.UnescapeString(reference)
	r, size := utf8.DecodeRuneInString(text)
	switch {
	case size == len(text):
		return escape.Escape{Size: len(reference), Kind: escape.Coded, Rune: r}
	case text[len(text)-1] == reference[len(reference)-1]:
		// Only the start of the name was one, as in "&notit;", or none of it.
		return escape.Escape{}
	}
	return escape.Escape{Size: len(reference), Kind: escape.Phrase, Text: text}
}
