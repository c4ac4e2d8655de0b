package urlpattern

import (
	"fmt"
	"strings"
	"testing"

	"github.com/urlparse/urlparse/whatwg"
)

func describe(p *Pattern) string {
	var texts []string
	for _, part := range partNames {
		texts = append(texts, p.Part(part))
	}
	return strings.Join(texts, " | ")
}

func TestCompile(t *testing.T) {
	const base = "https://ann:pw@example.com:8/a+/b?q#f"
	for _, c := range []struct{ pattern, base, want string }{
		{"https://example.com", "", "https | * | * | example.com |  | * | * | *"},
		{"HTTPS://Bücher.de:*/é/../a b?é#é", "", "https | * | * | xn--bcher-kva.de | * | /a%20b | %C3%A9 | %C3%A9"},
		{"https://example.com:443#top", "", "https | * | * | example.com |  | / |  | top"},
		{`http{s}?://:user\:*@[\:\:AB]:0080/(.*)/([^\/]+?)`, "", `http{s}? | :user | * | [\:\:ab] | 80 | /*/([^\/]+?) | * | *`},
		{"https://h/:id?", "", "https | * | * | h |  | /:id? | * | *"},
		{`https://h/:id\?a`, "", "https | * | * | h |  | /:id | a | *"},
		{`https://h/{:a}b/{:c}{:d\e}{f}+*{*}`, "", `https | * | * | h |  | /{:a}b/{:c}{:d\e}{f}+*(.*) | * | *`},
		{`mailto\::who@example.com`, "", "mailto | * | * |  |  | :who@example.com | * | *"},
		{"/:id", base, "https | * | * | example.com | 8 | /:id | * | *"},
		{"c/*", base, `https | * | * | example.com | 8 | /a\+/c/* | * | *`},
		{"#:at", base, `https | * | * | example.com | 8 | /a\+/b | q | :at`},
	} {
		if p, err := (Options{BaseURL: c.base}).Compile(c.pattern); err != nil || describe(p) != c.want {
			t.Errorf("%s: got %s, %v", c.pattern, describe(p), err)
		}
	}
}

func TestPathnameGroups(t *testing.T) {
	for _, c := range []struct{ pattern, path, want string }{
		{"/books/:id", "/books/é", "map[id:%C3%A9]"},
		{"/books/:id", "/books/1/2", ""},
		{"/books/:id", "/Books/1", ""},
		{"/books/:id?", "/books", "map[]"},
		{"/books/:id?", "/books/", ""},
		{"/:path+/:file.:type", "/a/b/c.tar.gz", "map[file:c path:a/b type:tar.gz]"},
		{"/*.*", "/c.tar.gz", "map[0:c.tar 1:gz]"},
		{"/a*?", "/a", "map[]"},
		{"/a**", "/a", "map[0:]"},
		{`/a(b*)?`, "/a", "map[]"},
		{`/:n(\d+)+`, "/1/22", "map[n:1/22]"},
		{`/:a(x|xy):b((?<inner>y?))`, "/xy", "map[a:x b:y]"},
		{`/([\w--\d]+)([\p{L}&&[^a-z]]+)`, "/a_B", "map[0:a_ 1:B]"},
		{`/((?i:\u212A)[^]\b)`, "/Kx", "map[0:Kx]"},
		{`/((?i:[^a]))`, "/A", ""},
		{`/([])`, "/a", ""},
	} {
		p, err := Options{}.CompileParts(Parts{Pathname: c.pattern})
		got := ""
		if m, ok := p.Exec("https://example.com" + c.path); ok {
			got = fmt.Sprint(m.Groups(Pathname))
		}
		if err != nil || got != c.want {
			t.Errorf("%s on %s: got %q, %v", c.pattern, c.path, got, err)
		}
	}
}

