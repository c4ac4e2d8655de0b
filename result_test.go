package urlparse_test

import (
	"encoding/json"
	"errors"
	"testing"

	. "github.com/urlparse/urlparse"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func expect[T comparable](t *testing.T, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s: got %#v, want %#v", what, got, want)
	}
}

var exact = Parser{MissingAsNone: true}

func TestSplit(t *testing.T) {
	for url, want := range map[string][5]string{
		"https://example.com/a?b#c":    {"https", "example.com", "/a", "b", "c"},
		"\x00 HTTP://Exa\tmple.com/  ": {"http", "Example.com", "/  ", "", ""},
		"example.com:8080":             {"example.com", "", "8080", "", ""},
		"192.0.2.1:8080/a":             {"", "", "192.0.2.1:8080/a", "", ""},
		"//host#a?b":                   {"", "host", "", "", "a?b"},
		"mailto:ann@example.com?x=50%": {"mailto", "", "ann@example.com", "x=50%", ""},
		"http://[v1.x]/\xff":           {"http", "[v1.x]", "/\xff", "", ""},
	} {
		r := must(Split(url))
		expect(t, url, [5]string{r.Scheme, r.Netloc, r.Path, r.Query, r.Fragment}, want)
	}
	for _, url := range []string{"//[::1", "//::1]", "//a[::1]", "//[::1]a", "//[1.2.3.4]", "//[v.x]", "//[::1%a%b]", "//u:[p]@h", "//a℀b"} {
		if r, err := Split(url); !errors.Is(err, ErrNetloc) || r != (SplitResult{}) {
			t.Errorf("Split(%q) = %#v, %v, want ErrNetloc", url, r, err)
		}
	}
}

func TestEmptyAndMissingComponents(t *testing.T) {
	r := must(exact.Split("file:///a?"))
	expect(t, "Empty", r.Empty, Netloc|Query)
	expect(t, "Has several", r.Has(Scheme|Netloc|Query), true)
	expect(t, "Has one that is missing", r.Has(Query|Fragment), false)
	expect(t, "Has one that the type lacks", r.Has(Query|Params), true)
	expect(t, "With several", r.With(Query|Fragment|Params, "x").String(), "file:///a?x#x")
	expect(t, "With an empty value", r.With(Path|Params|Fragment, "").Empty, Netloc|Query|Fragment)
	expect(t, "Without", r.Without(Netloc|Query).String(), "file:/a")
	r.KeepEmpty = false
	expect(t, "KeepEmpty cleared", r.String(), "file:///a")
	expect(t, "Empty without KeepEmpty", must(Split("/a?")).With(Fragment, "").Empty, 0)
	expect(t, "a map's key", map[SplitResult]int{must(Split("http://a/")): 1}[must(Split("HTTP://a/?"))], 1)
}

func TestEqual(t *testing.T) {
	expect(t, "all present", must(Split("a://b/?#")).Equal(must(exact.Split("a://b/?#"))), true)
	expect(t, "None is not empty", must(Split("a://b/")).Equal(must(exact.Split("a://b/"))), false)
	expect(t, "other lists", must(Split("a:b")).Equal(must(Parser{Schemes: DefaultSchemes()}.Split("a:b"))), true)
}

func TestResultsKeepTheirSchemes(t *testing.T) {
	p := Parser{Schemes: DefaultSchemes()}
	p.Schemes.UsesNetloc = append(p.Schemes.UsesNetloc[:0], "s3")
	r := must(p.Split("s3:///key"))
	expect(t, "Unsplit", Unsplit(r), "s3:///key")
	expect(t, "another parser's Unsplit", Parser{}.Unsplit(r), "s3:/key")
	expect(t, "through bytes", must(must(r.Encode(Codec{})).Decode(Codec{})), r)
	expect(t, "Python's lists are untouched", Unparse(must(Parse("https:///a"))), "https:///a")
}

