package record

import (
	"slices"
	"strings"
	"testing"

	"golang.org/x/net/html"

	"github.com/urlparse/urlparse/internal/testkit/corpus"
)

var (
	findInText   = Options{Find: true, Format: textFormat}
	findInJSON   = Options{Find: true, Format: jsonFormat}
	findInMarkup = Options{Find: true, Format: markupFormat}
)

func TestText(t *testing.T) {
	expectURLs(t, `None here.
See http://a/(x), or [b](http://b/?x=1&amp;y=2).
{"m":"GET http:\/\/c\/?x=1\u0026y=2 failed","http://d/":" http://e/f. "}
{"m":"http://f/?x=1\u0026y=2"
http://g/?x=1&amp;y=2&z
web | http://h/ {"m":"http://i/?x\u0026y"}
`, findInText, "2:http://a/(x) 2:http://b/?x=1&y=2 3:http://c/?x=1&y=2 3:http://d/ 3:http://e/f. 4:http://f/?x=1 5:http://g/?x=1&amp;y=2&z 6:http://h/ 6:http://i/?x&y")
	expectURLs(t, "a\nhttp://a/\rhttp://b/\r\n", findInText, "2:http://a/ 2:http://b/")
}

func TestALineOfTextOfAnyLength(t *testing.T) {
	for _, unit := range []string{"see http://a.example/b ", `"http://a.example/b",`, "http://a.example/b,"} {
		count := (MaxSize + 3*readSize) / len(unit)
		links, others := 0, 0
		err := eachRecord(strings.NewReader(strings.Repeat(unit, count)+"\nhttp://a.example/b"), findInText, func(r *Record) {
			r.EachURL(func(u *URL) bool {
				links++
				if u.Text != "http://a.example/b" || u.Line() != 1+links/(count+1) {
					others++
				}
				return true
			})
		})
		if err != nil || links != count+1 || others > 0 {
			t.Errorf("%q: got %d links, %d of them wrong, and %v, want %d", unit, links, others, err, count+1)
		}
	}
}

