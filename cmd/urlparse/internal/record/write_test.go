package record

import (
	"encoding/json"
	"html"
	"io"
	"strings"
	"testing"

	"github.com/urlparse/urlparse/cmd/urlparse/internal/value"
	"github.com/urlparse/urlparse/internal/testkit/corpus"
)

// rewritten returns the file with each URL edited.
func rewritten(in io.Reader, o Options, edit func(string) string) (string, error) {
	var out []byte
	err := eachRecord(in, o, func(r *Record) {
		var changes []Change
		r.EachURL(func(u *URL) bool {
			if text := edit(u.Text); text != u.Text && u.Err == nil {
				changes = append(changes, u.Change(text))
			}
			return true
		})
		out = append(r.Append(out, changes), r.Ending...)
	})
	return string(out), err
}

func TestAReplacedURLIsReadBack(t *testing.T) {
	r := corpus.NewRandom(2)
	for _, c := range []struct {
		text    string
		options Options
	}{
		{"a;url;b\n1; /old ;2\n", urlColumn},
		{"url\n\"/old\"\r\n", urlColumn},
		{"url\tb\n/old\t1\n", Options{Format: "tsv", Column: "url"}},
		{`{"a":{"url":"\/old"},"b":1}`, Options{Column: "a.url"}},
		{`[{"url":"\/old"}]`, urlColumn},
		{`<html><a href="/old?a&b">`, Options{Column: "href"}},
		{`<html><a href='/old?a&#38;b'>`, Options{Column: "href"}},
		{`<html><a href=/old id=1>`, Options{Column: "href"}},
		{`<urlset><loc>/old</loc>`, Options{Column: "loc"}},
		{`h - - [1/Mar/2026:1 +0] "GET /old HTTP/1.1" 200 1`, Options{Format: "log"}},
		{`h - - [1/Mar/2026:1 +0] "GET / HTTP/1.1" 200 1 "/\x22" "-"`, Options{Column: "referer"}},
		{"#Fields: cs-uri-query a cs-uri-stem\n- 1 /old\n", Options{Format: "log"}},
	} {
		for range corpus.Size(100) {
			want := "/" + r.Repeat(8, func() string {
				return r.Pick(",", ";", `"`, "'", `\`, "\n", "\t", " ", "=", "é", "😀", "\x1b", "\u202e", `\x22`, "%", "&", "&amp;", "<", ">", "xxx")
			}) + r.Pick("/", "?a b")
			if strings.HasPrefix(c.text, "#") { // W3C's format has no way to write a control.
				want = strings.NewReplacer("\n", "", "\t", "", "\x1b", "").Replace(want)
			}
			written, _ := rewritten(strings.NewReader(c.text), c.options, func(string) string { return want })
			records, err := readAll(strings.NewReader(written), c.options)
			if _, got, _ := strings.Cut(found(records), ":"); got != want || err != nil {
				t.Fatalf("%q was written as %q, and read back as %q, %v", want, written, got, err)
			}
		}
	}
}

// Each "OLD" is the host of a link, and no other byte may change.
func TestOnlyTheLinksChangeAtEveryBoundary(t *testing.T) {
	r := corpus.NewRandom(3)
	link := func() string { return "http://OLD/" + r.Pick("", "a", "é?b&c=d", "(x)#y") }
	sentence := func() string {
		return r.Repeat(4, func() string { return r.Pick("See "+link()+". ", "("+link()+") ", "é ", `"`, "<b> ", "\n", "a & b ") })
	}
	quoted := func(s string) string {
		text, _ := json.Marshal(s) // A string cannot fail.
		return strings.ReplaceAll(string(text), "/", r.Pick("/", `\/`))
	}
	for o, piece := range map[*Options]func() string{
		&findInText: func() string {
			return r.Pick(sentence(), "\n{\"m\": "+quoted(sentence())+"}\r\n", html.EscapeString(link())+" ", "\xff ")
		},
		&findInJSON: func() string {
			return r.Pick(quoted(sentence()), "[ "+quoted(link())+",\n1e3]", "{"+quoted(link())+": {\"a\":"+quoted(sentence())+"}}") + "\n"
		},
		&findInMarkup: func() string {
			escaped := html.EscapeString(link())
			return r.Pick(html.EscapeString(sentence()), `<a href="`+r.Pick(escaped, link(), escaped+"&a&#38;b&#x26;")+`">`, "<img srcset='"+escaped+" 2x'/>", "</a>",
				"<!-- "+link()+" -->", "<![CDATA["+link()+"]]>", "<script>f("+quoted(link())+")</script>")
		},
	} {
		for range corpus.Size(15) {
			text := "\n" + r.Repeat(6, piece)
			for boundary := 1; boundary <= len(text); boundary++ {
				for _, host := range []string{"OLD", "new.example"} {
					in := io.MultiReader(strings.NewReader(text[:boundary]), strings.NewReader(text[boundary:]))
					got, err := rewritten(in, *o, func(url string) string { return strings.Replace(url, "OLD", host, 1) })
					if want := strings.ReplaceAll(text, "OLD", host); got != want || err != nil {
						t.Fatalf("%s, cut at %d: got %q, %v, want %q", o.Format, boundary, got, err, want)
					}
				}
			}
		}
	}
}

func TestALargeDocumentIsRewrittenInParts(t *testing.T) {
	for o, text := range map[*Options]string{
		&findInJSON:   `{"a":[` + strings.Repeat(`{"u":"http:\/\/OLD\/","n":1},`, 40_000) + "0]}",
		&findInMarkup: strings.Repeat("<url><loc>http://OLD/?a&amp;b</loc></url>", 40_000),
	} {
		got, err := rewritten(strings.NewReader(text), *o, func(url string) string { return strings.Replace(url, "OLD", "new", 1) })
		if got != strings.ReplaceAll(text, "OLD", "new") || err != nil {
			t.Errorf("%s: got %.100q, %v", o.Format, got, err)
		}
	}
}

// However a file is read and whatever it holds, its records are its bytes, and valid JSON stays valid.
func FuzzFormats(f *testing.F) {
	options := []Options{
		{Field: 2}, urlColumn, {Format: "jsonl", Column: "url"}, {Format: logFormat, BaseColumn: "referer"}, {Format: logFormat, Column: "url"},
		findInText, findInJSON, findInMarkup, {Format: "tsv", Column: "url"}, {Format: jsonFormat, Column: "a.*.url", BaseColumn: "b"}, {Column: "request"},
		{Pairs: true}, {Format: csvFormat, Find: true}, {Format: csvFormat, Field: 2, Delimiter: "::", Comment: "#"}, {Format: markupFormat, Column: "url"},
		{Format: "tsv", Find: true}, {Find: true}, {Format: logFormat, Column: "referer"},
	}
	for which, text := range []string{
		"a b\n", "t\nid,url\n1,\"a\"\"\nb\"\r\n", `{"url":"a\u0041","b":[1]}`, combinedLine, "#Fields: url cs-uri-stem\n\"a b\" /",
		"a://b&amp;c\n{\"a\":\"b:\\/\\/c\"}", `[{"a":"b://c"},2]`, `<base href=a><a srcset="b 1x" c='d://e&#38;'><![CDATA[a://b]]><!-- c://d -->\&fjlig;a://b`,
		"id\turl\n\\N\ta\\\nb\n", `{"a":[{"url":"b","b":"c"}]}`, `a "GET /b HTTP/1.1" GET /c`,
	} {
		f.Add(text, "/b?c d", uint8(which))
	}
	f.Fuzz(func(t *testing.T, text, url string, which uint8) {
		text = "\n" + text // It is then neither packed nor UTF-16.
		o := options[int(which)%len(options)]
		if records, err := readAll(inPieces(text, 1+int(which)), o); err == nil && rejoined(records) != text {
			t.Fatalf("the records are %q", rejoined(records))
		}
		changed, err := rewritten(strings.NewReader(text), o, func(string) string { return url })
		isJSON := strings.HasPrefix(o.Format, "json") && json.Valid([]byte(text))
		if err == nil && isJSON && !json.Valid([]byte(changed)) {
			t.Fatalf("it became %q", changed)
		}
		o.AddsFields = true
		var added []byte
		err = eachRecord(strings.NewReader(text), o, func(r *Record) {
			if r.Kind == Data || r.Kind == Header {
				r.Column("status")
				added = append(r.AppendWithFields(added, []string{"a"}, []value.Value{value.String(url)}), r.Ending...)
			} else {
				added = append(added, r.Text+r.Ending...)
			}
		})
		if err == nil && isJSON && !json.Valid(added) {
			t.Fatalf("with a field it became %q", added)
		}
	})
}
