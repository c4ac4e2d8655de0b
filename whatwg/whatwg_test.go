package whatwg

import (
	"encoding/json"
	"errors"
	"strings"
	"testing"

	"github.com/urlparse/urlparse"
)

func TestParse(t *testing.T) {
	for _, c := range [][3]string{
		// Schemes and slashes
		{"", " HTTP:\\\\Example.COM\t:80 ", "http://example.com/"},
		{"", "https:example.com", "https://example.com/"},
		{"", "data:a b ?c d#e f", "data:a b%20?c%20d#e%20f"},
		{"", "x:/.//a", "x:/.//a"},
		{"", "x://", "x://"},
		// Credentials and ports
		{"", "ftp://a@b:c:d@h:021", "ftp://a%40b:c%3Ad@h/"},
		{"", `https://a.example\@b.example`, "https://a.example/@b.example"},
		{"", "ws://:@h:00", "ws://h:0/"},
		// Hosts
		{"", "http://0x7F.1", "http://127.0.0.1/"},
		{"", "http://0300.0250.257.", "http://192.168.1.1/"},
		{"", "http://4294967295", "http://255.255.255.255/"},
		{"", "http://１．２。3.4", "http://1.2.3.4/"},
		{"", "http://[0:0:1:0:0:0:A:0]", "http://[0:0:1::a:0]/"},
		{"", "http://[::FFFF:1.2.3.4]", "http://[::ffff:102:304]/"},
		{"", "http://B%C3%BCcher.example", "http://xn--bcher-kva.example/"},
		{"", "http://FAẞ.de", "http://xn--fa-hia.de/"},
		{"", "http://Ⴀ\u3164.XN--bcher-kva", "http://xn--rkj.xn--bcher-kva/"},
		{"", "http://XN--invalid-", "http://xn--invalid-/"},
		{"", "x://Hé%41", "x://H%C3%A9%41"},
		// Paths, queries and fragments
		{"", "http://h/a/%2E%2e/b/./c/..", "http://h/b/"},
		{"", "http://h/^`|é\xff?'`#'`", "http://h/%5E%60|%C3%A9%FF?%27`#'%60"},
		{"", `x://h/a\b?'`, `x://h/a\b?'`},
		// Files
		{"", "file://localhost/C|/../a", "file:///C:/a"},
		{"", "file://C:/a", "file:///C:/a"},
		{"file://h/C:/a/b", "/c", "file://h/C:/c"},
		{"file:///C:/a/b", "D|", "file:///D:"},
		// Bases
		{"https://u@h:8/a/b?q#f", "", "https://u@h:8/a/b?q"},
		{"https://u@h:8/a/b?q#f", "?", "https://u@h:8/a/b?"},
		{"https://u@h:8/a/b?q#f", "https:../c", "https://u@h:8/c"},
		{"https://u@h:8/a/b?q#f", `/\host`, "https://host/"},
		{"s3://bucket/a/b", "c", "s3://bucket/a/c"},
		{"mailto:a?q", "#f", "mailto:a?q#f"},
	} {
		base, _ := Parse(c[0])
		if u, err := base.Parse(c[1]); u.Href() != c[2] {
			t.Errorf("%q against %q: got %q, %v, want %q", c[1], c[0], u, err, c[2])
		}
	}
}

func TestFailuresNameTheCause(t *testing.T) {
	for input, want := range map[string]error{
		"/a":                     errNoScheme,
		"https://ann:secret@":    errNoHost,
		"x://:1":                 errNoHost,
		"x://a b":                errHostByte,
		"http://a%25b":           errDomainByte,
		"http://a℀b":             errDomainByte,
		"http://a\u200db":        errIDNA,
		"http://xn--é-":          errIDNA,
		"http://aℵ":              errIDNA, // right-to-left only once mapped
		"http://\u00ad":          errIDNA,
		"http://\xff":            errIDNA,
		"http://1.2.3.4.5":       errIPv4Parts,
		"http://example.09":      errIPv4Number,
		"http://1.2.65536":       errIPv4Range,
		"http://[::1":            errIPv6Unclosed,
		"http://[::1%25eth0]":    ErrIPv6InvalidCodePoint,
		"http://999.x.1":         errIPv4Number,
		"https://ann:secret#@h/": errPortDigits,
		"http://h:65536":         errPortRange,
	} {
		if u, err := Parse(input); !errors.Is(err, want) || !u.IsZero() {
			t.Errorf("Parse(%q) = %q, %v, want %v", input, u, err, want)
		}
	}
	if _, err := mustParse(t, "mailto:a").Parse("b"); !errors.Is(err, errOpaqueBase) {
		t.Errorf("against an opaque path: got %v", err)
	}
}

