package locate

import (
	"strings"

	"github.com/urlparse/urlparse/internal/defang"
	"github.com/urlparse/urlparse/internal/escape"
	"github.com/urlparse/urlparse/internal/syntax"
)

// fastLines takes only the lines with a "://" in some spelling, and so passes over most of a log. Links without
// a scheme need plainLines.
func (s *search) fastLines(text string) {
	for at := 0; at < len(text); {
		hit := at + defang.IndexSeparator(text[at:])
		if hit == len(text) {
			s.escapedLines(text, at)
			return
		}
		start, end := at+lineFeeds.LastIndex(text[at:hit])+1, index(text, hit, "\n")
		s.escapedLines(text[:start], at)
		s.line(text, start, end)
		at = end + 1
	}
}

// escapedLines searches the lines from an offset on that may have a "://" in escapes.
func (s *search) escapedLines(text string, at int) {
	hiders := [len(escape.AnyStarts)]int{-1, -1, -1}
	for at < len(text) {
		hit := len(text)
		for i := range hiders {
			if hiders[i] < at {
				hiders[i] = indexHider(text, at, escape.AnyStarts[i:i+1])
			}
			hit = min(hit, hiders[i])
		}
		if hit == len(text) {
			return
		}
		end := index(text, hit, "\n")
		s.line(text, at+lineFeeds.LastIndex(text[at:hit])+1, end)
		at = end + 1
	}
}

// indexHider returns the offset of the next escape with the given first byte that may be in a "://", or len(text).
func indexHider(text string, at int, first string) int {
	for at = index(text, at, first); at < len(text)-1; at = index(text, at+1, first) {
		next := text[at+1]
		switch {
		case at > 0 && (text[at-1] == ':' || text[at-1] == '/' || text[at-1] == ']'):
			if next != '"' {
				return at
			}
		case first == "&" && next != '#' && !strings.HasPrefix(text[at:], "&colon;") && !strings.HasPrefix(text[at:], "&amp;#"):
		case first == "&" || next == 'u' || next == 'x':
			if e := readProse(text[at:]); e.Rune == ':' {
				return at
			}
		}
	}
	return len(text)
}

// fastHasNoEscape is true of most lines, though their queries have an "&". The rest are left to [readProse].
func fastHasNoEscape(line string) bool {
	for at := escape.Any.Starts.Index(line); at < len(line); at += escape.Any.Starts.Index(line[at:]) {
		if line[at] != '&' {
			return false
		}
		for at++; at < len(line) && (syntax.IsLetter(line[at]) || syntax.IsDigit(line[at]) || line[at] == '#'); {
			at++
		}
		if at < len(line) && line[at] == ';' {
			return false
		}
	}
	return true
}
