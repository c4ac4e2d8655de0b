package httpurl_test

import (
	"encoding/json"
	"errors"
	"io"
	"net/url"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/urlparse/urlparse"
	"github.com/urlparse/urlparse/httpurl"
	"github.com/urlparse/urlparse/internal/testkit/corpus"
)

const site = "https://example.com/app/login"

var listed = []string{"Login.Example.org", "bücher.example", "[::0001]:8443"}

func TestSafeRedirectAccepts(t *testing.T) {
	for target, want := range map[string]string{
		"":                              site,
		"/a b?c#d":                      "https://example.com/a%20b?c#d",
		"https:evil.example":            "https://example.com/app/evil.example",
		"/.//evil.example":              "https://example.com//evil.example",
		"/a\r\nSet-Cookie: b":           "https://example.com/aSet-Cookie:%20b",
		"HTTPS://EXAMPLE。com:443":       "https://example.com/",
		`//example.com\@evil.example`:   "https://example.com/@evil.example",
		"//login.example.org/":          "https://login.example.org/",
		"https://xn--bcher-kva.example": "https://xn--bcher-kva.example/",
		"//[::1]:8443":                  "https://[::1]:8443/",
	} {
		expect(t, target, must(httpurl.SafeRedirect(site, target, listed...)), want)
	}
	expect(t, "a step up", must(httpurl.SafeRedirect("http://example.com", "https://example.com")), "https://example.com/")
	expect(t, "a listed default port", must(httpurl.SafeRedirect(site, "//a.example", "a.example:443")), "https://a.example/")
	expect(t, "the base's port", must(httpurl.SafeRedirect("http://localhost:8080", "/a")), "http://localhost:8080/a")
}

func TestSafeRedirectRefuses(t *testing.T) {
	refuses := func(base, target string, hosts ...string) {
		t.Helper()
		if got, err := httpurl.SafeRedirect(base, target, hosts...); got != "" || !errors.Is(err, httpurl.ErrUnsafeRedirect) {
			t.Errorf("%q against %q gives %q, %v", target, base, got, err)
		}
	}
	for _, target := range []string{
		"//evil.example", `/\evil.example`, `\\evil.example`, "///evil.example", "/\t/evil.example", "/\n/evil.example", " \x00//evil.example",
		"http:evil.example", "http://example.com/", "http://login.example.org/", "blob:https://example.com/1", "javascript:alert(1)",
		"java\nscript://example.com/", "data:,", "wss://example.com/", "//example.com@evil.example", "//ann@example.com", "//:pw@example.com",
		"//example.com.evil.example", "//evilexample.com", "//www.example.com", "//example.com.", "//example.com:8443", "//example.com:80",
		"//login.example.org:8443", "//[::1]", "//example.com。evil.example", "//example.com．", "//example.com%2Eevil.example", "//", "//[",
	} {
		refuses(site, target, listed...)
	}
	refuses("http://example.com/", "https:evil.example")
	refuses("https://ann:pw@example.com/", "/a")
	refuses("/login", "/a")
	refuses("ftp://example.com/", "https://example.com/")
	for _, host := range []string{"", "https://https", "a@https", "https/a", "*"} {
		refuses(site, "//https", host)
	}
}

func TestSafeRedirectToSubdomains(t *testing.T) {
	for target, want := range map[string]bool{
		"//a.example.org": true, "//A.b.Example.org:443/": true, "//a.مثال:8443": true,
		"//example.org": false, "//.example.org": false, "//a..example.org": false, "//aexample.org": false, "//a.example.org.": false,
		"//a.example.org:8443": false, "//a.مثال": false, "//a.example.org.evil.test": false, `//evil.test\.example.org`: false, "//1.0.0.1": false,
	} {
		_, err := httpurl.SafeRedirect(site, target, "*.Example.org", "*.مثال:8443", "*.0.0.1", "*.")
		expect(t, target, err == nil, want)
	}
}