func TestRedacted(t *testing.T) {
	for url, want := range map[string]string{
		"https://ann:secret@example.com/a@b":    "https://ann:xxxxx@example.com/a@b",
		"https://ann:se@cret@example.com:x/":    "https://ann:xxxxx@example.com:x/",
		"https://ann:top/secret@example.com/?a": "https://ann:xxxxx@example.com/?a",
		"https://ann:secret#@example.com":       "https://ann:xxxxx@example.com",
		"https://ann@example.com:80/@ann":       "https://xxxxx@example.com:80/@ann",
		"https://ann:/secret@example.com":       "https://ann:xxxxx@example.com",
		"https://[::1]:x/a@b":                   "https://[::1]:x/a@b",
		"https://example.com:x/":                "https://example.com:x/",
	} {
		expect(t, url, must(Split(url)).Redacted(), want)
	}
	assigned := SplitResult{Scheme: "https", Netloc: "ann.lee:12/secret@example.com"}
	expect(t, "an assigned netloc", assigned.Redacted(), "https://ann.lee:xxxxx@example.com")
	expect(t, "its log value", assigned.LogValue().String(), "https://ann.lee:xxxxx@example.com")
}

func TestJSON(t *testing.T) {
	expect(t, "default", string(must(json.Marshal(must(Parse("a:b"))))),
		`{"scheme":"a","netloc":"","path":"b","params":"","query":"","fragment":""}`)
	r := must(exact.Split("/a?#"))
	text := must(json.Marshal(r))
	expect(t, "exact", string(text), `{"scheme":"","netloc":"","path":"/a","query":"","fragment":"","empty":"query|fragment","keep_empty":true}`)
	var back SplitResult
	if err := json.Unmarshal(text, &back); err != nil || back != r {
		t.Errorf("read back %#v, %v", back, err)
	}
	if json.Unmarshal([]byte(`{"empty":"host"}`), &back) == nil {
		t.Error("an unknown component was accepted")
	}
}

func TestBytesResultsAreSafeToChange(t *testing.T) {
	url := []byte("http://example.com/a?b")
	r := must(SplitBytes(url))
	text := must(r.Decode(Codec{}))
	_ = append(r.Path, 'x')
	expect(t, "the input after an append to a field", string(url), "http://example.com/a?b")
	clear(url)
	expect(t, "a decoded result after the input changed", text.String(), "http://example.com/a?b")

	p := Parser{DefaultScheme: "https"}
	must(p.SplitBytes([]byte("//a"))).Scheme[0] = 'X'
	expect(t, "the default scheme", p.DefaultScheme, "https")
}

func TestBytesFunctions(t *testing.T) {
	url := []byte("http://example.com/a/b;c#d")
	expect(t, "ParseBytes", string(must(ParseBytes(url)).Params), "c")
	expect(t, "DefragBytes", string(must(DefragBytes(url)).URL), "http://example.com/a/b;c")
	expect(t, "JoinBytes", string(must(JoinBytes(url, []byte("../e")))), "http://example.com/e")
}

func TestEditingAndComparingBytes(t *testing.T) {
	url, value := []byte("//h/p;x?#f"), []byte("q")
	exact := Parser{MissingAsNone: true}
	split, parsed := must(exact.SplitBytes(url)), must(exact.ParseBytes(url))
	edited := split.With(Query, value).Without(Fragment)
	expect(t, "With nil", string(parsed.With(Params, nil).Without(Query).Bytes()), "//h/p;#f")
	expect(t, "an empty query and a missing one", split.Equal(split.Without(Query)), false)
	expect(t, "parsed with other options", parsed.Equal(must(ParseBytes(url))), false)
	expect(t, "a copy", parsed.Equal(parsed.With(Fragment, []byte("f"))), true)
	clear(url)
	clear(value)
	expect(t, "once its sources have changed", string(edited.Bytes()), "//h/p;x?q")
}

func TestComparingDefragResults(t *testing.T) {
	exact := Parser{MissingAsNone: true}
	expect(t, "empty both ways", must(exact.Defrag("a#")).Equal(must(Defrag("a"))), true)
	expect(t, "None and empty", must(exact.Defrag("a")).Equal(must(Defrag("a"))), false)
	expect(t, "bytes", must(DefragBytes([]byte("a#f"))).Equal(DefragResultBytes{URL: []byte("a"), Fragment: []byte("f")}), true)
	expect(t, "other bytes", must(DefragBytes([]byte("a#f"))).Equal(must(DefragBytes([]byte("b#f")))), false)
}
