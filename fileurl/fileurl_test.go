package fileurl_test

import (
	"errors"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/urlparse/urlparse"
	"github.com/urlparse/urlparse/fileurl"
	"github.com/urlparse/urlparse/internal/testkit/corpus"
)

// refused stands in the tables for an error.
const refused = ""

type conversions map[fileurl.Style]map[string]string

func (c conversions) check(t *testing.T, convert func(fileurl.Style, string) (string, error), sentinel error) {
	t.Helper()
	for style, cases := range c {
		for input, want := range cases {
			got, err := convert(style, input)
			if got != want || errors.Is(err, sentinel) != (want == refused) || err != nil && strings.Contains(err.Error(), "s3cret") {
				t.Errorf("style %d: %q gives %q, %v, want %q", style, input, got, err, want)
			}
		}
	}
}

func TestFromPath(t *testing.T) {
	conversions{
		fileurl.POSIX: {
			"/":            "file:///",
			"/a b/50%#?;+": "file:///a%20b/50%25%23%3F%3B%2B",
			"/é\xff\n~":    "file:///%C3%A9%FF%0A~",
			"//a/../b//":   "file:////a/../b//",
			`/C:/a\b`:      "file:///C%3A/a%5Cb",
			"":             refused,
			"s3cret/a":     refused,
			`C:\a`:         refused,
			"/a\x00":       refused,
		},
		fileurl.Windows: {
			`C:\`:                 "file:///C:/",
			`c:\a b/50%#:x\..\`:   "file:///c:/a%20b/50%25%23%3Ax/../",
			`\\srv\share\a`:       "file://srv/share/a",
			`//s r@v/c$:/a:b`:     "file://s%20r%40v/c%24:/a%3Ab",
			`\\srv`:               "file://srv",
			`\\LocalHost\share\a`: "file:////LocalHost/share/a",
			`\\?\C:\a`:            "file:///C:/a",
			`\\?\unc\srv\share\a`: "file://srv/share/a",
			`\\.\pipe\a`:          "file://./pipe/a",
			`\\?\Volume{1}\a`:     refused,
			`\\?\\\srv\share`:     refused,
			`\\?\UNC\?\C:\a`:      refused,
			`\\?\C:`:              refused,
			`\\\s3cret`:           refused,
			`\\c:\a`:              refused,
			`C:`:                  refused,
			`C:a`:                 refused,
			`1:\a`:                refused,
			`\a`:                  refused,
			"C:\\a\x00":           refused,
		},
	}.check(t, fileurl.Style.FromPath, fileurl.ErrPath)
}