func TestExecParts(t *testing.T) {
	p := MustCompile("https://*.example.com/a/:file\\?q=*")
	m, ok := p.ExecParts(Parts{Protocol: "HTTPS:", Hostname: "A.example.com", Port: "443", Pathname: "/a/./é", Search: "?q=1"})
	if !ok || m.Input(Hostname) != "a.example.com" || m.Input(Pathname) != "/a/%C3%A9" {
		t.Errorf("got %v, %v", m.inputs, ok)
	}
	if m, ok := p.ExecParts(Parts{BaseURL: "https://ann@a.example.com/a/b", Pathname: "c", Search: "q="}); !ok || m.Input(Username) != "ann" {
		t.Errorf("with a base: got %v, %v", m.inputs, ok)
	}
	all, _ := Options{}.CompileParts(nil)
	for _, parts := range []Parts{{"path": "/"}, {Port: "x"}, {Hostname: "a b"}, {BaseURL: ""}} {
		if _, ok := all.ExecParts(parts); ok {
			t.Errorf("%v matches", parts)
		}
	}
}

func TestStandardWhereNodeDeparts(t *testing.T) {
	for _, c := range []struct{ pattern, url string }{
		{"https://h/?q='", "https://h/?q='"},
		{`https://h/a\\b`, `https://h/a\b`},
		{"x://h//a/b", "x://h//a/b"},
		{"ht\ttp://h/", "http://h/"},
	} {
		if !MustCompile(c.pattern).Test(c.url) {
			t.Errorf("%q does not match %q", c.pattern, c.url)
		}
	}
	if !MustCompile("https://h/((?i:[^a]{0})+[^a]+)").Test("https://h/A") {
		t.Error("a flag leaks out of its group")
	}
	if p := MustCompile("https://h/{/a*}"); p.Part(Pathname) != "/{/a*}" {
		t.Errorf("got %s", describe(p))
	}
	if all, _ := (Options{}).CompileParts(nil); all.Test("/no/scheme") {
		t.Error("a relative URL matches")
	}
	noPort, _ := Options{}.CompileParts(Parts{Port: ""})
	if _, ok := noPort.ExecParts(Parts{Port: "\t"}); ok {
		t.Error("a tab is taken for a port")
	}
}

func TestZeroValues(t *testing.T) {
	const url = "https://example.com/"
	var m Match
	if text, ok := m.Group(Pathname, "0"); ok || text != "" || len(m.Groups(Pathname)) > 0 || m.Input(Pathname) != "" {
		t.Error("the zero Match has something")
	}
	all, _ := Options{}.CompileParts(nil)
	m, ok := all.ExecParts(nil)
	if _, hasGroup := m.Group(BaseURL, "0"); !ok || hasGroup || len(m.Groups("x")) > 0 || m.Input("x")+all.Part(BaseURL) != "" {
		t.Error("nil Parts do not match, or an unknown part has something")
	}
	if _, ok := all.ExecURL(whatwg.URL{}); ok {
		t.Error("the zero URL matches")
	}
	for _, p := range []*Pattern{nil, {}} {
		if p.Test(url) || p.HasRegexpGroups() || p.Part(Pathname) != "" {
			t.Errorf("%v has something", p)
		}
	}
	for _, set := range []*Set{nil, {}, NewSet(), NewSet(nil, &Pattern{})} {
		checkSet(t, set, nil, url)
	}
}

// These are the traps that the manual warns of.
func TestTrapsOfTheStandard(t *testing.T) {
	for _, c := range []struct{ pattern, matches, misses string }{
		{`https://h/*\?q=*`, "https://h/a?q=1", "https://h/aq=1"},
		{`https://h/*?q=*`, "https://h/aq=1", "https://h/a?q=1"},
		{`mailto\:ann@*`, "mailto:ann@example.com", "mailto:bob@example.com"},
		{`http://(192\.168\..*)`, "http://192.168.1.2/", "http://192.0.0.168/"},
		{"http://192.168.*", "http://192.0.0.168/", "http://192.168.1.2/"},
		{"https://{*.}?example.com{.}?", "https://a.example.com./", "https://myexample.com/"},
		{"https://h/admin", "https://h/a/../admin", "https://h/%61dmin"},
		{"x://h/:name", "x://h/a/b", "x://h/"},
	} {
		if p := MustCompile(c.pattern); !p.Test(c.matches) || p.Test(c.misses) {
			t.Errorf("%s: got %v and %v", c.pattern, p.Test(c.matches), p.Test(c.misses))
		}
	}
}
