package whatwg

import (
	"bufio"
	"encoding/json"
	"io"
	"iter"
	"os"
	"strings"
	"testing"
	"unicode"
	"unicode/utf8"

	"github.com/urlparse/urlparse/internal/testkit/corpus"
)

type question struct {
	Input string      `json:"input"`
	Base  any         `json:"base"`
	Sets  [][2]string `json:"sets"`
	Want  wptCase     `json:"want"`
}

func generate(r corpus.Random, seeds []string) question {
	url := func() string {
		if len(seeds) > 0 && r.OneIn(3) {
			return r.Mutate(r.Pick(seeds...), 2, r.Oddity)
		}
		return r.URL()
	}
	q := question{Input: url()}
	if r.OneIn(2) {
		q.Base = r.Pick(url(), "https://u:p@example.com:8/a/b?q#f", "file:///C:/a/b", "file://host/a", "s3://b/a/b", "x:/a/b", "x:a?q")
	}
	for range r.IntN(2) * r.IntN(4) {
		q.Sets = append(q.Sets, [][2]string{
			{"protocol", r.Pick("http", "HTTPS:", "file", "ws://", "s3", "blob", "1", "")},
			{r.Pick("username", "password", "search", "hash"), r.Escaped()},
			{r.Pick("host", "hostname"), r.Host() + r.Pick("", "", ":", ":80", ":443x", ":65536", "/a")},
			{"port", r.Pick("", "0", "80", "00443", "8x", "65536")},
			{"pathname", r.Pick("", "/", "//") + r.Path()},
			{"href", url()},
			{"sort", ""},
		}[r.IntN(7)])
		last := &q.Sets[len(q.Sets)-1][1]
		*last = r.Mutate(*last, r.IntN(3), r.Oddity)
	}
	return q
}

func (q question) run() (URL, error) {
	u, err := parseAgainst(q.Input, q.Base)
	for _, set := range q.Sets {
		if set[0] == "sort" {
			u.SortSearchParams()
		} else if err == nil {
			_ = setters[set[0]](&u, set[1])
		}
	}
	return u, err
}

func oracle(t *testing.T, script string) (command []string) {
	t.Helper()
	folder := os.Getenv("URLPARSE_WHATWG_URL")
	if folder == "" {
		t.Skip("nothing to compare with: set URLPARSE_WHATWG_URL to the folder of npm's whatwg-url@17.1.2")
	}
	return []string{"node", "testdata/" + script, folder}
}

func wptInputs() (inputs []string) {
	if data, err := os.ReadFile(corpus.Path("wpt/urltestdata.json")); err == nil {
		var entries []any
		_ = json.Unmarshal(data, &entries) // TestWPTParsing reports a bad file
		for _, c := range casesOf(entries) {
			inputs = append(inputs, c.text("input"))
		}
	}
	return inputs
}

func TestReferenceImplementation(t *testing.T) {
	command, seeds := oracle(t, "oracle.js"), wptInputs()
	r, n := corpus.NewRandom(1), corpus.Size(30_000)
	questions := func(yield func(question) bool) {
		for i := 0; i < n && yield(generate(r, seeds)); i++ {
		}
	}
	corpus.Ask(t, command, questions, func(answers io.Reader) {
		decoder, valid, wrong := json.NewDecoder(answers), 0, 0
		for range n {
			var q question
			if err := decoder.Decode(&q); err != nil {
				t.Fatal(err)
			}
			u, err := q.run()
			if err == nil {
				valid++
			}
			if (err == nil) != (q.Want != nil) || !checkGetters(t, q, u, q.Want) {
				t.Errorf("%+q: got %q, %v", q, u, err)
				if wrong++; wrong == 10 {
					t.FailNow()
				}
			}
		}
		t.Logf("compared %d cases, of which %d parse", n, valid)
	})
}

// A whole run takes minutes, so this takes an even sample unless URLPARSE_EXHAUSTIVE is set.
func TestReferenceOnEveryCharacter(t *testing.T) {
	step := rune(251)
	if os.Getenv("URLPARSE_EXHAUSTIVE") != "" {
		step = 1
	}
	compareHosts(t, func(yield func(string) bool) {
		for r := rune(0); r <= unicode.MaxRune; r += step {
			// Alone, after a letter, between Arabic letters, and on each side of a non-joiner and of a joiner.
			for _, around := range []string{"*", "a*", "ب*ب", "ب\u200c*", "*\u200cب", "क्\u200d*", "क*\u200d"} {
				if utf8.ValidRune(r) && !yield(strings.Replace(around, "*", string(r), 1)) {
					return
				}
			}
		}
	})
}

func TestReferenceOnMixedLabels(t *testing.T) {
	pieces := strings.Fields("a E 1 - . 。 _ xn-- xn--9ca xn--4db é ß ς ﬃ א ب ا ء ١ ۱ क ᄀ 가 \u1161 \u11a8 \u094d \u200c \u200d \u0301 \u0323 \u064e \u00ad \ua872")
	compareHosts(t, func(yield func(string) bool) {
		r := corpus.NewRandom(5)
		for range corpus.Size(10_000) {
			few := []string{r.Pick(pieces...), r.Pick(pieces...), r.Pick(pieces...), r.Pick(pieces...)}
			if !yield(r.Pick(few...) + r.Repeat(8, func() string { return r.Pick(few...) })) {
				return
			}
		}
	})
}

// compareHosts goes through hosts twice.
func compareHosts(t *testing.T, hosts iter.Seq[string]) {
	corpus.Ask(t, oracle(t, "hosts.js"), hosts, func(answers io.Reader) {
		lines, count, accepted := bufio.NewScanner(answers), 0, 0
		for host := range hosts {
			u, err := Parse("https://" + host + "/")
			if !lines.Scan() || u.Hostname() != lines.Text() {
				t.Fatalf("%+q: got %q, %v, want %q", host, u.Hostname(), err, lines.Text())
			}
			if count++; err == nil {
				accepted++
			}
		}
		t.Logf("compared %d hosts, of which %d parse", count, accepted)
	})
}
