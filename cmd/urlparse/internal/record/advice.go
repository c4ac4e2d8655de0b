package record

import (
	"regexp"
	"slices"
	"strings"

	"github.com/urlparse/urlparse/internal/syntax"
	"github.com/urlparse/urlparse/links"
)

// Advice changes no result. It only keeps a file from being misread without a word.

const (
	sampleLines      = 10
	proseSampleLines = 200 // A page's first link may come late.

	notText = "holds NUL bytes, as a workbook, an archive or UTF-16 without a byte-order mark does: save it as UTF-8 text"
	asLines = " (or --input-format lines)"
)

func (r *Reader) holdsNUL() bool { return strings.Contains(r.firstLine(), "\x00") }

// adviseOnLines looks at what has been read already, and waits for no more.
func (r *Reader) adviseOnLines() string {
	lines := r.firstLines(sampleLines)
	switch {
	case len(lines) == 0 || r.options.Format != "":
		return ""
	case r.holdsNUL():
		return notText
	case r.options.Pairs && !strings.ContainsAny(lines[0], "/.:") && len(lines) > 1:
		return "starts with a header or a title, which is read as a pair: use --column NAME --base-column NAME" + asLines
	case !r.options.AreDefault():
		return ""
	}
	if f := formatOfFirstLine(lines[0]); f != nil {
		return f.advice + asLines
	}
	for _, line := range lines {
		if name := columnToSuggest(line); name != "" {
			return "looks like a table with a header, but is read as lines: use --column " + name + asLines
		} else if strings.Contains(line, "/") {
			break
		}
	}
	switch {
	case hasSeveralColumns(lines):
		return "looks like a table, but is read as lines: use --column NAME, or --input-format csv --field N" + asLines
	case !r.options.Verbatim && slices.ContainsFunc(r.firstLines(proseSampleLines), isProse):
		return "looks like text with links in it, but each whole line is taken for a URL: use --find" + asLines
	case columnAt(lines[0], 0, "").isQuoted && !r.options.Verbatim:
		return "starts with a quoted cell, but is read as lines: use --input-format csv" + asLines
	case strings.HasPrefix(lines[0], "# ") && !r.options.Verbatim:
		return "starts with a comment, which is read as a URL: use --comment '#'" + asLines
	}
	return ""
}

// isProse reports whether a line has words or Markdown around a link. A URL in a list may hold one blank, as in "my file.pdf".
func isProse(line string) bool {
	for link := range links.All(line[:min(len(line), readSize)]) {
		before, after := line[:link.Start], line[link.End:]
		isInURL := !strings.Contains(before, " ") && strings.ContainsAny(before, "/?")
		return !isInURL && strings.ContainsAny(before, " (<") || strings.HasPrefix(after, " ") && strings.Count(after, " ") > 1
	}
	return false
}

// adviseOnText speaks of a table or a document that its name does not give away. Read as text, its links would run on.
func (r *Reader) adviseOnText() string {
	const asText = " (or --input-format text)"
	lines := r.firstLines(2)
	switch {
	case len(lines) == 0 || r.options.Format != "":
		return ""
	case r.holdsNUL():
		return notText
	case markupStart.MatchString(lines[0]):
		return "looks like HTML or XML, but is read as text: use --input-format markup" + asText
	case jsonStart.MatchString(lines[0]) && !isBraced(lines[0]) && startsAsJSON(r.window.pending()):
		return "looks like a JSON document, but is read as text: use --input-format json" + asText
	case startsLikeTable(lines):
		return "looks like a table, but is read as text, so a link may swallow the cells after it: use --input-format csv" + asText
	}
	return ""
}

// startsLikeTable reports whether the first lines have as many columns each, and one of those holds URLs.
func startsLikeTable(lines []string) bool {
	if len(lines) < 2 || slices.ContainsFunc(lines, func(line string) bool { return len(line) > readSize }) {
		return false
	}
	return slices.ContainsFunc([]string{",", ";", "|"}, func(d string) bool {
		if !strings.Contains(lines[0], d) || lines[0][0] == '|' || isBraced(lines[0]) {
			return false
		}
		first, second := Columns(lines[0], d), Columns(lines[1], d)
		// In prose, a blank follows each comma.
		startsWell := countNames(first) == len(first) || slices.ContainsFunc(first[1:], syntax.StartsWithScheme)
		return startsWell && len(first) > 1 && len(first) == len(second) && !strings.Contains(lines[0], d+" ") && slices.ContainsFunc(second, syntax.StartsWithScheme)
	})
}

var urlColumnName = regexp.MustCompile(`(?i)^(?:[a-z]+[ _-]?)?(?:ur[li]|link|href|website|referr?er)s?(?:[ _-][a-z]+)?$|^address$`)

// columnToSuggest returns, as a shell would take it, a cell of the row that names a column of URLs.
func columnToSuggest(row string) string {
	if len(row) > maxHeader || strings.Contains(row, "://") {
		return ""
	}
	for _, d := range usualDelimiters {
		cells := Columns(row, d)
		if at := slices.IndexFunc(cells, urlColumnName.MatchString); at >= 0 && strings.Contains(cells[at], " ") {
			return "'" + cells[at] + "'"
		} else if at >= 0 {
			return cells[at]
		}
	}
	return ""
}

// hasSeveralColumns must not take the commas and semicolons inside URLs for delimiters.
func hasSeveralColumns(lines []string) bool {
	for i, line := range lines {
		line = line[:min(len(line), readSize)]
		for _, d := range usualDelimiters {
			cells := Columns(line, d)
			switch {
			case len(cells) == 1:
			case columnAt(line, 0, d).isQuoted, d == "\t" && slices.ContainsFunc(cells, syntax.StartsWithScheme):
				return true
			case !strings.ContainsAny(cells[0], "/?=") && slices.ContainsFunc(cells[1:], syntax.StartsWithScheme):
				return true
			case i == 0 && len(lines) > 1 && !strings.ContainsAny(line, "/:=") && len(Columns(lines[1][:min(len(lines[1]), readSize)], d)) == len(cells):
				return true
			}
		}
	}
	return len(lines) > 0 && declaredDelimiter(lines[0]) != ""
}
