package fileurl_test

import (
	"encoding/hex"
	"encoding/json"
	"io"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/urlparse/urlparse"
	"github.com/urlparse/urlparse/fileurl"
	"github.com/urlparse/urlparse/internal/testkit/corpus"
)

// hexText carries any bytes through JSON. The oracle's null, for an error, is read as empty.
type hexText string

func (h hexText) MarshalText() ([]byte, error) { return hex.AppendEncode(nil, []byte(h)), nil }

func (h *hexText) UnmarshalText(text []byte) error {
	decoded, err := hex.AppendDecode(nil, text)
	*h = hexText(decoded)
	return err
}

// An exchange is a question for the oracle, or its answer.
type exchange struct {
	Windows   bool
	Path, URL hexText
}

// generateURL returns the URL of a path, often in another spelling.
func generateURL(r corpus.Random, style fileurl.Style) string {
	url, err := style.FromPath(generatePath(r, style))
	if err == nil && r.OneIn(2) {
		return url
	}
	start := r.Pick("file:///", "file:///", "file:/", "FILE://localhost/", "file:////", "file://srv/", "file:", "http:///")
	if style == fileurl.Windows {
		start += r.Pick("C:/", "c|/", "C:/", "share/")
		start = r.Pick(start, start, start, start, "file://///srv/", "file://c:/", "file:///c%3A/", "file://LOCALHOST/C:/")
	}
	return start + r.Repeat(3, func() string { return r.Pick(urlparse.Quote(generateName(r), "/"), generateName(r)) + r.Pick("/", "") })
}

// A difference is one that the package comment lists.
type difference struct {
	name    string
	ceiling float64 // the greatest share of the inputs that it may excuse
	input   string  // a pattern for the input, with slashes for backslashes on Windows
	refusal bool
}

var (
	pathDifferences = map[fileurl.Style][]difference{
		fileurl.POSIX: {
			{"NUL", 0.012, `\x00`, true},
			{"relative", 0.1, `^([^/]|$)`, true},
		},
		fileurl.Windows: {
			{"NUL", 0.012, `\x00`, true},
			{"no server", 0.04, `(?i)^//(\?/UNC/)?(\??(/|$)|[^/]*:)`, true},
			{"relative", 0.075, `^($|[^/A-Za-z]|/($|[^/])|[A-Za-z]($|[^:]|:($|[^/])))`, true},
			{"the server localhost", 0.045, `(?i)^//(\?/UNC/)?localhost(/|$)`, false},
		},
	}
	urlDifferences = map[fileurl.Style][]difference{
		fileurl.POSIX: {
			{"NUL", 0.003, `\x00|%00`, true},
			{"escaped separator", 0.0015, `(?i)%2F`, true},
			{"relative", 0.045, `^file:([^/]|//($|[?#]))`, true},
		},
		fileurl.Windows: {
			{"NUL", 0.003, `\x00|%00`, true},
			{"escaped separator", 0.005, `(?i)%2F|%5C`, true},
			{"relative", 0.01, `^file:share`, true},
			{"no server", 0.02, `^file:////+([^/]*(:|%3A)|%3F|[/?#]|$)`, true},
			{"escaped drive", 0.075, `^file:///c%3A/`, false},
			{"localhost in capitals", 0.075, `^file://LOCALHOST/`, false},
		},
	}
)

// comparer returns a function that fails the test unless a result is Python's, or one of the differences excuses it.
func comparer(t *testing.T, style fileurl.Style, differences []difference, total int) func(input, got, want string) {
	ceilings := map[string]float64{}
	var patterns []*regexp.Regexp
	for _, d := range differences {
		ceilings[d.name] = d.ceiling
		patterns = append(patterns, regexp.MustCompile(d.input))
	}
	excuses := corpus.NewExcuses(t, total, ceilings)
	return func(input, got, want string) {
		if got == want {
			return
		}
		text := input
		if style == fileurl.Windows {
			text = strings.ReplaceAll(input, `\`, "/")
		}
		for i, d := range differences {
			if d.refusal == (got == refused) && patterns[i].MatchString(text) {
				excuses.Use(d.name)
				return
			}
		}
		t.Fatalf("%q gives %q, and in Python %q", input, got, want)
	}
}

func compareWithCPython(t *testing.T, style fileurl.Style) {
	python := os.Getenv("URLPARSE_PYTHON")
	if python == "" {
		t.Skip("set URLPARSE_PYTHON to the path of a CPython 3.15")
	}
	r := corpus.NewRandom(2)
	questions := make([]exchange, corpus.Size(5000))
	for i := range questions {
		questions[i] = exchange{style == fileurl.Windows, hexText(generatePath(r, style)), hexText(generateURL(r, style))}
	}
	compareURLs := comparer(t, style, pathDifferences[style], len(questions))
	comparePaths := comparer(t, style, urlDifferences[style], len(questions))
	corpus.Ask(t, []string{python, "-I", "-X", "utf8", "testdata/oracle.py"}, slices.Values(questions), func(answers io.Reader) {
		decoder := json.NewDecoder(answers)
		for _, question := range questions {
			var want exchange
			if err := decoder.Decode(&want); err != nil {
				t.Fatal(err)
			}
			url, _ := style.FromPath(string(question.Path))
			compareURLs(string(question.Path), url, string(want.URL))
			path, _ := style.ToPath(string(question.URL))
			comparePaths(string(question.URL), path, string(want.Path))
		}
	})
}

func TestPOSIXAgreesWithCPython(t *testing.T) { compareWithCPython(t, fileurl.POSIX) }

func TestWindowsAgreesWithCPython(t *testing.T) { compareWithCPython(t, fileurl.Windows) }
