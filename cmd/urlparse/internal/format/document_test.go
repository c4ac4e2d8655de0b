package format_test

import (
	"strings"
	"testing"

	"github.com/urlparse/urlparse/cmd/urlparse/internal/record"
	"github.com/urlparse/urlparse/cmd/urlparse/internal/source"
	"github.com/urlparse/urlparse/internal/testkit/corpus"
)

var (
	findInText   = record.Options{Find: true, Format: "text"}
	findInJSON   = record.Options{Find: true, Format: "json"}
	findInMarkup = record.Options{Find: true, Format: "markup"}
)

func TestJSONDocuments(t *testing.T) {
	const har = `{"log": {"entries": [
  {"request": {"url": "http:\/\/a\/"}, "note": "See http://b/."},
  {"request": {}},
  {"request": {"url": "/c"}}
]}}
`
	expectURLs(t, har, findInJSON, "2:http://a/ 2:http://b/")
	expectURLs(t, har, record.Options{Format: "json", Column: "log.entries.*.request.url"}, "2:http://a/ 4:/c")
	expectURLs(t, har, record.Options{Format: "json", Column: "log.entries.2.request.url"}, "4:/c")
	expectURLs(t, har, record.Options{Format: "json", Column: "log.entries.*.note", Find: true}, "2:http://b/")
	expectURLs(t, "[\n{\"url\":\"a\"},\n{\"url\":7}, 1, {\"url\":\"b\"}]", urlColumn, "2:a 3:(url is a number, not a string) 3:b")
	expectURLs(t, `[{"url":"a"},{"url":"b"}]`, record.Options{Format: "json", Column: "*.url"}, "1:a 1:b")
	expectURLs(t, "{\n\"url\":\"a\"}\n{\n\"url\":\"b\"}", urlColumn, "2:a 4:b")
}

func TestInvalidJSONGivesWhatIsBeforeTheFault(t *testing.T) {
	o := record.Options{Format: "json", Column: "*"}
	expectURLs(t, "{\"a\":\"x\",\n\"b\":\n oops, \"c\":\"y\"}\n", o, "1:x 3:(the JSON is not valid from here on)")
	expectURLs(t, "[\"x\",\n]", o, "1:x 2:(the JSON is not valid from here on: it has a comma after the last item)")
	expectURLs(t, "[\"x\"]\nDone.", o, "1:x 2:(the JSON is not valid from here on: other text follows its end)")
	expectURLs(t, "[\"x\",\n\"y", o, "1:x 2:(the JSON ends too early)")
	expectURLs(t, `["x",`+strings.Repeat("[", 1000), o, "1:x 1:(* is an array, not a string) 1:(the JSON is nested more than 1,000 deep)")
	expectURLs(t, `["x","`+strings.Repeat("y", source.MaxRecord+1<<20)+`"]`, o, "1:x 1:(a single value is longer than 16 MiB)")
}

func TestALineOfTextOfAnyLength(t *testing.T) {
	for _, unit := range []string{"see http://a.example/b ", `"http://a.example/b",`, "http://a.example/b,"} {
		count := (source.MaxRecord + 3*source.ReadSize) / len(unit)
		links, others := 0, 0
		err := eachRecord(strings.NewReader(strings.Repeat(unit, count)+"\nhttp://a.example/b"), findInText, func(b *record.Batch, _ *record.Record, urls []record.URL) {
			for _, u := range urls {
				if links++; strings.TrimSuffix(u.Text, ",") != "http://a.example/b" || b.Line(&u) != 1+links/(count+1) {
					others++
				}
			}
		})
		if err != nil || links != count+1 || others > 0 {
			t.Errorf("%q: got %d links, %d of them wrong, and %v, want %d", unit, links, others, err, count+1)
		}
	}
}

func TestManyLinesAtOnceGiveTheLinksOfEach(t *testing.T) {
	r := corpus.NewRandom(6)
	byLine := findInText
	byLine.NeedsRecords = true
	for range corpus.Size(2000) {
		text := "\n" + r.Repeat(20, func() string {
			return r.Pick("\n", "\n", "\r\n", "http://a/", " ", ":", "//", `\`, "words and more words", "{\"a\":\"b:\\/\\/c\"}\n")
		})
		fast, _ := readAll(strings.NewReader(text), findInText)
		want, _ := readAll(strings.NewReader(text), byLine)
		if found(fast) != found(want) || rejoined(fast) != text {
			t.Fatalf("%q: got %q, want %q", text, found(fast), found(want))
		}
	}
}

func TestAColumnOfMarkup(t *testing.T) {
	const sitemap = `<?xml version="1.0"?>
<urlset><url><title/><loc>
http://a/?b&amp;c
</loc><image:loc>http://i/</image:loc></url><url><loc><![CDATA[/d]]></loc></url></urlset>`
	expectURLs(t, sitemap, record.Options{Column: "loc"}, "3:http://a/?b&c 4:/d")
	expectURLs(t, "<!doctype html><link href=a>b<a data-to='c' href=d>", record.Options{Column: "link"}, "")
	expectURLs(t, "<!doctype html><link href=a>b<a data-to='c' href=d>", record.Options{Column: "data-to"}, "1:c")
	expectURLs(t, "<li><a href=a>", record.Options{Column: "href"}, "1:a")
	expectURLs(t, "<date>,<url>\n1,a", record.Options{Column: "<url>"}, "2:a")
}
