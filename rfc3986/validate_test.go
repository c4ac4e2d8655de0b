package rfc3986_test

import (
	"encoding/json"
	"errors"
	"regexp"
	"strings"
	"testing"

	"github.com/urlparse/urlparse/internal/testkit/corpus"
	"github.com/urlparse/urlparse/rfc3986"
)

// The grammar of appendix A. An IPv4 address needs no rule as a host, since every one is also a name.
const (
	plain    = `A-Za-z0-9\-._~!$&'()*+,;=`
	escape   = `%[0-9A-Fa-f]{2}`
	pchar    = `(?:[` + plain + `:@]|` + escape + `)`
	octet    = `(?:[0-9]|[1-9][0-9]|1[0-9]{2}|2[0-4][0-9]|25[0-5])`
	h16      = `[0-9A-Fa-f]{1,4}`
	h16Colon = `(?:` + h16 + `:)`
	ls32     = `(?:` + h16 + `:` + h16 + `|` + octet + `(?:\.` + octet + `){3})`
	ipv6     = h16Colon + `{6}` + ls32 +
		`|::` + h16Colon + `{5}` + ls32 +
		`|(?:` + h16 + `)?::` + h16Colon + `{4}` + ls32 +
		`|(?:` + h16Colon + `{0,1}` + h16 + `)?::` + h16Colon + `{3}` + ls32 +
		`|(?:` + h16Colon + `{0,2}` + h16 + `)?::` + h16Colon + `{2}` + ls32 +
		`|(?:` + h16Colon + `{0,3}` + h16 + `)?::` + h16Colon + ls32 +
		`|(?:` + h16Colon + `{0,4}` + h16 + `)?::` + ls32 +
		`|(?:` + h16Colon + `{0,5}` + h16 + `)?::` + h16 +
		`|(?:` + h16Colon + `{0,6}` + h16 + `)?::`
	host      = `(?:\[(?:` + ipv6 + `|[vV][0-9A-Fa-f]+\.[` + plain + `:]+)\]|(?:[` + plain + `]|` + escape + `)*)`
	authority = `(?:(?:[` + plain + `:]|` + escape + `)*@)?` + host + `(?::[0-9]*)?`
	segments  = `(?:/` + pchar + `*)*`
	rooted    = `//` + authority + segments + `|/(?:` + pchar + `+` + segments + `)?`
	ending    = `(?:\?(?:` + pchar + `|[/?])*)?(?:#(?:` + pchar + `|[/?])*)?`
	uri       = `[A-Za-z][A-Za-z0-9+\-.]*:(?:` + rooted + `|` + pchar + `+` + segments + `|)` + ending
	relative  = `(?:` + rooted + `|(?:[` + plain + `@]|` + escape + `)+` + segments + `|)` + ending
)

var (
	uriGrammar       = regexp.MustCompile(`^` + uri + `$`)
	referenceGrammar = regexp.MustCompile(`^(?:` + uri + `|` + relative + `)$`)
)

func checkGrammar(t *testing.T, s string) {
	t.Helper()
	for grammar, err := range map[*regexp.Regexp]error{uriGrammar: rfc3986.ValidateURI(s), referenceGrammar: rfc3986.ValidateReference(s)} {
		fault, isSyntax := errors.AsType[*rfc3986.SyntaxError](err)
		if grammar.MatchString(s) != (err == nil) || err != nil && (!isSyntax || fault.Offset < 0 || fault.Offset > len(s)) {
			t.Fatalf("%q (as a URI: %v): got %v", s, grammar == uriGrammar, err)
		}
	}
}

func TestAgainstTheGrammar(t *testing.T) {
	r := corpus.NewRandom(1)
	for range corpus.Size(10_000) {
		checkGrammar(t, r.URL())
		checkGrammar(t, "//"+r.Mutate(r.Host(), 1, r.Oddity))
	}
}

func TestErrors(t *testing.T) {
	for s, want := range map[string]string{
		"":                      "invalid scheme at offset 0: expected a letter",
		"example.com/a":         "invalid scheme at offset 11",
		"a://ann:se cret@h":     "invalid userinfo at offset 10",
		"a://b@c@d":             "invalid userinfo at offset 5",
		"a://[::1":              `invalid host at offset 8: expected "]"`,
		"a://[::1]x":            "invalid host at offset 9",
		"a://[1.2.3.4]":         "invalid host at offset 4",
		"a://[::1%25e]":         "invalid host at offset 8",
		"a://ann:1secret#@h":    "invalid port at offset 9: expected a digit",
		"a:/50% off":            `invalid path at offset 5: expected two hex digits after "%"`,
		"a:?b[]":                "invalid query at offset 4",
		"https://example.com##": "invalid fragment at offset 20",
	} {
		if err := rfc3986.ValidateURI(s); err == nil || !strings.HasPrefix(err.Error(), want) || strings.Contains(err.Error(), "cret") {
			t.Errorf("ValidateURI(%q) = %v, want %s", s, err, want)
		}
	}
	if err := rfc3986.ValidateReference("1a:b"); err == nil || !strings.HasPrefix(err.Error(), "invalid path at offset 2") {
		t.Errorf("a colon in the first segment: got %v", err)
	}
}

func TestSuccessDoesNotAllocate(t *testing.T) {
	for _, s := range []string{"https://u:p@example.com:8/a%20b?c#d", "a://[::1.2.3.4]", "a://[v1.x]"} {
		if n := testing.AllocsPerRun(10, func() { _ = rfc3986.ValidateURI(s) }); n != 0 {
			t.Errorf("ValidateURI(%q) allocates %v times", s, n)
		}
	}
}

func TestJSONSchemaSuite(t *testing.T) {
	for file, validate := range map[string]func(string) error{"uri.json": rfc3986.ValidateURI, "uri-reference.json": rfc3986.ValidateReference} {
		var groups []struct {
			Tests []struct {
				Data  any
				Valid bool
			}
		}
		if err := json.Unmarshal(corpus.Read(t, "json-schema-suite/"+file), &groups); err != nil {
			t.Fatal(err)
		}
		strings := 0
		for _, group := range groups {
			for _, c := range group.Tests {
				if s, ok := c.Data.(string); ok {
					strings++
					if (validate(s) == nil) != c.Valid {
						t.Errorf("%s: %q: got %v", file, s, validate(s))
					}
				}
			}
		}
		t.Logf("%s: %d strings", file, strings)
	}
}

func FuzzRFC3986(f *testing.F) {
	f.Add("HTTP://u:p@[::1.2.3.4]:080/a/%2e%2E/b c?%7e#é")
	f.Add("a://Bü%43her%2F.example/.//")
	f.Fuzz(func(t *testing.T, s string) {
		checkGrammar(t, s)
		checkNormal(t, s)
	})
}
