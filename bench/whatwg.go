package main

import (
	"fmt"
	"strings"

	nlnwa "github.com/nlnwa/whatwg-url/url"

	"github.com/urlparse/urlparse/whatwg"
)

var whatwgRows = []row{
	{"`whatwg.Parse`, web.txt", func() work { return browserParse(readLines("web.txt")) }},
	{"`whatwg.Parse`, long.txt", func() work { return browserParse(readLines("long.txt")) }},
	{"`whatwg`, links.tsv", func() work { return browserJoin(readLinks()) }},
	{"`whatwg.Parse`, not canonical", func() work { return browserParse(convert(readLines("web.txt"), untidy)) }},
	{"`whatwg.Parse`, rewritten: a blank", func() work { return browserParse(shoutedURLs(" a")) }},
	{"`whatwg.Parse`, rewritten: `/../`", func() work { return browserParse(shoutedURLs("/../")) }},
	{"`whatwg.Parse`, rewritten: `é`", func() work { return browserParse(shoutedURLs("é")) }},
	{"`whatwg.Parse`, rewritten: a backslash", func() work { return browserParse(shoutedURLs(`\`)) }},
	{"`whatwg.Parse`, Unicode hosts", func() work { return browserParse(unicodeURLs()) }},
}

// untidy gives a URL capitals, a default port and a dot segment.
func untidy(url string) string {
	scheme, rest, _ := strings.Cut(url, "://")
	host, path, _ := strings.Cut(rest, "/")
	return strings.ToUpper(scheme+"://"+host) + ":443/./" + path
}

// shoutedURLs returns those of web.txt with the scheme in capitals, and with an end that a browser must rewrite.
func shoutedURLs(end string) []string {
	return convert(readLines("web.txt"), func(url string) string {
		scheme, rest, _ := strings.Cut(url, "://")
		return strings.ToUpper(scheme) + "://" + rest + end
	})
}

func unicodeURLs() (urls []string) {
	for i := range 100 {
		for _, label := range []string{"bücher", "пример", "例え", "παράδειγμα", "مثال", "실례"} {
			urls = append(urls, fmt.Sprintf("https://www.%s.example/page/%d", label, i))
		}
	}
	return urls
}

func browserParse(urls []string) work {
	return work{
		items: len(urls),
		ours: func() {
			for _, s := range urls {
				u, _ := whatwg.Parse(s)
				sink += len(u.Hostname())
			}
		},
		standard: standardParse(urls),
		peer: func() {
			for _, s := range urls {
				if u, err := nlnwa.Parse(s); err == nil {
					sink += len(u.Hostname())
				}
			}
		},
	}
}

func browserJoin(links []link) work {
	return work{
		items: len(links),
		ours: func() {
			for _, l := range links {
				base, _ := whatwg.Parse(l.Base)
				u, _ := base.Parse(l.Ref)
				sink += len(u.Href())
			}
		},
		standard: standardJoin(links),
		peer: func() {
			for _, l := range links {
				if u, err := nlnwa.ParseRef(l.Base, l.Ref); err == nil {
					sink += len(u.Href(false))
				}
			}
		},
	}
}
