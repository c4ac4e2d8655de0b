package scan

import (
	"strings"
	"testing"

	"github.com/urlparse/urlparse/internal/testkit/corpus"
)

// checkTextSearches compares the vector, portable and plain answers.
func checkTextSearches(t *testing.T, s string) {
	t.Helper()
	for _, first := range []byte(":;") {
		before, _, _ := strings.Cut(s, string(first)+"//")
		if got, portable := IndexSlashesAfter(s, first), indexSlashesAfterPortable(s, first); got != len(before) || portable != len(before) {
			t.Fatalf("IndexSlashesAfter(%q, %q) = %d, portable %d, want %d", s, first, got, portable, len(before))
		}
	}
}

func TestTextSearchesAtEveryPlace(t *testing.T) {
	for length := range 170 {
		for at := range length + 1 {
			checkTextSearches(t, (strings.Repeat("x", at) + "://" + strings.Repeat("x", length))[:length])
		}
	}
}

func TestTextSearchesOnGeneratedText(t *testing.T) {
	r := corpus.NewRandom(1)
	for range corpus.Size(5000) {
		checkTextSearches(t, r.Repeat(120, func() string { return r.Pick(":", "/", "10:00", "a", ";", ".", "\xba", "\xaf", "\x00") }))
	}
}
