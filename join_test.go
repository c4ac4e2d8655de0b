package urlparse_test

import (
	"errors"
	"net/url"
	"path"
	"strings"
	"testing"

	. "github.com/urlparse/urlparse"
	"github.com/urlparse/urlparse/internal/testkit/corpus"
	"github.com/urlparse/urlparse/rfc3986"
	"github.com/urlparse/urlparse/whatwg"
)

func TestJoinQuirks(t *testing.T) {
	for _, c := range [][3]string{
		{"http://a/b/c?q#f", "", "http://a/b/c?q#f"},
		{"http://a/b/c?q#f", "?", "http://a/b/c?"},
		{"http://a/b//c/", "d//e", "http://a/b/c/d/e"},
		{"http://a/b/", "/c//../d", "http://a/c/d"},
		{"http://a/b/", "http:c", "http://a/b/c"},
		{"http://a/b/", "//c/../d", "http://c/../d"},
		{"http://a/b/", "///c", "http://a/c"},
		{"/a", "../../b", "b"},
		{"s3://bucket/a", "b", "b"},
	} {
		expect(t, c[0]+" and "+c[1], must(Join(c[0], c[1])), c[2])
	}
}

func TestJoinPath(t *testing.T) {
	for base, want := range map[string]string{
		"https://example.com/v1?k=1": "https://example.com/v1/100%25/a%2Fb?k=1",
		"https://example.com/v1/?#":  "https://example.com/v1/100%25/a%2Fb?#",
		"s3://bucket":                "s3://bucket/100%25/a%2Fb",
		"/":                          "/100%25/a%2Fb",
		"":                           "100%25/a%2Fb",
	} {
		expect(t, base, must(JoinPath(base, "100%", "a/b")), want)
		expect(t, "no segments", must(JoinPath(base)), base)
	}
	for _, segment := range []string{"", ".", ".."} {
		expect(t, segment, errors.Is(failure(JoinPath("/a", "b", segment)), ErrOutsideBase), true)
	}
	for _, base := range []string{"https:", "https:/", "https://", "//"} {
		expect(t, base, errors.Is(failure(JoinPath(base, "example.org")), ErrOutsideBase), true)
	}
}

func TestJoinWithinAnOddBase(t *testing.T) {
	for _, c := range [][2]string{
		{"https://example.com/a/../users/", "?x"}, {"https://example.com/./users/", "ann"}, {`https://example.com/users/?q=a\b`, "ann"},
	} {
		expect(t, c[0], checkWithin(t, c[0], c[1]), true)
	}
}

func TestJoinWithinNamesASchemeThatJoinIgnores(t *testing.T) {
	const base = "s3://bucket/users/"
	for _, ref := range []string{"ann", "/users/ann", "//bucket/users/ann", "?q"} {
		_, err := JoinWithin(base, ref)
		if !errors.Is(err, ErrOutsideBase) || !strings.Contains(err.Error(), "no relative link against the base's scheme") {
			t.Errorf("JoinWithin(%q, %q) gives %v", base, ref, err)
		}
	}
	expect(t, "an absolute ref", must(JoinWithin(base, base+"ann")), base+"ann")
	expect(t, "an empty ref", must(JoinWithin(base, "")), base)
}

func TestJoinWithin(t *testing.T) {
	const base = "https://example.com/users/"
	for _, ref := range []string{
		"", "ann", "a/../b", "/users/ann", "../users/ann", ".", "?next=../..", "#/..", "a%2Fb", "a//b", "a b", "...", "%252e%252e",
		"//example.com/users/ann", "https://example.com/users/a/../b",
	} {
		if got, err := JoinWithin(base, ref); err != nil || got != must(Join(base, ref)) {
			t.Errorf("JoinWithin(%q) = %q, %v, want Join's result", ref, got, err)
		}
	}
	refused := [][2]string{
		{"s3://bucket/a/", "b"}, {"a/", "b"}, {"", "a"}, {"https:///", "example.org"}, {"/", "/.//example.org"},
		{"file:///a/", "C|/b"}, {"file:///a/", "/C:/../a/b"}, {"https://example.com/a//b/", "c"},
		{"/", "/%2Fexample.org"}, {"/", "/%5Cexample.org"}, {`https://example.com/?a\b`, "#c"},
	}
	for _, ref := range []string{
		"..", "../admin", "/users", "/users2", "//example.org", "http://example.com/users/", "//example.com:443/users/", "//ann@example.com/users/",
		"https:ann", "///users/ann", `a\b`, "a\tb", " ann", "ann ", "%2e%2e/admin", "a/%2E/b", "..%2fadmin", "a%5c..", "..;/admin", "%2Fadmin x",
		"..//users/ann", "https://example.com/users/../admin", "https://example.com/users/%2f/../a", "//[",
		"//example.com/users/;x/../admin", "//example.com/users/%09/../admin", "//example.com/admin/../users/ann",
	} {
		refused = append(refused, [2]string{base, ref})
	}
	for _, c := range refused {
		if got, err := JoinWithin(c[0], c[1]); !errors.Is(err, ErrOutsideBase) || got != "" {
			t.Errorf("JoinWithin(%q, %q) = %q, %v, want ErrOutsideBase", c[0], c[1], got, err)
		}
	}
}

