package redact_test

import (
	"os"
	"regexp"
	"strings"
	"testing"

	"github.com/urlparse/urlparse"
	"github.com/urlparse/urlparse/redact"
)

var (
	unmark       = strings.NewReplacer("⸠", "", "⸡", "")
	markedSecret = regexp.MustCompile("⸠[^⸡]*⸡")
)

// expect checks that hide replaces what stands between ⸠ and ⸡, and nothing else, and leaves its own result alone.
func expect(t *testing.T, hide func(string) string, marked ...string) {
	t.Helper()
	for _, c := range marked {
		text, want := unmark.Replace(c), markedSecret.ReplaceAllString(c, "xxxxx")
		if got := hide(text); got != want {
			t.Errorf("\n  in %s\n got %s\nwant %s", text, got, want)
		} else if again := hide(want); again != want {
			t.Errorf("%s changes again, to %s", want, again)
		}
	}
}

// cases returns the lines of a file in testdata that are neither blank nor comments.
func cases(tb testing.TB, name string) (lines []string) {
	file, err := os.ReadFile("testdata/" + name)
	if err != nil {
		tb.Fatal(err)
	}
	for line := range strings.Lines(string(file)) {
		line = strings.TrimRight(line, "\r\n")
		if line != "" && !strings.HasPrefix(line, "# ") {
			lines = append(lines, line)
		}
	}
	return lines
}

func TestCases(t *testing.T) {
	lines := cases(t, "secrets.txt")
	expect(t, redact.Text, lines...)
	expect(t, redact.Text, strings.Join(lines, "\n"), strings.Join(lines, "\r\n"))
}

func TestRedactAgrees(t *testing.T) {
	for _, marked := range cases(t, "secrets.txt") {
		before, _, hasScheme := strings.Cut(marked, "://")
		if !strings.ContainsAny(marked, ` "`) || hasScheme && strings.ContainsAny(before, ` "`) {
			expect(t, urlparse.Redact, marked)
		}
	}
}
