package whatwg

import (
	"encoding/json"
	"strings"
	"testing"

	"github.com/urlparse/urlparse/internal/testkit/corpus"
)

type wptCase map[string]any

func (c wptCase) text(name string) string {
	s, _ := c[name].(string)
	return s
}

func readWPT[T any](t *testing.T, name string) (content T) {
	t.Helper()
	if err := json.Unmarshal(corpus.Read(t, "wpt/"+name), &content); err != nil {
		t.Fatal(err)
	}
	return content
}

// casesOf skips the comments among the entries.
func casesOf(entries []any) (cases []wptCase) {
	for _, entry := range entries {
		if c, ok := entry.(map[string]any); ok {
			cases = append(cases, c)
		}
	}
	return cases
}

var getters = map[string]func(URL) string{
	"href": URL.Href, "origin": URL.Origin, "protocol": URL.Protocol, "username": URL.Username, "password": URL.Password,
	"host": URL.Host, "hostname": URL.Hostname, "port": URL.Port, "pathname": URL.Pathname, "search": URL.Search, "hash": URL.Hash,
	"searchParams": func(u URL) string {
		u.SetSearchParams(u.SearchParams())
		return strings.TrimPrefix(u.Search(), "?")
	},
}

var setters = map[string]func(*URL, string) error{
	"href": (*URL).SetHref, "protocol": (*URL).SetProtocol, "username": (*URL).SetUsername, "password": (*URL).SetPassword,
	"host": (*URL).SetHost, "hostname": (*URL).SetHostname, "port": (*URL).SetPort, "pathname": (*URL).SetPathname,
	"search": (*URL).SetSearch, "hash": (*URL).SetHash,
}

func checkGetters(t *testing.T, what any, u URL, want wptCase) bool {
	t.Helper()
	for name, get := range getters {
		if _, given := want[name]; given && get(u) != want.text(name) {
			t.Errorf("%+q: %s is %q, want %q", what, name, get(u), want.text(name))
			return false
		}
	}
	return true
}

func parseAgainst(input string, base any) (URL, error) {
	text, hasBase := base.(string)
	if !hasBase {
		return Parse(input)
	}
	u, err := Parse(text)
	if err != nil {
		return URL{}, err
	}
	return u.Parse(input)
}

func TestWPTParsing(t *testing.T) {
	cases := casesOf(readWPT[[]any](t, "urltestdata.json"))
	for _, c := range cases {
		u, err := parseAgainst(c.text("input"), c["base"])
		if (err != nil) != (c["failure"] == true) {
			t.Errorf("%q against %q: got %q, %v", c["input"], c["base"], u, err)
		}
		checkGetters(t, c["input"], u, c)
	}
	t.Logf("%d cases", len(cases))
}

func TestWPTSetters(t *testing.T) {
	total := 0
	for name, entries := range readWPT[map[string][]any](t, "setters_tests.json") {
		for _, c := range casesOf(entries) {
			u := mustParse(t, c.text("href"))
			_ = setters[name](&u, c.text("new_value"))
			checkGetters(t, []string{c.text("href"), name, c.text("new_value")}, u, c["expected"].(map[string]any))
			total++
		}
	}
	t.Logf("%d cases", total)
}

func TestWPTPercentEncoding(t *testing.T) {
	for _, c := range casesOf(readWPT[[]any](t, "percent-encoding.json")) {
		input, outputs := c.text("input"), wptCase(c["output"].(map[string]any))
		for label := range outputs {
			u, _ := parserFor(t, label).Parse("https://example.com/?"+input+"#"+input, URL{})
			checkGetters(t, []string{input, label}, u, wptCase{"search": "?" + outputs.text(label), "hash": "#" + outputs.text("utf-8")})
		}
	}
}

func TestWPTDomains(t *testing.T) {
	for _, file := range []string{"toascii.json", "IdnaTestV2.json"} {
		cases := casesOf(readWPT[[]any](t, file))
		for _, c := range cases {
			input := c.text("input")
			u := mustParse(t, "https://unset/x")
			if err := u.SetHost(input); err != nil {
				u = URL{}
			}
			if parsed, _ := Parse("https://" + input + "/x"); input != "" && parsed != u {
				t.Errorf("%+q: Parse gives %q, but SetHost %q", input, parsed, u)
			}
			if u.Host() != c.text("output") {
				t.Errorf("%+q: got %q, want %q", input, u.Host(), c["output"])
			}
		}
		t.Logf("%s: %d cases", file, len(cases))
	}
}

func mustParse(t testing.TB, input string) URL {
	t.Helper()
	u, err := Parse(input)
	if err != nil {
		t.Fatalf("Parse(%q): %v", input, err)
	}
	return u
}
