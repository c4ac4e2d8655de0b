package urlpattern

import (
	"fmt"
	"strings"
	"testing"

	"github.com/urlparse/urlparse/internal/testkit/corpus"
)

func TestNoAllocation(t *testing.T) {
	const url = "https://shop.example.com/books/42/cover.png?size=2#top"
	var patterns []*Pattern
	for _, text := range []string{
		"https://*.example.com/books/:id/*", "http{s}?://{:id.}?example.com/*", "*://*/:folders+/:id.png", `*://*/*o*o*/:id\?*=*`,
		`*://*/books/:id(\d+)/*`, `*://*/*/:id(\d{2})/*`,
	} {
		patterns = append(patterns, MustCompile(text))
	}
	set := NewSet(patterns...)
	allocations := testing.AllocsPerRun(10, func() {
		for _, p := range patterns {
			m, ok := p.Exec(url)
			_, inPath := m.Group(Pathname, "id")
			_, inHost := m.Group(Hostname, "id")
			if _, _, found := set.First(url); !ok || !p.Test(url) || !found || inPath == inHost {
				t.Fatalf("%s does not match", describe(p))
			}
		}
	})
	if allocations > 0 {
		t.Errorf("%v allocations", allocations)
	}
}

// A matcher that backtracks would not finish these. URLPARSE_CASES gives the URL's length.
func TestLongURLs(t *testing.T) {
	long := strings.Repeat("a", corpus.Size(100_000))
	for _, pattern := range []string{"/*a*a*a*a*b*", "/:a:b:c:d:e!*", "/{a}*{a}+{a:x}+{*a}*b*", "/(a+)(a*?)(a{2,})!b", "/((?:a+)+)b*"} {
		p := MustCompile("https://h" + pattern)
		m, ok := p.Exec("https://h/" + long + "!b")
		if p.Test("https://h/"+long) || ok == strings.Contains(pattern, "((") || ok && len(m.Groups(Pathname)) < 2 {
			t.Errorf("%s: got %v", pattern, ok)
		}
	}
}

func TestLongPatterns(t *testing.T) {
	for _, c := range []struct{ piece, text string }{{"a", "a"}, {"*a", "a"}, {"{a}?", ""}, {"/*?", ""}, {"é", "é"}} {
		count := (maxPatternSize - len("/*-")) / len(c.piece)
		p, err := Options{}.CompileParts(Parts{Pathname: "/*-" + strings.Repeat(c.piece, count)})
		_, m, ok := NewSet(p, p).First("https://h/aaa-" + strings.Repeat(c.text, count))
		if err != nil || !ok || len(m.Groups(Pathname)) == 0 {
			t.Errorf("%s: got %v, %v", c.piece, ok, err)
		}
	}
}

func TestSetSkipsWhatCannotMatch(t *testing.T) {
	for _, c := range []struct{ pattern, url string }{
		{"https://{*.}?site%d.example%d.com/*", "https://a.b.site7.example7.com/"},
		{"https://h/api/:version/a%d/b%d/:id?", "https://h/api/v1/a7/b7"},
		{"https://site%d.*/*/%d", "https://site7.org/a/b/7"},
	} {
		var patterns []*Pattern
		for i := range 900 {
			patterns = append(patterns, MustCompile(fmt.Sprintf(c.pattern, i/30, i%30)))
		}
		set, met := NewSet(patterns...), 0
		var in inputs
		in.parse(c.url)
		set.index.visit(&in, func(candidates []int) { met += len(candidates) })
		if matches := checkSet(t, set, patterns, c.url); met != 1 || matches != 1 {
			t.Errorf("%s meets %d patterns and matches %d", c.url, met, matches)
		}
	}
}

func TestSetWithManyKeysInOneURL(t *testing.T) {
	var patterns []*Pattern
	url := "https://h/"
	for i := range 100 {
		patterns, url = append(patterns, MustCompile(fmt.Sprintf("https://h/*/%d/*", i))), fmt.Sprintf("%s/%d/%[2]d/", url, i)
	}
	if matches := checkSet(t, NewSet(patterns...), patterns, url); matches != len(patterns) {
		t.Errorf("%d match", matches)
	}
}
