package httpurl_test

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/netip"
	"net/url"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/urlparse/urlparse"
	"github.com/urlparse/urlparse/httpurl"
	"github.com/urlparse/urlparse/internal/testkit/corpus"
	"github.com/urlparse/urlparse/whatwg"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func expect[T comparable](t *testing.T, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s: got %#v, want %#v", what, got, want)
	}
}

var startsWithEscape = regexp.MustCompile(`^%[[:xdigit:]]{2}`)

// requestTarget is the slow and obvious reading of what Parse promises to send.
func requestTarget(rawURL string) string {
	r := must(urlparse.Parser{MissingAsNone: true}.Split(rawURL))
	var target strings.Builder
	write := func(s, alsoEncoded string) {
		for i, b := range []byte(s) {
			if b <= ' ' || b >= 0x7F || strings.IndexByte(alsoEncoded, b) >= 0 && !startsWithEscape.MatchString(s[i:]) {
				fmt.Fprintf(&target, "%%%02X", b)
			} else {
				target.WriteByte(b)
			}
		}
	}
	write(r.Path, "\"<>\\^`{|}%")
	if r.Path == "" {
		target.WriteByte('/')
	}
	if r.Has(urlparse.Query) {
		write("?"+r.Query, "")
	}
	return target.String()
}

func TestParse(t *testing.T) {
	for text, want := range map[string]string{
		"HTTP://Example.COM:080/a%2fb|c?d|%zz e#f#%": "http://Example.COM:080/a%2fb%7Cc?d|%zz%20e#f%23%25",
		" https://h/a\r\nb\x00/../é?":                "https://h/ab%00/../%C3%A9?",
		"https://Bücher.example:/":                   "https://xn--bcher-kva.example/",
		"https://b%C3%BCcher.example":                "https://xn--bcher-kva.example",
		"http://[FE80::1%eth0]:8/":                   "http://[FE80::1%25eth0]:8/",
		"http://[fe80::1%25eth0]/":                   "http://[fe80::1%25eth0]/",
		"http://a@b:p%2Fw%@h/":                       "http://a%40b:p%2Fw%25@h/",
		"//h//a b":                                   "//h//a%20b",
		"../50%?a b":                                 "../50%25?a%20b",
		"file:///a b":                                "file:///a%20b",
		`smb://corp\ann@0x7f.1/`:                     "smb://corp%5Cann@0x7f.1/",
		"unix:/a":                                    "unix:/a",
	} {
		expect(t, text, must(httpurl.Parse(text)).String(), want)
	}
}

func TestParseRefuses(t *testing.T) {
	for want, texts := range map[error][]string{
		urlparse.ErrPort: {"http://h:x/", "http://h:65536/", "http://ann:pw/x@h/", "http://h:1:2/"},
		urlparse.ErrNetloc: {
			"http://[::1/", "http://[v1.x]/", "http://u]@[::1/", "http://[::1%a b]/", "http://a b/", `http://a\b/`, "http://a%2Fb/", "http://127.0.0.%31/",
			"http://a%/", `http://"a/`, "http://\xff/", "http://\u00ad/", "http://:80/", "http:///a", "http:a.example", "https:/a", "///a", "mailto:ann", "a.example:80/",
			`http://good.example\@evil.test/`, `//a.example:81\@a.example/`, `WSS://a\b@c/`, `/\evil.test`, `\\evil.test`,
			"http://0x7f.1/", "http://2130706433/", "http://010.0.0.1/", "http://127.0.0.1./", "http://０x7f.1/",
		},
	} {
		for _, text := range texts {
			if req, err := httpurl.NewRequest(t.Context(), "", text, nil); req != nil || !errors.Is(err, want) {
				t.Errorf("%q gives %v, want %v", text, err, want)
			}
		}
	}
}

func TestNewRequestIsOtherwiseNetHTTPs(t *testing.T) {
	const text = "https://ann:pw@example.com:/a%2Fb/c%20d?e#f"
	got := must(httpurl.NewRequest(t.Context(), "PUT", text, strings.NewReader("body")))
	want := must(http.NewRequestWithContext(t.Context(), "PUT", text, strings.NewReader("body")))
	expect(t, "the body again", string(must(io.ReadAll(must(got.GetBody())))), "body")
	got.GetBody, want.GetBody = nil, nil
	if !reflect.DeepEqual(got, want) {
		t.Errorf("got %#v, want %#v", got, want)
	}
	if _, err := httpurl.NewRequest(t.Context(), "A\r\nB", text, nil); err == nil {
		t.Error("a method with a line break was accepted")
	}
}

// checkParse holds that the request line is as promised, and that net/url reads the URL back as it is.
func checkParse(t *testing.T, text string) {
	t.Helper()
	u, err := httpurl.Parse(text)
	if err != nil {
		if !errors.Is(err, urlparse.ErrNetloc) && !errors.Is(err, urlparse.ErrPort) {
			t.Fatalf("%q gives %v", text, err)
		}
		return
	}
	if got, want := u.RequestURI(), requestTarget(text); got != want || u.Opaque != "" {
		t.Fatalf("%q is sent as %q, want %q", text, got, want)
	}
	if strings.ContainsFunc(u.Host+u.String(), func(r rune) bool { return r <= ' ' || r >= 0x7F }) {
		t.Fatalf("%q gives %q, on %q", text, u, u.Host)
	}
	checkBrowsersHost(t, text, u)
	if u.Path == "*" {
		return // url.Parse forgets that "%2A" was escaped
	}
	back, err := url.Parse(u.String())
	if err != nil || back.Scheme != u.Scheme || back.Host != u.Host || back.String() != u.String() || u.Host != "" && back.RequestURI() != u.RequestURI() {
		t.Fatalf("%q gives %#v, which is read back as %#v, %v", text, u, back, err)
	}
}

// checkBrowsersHost holds that, on the web, a browser goes to u's host or nowhere.
func checkBrowsersHost(t *testing.T, text string, u *url.URL) {
	t.Helper()
	const page = "page.example"
	browsers, err := must(whatwg.Parse("https://" + page)).Parse(text)
	if err != nil || !slices.Contains([]string{"", "http", "https", "ws", "wss", "ftp"}, u.Scheme) {
		return
	}
	got, want := strings.ToLower(cmp.Or(u.Hostname(), page)), strings.Trim(browsers.Hostname(), "[]")
	if ip, err := netip.ParseAddr(got); got != want && (err != nil || ip != netip.MustParseAddr(want)) {
		t.Fatalf("%q is sent to %q, and by a browser to %q", text, got, want)
	}
}

func TestParseOnGeneratedInput(t *testing.T) {
	r := corpus.NewRandom(1)
	for range corpus.Size(30_000) {
		checkParse(t, r.URL())
		checkParse(t, generateTarget(r))
		checkParse(t, "https://example.com/"+r.Escaped()+r.Repeat(3, r.Oddity)+r.Escaped())
	}
}

func FuzzParse(f *testing.F) {
	for _, seed := range []string{"https://ann:p%40@bücher.example:8/a%2Fb|c/50%?q=a b#f", "//[fe80::1%25a]//", "../a:b?", "file:///a"} {
		f.Add(seed)
	}
	f.Fuzz(checkParse)
}
