package record

import (
	"errors"
	"slices"
	"strings"

	"github.com/urlparse/urlparse/internal/scan"
	"github.com/urlparse/urlparse/internal/syntax"
)

// This file tells a list of URLs from text with links in it.

// IsList is given the first lines of a file, or the first cells of a table with one column.
func (f *File) IsList(lines []string) bool {
	if f.ChangesFiles {
		// requirements.txt looks like a list too.
		return !slices.ContainsFunc(lines, func(line string) bool { return !syntax.StartsWithScheme(line) || HasWordsBeforeLink(line) })
	}
	listed, comments := 0, 0
	for _, line := range lines {
		switch {
		case HasWordsBeforeLink(line):
		case !Blanks.OccursIn(line) || startsLikeURL(line):
			listed++
		case strings.HasPrefix(line, "# "):
			comments++
		}
	}
	// A folder holds many a text without a link, which nobody meant as a list.
	return f.IsJudging || 2*listed > len(lines)-comments || !f.IsInFolder && !slices.ContainsFunc(lines, HasWordsBeforeLink)
}

func startsLikeURL(line string) bool {
	return syntax.StartsWithScheme(line) || len(line) > 1 && line[0] == '/' && !strings.ContainsAny(line[1:2], "/* ")
}

// HasWordsBeforeLink reports whether a link in the line follows a blank, a quote, a bracket or a delimiter.
// One inside another URL or a query does not count: "/go?to=(https://a.example)", "a=1&b=https://a.example".
func HasWordsBeforeLink(line string) bool {
	for start := 0; ; {
		size := scan.IndexColonSlashes(line[start:])
		if start+size == len(line) {
			return false
		}
		wordStart := Blanks.LastIndex(line[start:start+size]) + 1
		word := strings.TrimSuffix(line[start+wordStart:start+size], "[") // That is of a defanged "[://]".
		isInside := start > 0 && wordStart == 0 || strings.ContainsAny(word, "/?&") && !strings.Contains(word, "](")
		if !isInside && (wordStart > 0 || strings.ContainsAny(word, `"'([{<*|`) || strings.ContainsAny(word, ",;") && !strings.Contains(word, "=")) {
			return true
		}
		start += size + len("://")
	}
}

// ErrProse is the error of a list's line for which [HasWordsBeforeLink] holds.
var ErrProse = errors.New("the line has other text before its link: to take each link, use --find; to take whole lines, --input-format lines")