func TestSetters(t *testing.T) {
	for _, c := range []struct {
		url, setter, value, want string
		err                      error
	}{
		{"http://h:443/", "protocol", "HTTPS:", "https://h/", nil},
		{"http://h/", "protocol", "wss://", "wss://h/", errExcess},
		{"http://h/", "protocol", "s3", "http://h/", errSchemeKind},
		{"http://h/", "protocol", "1", "http://h/", errScheme},
		{"http://u@h/", "protocol", "file", "http://u@h/", errFileScheme},
		{"http://h/", "username", "a:b", "http://a%3Ab@h/", nil},
		{"http://:p@h/", "password", "", "http://h/", nil},
		{"file:///a", "password", "p", "file:///a", errNoAuthority},
		{"http://h:1/", "host", "É", "http://xn--9ca:1/", nil},
		{"http://h:1/", "host", "a:", "http://a:1/", nil},
		{"http://h:1/", "host", "a:80/b", "http://a/", errExcess},
		{"http://h:1/", "host", "a:99999", "http://a:1/", errPortRange},
		{"x:/.//a", "host", "h", "x://h//a", nil},
		{"x://u@h", "hostname", "", "x://u@h", errNoHost},
		{"http://h/", "hostname", "a:1", "http://h/", errPortInHostname},
		{"file://h/", "hostname", "localhost", "file:///", nil},
		{"http://h/", "port", "8x", "http://h:8/", errExcess},
		{"http://h:1/", "port", "x", "http://h:1/", errPortDigits},
		{"http://h:1/", "port", "", "http://h/", nil},
		{"http://h/a?q", "pathname", `b\..\?#`, "http://h/%3F%23?q", nil},
		{"x:/a", "pathname", "//b", "x:/.//b", nil},
		{"x:a", "pathname", "b", "x:a", errOpaquePath},
		{"http://h/#f", "search", "??#", "http://h/??%23#f", nil},
		{"http://h/?q#f", "search", "", "http://h/#f", nil},
		{"http://h/", "hash", "#", "http://h/#", nil},
		{"http://h/", "href", "a", "http://h/", errNoScheme},
		{"", "hash", "a", "", errZero},
	} {
		u, _ := Parse(c.url)
		if err := setters[c.setter](&u, c.value); u.Href() != c.want || !errors.Is(err, c.err) {
			t.Errorf("%q with %s = %q: got %q, %v, want %q, %v", c.url, c.setter, c.value, u, err, c.want, c.err)
		}
	}
}

func TestGetters(t *testing.T) {
	u := mustParse(t, "https://ann:secret@[::1]:8/a?#")
	checkGetters(t, u, u, wptCase{
		"origin": "https://[::1]:8", "protocol": "https:", "username": "ann", "password": "secret",
		"host": "[::1]:8", "hostname": "[::1]", "port": "8", "pathname": "/a", "search": "", "hash": "",
	})
	if got := u.Redacted(); got != "https://ann:xxxxx@[::1]:8/a?#" {
		t.Errorf("Redacted = %q", got)
	}
	checkGetters(t, "zero", URL{}, wptCase{"origin": "null", "protocol": "", "password": "", "host": "", "port": "", "hash": "", "searchParams": ""})
	if file := mustParse(t, "file:///a"); !u.SameOrigin(mustParse(t, "blob:https://[::1]:8/id")) || file.SameOrigin(file) {
		t.Error("a blob has its URL's origin, and a file none")
	}
}

func TestSearchParams(t *testing.T) {
	u := mustParse(t, "http://h/?\uFFFD=1&😀&b=2&a=~*+%zz&b=1#f")
	u.SortSearchParams()
	if want := "http://h/?a=%7E*+%25zz&b=2&b=1&%F0%9F%98%80=&%EF%BF%BD=1#f"; u.Href() != want {
		t.Errorf("sorted: got %q, want %q", u, want)
	}
	u.SetSearchParams(urlparse.Pairs{})
	if u.Href() != "http://h/#f" {
		t.Errorf("no pairs: got %q", u)
	}
}

func TestText(t *testing.T) {
	var urls []URL
	if err := json.Unmarshal([]byte(`["HTTP://h", ""]`), &urls); err != nil {
		t.Fatal(err)
	}
	if text, _ := json.Marshal(urls); string(text) != `["http://h/",""]` {
		t.Errorf("got %s", text)
	}
}

func TestCanonicalInputIsNotCopied(t *testing.T) {
	for _, input := range []string{
		"https://example.com/a//.b%20?c#d", "wss://u:p@example.com:8/", "http://192.0.2.1/", "http://[::ffff:102:304]/",
		"file:///C:/a", "mailto:a@example.com", "x://h", "x:/.//a", "http://example.com:8080/",
	} {
		if n := testing.AllocsPerRun(10, func() { _, _ = Parse(input) }); n != 0 {
			t.Errorf("Parse(%q) allocates %v times", input, n)
		}
	}
}

func TestRewritingAllocatesOnce(t *testing.T) {
	for _, input := range []string{
		"https://example.com", " HTTP://Example.COM:80/a/../b ", `https://example.com:08443\a b\é?'é'#é`, "https://www.bücher.example/",
		"https://مثال.example?", "https://example.com/" + strings.Repeat("é/", 200),
	} {
		if n := testing.AllocsPerRun(10, func() { _, _ = Parse(input) }); n != 1 {
			t.Errorf("Parse(%q) allocates %v times", input, n)
		}
	}
}

func TestParseHost(t *testing.T) {
	for input, want := range map[string]string{"example.com.": "example.com.", "B%C3%BCcher.DE": "xn--bcher-kva.de", "0x7f.1": "127.0.0.1", "[0::A]": "[::a]"} {
		if got, err := ParseHost(input); got != want || err != nil {
			t.Errorf("ParseHost(%q) = %q, %v, want %q", input, got, err, want)
		}
	}
	for input, want := range map[string]error{"": ErrHostMissing, "a:80": ErrDomainToASCII, "é/b": ErrDomainToASCII, "a\tb": ErrDomainToASCII, "[::1": ErrIPv6Unclosed} {
		if got, err := ParseHost(input); got != "" || !errors.Is(err, want) {
			t.Errorf("ParseHost(%q) = %q, %v, want %v", input, got, err, want)
		}
	}
}
