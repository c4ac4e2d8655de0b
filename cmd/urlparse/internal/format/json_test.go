package format_test

import (
	"encoding/json"
	"io"
	"slices"
	"strings"
	"testing"

	"github.com/urlparse/urlparse/cmd/urlparse/internal/record"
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
		expect(t, line, record.Options{Column: column}, "1:a")
	}
	expectRefusal(t, "// exported\n{\"url\":\"a\"}\n", urlColumn, "--input-format jsonl")
	expectURLs(t, `{"url":"a","n":NaN}`, urlColumn, "1:(the line is not valid JSON: it has NaN, which Python writes but JSON does not allow)")
	expectURLs(t, "{\"a\":[\"x\",1,null,\"y\"]}\n{}\n{\"a\":{\"k\":\"z\"}}\n", record.Options{Column: "a.*"}, "1:x 1:(a.* is a number, not a string) 1:y 3:z")
	expectURLs(t, "{\"url\":\"cut\n{\"url\":\"a\"}\n", urlColumn, "1:(the line is not valid JSON) 2:a")
}

func TestTheLimitOnNesting(t *testing.T) {
	nested := func(depth int) string {
		return `{"url":"a","b":` + strings.Repeat("[", depth-1) + `"\"[{"` + strings.Repeat("]", depth-1) + "}\n"
	}
	expect(t, nested(1000)+nested(1001)+nested(1_000_000), urlColumn, "1:a 2:bad 3:bad")
}

func TestGeneratedJSONAtEveryBoundary(t *testing.T) {
	r := corpus.NewRandom(5)
	for range corpus.Size(10) {
		var text string
		var want []string
		for range 3 {
			url := "/" + r.Repeat(5, func() string { return r.Pick(`"`, `\`, "\n", "é", "😀", "<", "\u2028", " ") }) + "/"
			quoted, _ := json.Marshal(url) // a string cannot fail
			text += `{"x":` + r.Pick(`[1,{"url":"no"}]`, `"\\"`, "null") + `, "url": ` + string(quoted) + "}" + r.Pick("\n", "\r\n")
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
