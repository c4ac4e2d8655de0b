package table

import (
	"slices"
	"strings"

	"github.com/urlparse/urlparse/cmd/urlparse/internal/record"
	"github.com/urlparse/urlparse/internal/syntax"
)

// startsLikeTable is for a file whose name tells nothing. It must take neither the commas of prose nor those inside URLs for delimiters.
func startsLikeTable(r *record.Reader) bool {
	lines := r.FirstLines()
	if len(lines) == 0 {
		return false
	}
	if first := Columns(lines[0], "")[0]; declaredDelimiter(lines[0]) != "" || hasOneColumn(first, lines) {
		return true
	}
	return slices.ContainsFunc(usualDelimiters, func(d string) bool { return isCutBy(d, lines) })
}

// hasOneColumn is true of a list under a header such as "url", and of one that a spreadsheet has quoted.
func hasOneColumn(first string, lines []string) bool {
	isListed := func(line string) bool { return line != first && record.HasWordsBeforeLink(Columns(line, "")[0]) }
	return (urlColumnName.MatchString(first) || first != lines[0] && syntax.StartsWithScheme(first)) && !slices.ContainsFunc(lines, isListed)
}

// isCutBy reports whether most of the lines are rows of the same width, and one of them shows that this is no accident.
func isCutBy(delimiter string, lines []string) bool {
	if !slices.ContainsFunc(lines, func(line string) bool { return strings.Contains(line, delimiter) }) {
		return false
	}
	width, count := usualWidth(lines, delimiter)
	isFirst := true
	for i, line := range lines {
		cells := Columns(line, delimiter)
		if len(cells) < 2 || line[0] == '|' || line[0] == '{' {
			continue // That is a title, a table in Markdown, or JSON.
		}
		// In prose, a blank follows each comma.
		isTight := !strings.Contains(line, delimiter+" ")
		isHeader := isFirst && !strings.ContainsAny(line, ":=/(") && (isTight || namesURLs(cells))
		switch isFirst = false; {
		case isHeader && namesURLs(cells) && !slices.ContainsFunc(cells, isLongName):
			return true
		case len(cells) != width || 2*count <= len(lines):
		case isHeader && i+1 < len(lines) && countNames(cells) == width && !slices.ContainsFunc(cells, isLongName):
			return true
		case isTight && showsCells(line, delimiter, cells):
			return true
		}
	}
	return false
}

func isLongName(cell string) bool { return strings.Count(cell, " ") > 4 }

// showsCells reports whether a line has a URL for a cell, and is not itself one URL such as "https://a.example/?ll=1,2".
func showsCells(line, delimiter string, cells []string) bool {
	first := cells[0]
	switch {
	case !slices.ContainsFunc(cells, syntax.StartsWithScheme):
		return false
	case delimiter == "\t" || line[0] == '"':
		return true
	case !syntax.StartsWithScheme(first) && first != "" && first[0] != '/':
		return !strings.ContainsAny(first, "?=")
	}
	// No URL has the delimiter right after its host, nor right before a quote.
	_, rest, _ := strings.Cut(first, "//")
	return first == "" || !strings.ContainsAny(rest, "/?#") && rest != "" && strings.HasPrefix(first, "http") || strings.Contains(line, delimiter+`"`) && strings.HasSuffix(line, `"`) ||
		!strings.ContainsAny(first, "?=") && slices.ContainsFunc(cells[1:], syntax.StartsWithScheme)
}
