package links_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/urlparse/urlparse"
	"github.com/urlparse/urlparse/internal/testkit/corpus"
	"github.com/urlparse/urlparse/links"
)

func TestReadable(t *testing.T) {
	for url, want := range map[string]string{
		"":                                  "",
		"/wiki/%CE%B1%2Fb.":                 "/wiki/α%2Fb%2E",
		"https://%61:%62@%63.example/%64":   "https://%61:%62@%63.example/d",
		"//%61/%3f%23%26%3D%2B%3A/":         "//%61/%3f%23&=+:/",
		"?%2F%3F%23%26%3d%2B+%20=a=b":       "?/?%23%26%3d%2B+%20=a=b",
		"#%2F%3F%23%26%3D%2B":               "#/?#&=+",
		"#a%2C:~:text=b%2C%2D%26%3D,%CE%B1": "#a,:~:text=b%2C%2D%26%3D,α",
		"#a%3A~:b":                          "#a%3A~:b",
		"#%CE%B1%3A~:~:b":                   "#α%3A~:~:b",
		"a%3Ab/c%3Ad":                       "a%3Ab/c:d",
		"mailto:%C3%A4nn@example.com":       "mailto:änn@example.com",
		"/%2e%2E/%2e/%2E%2E%2E/a":           "/%2e%2E/%2e/.../a",
		"/%25 %2541%25%34%31%%34%31%254":    "/%%20%2541%2541%2541%4",
		"/%e9%C3%0a%7F%C2%85\xe9%EF%BF%BD":  "/%e9%C3%0a%7F%C2%85%E9\uFFFD",
		"/%E2%80%AE%E2%81%A6\u200F%C2%A0":   "/%E2%80%AE%E2%81%A6%E2%80%8F%C2%A0",
		"/%28a%29)(b/)<>%5C`":               "/(a)%29(b/%29%3C%3E%5C%60",
		"/a%22b%22/":                        `/a"b%22/`,
		"/a%E3%80%82%E3%80%82京%E3%80%82都":   "/a%E3%80%82%E3%80%82京。都",
		"?a=b,https%3A%2F%2Fc":              "?a=b%2Chttps://c",
		"/a..":                              "/a.%2E",
		"/a.?":                              "/a%2E",
		"/a??":                              "/a?%3F",
		"/a#?":                              "/a#%3F",
	} {
		expectReadable(t, url, want)
	}
}

// meaning returns a URL's segments, parameters and fragment, each decoded to bytes.
func meaning(url string) (parts []string) {
	add := func(s string) { parts = append(parts, string(urlparse.UnquoteToBytes(s))) }
	url, fragment, _ := strings.Cut(url, "#")
	path, query, _ := strings.Cut(url, "?")
	for segment := range strings.SplitSeq(path, "/") {
		add(segment)
	}
	for parameter := range strings.SplitSeq(strings.ReplaceAll(query, "+", " "), "&") {
		name, value, _ := strings.Cut(parameter, "=")
		add("?" + name)
		add(value)
	}
	add(fragment)
	return parts
}

func checkReadable(t *testing.T, url string) {
	t.Helper()
	readable := links.Readable(url)
	if got, want := meaning(readable), meaning(url); !slices.Equal(got, want) {
		t.Fatalf("%q became %q, which means %q and not %q", url, readable, got, want)
	}
	found := slices.Collect(links.All("See " + readable + ". And"))
	if len(found) != 1 || found[0].URL != readable {
		t.Fatalf("%q became %q, in which the links are %v", url, readable, found)
	}
}

func TestReadableOfTheCorpus(t *testing.T) {
	for _, url := range append(corpus.Lines(t, "web.txt"), corpus.Lines(t, "long.txt")...) {
		// Some lines have a stray quote before the host, which Readable leaves alone.
		checkReadable(t, strings.Replace(url, `://"`, "://", 1))
	}
}

func TestReadableOfGeneratedURLs(t *testing.T) {
	r := corpus.NewRandom(1)
	for range corpus.Size(10_000) {
		tail := r.Repeat(8, func() string {
			piece := r.Pick(r.Escaped(), r.Oddity(), r.Oddity(), fragmentOfText(r))
			if r.OneIn(3) {
				return urlparse.Quote(piece, "")
			}
			return piece
		})
		checkReadable(t, r.Pick("https://example.com/", "https://example.com?", "s3://bucket/", "http://[::1]:80#")+tail)
	}
}

func FuzzReadable(f *testing.F) {
	f.Add("wiki/%CE%B1%2F(b).?a=%26,x://y#%22:~:text=%E3%80%82")
	f.Fuzz(func(t *testing.T, tail string) {
		links.Readable(tail)
		checkReadable(t, "https://example.com/"+tail)
	})
}
