package urlpattern

import (
	"encoding/json"
	"errors"
	"maps"
	"slices"
	"testing"

	"github.com/urlparse/urlparse/internal/testkit/corpus"
	"github.com/urlparse/urlparse/whatwg"
)

// knownFailures holds the patterns, as JSON, of the cases that are refused with ErrRegexp.
var knownFailures = map[string]bool{}

// errNoSuchCall stands for JavaScript's TypeError where Go's types rule the call out.
var errNoSuchCall = errors.New("the arguments fit no function")

// A result is what JavaScript's exec returns for one part. A group that took no part is null.
type result struct {
	Input  string             `json:"input"`
	Groups map[string]*string `json:"groups"`
}

func (r result) describes(m Match, part Part) bool {
	took := map[string]string{}
	for name, want := range r.Groups {
		if want != nil {
			took[name] = *want
		}
		if got, ok := m.Group(part, name); ok != (want != nil) || got != took[name] {
			return false
		}
	}
	return m.Input(part) == r.Input && maps.Equal(m.Groups(part), took)
}

func partsOf(object any) Parts {
	parts := Parts{}
	members, _ := object.(map[string]any)
	for name, value := range members {
		if text, ok := value.(string); ok {
			parts[Part(name)] = text
		}
	}
	return parts
}

// construct is JavaScript's new URLPattern(...args).
func construct(args []any) (*Pattern, error) {
	if len(args) == 0 {
		return Options{}.CompileParts(nil)
	}
	var o Options
	for i, arg := range args[1:] {
		if options, ok := arg.(map[string]any); ok {
			o.IgnoreCase = options["ignoreCase"] == true
		} else if i > 0 {
			return nil, errNoSuchCall
		} else {
			o.BaseURL = arg.(string)
		}
	}
	if pattern, ok := args[0].(string); ok {
		return o.Compile(pattern)
	}
	return o.CompileParts(partsOf(args[0]))
}

// execute is JavaScript's p.exec(...args).
func execute(p *Pattern, args []any) (m Match, ok bool, err error) {
	if len(args) == 0 {
		args = []any{nil}
	}
	switch url, isString := args[0].(string); {
	case !isString && len(args) > 1:
		err = errNoSuchCall
	case !isString:
		m, ok = p.ExecParts(partsOf(args[0]))
	case len(args) > 1:
		if base, err := whatwg.Parse(args[1].(string)); err == nil {
			u, _ := base.Parse(url) // the zero URL matches nothing
			m, ok = p.ExecURL(u)
		}
	default:
		if m, ok = p.Exec(url); ok != p.Test(url) {
			err = errors.New("Test and Exec disagree")
		}
	}
	return m, ok, err
}

type wptCase struct {
	Pattern      []any           `json:"pattern"`
	Inputs       []any           `json:"inputs"`
	Object       any             `json:"expected_obj"`
	Match        json.RawMessage `json:"expected_match"`
	ExactlyEmpty []Part          `json:"exactly_empty_components"`
}

func TestWPT(t *testing.T) {
	var cases []wptCase
	if err := json.Unmarshal(corpus.Read(t, "wpt/urlpatterntestdata.json"), &cases); err != nil {
		t.Fatal(err)
	}
	stale, passed := maps.Clone(knownFailures), 0
	for _, c := range cases {
		name, _ := json.Marshal(c.Pattern)
		p, err := construct(c.Pattern)
		switch {
		case knownFailures[string(name)] && errors.Is(err, ErrRegexp):
			delete(stale, string(name))
		case (err != nil) != (c.Object == "error") || errors.Is(err, ErrRegexp):
			t.Errorf("%s: got the error %v", name, err)
		case err != nil || t.Run(string(name), func(t *testing.T) { c.checkParts(t, p); c.checkMatch(t, p) }):
			passed++
		}
	}
	for name := range stale {
		t.Errorf("%s is no longer a known failure", name)
	}
	t.Logf("%d of %d cases pass", passed, len(cases))
}

func (c wptCase) checkParts(t *testing.T, p *Pattern) {
	for _, part := range partNames {
		if got, want := p.Part(part), c.wantedPart(part); got != want {
			t.Errorf("%s is %q, want %q", part, got, want)
		}
	}
}

// wantedPart works out a pattern string that the case leaves out as obvious.
func (c wptCase) wantedPart(part Part) string {
	if want, ok := partsOf(c.Object)[part]; ok || slices.Contains(c.ExactlyEmpty, part) {
		return want
	}
	args := append(slices.Clone(c.Pattern), nil, nil)
	written := partsOf(args[0])
	if written[part] != "" {
		return written[part]
	}
	baseURL, hasBase := args[1].(string)
	if !hasBase {
		baseURL = written[BaseURL]
	}
	var base inputs
	i, _ := part.slot()
	isOverridden := slices.ContainsFunc([]slot{protocol, hostname, port, pathname, search}, func(earlier slot) bool {
		_, isWritten := written[partNames[earlier]]
		return isWritten && earlier < i
	})
	if isOverridden || part == Username || part == Password || !base.parse(baseURL) {
		return "*"
	}
	return base[i]
}

func (c wptCase) checkMatch(t *testing.T, p *Pattern) {
	var want map[Part]json.RawMessage
	_ = json.Unmarshal(c.Match, &want) // "error" and null leave it nil
	m, ok, err := execute(p, c.Inputs)
	if (err != nil) != (string(c.Match) == `"error"`) || ok != (want != nil) {
		t.Fatalf("%v: got %v, %v", c.Inputs, ok, err)
	}
	for _, part := range partNames {
		var r result
		if json.Unmarshal(want[part], &r) != nil && !slices.Contains(c.ExactlyEmpty, part) {
			r.Groups = map[string]*string{"0": new("")}
		}
		if ok && !r.describes(m, part) {
			t.Errorf("%v: %s is %q with %q, want %s", c.Inputs, part, m.Input(part), m.Groups(part), want[part])
		}
	}
}