func TestToPath(t *testing.T) {
	conversions{
		fileurl.POSIX: {
			"file:/a":                    "/a",
			"FILE://LocalHost/a":         "/a",
			"file:///a+b%20%ff%?q#f":     "/a+b \xff%",
			"file:///%252F/../C|/%5C":    `/%2F/../C|/\`,
			`file:////a\b`:               `//a\b`,
			"file:///a?%00%2F":           "/a",
			"file://127.0.0.1/a":         refused,
			"file://localhost.example/a": refused,
			"file://localho\u017Ft/a":    refused,
			"files:///a":                 refused,
			"file://srv/a":               refused,
			"file://localhost:1/a":       refused,
			"file://a:s3cret@[/a":        refused,
			"file:a":                     refused,
			"file://":                    refused,
			"/a":                         refused,
			"http:///s3cret":             refused,
			"file:///..%2fa":             refused,
			"file:///a%00":               refused,
			"\x00file:///a":              refused,
		},
		fileurl.Windows: {
			"file:///C:/a%20b/":      `C:\a b\`,
			"file:///c|/a":           `c:\a`,
			"file:///c%3A/a":         `c:\a`,
			"file:/c:/a":             `c:\a`,
			"file:c|/a":              `c:\a`,
			"file://c|/a":            `c:\a`,
			"file://c:/a":            `c:\a`,
			`file://C:\a\b`:          `C:\a\b`,
			"file://localhost/c:/a":  `c:\a`,
			"file:///C:":             `C:\`,
			"file:///a/c:":           `\a\c:`,
			"file://s%20rv/share/a":  `\\s rv\share\a`,
			"file://srv/c:/a":        `\\srv\c:\a`,
			"file:////srv/share":     `\\srv\share`,
			"file://///srv/share":    `\\srv\share`,
			"file://////srv/share":   refused,
			"file://a:s3cret@srv/a":  refused,
			"file://%3F/C:/a":        refused,
			"file:///C:a":            refused,
			"file:a":                 refused,
			"file:///C:/..%5ca":      refused,
			"file:///C:/..%2Fa":      refused,
			"file://srv%5Cshare/a":   refused,
			"file://srv%00/share/a":  refused,
			`C:\a`:                   refused,
			"https://srv/share/a.md": refused,
		},
	}.check(t, fileurl.Style.ToPath, fileurl.ErrURL)
}

func TestErrorOfSplitStaysVisible(t *testing.T) {
	if _, err := fileurl.POSIX.ToPath("file://[/a"); !errors.Is(err, urlparse.ErrNetloc) {
		t.Errorf("got %v, want an ErrNetloc", err)
	}
}

func TestPathOfThisSystem(t *testing.T) {
	path := filepath.Join(t.TempDir(), "a #1.txt")
	url, err := fileurl.FromPath(path)
	if err != nil || !strings.HasSuffix(url, "/a%20%231.txt") {
		t.Fatalf("FromPath(%q) = %q, %v", path, url, err)
	}
	back, err := fileurl.ToPath(url)
	if back != path {
		t.Errorf("ToPath(%q) = %q, %v, want %q", url, back, err, path)
	}
}

var styles = []fileurl.Style{fileurl.POSIX, fileurl.Windows}

func generateName(r corpus.Random) string {
	return r.Repeat(3, func() string {
		return r.Pick("a", "b.txt", "My Files", "..", "C:", "50%", r.Oddity(), r.Rune(), string([]byte{byte(0x80 + r.IntN(0x80))}))
	})
}

// generatePath returns a path that is absolute nine times in ten.
func generatePath(r corpus.Random, style fileurl.Style) string {
	separator := "/"
	start := r.Pick("/", "/", "/", "//")
	if style == fileurl.Windows {
		separator = r.Pick(`\`, `\`, "/")
		server := r.Pick("srv", "srv", "Files.example", "bücher", "10.0.0.1", "srv@SSL", ".", "localhost", generateName(r))
		start = r.Pick(`C:\`, `C:\`, `z:/`, `\\`+server+`\`, "//"+server+"/", `\\?\D:\`, `\\?\UNC\`+server+`\`)
	}
	if r.OneIn(10) {
		start = r.Pick("", "C:", `\`, `\\?\`, "é:/")
	}
	return start + r.Repeat(4, func() string { return generateName(r) + separator }) + generateName(r)
}

var (
	sharePrefix = regexp.MustCompile(`(?i)^\\\\\?\\UNC\\`)
	plainURL    = regexp.MustCompile(`^file://([\w.~/:-]|%[0-9A-F]{2})+$`)
)

// checkRoundTrip reports whether path has a URL.
func checkRoundTrip(t *testing.T, style fileurl.Style, path string) bool {
	t.Helper()
	url, err := style.FromPath(path)
	if err != nil {
		return false
	}
	want := path
	if style == fileurl.Windows {
		want = sharePrefix.ReplaceAllLiteralString(strings.ReplaceAll(path, "/", `\`), `\\`)
		want = strings.TrimPrefix(want, `\\?\`)
	}
	got, err := style.ToPath(url)
	if got != want || !plainURL.MatchString(url) {
		t.Fatalf("style %d: %q has the URL %q, which gives %q, %v", style, path, url, got, err)
	}
	return true
}

func TestPathsComeBackUnchanged(t *testing.T) {
	r, n := corpus.NewRandom(1), corpus.Size(10_000)
	for _, style := range styles {
		converted := 0
		for range n {
			if checkRoundTrip(t, style, generatePath(r, style)) {
				converted++
			}
		}
		if converted < n*8/10 {
			t.Errorf("style %d: only %d of %d paths have a URL", style, converted, n)
		}
	}
}

func FuzzConversions(f *testing.F) {
	for _, text := range []string{"/a b/\xff", `\\?\UNC\srv\share\a`, `C:\50%`, "file://localhost/c|/a%20b?q", "file://///srv/share"} {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		for _, style := range styles {
			checkRoundTrip(t, style, text)
			path, err := style.ToPath(text)
			if err != nil {
				continue
			}
			// A Windows path with no drive is the one result that is not absolute.
			lacksDrive := style == fileurl.Windows && path[0] == '\\' && !strings.HasPrefix(path, `\\`)
			if !checkRoundTrip(t, style, path) && !lacksDrive {
				t.Fatalf("style %d: %q gives %q, which has no URL", style, text, path)
			}
		}
	})
}
