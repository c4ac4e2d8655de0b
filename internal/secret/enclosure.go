package secret

import (
	"math"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/urlparse/urlparse/internal/scan"
	"github.com/urlparse/urlparse/internal/syntax"
)

// A style says what kind of word is being read, and so which marks end it.
type style uint8

const (
	inURL           style = iota // a whole URL
	inQuery                      // the value in "?password=a&b=c"
	amongBlanks                  // the value in "host=db password=a user=b"
	amongSemicolons              // the value in "Server=db;Password=a;User=b"
	alone                        // a value whose neighbours tell nothing
)

// An enclosure knows which quotes and brackets are open at a place in a line, and so where a word that starts there ends.
type enclosure struct {
	text       string
	work       int                  // how many bytes have been read ahead
	at         int                  // how much of the line has been read
	afterQuote int                  // where the text after the last quote before at starts
	open       [utf8.RuneSelf]uint8 // how many are open, by the mark that closes them
}

const openers, closers = "([{<", ")]}>"

var (
	blanksAndTags  = scan.AnyOf(" \t<")
	notInBlankLine = scan.NewClass(func(b byte) bool { return b > ' ' && !anyQuote.Has(b) && b != '+' })
	// punctuation holds each byte that can open or end anything.
	punctuation = scan.NewClass(func(b byte) bool { return b > 0x7F || !isAlphanumeric(b) && strings.IndexByte("%+./:=@_~", b) < 0 })
)

// advance reads the line up to the given offset, unless it has already.
func (e *enclosure) advance(to int) {
	for ; e.at < to; e.at++ {
		b := e.text[e.at]
		if b >= utf8.RuneSelf || !punctuation.Has(b) {
			continue
		}
		switch {
		case doubleQuotes.Has(b):
			e.toggle(b)
			e.open[','], e.open['|'] = 0, 0
			for inner := byte(escapedQuote); inner <= referencedQuote; inner++ {
				if encloses(b, inner) {
					e.open[inner] = 0
				}
			}
			e.afterQuote = e.at + 1
		case b <= ' ':
			e.open[','], e.open['|'] = 0, 0
		case apostrophes.Has(b) && e.isAlphanumeric(e.at-1) && (e.isOpen(b) || e.text[e.at-1] != 'b' || e.isAlphanumeric(e.at-2)):
			// It closes a string or is part of a word, unless it is that of Python's b'bytes'.
			e.open[b] = 0
		case apostrophes.Has(b):
			e.toggle(b)
			e.afterQuote = e.at + 1
		case strings.IndexByte(openers, b) >= 0:
			closer := closers[strings.IndexByte(openers, b)]
			e.open[closer] = min(e.open[closer], math.MaxUint8-1) + 1
		case strings.IndexByte(closers, b) >= 0:
			e.open[b] = max(e.open[b], 1) - 1
		case b == ',' || b == '|' || b == '*':
			// The first two divide the cells of a table, and the last is Markdown's emphasis.
			e.open[b] = 1
		}
	}
}

// toggle opens or closes a quote. One that starts a word always opens, so that a stray quote misleads only as far as the next string.
func (e *enclosure) toggle(quote byte) {
	if e.open[quote] ^= 1; e.isAlphanumeric(e.at+1) && endsWithAny(e.text[:e.at], " ([{,:") {
		e.open[quote] = 1
	}
}

func (e *enclosure) isOpen(closer byte) bool { return closer < utf8.RuneSelf && e.open[closer] > 0 }

func (e *enclosure) isAlphanumeric(at int) bool {
	return 0 <= at && at < len(e.text) && isAlphanumeric(e.text[at])
}

func (e *enclosure) inDoubleQuotes() bool {
	return e.open['"']|e.open[escapedQuote]|e.open[escapedQuote+1]|e.open[escapedQuote+2]|e.open[referencedQuote] != 0
}

func (e *enclosure) inSingleQuotes() bool { return e.isOpen('\'') && !e.inDoubleQuotes() }

func (e *enclosure) inQuotes() bool {
	return e.inDoubleQuotes() || e.isOpen('\'') || e.isOpen('`') || e.isOpen(escapedApostrophe)
}

// endsString reports whether the byte at the offset is a quote that closes an open string.
func (e *enclosure) endsString(at int) bool {
	b := e.text[at]
	return anyQuote.Has(b) && e.isOpen(b) && (doubleQuotes.Has(b) || !e.isAlphanumeric(at+1))
}

// leavesString reports whether text, which comes next, holds a double quote that closes an open string.
func (e *enclosure) leavesString(text string) bool {
	for at := doubleQuotes.Index(text); at < len(text); at += 1 + doubleQuotes.Index(text[at+1:]) {
		if e.isOpen(text[at]) {
			return true
		}
	}
	return false
}

// lineEnd returns where a value ends that runs to the end of its line: before a comment or an end tag, and inside a string at its "\n" or its end.
func (e *enclosure) lineEnd(from int) int {
	at, inQuotes := from, e.inQuotes()
	for ; at < len(e.text); at++ {
		b, rest := e.text[at], e.text[at:]
		if !punctuation.Has(b) {
			continue
		}
		isComment := b == '#' && at > 0 && isBlank(e.text[at-1])
		isMarkup := strings.HasPrefix(rest, "]]>") || startsWithTag(rest) && (b == '-' || rest[1] == '/' || strings.HasPrefix(rest, "<br"))
		if isComment || isMarkup || e.endsString(at) || inQuotes && b == writtenBreak {
			break
		}
	}
	e.work += at - from
	return from + len(trimBlanks(e.text[from:at]))
}

