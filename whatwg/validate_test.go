package whatwg

import (
	"encoding/json"
	"fmt"
	"io"
	"iter"
	"slices"
	"strings"
	"testing"

	"github.com/urlparse/urlparse/internal/testkit/corpus"
)

func faultNames(input, base string) (names []string) {
	from, _ := Parse(base)
	for _, fault := range Validate(input, from) {
		names = append(names, fault.Error())
	}
	return names
}

func TestValidate(t *testing.T) {
	seen := map[string]bool{}
	for _, c := range [][3]string{
		{"", "HTTPS://Bücher.example:443/a/../é%20?'#", ""},
		{"", "https://a_b.example", "domain-to-ASCII"},
		{"", "https://example.com.", "domain-to-ASCII"},
		{"", "https://xn--a.example", "domain-to-ASCII"},
		{"", "https://xn--4db.1a", "domain-to-ASCII"},
		{"", "https://éa--b", "domain-to-ASCII"},
		{"", "https://" + strings.Repeat("a", 64), "domain-to-ASCII"},
		{"", "https://a%20b/ c", "domain-percent-encoded domain-to-ASCII"},
		{"", "x://a b/%", "host-invalid-code-point"},
		{"", "x://a{b", "invalid-URL-unit"},
		{"", "https://0xC0.513.", "domain-to-ASCII IPv4-empty-part IPv4-too-few-parts IPv4-non-decimal-part IPv4-out-of-range-part"},
		{"", "https://192.0.2.01.1", "IPv4-too-many-parts"},
		{"", "http://999.x.1", "IPv4-too-few-parts IPv4-non-numeric-part"},
		{"", "https://192。0。2。1", "IPv4-non-ASCII-input"},
		{"", "https://[01::", "IPv6-unclosed"},
		{"", "https://[:a]", "IPv6-invalid-compression"},
		{"", "https://[a::a:a:a:a:a:a:a]", "IPv6-too-many-pieces"},
		{"", "https://[::0a::]", "IPv6-piece-leading-zero IPv6-multiple-compression"},
		{"", "https://[::abcde]", "IPv6-invalid-code-point"},
		{"", "https://[192.0.2.1]", "IPv6-too-few-pieces"},
		{"", "https://[a:a:a:a:a:a:a:192.0.2.1]", "IPv4-in-IPv6-too-many-pieces"},
		{"", "https://[::192.0.02.1]", "IPv4-in-IPv6-invalid-code-point"},
		{"", "https://[::192.0.256x]", "IPv4-in-IPv6-out-of-range-part"},
		{"", "https://[::192.0.2]", "IPv4-in-IPv6-too-few-parts"},
		{"", "https://h/\xff", "invalid-URL-unit"},
		{"", "https://h/?\uFDD0", "invalid-URL-unit"},
		{"", "https://h/##", "invalid-URL-unit"},
		{"", `https://h/|\|\`, "invalid-URL-unit invalid-reverse-solidus"},
		{"", `https:\\h`, "special-scheme-missing-following-solidus"},
		{"https://h/", `https:\\h`, "special-scheme-missing-following-solidus invalid-reverse-solidus"},
		{"https://h/", "///h", "special-scheme-missing-following-solidus"},
		{"", " /a", "invalid-URL-unit missing-scheme-non-relative-URL"},
		{"mailto:a", "#b", ""},
		{"", "x://@", "invalid-credentials host-missing"},
		{"", "https://h:65536", "port-out-of-range"},
		{"", "https://h:65536x", "port-invalid"},
		{"file:///a", "C|/b", "file-invalid-Windows-drive-letter invalid-URL-unit"},
		{"file:///C:/", "/C:/b", ""}, // the standard's table has such an example of that error, but its parser finds none
		{"", "file://C|/a", "file-invalid-Windows-drive-letter-host"},
	} {
		got := faultNames(c[1], c[0])
		if strings.Join(got, " ") != c[2] {
			t.Errorf("%q against %q: got %q, want %q", c[1], c[0], got, c[2])
		}
		for _, name := range got {
			seen[name] = true
		}
	}
	if len(seen) != len(errorNames[1:]) {
		t.Errorf("the cases meet %d of the %d errors", len(seen), len(errorNames[1:]))
	}
	if got := fmt.Sprint(ValidationError(0), ValidationError(200)); got != "ValidationError(0) ValidationError(200)" {
		t.Errorf("unknown errors print as %q", got)
	}
}

// A parserCase is a question for testdata/parser.js, and its answer.
type parserCase struct {
	Input    string   `json:"input"`
	Base     string   `json:"base"`
	Encoding string   `json:"encoding"`
	Href     string   `json:"href"`
	Errors   []string `json:"errors"`
}

func askParser(t *testing.T, questions iter.Seq[parserCase], agrees func(parserCase) bool) {
	t.Helper()
	corpus.Ask(t, oracle(t, "parser.js"), questions, func(answers io.Reader) {
		decoder, n, wrong := json.NewDecoder(answers), 0, 0
		for ; decoder.More(); n++ {
			var c parserCase
			if err := decoder.Decode(&c); err != nil {
				t.Fatal(err)
			}
			if !agrees(c) {
				if wrong++; wrong == 10 {
					t.FailNow()
				}
			}
		}
		t.Logf("compared %d cases", n)
	})
}

func TestReferenceValidation(t *testing.T) {
	r, seeds, n := corpus.NewRandom(3), wptInputs(), corpus.Size(10_000)
	askParser(t, func(yield func(parserCase) bool) {
		for range n {
			q := generate(r, seeds)
			if base, _ := q.Base.(string); !yield(parserCase{Input: q.Input, Base: base}) {
				return
			}
		}
	}, func(c parserCase) bool {
		if got := faultNames(c.Input, c.Base); !slices.Equal(got, c.Errors) {
			t.Errorf("%+q against %+q: got %q, want %q", c.Input, c.Base, got, c.Errors)
			return false
		}
		return true
	})
}
