package main

import (
	_ "embed"
	"fmt"
	"os"
	"regexp"
	"strings"

	dunglas "github.com/dunglas/go-urlpattern"

	"github.com/urlparse/urlparse/internal/testkit/corpus"
	"github.com/urlparse/urlparse/urlpattern"
	"github.com/urlparse/urlparse/whatwg"
)

//go:embed pattern_timer.js
var patternTimerScript string

var patternCases = []struct{ pattern, file string }{
	{"https://*.example.com/books/:id", "web.txt"},
	{"http{s}?://{www.}?:site.com/*", "web.txt"},
	{"*://*/:section/*.html", "web.txt"},
	{"*://*/:folders*/index.:type", "web.txt"},
	{`*://*/*/:year(\d{4})/*`, "web.txt"},
	{`*://*/*/:month(\d{2})/*`, "web.txt"},
	{`*://*/*\?*id=*`, "long.txt"},
}

// Each makes a pattern from a URL of the corpus, so that a larger set also matches more of it.
var setCases = []struct {
	name    string
	pattern func(u whatwg.URL) urlpattern.Parts
}{
	{"hosts", func(u whatwg.URL) urlpattern.Parts {
		return urlpattern.Parts{urlpattern.Hostname: "{*.}?" + strings.TrimPrefix(u.Hostname(), "www.")}
	}},
	{"paths", func(u whatwg.URL) urlpattern.Parts {
		return urlpattern.Parts{urlpattern.Pathname: firstFolder(u) + "/:page"}
	}},
	{"hosts and paths", func(u whatwg.URL) urlpattern.Parts {
		return urlpattern.Parts{urlpattern.Hostname: u.Hostname(), urlpattern.Pathname: firstFolder(u) + "/*"}
	}},
}

var plainSegment = regexp.MustCompile(`^/[\w~.-]*`)

func firstFolder(u whatwg.URL) string { return plainSegment.FindString(u.Pathname()) }

func startNode() *interpreter {
	if path := os.Getenv("URLPARSE_NODE"); path != "" {
		return startInterpreter(path, "-e", patternTimerScript)
	}
	fmt.Println("Node sits out: set URLPARSE_NODE to the path of Node 26.")
	return nil
}

func patternRows() (rows []row) {
	for _, c := range patternCases {
		rows = append(rows, row{fmt.Sprintf("`Test` of `%s`, %s", c.pattern, c.file), func() work {
			urls, pattern, peer := readLines(c.file), urlpattern.MustCompile(c.pattern), must(dunglas.New(c.pattern, "", nil))
			return work{
				items: len(urls), script: c.pattern, scriptInput: urls,
				ours:     passOver(urls, pattern.Test),
				standard: standardParse(urls),
				peer:     passOver(urls, func(s string) bool { return peer.Test(s, "") }),
			}
		}})
	}
	return rows
}

func setRows() (rows []row) {
	for _, c := range setCases {
		rows = append(rows, row{"`Set.First` of 10,000 " + c.name + ", web.txt", func() work {
			urls := readLines("web.txt")
			patterns := distinctPatterns(urls, c.pattern, 10_000)
			return work{
				items:    len(urls),
				ours:     passOver(urls, finder(patterns)),
				standard: passOver(urls, finder(patterns[:10])),
				peer:     passOver(urls, finder(append(distinctPatterns(nil, c.pattern, 9990), patterns[:10]...))),
			}
		}})
	}
	return rows
}

// distinctPatterns makes patterns from URLs in a random order, and from made-up ones if those run out.
func distinctPatterns(urls []string, partsOf func(whatwg.URL) urlpattern.Parts, count int) (patterns []*urlpattern.Pattern) {
	order, seen := corpus.NewRandom(1).Perm(len(urls)), map[string]bool{}
	for i := 0; len(patterns) < count; i++ {
		text := fmt.Sprintf("https://site%d.example/folder%[1]d/", i)
		if i < len(order) {
			text = urls[order[i]]
		}
		u, err := whatwg.Parse(text)
		if parts := partsOf(u); err == nil && !seen[fmt.Sprint(parts)] {
			seen[fmt.Sprint(parts)] = true
			if p, err := (urlpattern.Options{}).CompileParts(parts); err == nil {
				patterns = append(patterns, p)
			}
		}
	}
	return patterns
}

func finder(patterns []*urlpattern.Pattern) func(url string) bool {
	set := urlpattern.NewSet(patterns...)
	return func(url string) bool {
		_, _, ok := set.First(url)
		return ok
	}
}

func passOver(urls []string, matches func(string) bool) func() {
	return func() {
		for _, url := range urls {
			if matches(url) {
				sink++
			}
		}
	}
}
