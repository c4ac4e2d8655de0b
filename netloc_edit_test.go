package urlparse_test

import (
	"errors"
	"testing"

	. "github.com/urlparse/urlparse"
	"github.com/urlparse/urlparse/internal/testkit/corpus"
)

// outcome is a result's text, or else the text of the sentinel that the error matches.
func outcome[T interface{ String() string }](result T, err error) string {
	return textOrSentinel(result.String(), err)
}

func textOrSentinel(text string, err error) string {
	for _, sentinel := range []error{ErrNetloc, ErrPort, ErrOutsideBase} {
		if errors.Is(err, sentinel) {
			return sentinel.Error()
		}
	}
	return must(text, err)
}

func TestWithHostname(t *testing.T) {
	const url = "https://A%6en:p@w@Old.example:0080/a;b?"
	for host, want := range map[string]string{
		"New.example": "New.example", "bücher.example": "bücher.example", "::1": "[::1]", "[::1]": "[::1]",
		"fe80::1%25eth0": "[fe80::1%25eth0]", "[v1.x]": "[v1.x]",
	} {
		want = "https://A%6en:p@w@" + want + ":0080/a;b?"
		expect(t, host, outcome(must(exact.Split(url)).WithHostname(host)), want)
		expect(t, host, outcome(must(exact.Parse(url)).WithHostname(host)), want)
	}
	for _, host := range []string{"", "a@b", "a/b", "a?b", "a#b", `a\b`, "a b", "a\n", "a:80", "[::1]:80", "[::1", "[a]", "[]", "::1%a]:1[", "a℀b"} {
		expect(t, host, outcome(must(Split(url)).WithHostname(host)), "invalid netloc")
	}
	expect(t, "no host", outcome(must(Split("postgres://ann@db/app")).WithHostname("")), "postgres://ann@/app")
	expect(t, "a first host", outcome(must(Split("a/b")).WithHostname("h")), "//h/a/b")
}

func TestWithPort(t *testing.T) {
	for _, c := range []struct {
		url  string
		port int
		want string
	}{
		{"//u:1@H/a;b", 80, "//u:1@H:80/a;b"}, {"//[::1]:x", 0, "//[::1]:0"}, {"//[::1]:8", -1, "//[::1]"}, {"//h:", -2, "//h"},
		{"//h", 65535, "//h:65535"}, {"//h", 65536, "invalid port"}, {"mailto:ann", -1, "mailto:ann"},
	} {
		expect(t, c.url, outcome(must(exact.Split(c.url)).WithPort(c.port)), c.want)
		expect(t, c.url, outcome(must(exact.Parse(c.url)).WithPort(c.port)), c.want)
	}
}

func TestSettersNeedAPlaceForOneHost(t *testing.T) {
	for _, url := range []string{
		"mailto:ann@a.example", "jdbc:postgresql://db/app", "ann:pw@tcp(db:3306)/app", "example.com:80/a", "https:example.com",
		"mongodb://a:1,b:2/", "mongodb://a,b/", "postgres://u@[::1]:1,b/",
	} {
		expect(t, url, outcome(must(Split(url)).WithHostname("h")), "invalid netloc")
		expect(t, url, outcome(must(Parse(url)).WithPort(8)), "invalid netloc")
	}
	expect(t, "removing one port of two", outcome(must(Split("mongodb://a:1,b:2/")).WithPort(-1)), "invalid netloc")
	expect(t, "a port without a host", outcome(must(Split("example.com/a")).WithPort(8)), "invalid netloc")
	expect(t, "a socket's port", outcome(must(Split("postgres:///app")).WithPort(8)), "postgres://:8/app")
	expect(t, "a comma in a password", outcome(must(Split("//u:a,b@h")).WithPort(8)), "//u:a,b@h:8")
	expect(t, "userinfo", must(Split("mailto:ann@a.example")).WithUserinfo("u", "p").String(), "mailto:ann@a.example")
}

func TestWithUserinfo(t *testing.T) {
	for given, want := range map[[2]string]string{
		{"a@b:c", "p/ é%"}: "a%40b%3Ac:p%2F%20%C3%A9%25@", {"ann", ""}: "ann@", {"", "pw"}: ":pw@", {"", ""}: "",
	} {
		expect(t, want, must(Split("//x:y@z@H:x/a;b")).WithUserinfo(given[0], given[1]).String(), "//"+want+"H:x/a;b")
		expect(t, want, must(Parse("//H/a;b")).WithUserinfo(given[0], given[1]).String(), "//"+want+"H/a;b")
	}
}

func TestSettersChangeOnePartAlone(t *testing.T) {
	random := corpus.NewRandom(4)
	for range corpus.Size(10_000) {
		name, password, port := random.Escaped()+"n", random.Repeat(4, random.Oddity), random.IntN(65536)
		host := random.Mutate(random.Host(), 1, random.Oddity)
		r, err := must(must(Split("https://old.example/a?b#c")).WithUserinfo(name, password).WithPort(port)).WithHostname(host)
		if err != nil {
			continue
		}
		back := must(Split(r.String()))
		gotName, _ := back.Username()
		gotPassword, _ := back.Password()
		gotPort, _, _ := back.Port()
		if back != r || Unquote(gotName) != name || Unquote(gotPassword) != password || gotPort != port {
			t.Fatalf("%q, %q, %q and %d give %s", name, password, host, port, r)
		}
	}
}

func TestHostPort(t *testing.T) {
	for url, want := range map[string]string{
		"https://u:1@Example.com/": "example.com:443", "ws://h:/": "h:80", "ftp://h": "h:21", "redis://h:06379": "h:6379",
		"http://h:0": "h:0", "http://[::1]": "[::1]:80", "//[fe80::1%25Eth0]:1": "[fe80::1%Eth0]:1", "//[fe80::1%25]:1": "[fe80::1%25]:1",
		"redis://h": "invalid port", "http://h:x": "invalid port", "http://:80": "invalid netloc", "example.com:80": "invalid netloc",
	} {
		expect(t, url, textOrSentinel(must(Split(url)).HostPort()), want)
		expect(t, url, textOrSentinel(must(Parse(url)).HostPort()), want)
	}
}

func TestJoinFolder(t *testing.T) {
	expect(t, "segments", must(JoinFolder("https://h/a?q#f", "b/c", "d")), "https://h/a/b%2Fc/d/?q#f")
	expect(t, "dots", textOrSentinel(JoinFolder("https://h/a", "..")), ErrOutsideBase.Error())
	for base, want := range map[string]string{"https://h": "https://h/", "https://h/a/": "https://h/a/", "a": "a/", "?q": "./?q"} {
		expect(t, base, must(JoinFolder(base)), want)
	}
}