// Each resolver returns an absolute URL, or "" if it refuses.
var resolvers = map[string]func(base, ref string) string{
	"rfc3986": func(base, ref string) string {
		resolved, _ := rfc3986.Resolve(base, ref)
		return resolved
	},
	"whatwg": func(base, ref string) string {
		u, err := whatwg.Parse(base)
		if err == nil {
			u, _ = u.Parse(ref)
		}
		return u.Href()
	},
	"net/url": func(base, ref string) string {
		u, err := url.Parse(base)
		if err == nil {
			u, err = u.Parse(ref)
		}
		if err != nil {
			return ""
		}
		return u.String()
	},
}

// asServed returns the URL's start, and the path that a server finds if it decodes first.
func asServed(url string) string {
	r, _ := Split(url)
	decoded := strings.ReplaceAll(string(UnquoteToBytes(r.Path)), `\`, "/")
	return strings.ToLower(r.Scheme) + "://" + r.Netloc + strings.TrimSuffix(path.Clean("/"+decoded), "/") + "/"
}

// checkWithin holds that an accepted ref stays inside, whoever resolves it or reads the result.
func checkWithin(t *testing.T, base, ref string) (accepted bool) {
	t.Helper()
	joined, err := JoinWithin(base, ref)
	if err != nil {
		expect(t, "the error is ErrOutsideBase", errors.Is(err, ErrOutsideBase), true)
		return false
	}
	expect(t, "the result is Join's", joined, must(Join(base, ref)))
	for name, resolve := range resolvers {
		folder := resolve(base, "./")
		for _, target := range []string{resolve(base, ref), resolve(joined, joined)} {
			if folder != "" && target != "" && !strings.HasPrefix(asServed(target), asServed(folder)) {
				t.Fatalf("JoinWithin(%q, %q) = %q, but to %s %q is outside %q", base, ref, joined, name, target, folder)
			}
		}
	}
	return true
}

var withinBases = []string{
	"https://example.com/users/", "https://example.com/users/a/b?q", "http://example.com", "file:///users/", "file:///C:/users/",
	"https://example.com/a/../users/", "https://example.com/users//a/", "https://example.com/a%2Fb/", "s3://example.com/users/",
}

func TestJoinWithinOnGeneratedInput(t *testing.T) {
	r, n, accepted := corpus.NewRandom(4), corpus.Size(50_000), 0
	piece := func() string {
		return r.Pick("users/", "../", "../", "a/", "/", "C:/", "a%2Fb/", "%2e", ".", r.Oddity())
	}
	for range n {
		base := r.Pick(withinBases...)
		if checkWithin(t, base, r.Pick("", "", "/", base, r.URL())+r.Repeat(6, piece)) {
			accepted++
		}
	}
	if accepted < n/10 {
		t.Errorf("only %d of %d were accepted", accepted, n)
	}
}

func TestJoinWithinOnTheCorpus(t *testing.T) {
	for _, link := range corpus.Lines(t, "links.tsv") {
		base, ref, _ := strings.Cut(link, "\t")
		checkWithin(t, base, ref)
	}
}

func FuzzJoinWithin(f *testing.F) {
	f.Add(uint8(0), "a/../%2e%2f/users/b")
	f.Fuzz(func(t *testing.T, base uint8, ref string) {
		checkWithin(t, withinBases[int(base)%len(withinBases)], ref)
	})
}
