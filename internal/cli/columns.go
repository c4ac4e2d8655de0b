package cli

import (
	"fmt"
	"strings"

	"github.com/urlparse/urlparse/internal/scan"
)

var blanks = scan.AnyOf(" \t\r\v\f")

func trimBlanks(s string) string {
	for s != "" && blanks.Has(s[0]) {
		s = s[1:]
	}
	for s != "" && blanks.Has(s[len(s)-1]) {
		s = s[:len(s)-1]
	}
	return s
}

// nthColumn counts from 1. Without a delimiter, runs of blanks stand between the columns.
func nthColumn(line, delimiter string, n int) (column string, _ error) {
	for count, more := 0, true; count < n; count++ {
		switch {
		case !more:
			return "", fmt.Errorf("there is no column %d: the line has %d", n, count)
		case delimiter == "":
			column, line, more = cutWord(line)
		default:
			column, line, more = cutColumn(line, delimiter)
		}
	}
	return column, nil
}

// cutWord drops the quotes that a log puts around a word.
func cutWord(line string) (word, rest string, more bool) {
	line = trimBlanks(line)
	end := blanks.Index(line)
	if word = line[:end]; len(word) >= 2 && word[0] == '"' && word[len(word)-1] == '"' {
		word = word[1 : len(word)-1]
	}
	return word, line[end:], end < len(line)
}

// cutColumn reads a column that is wholly in quotes as a spreadsheet saves one: it may hold the
// delimiter, and its own quotes are doubled. Any other quote is text, as it is in a log or a URL.
func cutColumn(line, delimiter string) (column, rest string, more bool) {
	if strings.HasPrefix(line, `"`) {
		for end := 1; end < len(line); end++ {
			if strings.HasPrefix(line[end:], `""`) {
				end++
			} else if line[end] == '"' {
				if rest, more = strings.CutPrefix(line[end+1:], delimiter); more || trimBlanks(rest) == "" {
					return strings.ReplaceAll(line[1:end], `""`, `"`), rest, more
				}
				break
			}
		}
	}
	return strings.Cut(line, delimiter)
}
