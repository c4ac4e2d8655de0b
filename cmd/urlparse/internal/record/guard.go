package record

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/urlparse/urlparse"
)

// This file refuses an edit of a whole line or cell that would lose text which may be no part of its URL.

// beforeSecondLink are what may stand between the links of one cell.
var beforeSecondLink = []string{"\n", ",http", ";http", "|http"}

// guardCell is for a cell that the user has said is a URL.
func guardCell(old, edited string) error {
	isLost := func(mark string) bool { return loses(old, edited, mark) }
	if slices.ContainsFunc(beforeSecondLink, isLost) || strings.HasSuffix(old, ")") && isLost(" (") {
		return errors.New("the edit would delete a second link or a remark: to take each link by itself, use --find")
	}
	return nil
}

// GuardList is for URLs that nobody has vouched for. It also keeps what follows a blank, and a delimiter that all the first lines have equally often.
func (f *File) GuardList(lines []string) {
	delimiters := slices.DeleteFunc([]string{",", ";", "|"}, func(d string) bool {
		differs := func(line string) bool { return strings.Count(line, d) != strings.Count(lines[0], d) }
		return len(lines) < 2 || !strings.Contains(lines[0], d) || slices.ContainsFunc(lines, differs)
	})
	f.Guard = func(old, edited string) error {
		if at := Blanks.Index(old); at < len(old) && (loses(old, edited, old[at:at+1]) || f.ChangesFiles && !strings.HasSuffix(edited, old[at:])) {
			return errors.New("the edit would change what follows a blank: if that is no part of the URL, use --find; if it is, --input-format lines, or for a table --column")
		}
		for _, d := range delimiters {
			if loses(old, edited, d) {
				return fmt.Errorf("the edit would delete a %q: if the file is a table, use --input-format csv; if not, --input-format lines", d)
			}
		}
		return guardCell(old, edited)
	}
}

// loses reports whether an edit has deleted a mark, and not only escaped it.
func loses(old, edited, mark string) bool {
	return strings.Contains(old, mark) && strings.Count(urlparse.UnquotePlus(edited), mark) < strings.Count(urlparse.UnquotePlus(old), mark)
}

var errSecondLink = errors.New("the cell holds more than one link: to take each by itself, use --find")

// hasSecondLink reports whether a link starts a later word of a cell, where no edit would reach it.
func hasSecondLink(cell string) bool {
	_, rest, _ := strings.Cut(cell, "://")
	at := strings.IndexAny(rest, " \t\n")
	return at >= 0 && strings.Contains(rest[at:], "://")
}