// wordEnd returns the end of the word that continues at from. Punctuation of the surrounding sentence is not part of the word.
func (e *enclosure) wordEnd(from int, n style) int {
	var nested [len(closers)]int
	matchedEnd := from // the word runs at least to here
	at := from
	defer func() { e.work += at - from }()
	for ; at < len(e.text); at++ {
		b := e.text[at]
		if !punctuation.Has(b) {
			continue
		}
		opener, closer := strings.IndexByte(openers, b), strings.IndexByte(closers, b)
		switch {
		case startsWithNextValue(e.text[at:], n):
			return at
		case b == '\\' && n >= amongBlanks && strings.HasPrefix(e.text[at+1:], " "):
			at++
		case doubleQuotes.Has(b) && n != inURL && !e.isOpen(b) && e.isAlphanumeric(at-1) && e.isAlphanumeric(at+1):
			// It neither opens nor closes anything.
		case closer >= 0 && nested[closer] > 0:
			nested[closer]--
			matchedEnd = at + 1
		case startsWithBreak(e.text[at:]) || e.closes(at, n):
			return e.trim(matchedEnd, at, n)
		case opener >= 0:
			nested[opener]++
		}
	}
	return e.trim(matchedEnd, min(at, len(e.text)), n)
}

// trim moves the end of a word before the punctuation that it ends in.
func (e *enclosure) trim(from, end int, n style) int {
	trimmed := ".!?,:;)]}>'`\\\x7F"
	if n == amongBlanks && strings.HasPrefix(e.text[end:], " ") && startsWithSetting(e.text[end+1:], false) {
		trimmed = ",:;" // another setting follows, so a "." or "!" ends no sentence and belongs to the value
	}
	return from + len(strings.TrimRight(e.text[from:end], trimmed))
}

// startsWithNextValue reports whether s starts with the delimiter that follows a value.
func startsWithNextValue(s string, n style) bool {
	switch n {
	case inQuery:
		return queryEnds.Has(s[0])
	case amongSemicolons:
		return s[0] == ';' && (len(s) == 1 || s[1] <= ' ' || doubleQuotes.Has(s[1]) || startsWithSetting(s[1:], true))
	case alone:
		return (s[0] == ';' || s[0] == '&' || s[0] == '?' || s[0] == ',') && startsWithSetting(s[1:], s[0] == ';')
	}
	return false
}

// closes reports whether the mark at the given offset closes the quotes, brackets or table cell around the word.
// A mark with a letter or digit after it mostly does not, since it is more likely part of a password.
func (e *enclosure) closes(at int, n style) bool {
	b, wordGoesOn := e.text[at], e.isAlphanumeric(at+1)
	switch {
	case (b == ',' || b == ';') && startsWithURL(e.text[at+1:]):
		return true
	case b == ',' || b == '|':
		return e.isOpen(b) && n != amongSemicolons
	case b == '*':
		return e.isOpen(b) && !wordGoesOn
	case b == '>' && e.isOpen(b):
		return true
	case !apostrophes.Has(b) && strings.IndexByte(closers, b) < 0:
		return false
	case n == inQuery:
		return e.isOpen(b) || !wordGoesOn
	}
	return e.isOpen(b) && !wordGoesOn
}

func startsWithURL(s string) bool { return syntax.StartsWithScheme(s) || strings.HasPrefix(s, "jdbc:") }

// startsWithBreak reports whether s starts with something that ends any word. That is a blank, a double quote,
// a tag, or punctuation such as a curly quote or a Chinese full stop, which needs no blank after it.
func startsWithBreak(s string) bool {
	if s[0] < utf8.RuneSelf {
		return s[0] <= ' ' || s[0] == '"' || startsWithTag(s)
	}
	r, _ := utf8.DecodeRuneInString(s)
	return unicode.IsSpace(r) || unicode.In(r, unicode.Pi, unicode.Pf) || r >= '\u2000' && unicode.IsPunct(r)
}

// startsWithTag reports whether s starts with a tag of HTML or XML, or with the start or the end of a comment.
func startsWithTag(s string) bool {
	if strings.HasPrefix(s, "-->") || strings.HasPrefix(s, "<!--") {
		return true
	}
	rest, found := strings.CutPrefix(s, "<")
	rest, isEndTag := strings.CutPrefix(rest, "/")
	if !found || rest == "" || !syntax.IsLetter(rest[0]) {
		return false
	}
	rest = rest[notInName.Index(rest):]
	if attribute, hasBlank := strings.CutPrefix(rest, " "); hasBlank {
		rest = strings.TrimPrefix(attribute[notInName.Index(attribute):], "=")
		return rest != "" && (doubleQuotes.Has(rest[0]) || rest[0] == '\'' || rest[0] == '/' || rest[0] == '>')
	}
	return strings.HasPrefix(rest, ">") || strings.HasPrefix(rest, "/>") || isEndTag && strings.HasPrefix(rest, ":")
}
