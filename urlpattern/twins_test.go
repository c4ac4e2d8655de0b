package urlpattern

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"github.com/urlparse/urlparse/internal/testkit/corpus"
)

// checkTwins compares the two matchers on a part that the fast one decides, and reports whether text matches.
func checkTwins(t *testing.T, c *component, text string) bool {
	t.Helper()
	re, err := dialect{delimiter: c.wildcards.delimiter, ignoreCase: c.wildcards.ignoreCase}.compileRegexp(c.pieces)
	if err != nil {
		if !errors.Is(err.kind, ErrRegexp) || len(c.names) <= maxRegexpGroups && len(c.text) < 1000 {
			t.Fatalf("%q has no twin: %v", c.text, err.cause)
		}
		return false
	}
	got, want := make([]span, len(c.names)), make([]span, len(c.names))
	matches := plainMatch(re, c.pieces, text, want)
	if c.wildcards.fastMatch(text, nil) != matches || c.wildcards.fastMatch(text, got) != matches || matches && !slices.Equal(got, want) {
		t.Fatalf("%q on %q: got %v, want %v and %v", c.text, text, got, matches, want)
	}
	return matches
}

func TestFastMatchEqualsPlainMatch(t *testing.T) {
	g, n, matched := generator{Random: corpus.NewRandom(1)}, corpus.Size(10_000), 0
	for range n {
		part := []slot{hostname, pathname, pathname, search}[g.IntN(4)]
		g.runs = g.OneIn(2)
		pattern, text := g.part(part)
		d := dialects[part]
		d.ignoreCase = g.OneIn(4)
		c, err := compileComponent(pattern, d)
		if err != nil {
			continue
		}
		if c.wildcards.isLoose {
			if c.regexp.MatchString(text) && !c.wildcards.fastMatch(text, nil) {
				t.Fatalf("%q matches %q, but the wildcards rule it out", c.text, text)
			}
			continue
		}
		if checkTwins(t, c, text) {
			matched++
		}
		checkTwins(t, c, strings.Repeat(text, 1+g.IntN(30))) // past one word of offsets, and past the stack
	}
	if matched < n/2 {
		t.Errorf("only %d of %d match", matched, n)
	}
}

// checkSet compares a set with trying each pattern in turn, and returns how many match.
func checkSet(t *testing.T, set *Set, patterns []*Pattern, url string) int {
	t.Helper()
	var got, want []int
	for i, p := range patterns {
		if p.Test(url) {
			want = append(want, i)
		}
	}
	for i, m := range set.All(url) {
		if alone, _ := patterns[i].Exec(url); m != alone {
			t.Fatalf("%q: the match of pattern %d is %v, want %v", url, i, m, alone)
		}
		got = append(got, i)
	}
	first, m, ok := set.First(url)
	if !slices.Equal(got, want) || ok != (want != nil) || first != append(want, -1)[0] || ok && m.pattern != patterns[first] {
		t.Fatalf("%q: got %v and first %d, want %v", url, got, first, want)
	}
	return len(want)
}

func TestSetEqualsEachInTurn(t *testing.T) {
	g, matches := generator{Random: corpus.NewRandom(2)}, 0
	sets := corpus.Size(10_000) / 100
	for range sets {
		var patterns []*Pattern
		var urls []string
		for range 1 + g.IntN(200) {
			g.regexps, g.odd = g.OneIn(8), g.OneIn(8)
			pattern, url := g.whole()
			o := Options{IgnoreCase: g.OneIn(4)}
			p, _ := o.Compile(pattern) // nil matches nothing
			if g.OneIn(2) {
				part := []slot{hostname, pathname}[g.IntN(2)]
				pattern, url = g.part(part)
				p, _ = o.CompileParts(Parts{partNames[part]: dialects[part].prefix + pattern})
				url = map[slot]string{hostname: "https://", pathname: "https://a.b/"}[part] + url
			}
			patterns, urls = append(patterns, p), append(urls, url)
		}
		set := NewSet(patterns...)
		for _, url := range urls {
			matches += checkSet(t, set, patterns, url)
		}
	}
	if matches < 100*sets {
		t.Errorf("only %d matches in %d sets", matches, sets)
	}
}

func FuzzCompile(f *testing.F) {
	g := generator{Random: corpus.NewRandom(3), odd: true}
	for i := range 60 {
		g.regexps = i%2 == 0
		pattern, url := g.whole()
		f.Add(pattern, url, g.OneIn(2))
	}
	f.Fuzz(func(t *testing.T, pattern, url string, ignoreCase bool) {
		o := Options{BaseURL: "https://a.b/a/", IgnoreCase: ignoreCase}
		p, err := o.Compile(pattern)
		if err != nil {
			if errors.Is(err, ErrPattern) == errors.Is(err, ErrRegexp) {
				t.Fatalf("%q: %v is not of one kind", pattern, err)
			}
			return
		}
		patterns := []*Pattern{p, p}
		checkSet(t, NewSet(patterns...), patterns, url)
		m, _ := p.Exec(url)
		var in inputs
		in.parse(url)
		for i, c := range p.components {
			if strings.ContainsFunc(in[i], func(r rune) bool { return r < ' ' || r > '~' }) {
				t.Fatalf("%q has a part that is not printable ASCII", url)
			}
			if !c.wildcards.isLoose && c != anything {
				checkTwins(t, c, in[i])
			}
			for name, text := range m.Groups(partNames[i]) {
				if !strings.Contains(in[i], text) {
					t.Fatalf("%q on %q: group %s is %q", pattern, url, name, text)
				}
			}
		}
	})
}

func TestSearchesOnEveryShortText(t *testing.T) {
	for _, pattern := range []string{`*/(\d{2})/*`, `*/(\d+)/*a*`, `*/(\d{1,2})a(\d*)/*/(\d)*`, `*a/(\d{2})(.*)`, `*1(\d)/*`, `*/(\d+)/`} {
		c, err := compileComponent(pattern, dialects[search])
		if err != nil {
			t.Fatal(pattern, err.cause)
		}
		var extend func(text string)
		extend = func(text string) {
			if c.match(text, nil) != c.regexp.MatchString(text) {
				t.Fatalf("%q on %q: the regexp disagrees", pattern, text)
			}
			for i := 0; i < 3 && len(text) < 9; i++ {
				extend(text + "/1a"[i:i+1])
			}
		}
		extend("")
	}
}
