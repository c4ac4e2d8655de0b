package manual_test

import (
	"cmp"
	"strings"
	"testing"

	"github.com/urlparse/urlparse/links"
)

func TestWhereALinkEnds(t *testing.T) {
	for _, row := range rows(t, "links.md", "Where a link ends") {
		if row[0] == "Rule" {
			continue // the second table's header
		}
		var found []string
		for link := range links.All(codeIn(row[1])[0]) {
			found = append(found, cellFor(link.URL, nil))
		}
		expectRow(t, row, cmp.Or(strings.Join(found, " "), "none"))
	}
}

func TestWhatIsReadable(t *testing.T) {
	for _, row := range rows(t, "links.md", "A URL for people to read") {
		expectRow(t, row, cellFor(links.Readable(codeIn(row[1])[0]), nil))
	}
}
