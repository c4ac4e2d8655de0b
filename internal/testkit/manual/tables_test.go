package manual_test

import (
	"cmp"
	"fmt"
	"net/url"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/urlparse/urlparse"
	_ "github.com/urlparse/urlparse/codecs"
	"github.com/urlparse/urlparse/domain"
	"github.com/urlparse/urlparse/rfc3986"
	"github.com/urlparse/urlparse/whatwg"
)

// rows returns the cells of the tables under a page's headings, without their headers.
func rows(t *testing.T, page string, headings ...string) (cells [][]string) {
	t.Helper()
	for _, heading := range headings {
		_, section, _ := strings.Cut(read(t, page), "\n## "+heading+"\n")
		section, _, _ = strings.Cut(section, "\n## ")
		found := captures(`(?m)^\| (.*) \|$`, section)
		if len(found) < 2 {
			t.Fatalf("%s has no table under %q", page, heading)
		}
		for _, row := range found[1:] {
			cells = append(cells, strings.Split(row, " | "))
		}
	}
	return cells
}

func codeIn(cell string) []string { return captures("`([^`]+)`", cell) }

func cellFor(result string, err error) string {
	if err != nil {
		return "refused"
	} else if result == "" {
		return "none"
	}
	return "`" + result + "`"
}

func expectRow(t *testing.T, row []string, results ...string) {
	t.Helper()
	if !slices.Equal(row[len(row)-len(results):], results) {
		t.Errorf("%v: the results are %v", row, results)
	}
}

func TestWhereTheParsersDiffer(t *testing.T) {
	for _, row := range rows(t, "choosing.md", "Where the parsers differ") {
		text := codeIn(row[0])[0]
		split, splitErr := urlparse.Split(text)
		browser, browserErr := whatwg.Parse(text)
		standard, standardErr := url.Parse(text)
		validity := "valid"
		if rfc3986.ValidateURI(text) != nil {
			validity = "refused"
		}
		expectRow(t, row, cellFor(split.Hostname(), splitErr), cellFor(browser.Hostname(), browserErr),
			validity, cellFor(cmp.Or(standard, new(url.URL)).Hostname(), standardErr))
	}
}

func TestWhereTheJoinsDiffer(t *testing.T) {
	for _, row := range rows(t, "choosing.md", "Where the joins differ") {
		base, ref := codeIn(row[0])[0], codeIn(row[1])[0]
		browser, _ := whatwg.Parse(base)
		browser, err := browser.Parse(ref)
		expectRow(t, row, cellFor(urlparse.Join(base, ref)), cellFor(urlparse.JoinWithin(base, ref)),
			cellFor(browser.Href(), err), cellFor(rfc3986.Resolve(base, ref)))
	}
}

func TestWhatRedactHides(t *testing.T) {
	for _, row := range rows(t, "security.md", "Secrets") {
		if len(row) == 3 && strings.HasPrefix(row[1], "`") {
			expectRow(t, row, cellFor(urlparse.Redact(codeIn(row[1])[0]), nil))
		} else if len(row) == 2 && regexp.MustCompile("^(`\\w+` ?)+$").MatchString(row[1]) {
			for _, word := range codeIn(row[1]) {
				const value = "01234567890123456789"
				if r := (urlparse.SplitResult{Query: word + "=" + value}); strings.Contains(r.Redacted(), value) {
					t.Errorf("%s is not the name of a secret", word)
				}
			}
		}
	}
}

func TestListsOfEncodings(t *testing.T) {
	var listed []string
	for heading, supported := range map[string]bool{"Exact": true, "Unsupported": false} {
		for _, row := range rows(t, "encodings.md", heading) {
			for _, name := range codeIn(row[1]) {
				_, err := urlparse.Codec{Encoding: name}.Quote("", "")
				if supported && err != nil || !supported && !strings.Contains(fmt.Sprint(err), "not supported") {
					t.Errorf("%s is listed as %s, but gives %v", name, heading, err)
				}
				listed = append(listed, name)
			}
		}
	}
	known := captures(`(?m)^\t"(\w+)",$`, read(t, "../internal/charset/names.go"))
	slices.Sort(known)
	slices.Sort(listed)
	if !slices.Equal(listed, known) {
		t.Errorf("the manual lists %v, but Python has %v", listed, known)
	}
}

func TestWhereTheIDNAsDiffer(t *testing.T) {
	for _, row := range rows(t, "encodings.md", "idna and punycode") {
		host := codeIn(row[0])[0]
		encoded, err := urlparse.Codec{Encoding: "idna"}.Encode(host)
		expectRow(t, row, cellFor(string(encoded), err), cellFor(domain.ToASCII(host)))
	}
}

func TestGoSpellingsCompile(t *testing.T) {
	program := `package main
		import . "github.com/urlparse/urlparse"
		var (url, base, s string; b, dst []byte; r ParseResult; pairs Pairs)
		func use(...any) {}
		func main() {` + "\n"
	for _, row := range rows(t, "porting.md", "Splitting and joining", "Results", "Quoting", "Queries", "Errors", "What Python leaves to you") {
		for _, expression := range codeIn(row[1]) {
			if expression != "None" {
				program += "use(" + expression + ")\n"
			}
		}
	}
	expectOutput(t, goRun(t, program+"}"), nil)
}

func TestWhatPython315Gives(t *testing.T) {
	program, want := "from urllib.parse import *\n", []string{}
	for _, row := range rows(t, "porting.md", "Older Pythons") {
		program += fmt.Sprintf("try: print(ascii(%s))\nexcept Exception as e: print(type(e).__name__)\n", codeIn(row[0])[0])
		want = append(want, codeIn(row[3])[0])
	}
	expectOutput(t, python(t, program), want)
}