// checkRedirect holds that the parsers which are no browser's also find an allowed host in what is accepted.
func checkRedirect(t *testing.T, target string) {
	t.Helper()
	got, err := httpurl.SafeRedirect(site, target, listed...)
	if err != nil {
		if got != "" || !errors.Is(err, httpurl.ErrUnsafeRedirect) {
			t.Fatalf("%q gives %q, %v", target, got, err)
		}
		return
	}
	r := must(urlparse.Split(got))
	standard, err := url.Parse(got) // it refuses a stray "%"
	if r.Scheme != "https" || !isAllowed(r.Netloc) || err == nil && standard.Host != r.Netloc ||
		strings.ContainsFunc(got, func(r rune) bool { return r <= ' ' || r >= 0x7F }) {
		t.Fatalf("%q leads to %q", target, got)
	}
}

func isAllowed(host string) bool {
	return slices.Contains([]string{"example.com", "login.example.org", "xn--bcher-kva.example", "[::1]:8443"}, host)
}

func generateTarget(r corpus.Random) string {
	if r.OneIn(4) {
		return r.URL()
	}
	host := func() string {
		return r.Pick("example.com", "example.com", "evil.example", "EXAMPLE．com", "login.example.org", "bücher.example", "[::1]:8443", "")
	}
	target := r.Pick("", "", "https:", "http:", "HTTPS:", "blob:https:") + r.Repeat(3, func() string { return r.Pick("/", "/", `\`, "//", "\t") }) +
		host() + r.Pick("", "", "", ".", ":443", ":80", "@"+host(), `\@`+host(), "."+host(), "#@"+host()) + r.Pick("", "/"+r.Path())
	return r.Mutate(target, r.IntN(3), r.Oddity)
}

func TestSafeRedirectOnGeneratedInput(t *testing.T) {
	r := corpus.NewRandom(2)
	for range corpus.Size(20_000) {
		checkRedirect(t, generateTarget(r))
	}
}

func TestSafeRedirectAgreesWithTheReference(t *testing.T) {
	folder := os.Getenv("URLPARSE_WHATWG_URL")
	if folder == "" {
		t.Skip("nothing to compare with: set URLPARSE_WHATWG_URL to the folder of npm's whatwg-url@17.1.2")
	}
	type question struct {
		Input string                                                    `json:"input"`
		Base  string                                                    `json:"base"`
		Want  struct{ Href, Protocol, Username, Password, Host string } `json:"want"`
	}
	questions := func(yield func(question) bool) {
		r := corpus.NewRandom(3)
		for range corpus.Size(10_000) {
			if !yield(question{Input: generateTarget(r), Base: r.Pick(site, "http://example.com/a/")}) {
				return
			}
		}
	}
	corpus.Ask(t, []string{"node", "../whatwg/testdata/oracle.js", folder}, questions, func(answers io.Reader) {
		accepted, total := 0, 0
		for decoder := json.NewDecoder(answers); decoder.More(); total++ {
			var q question
			if err := decoder.Decode(&q); err != nil {
				t.Fatal(err)
			}
			to, want := q.Want, ""
			secureEnough := to.Protocol == "https:" || to.Protocol == "http:" && q.Base != site
			if secureEnough && isAllowed(to.Host) && to.Username+to.Password == "" {
				want = to.Href
				accepted++
			}
			if got, _ := httpurl.SafeRedirect(q.Base, q.Input, listed...); got != want {
				t.Errorf("%q against %q gives %q, want %q", q.Input, q.Base, got, want)
			}
		}
		t.Logf("accepted %d of %d", accepted, total)
		if accepted < total/10 || accepted > total*9/10 {
			t.Error("the targets are too one-sided")
		}
	})
}

func FuzzSafeRedirect(f *testing.F) {
	r := corpus.NewRandom(4)
	for range 30 {
		f.Add(generateTarget(r))
	}
	f.Fuzz(checkRedirect)
}
