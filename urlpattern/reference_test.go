package urlpattern

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/urlparse/urlparse/internal/testkit/corpus"
)

// A question holds the arguments of JavaScript's constructor and of exec, and then Node's answer.
type question struct {
	Pattern   []any           `json:"pattern"`
	Inputs    []any           `json:"inputs"`
	Parts     Parts           `json:"parts"`
	HasRegexp bool            `json:"hasRegexp"`
	Match     map[Part]result `json:"match"`
	TimedOut  bool            `json:"timedOut"`
}

func (g generator) question() (q question) {
	g.regexps, g.odd, g.runs = g.OneIn(2), g.OneIn(3), g.OneIn(8)
	base := g.Pick("https://a.b/a/b?a#b", "http://u:p@a.b:81/*/", "x://a/b/", "x:a/b")
	switch g.IntN(8) {
	case 0, 1, 2:
		pattern, url := g.whole()
		if g.odd && g.OneIn(3) {
			pattern = g.Mutate(pattern, 2, func() string { return g.Pick(":", "/", "?", "#", "@", "{", "}", "(", ")", "*", "+", `\`, "[", "]") })
		}
		q.Pattern, q.Inputs = []any{pattern}, []any{url}
	case 3:
		start := g.Pick("", "/", "./", "?", "#")
		pattern, ref := g.part(pathname)
		q.Pattern, q.Inputs = []any{start + pattern, base}, []any{start + ref, base}
	case 4:
		pattern, path := g.part(pathname)
		q.Pattern, q.Inputs = []any{Parts{Pathname: "/" + pattern}}, []any{"https://a.b/" + path}
	case 5:
		g.regexps = true
		q.Pattern = []any{Parts{Hash: "(" + g.regexp(2) + ")" + g.Pick("", "", "?", "*", "+") + "*"}}
		q.Inputs = []any{"https://a.b/#" + g.text(pathname, 5)}
	default:
		patterns, texts := Parts{}, Parts{}
		for range 1 + g.IntN(2) {
			part := slot(g.IntN(int(slots)))
			patterns[partNames[part]], texts[partNames[part]] = g.part(part)
		}
		if g.OneIn(4) {
			patterns[BaseURL], texts[BaseURL] = base, base
		}
		q.Pattern, q.Inputs = []any{patterns}, []any{texts}
	}
	if g.OneIn(4) {
		q.Pattern = append(q.Pattern, map[string]any{"ignoreCase": true})
	}
	return q
}

// difference says how p, or the error in its place, departs from Node's answer.
func (q question) difference(p *Pattern, err error, excuses *corpus.Excuses) string {
	if (err == nil) != (q.Parts != nil) {
		return fmt.Sprintf("the error is %v", err)
	} else if err != nil {
		return ""
	}
	for _, part := range partNames {
		switch {
		case p.Part(part) == q.Parts[part]:
		case part == Pathname && nodeDropsBraces(p, q.Parts[part]):
			excuses.Use("braces in the printed pathname")
		default:
			return fmt.Sprintf("%s is %q, want %q", part, p.Part(part), q.Parts[part])
		}
	}
	m, ok, err := execute(p, q.Inputs)
	if err != nil || ok != (q.Match != nil) || p.HasRegexpGroups() != q.HasRegexp {
		return fmt.Sprintf("matches is %v, %v; has regexp groups is %v", ok, err, p.HasRegexpGroups())
	}
	for part, want := range q.Match {
		if !want.describes(m, part) {
			text, _ := json.Marshal(want)
			return fmt.Sprintf("%s matches %q with %q, want %s", part, m.Input(part), m.Groups(part), text)
		}
	}
	return ""
}

// nodeDropsBraces reports whether Node's pathname differs only as it does for "{/a*}", which it
// prints as "/a*" although it matches it rightly.
func nodeDropsBraces(p *Pattern, printed string) bool {
	bare := strings.NewReplacer("{", "", "}", "").Replace
	return bare(p.Part(Pathname)) == bare(printed) && slices.ContainsFunc(p.components[pathname].pieces, func(p piece) bool {
		return p.kind != fixedPiece && len(p.prefix) > 1 && p.prefix[0] == '/'
	})
}

// nodeDeparture names the way in which Node is known to depart from the standard on q, if there is one.
// TestStandardWhereNodeDeparts has an example of each.
func (q question) nodeDeparture(p *Pattern) string {
	written, texts := fmt.Sprint(q.Pattern[0]), partsOf(q.Inputs[0])
	scheme := partsOf(q.Pattern[0])[Protocol] + texts[Protocol]
	if _, isString := q.Pattern[0].(string); isString {
		tokens := tokenize(written)
		if colon := strings.Index(marksOf(written, tokens), ":"); colon >= 0 {
			scheme = written[:tokens[colon].start]
		}
	}
	url, isURL := q.Inputs[0].(string)
	switch {
	case strings.ContainsAny(scheme, " \t") || strings.Contains(scheme, `\:`) || strings.Contains(texts[Protocol], ":"):
		return "a space, tab or colon in a protocol"
	case p == nil && q.Parts != nil && strings.Contains(written, "\t"), texts[Port] == "\t":
		return "a tab alone in a port or hostname"
	case p == nil:
		return ""
	case isURL && len(q.Inputs) == 1 && !new(inputs).parse(url):
		return "a URL without a scheme"
	case strings.Contains(p.Part(Search), "%27") || strings.Contains(texts[Search], "'"):
		return "an apostrophe in a search"
	case strings.Contains(written, `\\`) || strings.Contains(texts[Pathname], `\`):
		return "a backslash in a path"
	case (!p.components[protocol].matchesSpecialScheme() || texts[Protocol]+texts[BaseURL] != "") &&
		(changesInAPath.MatchString(p.Part(Pathname)+texts[Pathname]) || strings.ContainsAny(texts[Pathname], "{}")):
		return "the path of another scheme"
	case q.Parts != nil && strings.Contains(written, "i:"):
		return "a flag that leaks out of its group"
	}
	return ""
}

var changesInAPath = regexp.MustCompile(`//|/\.|/%2e|[ ^"\x60]|\\[{}]`)

// ceilings has the greatest share of the questions that each excuse may cover.
var ceilings = map[string]float64{
	"refused with ErrRegexp":              0.092,
	"Node timed out":                      0.002, // more do on a busy machine
	"braces in the printed pathname":      0.045,
	"a space, tab or colon in a protocol": 0.0003,
	"a tab alone in a port or hostname":   0.00005,
	"a URL without a scheme":              0.0014,
	"an apostrophe in a search":           0.0004,
	"a backslash in a path":               0.0012,
	"the path of another scheme":          0.022,
	"a flag that leaks out of its group":  0.00004,
}

func TestReferenceImplementation(t *testing.T) {
	node := os.Getenv("URLPARSE_NODE")
	if node == "" {
		t.Skip("nothing to compare with: set URLPARSE_NODE to the path of Node 26")
	}
	g, n := generator{Random: corpus.NewRandom(1)}, corpus.Size(5000)
	questions := func(yield func(question) bool) {
		for i := 0; i < n && yield(g.question()); i++ {
		}
	}
	excuses := corpus.NewExcuses(t, n, ceilings)
	corpus.Ask(t, []string{node, "testdata/oracle.js"}, questions, func(answers io.Reader) {
		decoder, counts := json.NewDecoder(answers), map[string]int{}
		for range n {
			var q question
			if err := decoder.Decode(&q); err != nil {
				t.Fatal(err)
			}
			p, err := construct(q.Pattern)
			switch difference := q.difference(p, err, excuses); {
			case q.TimedOut:
				excuses.Use("Node timed out")
			case errors.Is(err, ErrRegexp):
				excuses.Use("refused with ErrRegexp")
			case difference != "" && q.nodeDeparture(p) != "":
				excuses.Use(q.nodeDeparture(p))
			case difference != "":
				t.Errorf("%q on %q: %s", q.Pattern, q.Inputs, difference)
				if counts["wrong"]++; counts["wrong"] == 50 {
					t.FailNow()
				}
			case err != nil:
				counts["agree: invalid"]++
			case q.Match == nil:
				counts["agree: no match"]++
			default:
				counts["agree: match"]++
			}
		}
		t.Logf("of %d pairs: %v", n, counts)
	})
}
