package locate

import (
	"strings"

	"github.com/urlparse/urlparse/internal/syntax"
)

// WholeLines returns the size of the lines that text starts with, as far as they can be edited without what follows.
// That leaves out a line that the next continues, and a counted string that goes on after them.
func WholeLines(text string) int {
	lines := text[:lineFeeds.LastIndex(text)+1]
	for lines != "" && len(lines) < len(text) && blanks.Has(text[len(lines)]) && continuesLine().MatchString(text[len(lines):min(len(lines)+contextSize, len(text))]) {
		lines = lines[:lineFeeds.LastIndex(lines[:len(lines)-1])+1]
	}
	size := len(lines)
	var last counted
	for c := range countedStrings(lines) {
		// A line that one string ends in and the next starts in goes with both.
		if start := lineFeeds.LastIndex(lines[last.end:c.start]); start >= 0 || last.end == 0 {
			size = last.end + start + 1
		}
		last = c
	}
	if last.end < len(lines) {
		return len(lines)
	}
	return size
}

// TextPartEnd returns where a text without a line end may be cut so that no link is harmed, or 0.
// It prefers a place within the first 256 KiB.
func TextPartEnd(text string) int {
	end := wordEnd(text)
	for counted := range countedStrings(text) {
		switch {
		case counted.start >= end:
			return end
		case counted.end <= end:
		case counted.start > 0:
			return counted.start
		case counted.end < len(text) || len(text) >= MaxSize:
			return counted.end
		default:
			return 0
		}
	}
	return end
}

func wordEnd(text string) int {
	const near = 256 << 10
	for _, isEnd := range []func(string, int) bool{isQuietEnd, isLinkEnd} {
		for end := min(len(text)-1, near); end > 0; end-- {
			if isEnd(text, end) {
				return end
			}
		}
	}
	for end := near + 1; end < len(text); end++ {
		if isLinkEnd(text, end) {
			return end
		}
	}
	if len(text) < MaxSize {
		return 0
	}
	// All of it is one word. That can be cut before its last link, or anywhere if it has none.
	last := strings.LastIndex(text, "://")
	if last < 0 {
		last = len(text)
	}
	return max(last-contextSize, 0)
}

// isLinkEnd reports whether no link without a placeholder goes on from the byte before end.
func isLinkEnd(text string, end int) bool {
	switch text[end-1] {
	case ' ', '\t', '\r', '\n', '>':
		return true
	case ',', ';':
		// A quote does not end a link inside a query's brackets.
		isAfterString := strings.HasSuffix(text[:end], `",`) && !strings.Contains(text[max(end-contextSize, 0):end], `=[`) &&
			!strings.Contains(text[max(end-contextSize, 0):end], `={`)
		return isAfterString || text[end-1] == ',' && syntax.StartsWithScheme(text[end:min(end+contextSize, len(text))])
	}
	return false
}

// isQuietEnd is like isLinkEnd, but also keeps a link together with what is read around it: its placeholders,
// the `" +` after it, and the name of a namespace before it.
func isQuietEnd(text string, end int) bool {
	if !isLinkEnd(text, end) || end < 2 || text[end] == '=' || strings.IndexByte("=:+.\"'", text[end-2]) >= 0 && text[end-1] != ',' {
		return false
	}
	near := text[max(end-contextSize, 0):end]
	return !strings.Contains(near, "{{") && !strings.Contains(near, "{%") && !strings.Contains(near, "${")
}
