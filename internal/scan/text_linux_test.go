package scan

import (
	"strings"
	"testing"

	"github.com/urlparse/urlparse/internal/alias"
	"github.com/urlparse/urlparse/internal/testkit/corpus"
)

func TestTextSearchesReadNothingOutsideTheString(t *testing.T) {
	page := corpus.GuardedPage(t)
	for n := range 300 {
		for _, s := range [][]byte{page[:n], page[len(page)-n:]} {
			copy(s, strings.Repeat(":/", n))
			checkTextSearches(t, alias.View(s))
		}
	}
}
