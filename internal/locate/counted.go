package locate

import (
	"errors"
	"iter"
	"math/bits"
	"strconv"
	"strings"

	"github.com/urlparse/urlparse/internal/escape"
	"github.com/urlparse/urlparse/internal/scan"
	"github.com/urlparse/urlparse/internal/syntax"
)

// A counted string has its length stated before it, as PHP serializes one: s:5:"hello";
type counted struct {
	start, end           int // of all that; the end is that of the text if the string does not close
	valueStart, valueEnd int
}

var (
	colons  = scan.AnyOf(":")
	letterS = scan.AnyOf("s")
)

// countedStrings gives those that are not inside another.
func countedStrings(text string) iter.Seq[counted] {
	return func(yield func(counted) bool) {
		end := 0
		for at := 0; at < len(text); at = max(at+scan.Window-1, end) {
			// The masks find "s:" several times as fast as [strings.Index] does.
			for found := letterS.Mask(text[at:]) & (colons.Mask(text[at:]) >> 1); found != 0; found &= found - 1 {
				start := at + bits.TrailingZeros64(found)
				if start < end || start > 0 && syntax.IsLetter(text[start-1]) {
					continue
				}
				if c, ok := readCounted(text, start); ok {
					if end = c.end; !yield(c) {
						return
					}
				}
			}
		}
	}
}

func readCounted(text string, start int) (c counted, ok bool) {
	digits := start + len("s:")
	colon := digits + syntax.NotDigit.Index(text[digits:])
	if colon == digits || !strings.HasPrefix(text[colon:], ":") {
		return c, false
	}
	length, err := strconv.Atoi(text[digits:colon])
	quote := quoteAt(text[colon+1:])
	if quote == "" || err != nil {
		return c, false
	}
	c = counted{start: start, valueStart: colon + 1 + len(quote)}
	// Escapes make the written value longer than is stated. Where it is not known which of them count, the longer reading is the safe one.
	const longestEscape = 10
	length = min(length, len(text)-c.valueStart)
	reach := text[:min(c.valueStart+longestEscape*(length+2), len(text))]
	closing, end := quote+";", c.valueStart+length
	if !strings.HasPrefix(text[end:], closing) {
		cursor := escape.Any.Cursor(reach[c.valueStart:])
		end = c.valueStart + cursor.Advance(length)
	}
	if c.valueEnd = index(reach, end, closing); c.valueEnd == len(reach) && len(reach) < len(text) {
		c.valueEnd, c.end = end, end // It is damaged, or only an example.
	} else {
		c.end = min(c.valueEnd+len(closing), len(text))
	}
	return c, true
}

// quoteAt returns the double quote that s starts with, as it is spelt.
func quoteAt(s string) string {
	switch e := escape.ReadAny(s); {
	case e.Rune == '"':
		return s[:e.Size]
	case strings.HasPrefix(s, `""`) && !strings.HasPrefix(s, `"";`): // in a table
		return `""`
	case strings.HasPrefix(s, `"`):
		return `"`
	}
	return ""
}

// markCounted marks the links that stand in a counted string.
func markCounted(text string, found []Link) {
	if !closesString(text) {
		return
	}
	for c := range countedStrings(text) {
		for isFirst := true; len(found) > 0 && found[0].Start < c.end; found = found[1:] {
			l := &found[0]
			l.isCounted = l.End > c.start
			// The statement cannot be edited if an earlier link has run on into it.
			if back := l.Start - c.start - len("s:"); isFirst && l.Start == c.valueStart && l.End == c.valueEnd && back < 64 {
				l.digits, l.isSure = int8(back), true
			}
			isFirst = isFirst && !l.isCounted
		}
		if len(found) == 0 {
			return
		}
	}
}

// closesString reports whether text may have a `";` in any spelling. Most logs have none.
func closesString(text string) bool {
	for at := index(text, 0, ";"); at < len(text); at = index(text, at+1, ";") {
		if at > 0 && (text[at-1] == '"' || text[at-1] == ';' || strings.HasSuffix(text[:at], "22")) {
			return true
		}
	}
	return false
}

var errCounted = errors.New("the link is in a serialized string, whose stated length would become wrong")

// recount widens an edit to the stated length. It is given the link's old and new text at each layer, outermost first.
func (l *Link) recount(text string, edit escape.Edit, old, changed []string) (escape.Edit, error) {
	if l.digits == 0 {
		for i := range old {
			if len(old[i]) != len(changed[i]) {
				return escape.Edit{}, errCounted
			}
		}
		return edit, nil
	}
	start := l.Start - int(l.digits)
	end := start + syntax.NotDigit.Index(text[start:])
	// The statement may count the escapes of prose, but not those of the layers around it.
	for i := max(len(old)-2, 0); i < len(old); i++ {
		if strconv.Itoa(len(old[i])) == text[start:end] {
			return escape.Edit{Start: start, End: l.End, Text: strconv.Itoa(len(changed[i])) + text[end:l.Start] + edit.Text}, nil
		}
	}
	return escape.Edit{}, errCounted
}
