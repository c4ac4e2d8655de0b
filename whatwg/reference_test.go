package whatwg

import (
	"encoding/json"
	"fmt"
	"io"
	"os"
	"strings"
	"testing"
	"unicode"

	"github.com/urlparse/urlparse/internal/pyunicode"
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
	excuses := corpus.NewExcuses(t, n, map[string]float64{idnaLimit: 0.00007})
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
			if u.Href() != q.Want.text("href") && meetsIDNALimit(fmt.Sprint(q.Input, q.Base, q.Sets)) {
				excuses.Use(idnaLimit)
			} else if (err == nil) != (q.Want != nil) || !checkGetters(t, q, u, q.Want) {
				t.Errorf("%+q: got %q, %v", q, u, err)
				if wrong++; wrong == 10 {
					t.FailNow()
				}
			}
		}
		t.Logf("compared %d cases, of which %d parse", n, valid)
	})
}

const idnaLimit = "a listed limit of IDNA"

// meetsIDNALimit reports whether text holds a character that this Go's Unicode lacks or
// judges otherwise than Unicode 17, or a non-joiner.
func meetsIDNALimit(text string) bool {
	return strings.ContainsFunc(text, func(r rune) bool {
		hasChanged := unicode.Version == "15.0.0" && (r == '\u1806' || r == '\U0001171E')
		return r == '\u200c' || hasChanged || !unicode.IsGraphic(r) && pyunicode.IsPrintable(r) // Python's Unicode is 17
	})
}
