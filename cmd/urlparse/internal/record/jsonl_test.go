package record

import (
	"encoding/json"
	"io"
	"slices"
	"strings"
	"testing"

	"github.com/urlparse/urlparse/internal/testkit/corpus"
)

func TestJSONLines(t *testing.T) {
	expect(t, `{"a":{"url":"x"},"url":" a\/\u00e9\ud83d\ude00\udce9 "}
{"url":null}

{}
{"url":""}
{"url":7}
{"url":["a"]}
{"url":"a"
{"url":"a"} x
"url"
{"url":"\ud83d"}
{"\u0075rl":"GET /b HTTP/2.0","n":1e3}
`, urlColumn, "1:a/é😀\xe9 2:blank 3:blank 4:blank 5:blank 6:bad 7:bad 8:bad 9:bad 10:bad 11:bad 12:/b")

	expect(t, `{"url":"-"}`, urlColumn, "1:blank")

	for column, line := range map[string]string{
		"request.uri": `{"uri":"x","request":{"uri":"a"}}`,
		"http.url":    `{"http":{"method":"x"},"http.url":"a"}`,
		"a.b.c":       `{"a":{"b.c":"a"}}`,
		"links.1.to":  `{"links":[{"to":"x"},{"to":"a"}]}`,
		"1":           `["x","a"]`,
		"@url*#|?":    `{"@urls":"x","@url*#|?":"a"}`,
	} {
		expect(t, line, Options{Column: column}, "1:a")
	}
	expectRefusal(t, "// exported\n{\"url\":\"a\"}\n", urlColumn, "--input-format jsonl")
	expectURLs(t, `{"url":"a","n":NaN}`, urlColumn, "1:(the line is not valid JSON: it has NaN, which Python writes but JSON does not allow)")
	expectURLs(t, "{\"a\":[\"x\",1,null,\"y\"]}\n{}\n{\"a\":{\"k\":\"z\"}}\n", Options{Column: "a.*"}, "1:x 1:bad 1:y 3:z")
	expectURLs(t, "{\"url\":\"cut\n{\"url\":\"a\"}\n", urlColumn, "1:(the line is not valid JSON) 2:a")
}

func TestTheLimitOnNesting(t *testing.T) {
	nested := func(depth int) string {
		return `{"url":"a","b":` + strings.Repeat("[", depth-1) + `"\"[{"` + strings.Repeat("]", depth-1) + "}\n"
	}
	expect(t, nested(1000)+nested(1001)+nested(1_000_000), urlColumn, "1:a 2:bad 3:bad")
}

func randomJSON(r corpus.Random, depth int) string {
	space := func() string { return r.Pick("", "", "", " ") }
	members := func(member func() string) string {
		return strings.TrimSuffix(r.Repeat(4, func() string { return space() + member() + space() + "," }), ",")
	}
	switch kind := r.IntN(6); {
	case depth == 0 || kind == 0 && depth < 4:
		return "{" + members(func() string {
			return r.Pick(`"a"`, `"b"`, `"c"`, `"a.b"`, `"a"`, `"b"`, r.Pick(`"\u0061"`, `""`)) + space() + ":" + space() + randomJSON(r, depth+1)
		}) + "}"
	case kind == 1 && depth < 4:
		return "[" + members(func() string { return randomJSON(r, depth+1) }) + "]"
	case kind == 2:
		return r.Pick("null", "true", "false", "0", "-1.50", "12", "1e9")
	}
	return `"` + r.Repeat(4, func() string {
		return r.Pick("http://example.com/", "é", `\"`, `\\`, `\/`, `\n`, `\u00E9`, `\ud83d\ude00`, "}", "x")
	}) + `"`
}

func checkFastFind(t *testing.T, text string) (taken int) {
	t.Helper()
	for _, name := range []string{"a", "a.b", "b.0"} {
		if fast, ok := fastFind(text, strings.Split(name, ".")); ok {
			var plain []Span
			err := walkLine(text, queryOne(name), func(found []Span, _ bool) { plain = slices.Clone(found) })
			// Of an object or an array, the walker gives only the first token.
			if err != nil || len(plain) != 1 || plain[0] != fast && (plain[0].Start != fast.Start || !strings.ContainsAny(plain[0].in(text)[:1], "{[")) || !json.Valid([]byte(text)) {
				t.Fatalf("%s in %s: fastFind gives %v, and the walker %v, %v", name, text, fast, plain, err)
			}
			taken++
		}
	}
	return taken
}

func TestFastFindEqualsPlainFind(t *testing.T) {
	r := corpus.NewRandom(4)
	taken := 0
	for range corpus.Size(20_000) {
		text := randomJSON(r, 0)
		at := r.IntN(len(text))
		taken += checkFastFind(t, text)
		checkFastFind(t, text[:at]+r.Pick(`"`, `\`, ",", "}", "]", "0", ".", "-", "\t", `\u12`, " ")+text[at+r.IntN(2):])
	}
	if taken < 3000 {
		t.Errorf("the fast path took only %d lines", taken)
	}
}

func FuzzFastFind(f *testing.F) {
	f.Add(`{"c":[1.5,null],"a":{"b":"x\u0041"}}`)
	f.Fuzz(func(t *testing.T, text string) {
		if text != "" {
			checkFastFind(t, text)
		}
	})
}

func TestGeneratedJSONAtEveryBoundary(t *testing.T) {
	r := corpus.NewRandom(5)
	for range corpus.Size(10) {
		var text string
		var want []string
		for range 3 {
			url := "/" + r.Repeat(5, func() string { return r.Pick(`"`, `\`, "\n", "é", "😀", "<", "\u2028", " ") }) + "/"
			quoted, _ := json.Marshal(url) // a string cannot fail
			text += `{"x":` + randomJSON(r, 1) + `, "url": ` + string(quoted) + "}" + r.Pick("\n", "\r\n")
			want = append(want, url)
		}
		for boundary := 1; boundary <= len(text); boundary++ {
			records, err := readAll(io.MultiReader(strings.NewReader(text[:boundary]), strings.NewReader(text[boundary:])), urlColumn)
			if err != nil || rejoined(records) != text || !slices.EqualFunc(records, want, func(r savedRecord, url string) bool { return r.URL == url }) {
				t.Fatalf("%q, cut at %d: got %q, %v", text, boundary, summary(records), err)
			}
		}
	}
}