func TestPassingOverLinesFindsTheSameLinks(t *testing.T) {
	r := corpus.NewRandom(6)
	plain := findInText
	plain.Comment = "absent" // With it, every line is cut by itself.
	for range corpus.Size(2000) {
		text := "\n" + r.Repeat(20, func() string {
			return r.Pick("\n", "\n", "\r\n", "http://a/", " ", ":", "//", `\`, "words and more words", "{\"a\":\"b:\\/\\/c\"}\n")
		})
		fast, _ := readAll(strings.NewReader(text), findInText)
		want, _ := readAll(strings.NewReader(text), plain)
		if found(fast) != found(want) || rejoined(fast) != text {
			t.Fatalf("%q: got %q, want %q", text, found(fast), found(want))
		}
	}
}

func TestJSONDocuments(t *testing.T) {
	const har = `{"log": {"entries": [
  {"request": {"url": "http:\/\/a\/"}, "note": "See http://b/."},
  {"request": {}},
  {"request": {"url": "/c"}}
]}}
`
	expectURLs(t, har, findInJSON, "2:http://a/ 2:http://b/")
	expectURLs(t, har, Options{Format: jsonFormat, Column: "log.entries.*.request.url"}, "2:http://a/ 4:/c")
	expectURLs(t, har, Options{Format: jsonFormat, Column: "log.entries.2.request.url"}, "4:/c")
	expectURLs(t, har, Options{Format: jsonFormat, Column: "log.entries.*.note", Find: true}, "2:http://b/")
	expectURLs(t, "[\n{\"url\":\"a\"},\n{\"url\":7}, 1, {\"url\":\"b\"}]", urlColumn, "2:a 3:(url is a number, not a string) 3:b")
	expectURLs(t, `[{"url":"a"},{"url":"b"}]`, Options{Format: jsonFormat, Column: "*.url"}, "1:a 1:b")
	expectURLs(t, "{\n\"url\":\"a\"}\n{\n\"url\":\"b\"}", urlColumn, "2:a 4:b")
	expectURLs(t, `["a",{"name":["b"]},1]`, Options{Format: jsonFormat}, "1:a 1:b")
}

func TestInvalidJSONGivesWhatIsBeforeTheFault(t *testing.T) {
	o := Options{Format: jsonFormat}
	expectURLs(t, "{\"a\":\"x\",\n\"b\":\n oops, \"c\":\"y\"}\n", o, "1:x 3:(the JSON is not valid from here on)")
	expectURLs(t, "[\"x\",\n]", o, "1:x 2:(the JSON is not valid from here on: it has a comma after the last item)")
	expectURLs(t, "[\"x\"]\nDone.", o, "1:x 2:(the JSON is not valid from here on: other text follows its end)")
	expectURLs(t, "[\"x\",\n\"y", o, "1:x 2:(the JSON ends too early)")
	expectURLs(t, `["x",`+strings.Repeat("[", maxJSONDepth), o, "1:x 1:(the JSON is nested more than 1,000 deep)")
	expectURLs(t, `["x","`+strings.Repeat("y", MaxSize+1<<20)+`"]`, o, "1:x 1:(a single value is longer than 16 MiB)")
}

func TestMarkup(t *testing.T) {
	expectURLs(t, `<!DOCTYPE html PUBLIC "-//W3C//DTD" "http://w3/dtd"><html xmlns="http://w3/ns" xmlns:x='http://w3/x'>
<A HREF = " ../a?b&amp;c&copy=1&#x26;d " title="See http://t/.">http://e/&lt;x</a>
<img srcset="a,b.png 1x,c.png, d.png 2x" src=e.png alt=""><form action=/f><x action=no href="">
<script>u = "http:\/\/s\/?a\u0026b"; t = "<a href=no>"</script><!--http://c/-->
<noscript><a href=/n></noscript><![CDATA[ http://d/?a&amp;b. ]]><meta content="http://m/.">
<a href="http://unfinished/`, findInMarkup,
		"2:../a?b&c&copy=1&d 2:http://t/ 2:http://e/ 3:a,b.png 3:c.png 3:d.png 3:e.png 3:/f 4:http://s/?a&b 4:http://c/ 5:/n 5:http://d/?a&amp;b. 5:http://m/. 6:http://unfinished/")

	const sitemap = `<?xml version="1.0"?>
<urlset xsi:schemaLocation="http://ns/ http://ns/s.xsd"><url><title/><loc>
  http://a/?b&amp;c
</loc><image:loc>http://i/</image:loc></url><url><loc><![CDATA[/d]]></loc></url></urlset>`
	expectURLs(t, sitemap, Options{Column: "loc"}, "3:http://a/?b&c 4:/d")
	expectURLs(t, sitemap, Options{Find: true}, "2:http://ns/s.xsd 3:http://a/?b&c 4:http://i/")
	expectURLs(t, "<!doctype html><link href=a>b<a data-to='c' href=d>", Options{Column: "link"}, "")
	expectURLs(t, "<!doctype html><link href=a>b<a data-to='c' href=d>", Options{Column: "data-to"}, "1:c")
	expectURLs(t, "<li><a href=a>", Options{Column: "href"}, "1:a")
	expectURLs(t, "<date>,<url>\n1,a", Options{Column: "<url>"}, "2:a")
	expectURLs(t, "<a href=a>\n"+strings.Repeat("x", MaxSize+1), findInMarkup,
		"1:a 1:(a single tag or text is longer than 16 MiB (to search it as text, use --input-format text))")
}

func TestAttributesAreThoseOfTheTokenizer(t *testing.T) {
	r := corpus.NewRandom(7)
	for range corpus.Size(20_000) {
		z := html.NewTokenizer(strings.NewReader("<a " + r.Repeat(12, func() string {
			return r.Pick("b", "c", "d", "=", "=", " ", " ", "/", `"`, "'", "\n", "&amp;", "&copy", "&notit;", "&#65", "&#x42;", "&", ";")
		}) + ">"))
		if z.Next() == html.ErrorToken {
			continue
		}
		tag := string(z.Raw())
		var got []html.Attribute
		for a := range attributes(tag) {
			got = append(got, html.Attribute{Key: a.name, Val: a.escaping.unescape(a.value.in(tag))})
		}
		for _, want := range z.Token().Attr {
			if want.Val != "" && !slices.Contains(got, want) {
				t.Fatalf("%q: got %q, want %q among them", tag, got, want)
			}
		}
	}
}
