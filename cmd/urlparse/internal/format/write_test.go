package format_test

import (
	"encoding/json"
	"html"
	"io"
	"strings"
	"testing"

	"github.com/urlparse/urlparse/cmd/urlparse/internal/record"
	"github.com/urlparse/urlparse/cmd/urlparse/internal/value"
	"github.com/urlparse/urlparse/internal/escape"
	"github.com/urlparse/urlparse/internal/testkit/corpus"
)

// rewritten returns the file with each URL edited.
func rewritten(in io.Reader, o record.Options, edit func(string) string) (string, error) {
	var out []byte
	o.IsRewritten = true
	err := eachRecord(in, o, func(b *record.Batch, r *record.Record, urls []record.URL) {
		copied := r.Start
		for len(urls) > 0 {
			first := &urls[0]
			var edits []escape.Edit
			for ; len(urls) > 0 && urls[0].Cell == first.Cell; urls = urls[1:] {
				if u := &urls[0]; u.Err == nil && edit(u.Text) != u.Text {
					if e, err := u.Edit(u.Escapes.Unescape(u.Cell.In(b.Text)), edit(u.Text)); err == nil {
						edits = append(edits, e)
					}
				}
			}
			if edits != nil {
				out, copied = b.Parser.AppendCell(append(out, b.Text[copied:first.Cell.Start]...), b, first, edits), first.Cell.End
			}
		}
		out = append(out, b.Text[copied:r.Next]...)
	})
	return string(out), err
}

func TestAReplacedURLIsReadBack(t *testing.T) {
	r := corpus.NewRandom(2)
	for _, c := range []struct {
		text    string
		options record.Options
	}{
		{"a;url;b\n1; /old ;2\n", urlColumn},
		{"url\n\"/old\"\r\n", urlColumn},
		{"url\tb\n/old\t1\n", record.Options{Format: "tsv", Column: "url"}},
		{`{"a":{"url":"\/old"},"b":1}`, record.Options{Column: "a.url"}},
		{`[{"url":"\/old"}]`, urlColumn},
		{`h - - [1/Mar/2026:1 +0] "GET /old HTTP/1.1" 200 1`, record.Options{Format: "log"}},
		{`h - - [1/Mar/2026:1 +0] "GET / HTTP/1.1" 200 1 "/\x22" "-"`, record.Options{Column: "referer"}},
		{`lb haproxy[1]: 0/0 "GET /old HTTP/1.1"`, record.Options{Format: "log"}},
		{"#Fields: x-edge-location cs-uri\nA /old\n", record.Options{Format: "log"}},
		{"#Fields: cs-uri-query a cs-uri-stem\n- 1 /old\n", record.Options{Format: "log"}},
	} {
		for range corpus.Size(100) {
			want := "/" + r.Repeat(8, func() string {
				return r.Pick(",", ";", `"`, "'", `\`, "\n", "\t", " ", "=", "é", "😀", "\x1b", "\u202e", `\x22`, "%", "%25", "#22", "&", "&amp;", "<", ">", "xxx")
			}) + r.Pick("/", "?a b")
			if strings.HasPrefix(c.text, "#") { // W3C's format has no way to write a control.
				want = strings.NewReplacer("\n", "", "\t", "", "\x1b", "", "#", "").Replace(want)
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
	for o, piece := range map[*record.Options]func() string{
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
	for o, text := range map[*record.Options]string{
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
	options := []record.Options{
		{Field: 2}, urlColumn, {Format: "jsonl", Column: "url"}, {Format: "log"}, {Format: "log", Column: "url"},
		findInText, findInJSON, findInMarkup, {Format: "tsv", Column: "url"}, {Format: "json", Column: "a.*.url"}, {Column: "request"},
		{Pairs: true}, {Format: "csv", Find: true}, {Format: "csv", Field: 2, Delimiter: "::", Comment: "#"}, {Format: "markup", Column: "url"},
		{Format: "tsv", Find: true}, {Find: true}, {Format: "log", Column: "referer"}, {}, {Format: "csv"}, {Format: "markdown"},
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
		o.NeedsRecords, o.OtherColumns = true, []string{"1"}
		var added []byte
		err = eachRecord(strings.NewReader(text), o, func(b *record.Batch, r *record.Record, urls []record.URL) {
			if len(urls) > 0 && urls[0].Err == nil {
				_, _ = b.OtherColumn(&urls[0], "1")
			}
			if adder, ok := b.Parser.(record.FieldAdder); ok && (r.Kind == record.Data || r.Kind == record.Header) && !b.Searches && !record.HasWildcard(o.Column) {
				added = append(adder.AppendWithFields(added, b, r, []string{"a"}, []value.Value{value.String(url)}), b.Text[r.End:r.Next]...)
			} else {
				added = append(added, b.Text[r.Start:r.Next]...)
			}
		})
		if err == nil && isJSON && !json.Valid(added) {
			t.Fatalf("with a field it became %q", added)
		}
	})
}
