package locate

import (
	"errors"
	"fmt"
	"io"
	"reflect"
	"slices"
	"strings"
	"testing"
	"testing/iotest"

	"github.com/urlparse/urlparse/internal/testkit/corpus"
)

func TestALargeDocumentComesInPieces(t *testing.T) {
	const count = 20_000
	for f, text := range map[Format]string{
		Text:     strings.Repeat("See http://old/a.\n", count),
		AsciiDoc: strings.Repeat("See http://old/a[b].\n", count),
		HTML:     strings.Repeat(`<a href="http://old/?a&amp;b">c</a>`, count),
		XML:      "<r>" + strings.Repeat("<url><loc>http://old/?a&amp;b</loc></url>", count) + "</r>",
		JSON:     `{"a":[` + strings.Repeat(`{"u":"http:\/\/old\/","n":1},`, count) + "0]}",
	} {
		var texts []string
		err := eachPiece(f, strings.NewReader(text), Options{}, func(p *Piece) { texts = append(texts, p.Text) })
		if strings.Join(texts, "") != text || len(texts) < len(text)/(2*readSize) || err != nil {
			t.Errorf("%s: %d pieces are not the document, %v", formatNames[f], len(texts), err)
		}
		got, _, err := rewrite(f, strings.NewReader(text), Options{}, func(url string) string { return strings.Replace(url, "old", "newer", 1) })
		if got != strings.ReplaceAll(text, "old", "newer") || err != nil {
			t.Errorf("%s: got %.100q, %v", formatNames[f], got, err)
		}
	}
}

func TestALineOfAnyLength(t *testing.T) {
	for _, unit := range []string{"see http://a/b ", `"http://a/b",`, "http://a/b,", `<a xmlns = "http://n/">http://a/b`} {
		count, found := 3<<20/len(unit), 0
		err := eachPiece(Text, strings.NewReader(strings.Repeat(unit, count)), Options{}, func(p *Piece) {
			for _, l := range p.Links {
				if found++; l.URL != "http://a/b" || len(p.Text) > 1<<20 {
					t.Fatalf("%q: got %q in a piece of %d", unit, l.URL, len(p.Text))
				}
			}
		})
		if found != count || err != nil {
			t.Errorf("%q: got %d links and %v, want %d", unit, found, err, count)
		}
	}
	expectLarge(t, Text, strings.Repeat("x", MaxSize+readSize)+"http://a/b", "http://a/b")
}

func TestTextPartEnd(t *testing.T) {
	for _, marked := range []string{
		"¦http://a/b", "a b ¦http://a/b", `["a",¦"http://a/b`, `a ¦http://a/?b=["c","d`, "a ¦http://a/{{ b }}/c", `a ¦"http://a/" + b`,
		`a ¦xmlns = "http`, `a;¦s:40:"b c http://a/ d`, `¦s:40:"b c`, `s:3:"b c";¦d`,
	} {
		if got, want := TextPartEnd(strings.Replace(marked, "¦", "", 1)), strings.Index(marked, "¦"); got != want {
			t.Errorf("%s: got %d, want %d", marked, got, want)
		}
	}
}

func expectLarge(t *testing.T, f Format, text, want string) {
	t.Helper()
	if got := listed(f, strings.NewReader(text), Options{}); got != want {
		t.Errorf("%s %.50q: got %.200s, want %s", formatNames[f], text, got, want)
	}
}

func TestLimits(t *testing.T) {
	stop := func(err error) string { return "(stop: " + err.Error() + ")" }
	long := strings.Repeat("x", MaxSize+4*readSize)
	expectLarge(t, HTML, "<a href=a>"+long, "a "+stop(errTooLong))
	expectLarge(t, XML, `<a href="a"><b c="`+long, "a "+stop(errTooLong))
	expectLarge(t, JSON, `["a://b","`+long+`"]`, "a://b "+stop(errTooLong))
	expectLarge(t, Text, "a://"+long, stop(errTooLong))
	expectLarge(t, Markdown, long[:MaxSize+1], stop(errMarkdownSize))
	expectLarge(t, CSS, long[:MaxSize+1], stop(errCSSSize))
	expectLarge(t, CSS, long[:MaxSize-len(" a://b")]+" a://b", "a://b")
	expectLarge(t, Markdown, strings.Repeat("- ", 49)+"[a](b)", "b")
	expectLarge(t, Markdown, strings.Repeat("> ", 101)+"[a](b)", stop(errMarkdownDepth))
	expectLarge(t, Markdown, strings.Repeat("![[]()", 20_000), stop(errMarkdownWork))
	expectLarge(t, Markdown, strings.Repeat("[a]: b\n", 40_000), stop(errMarkdownWork))
	expectLarge(t, Markdown, strings.Repeat("[", 20_000)+strings.Repeat("]", 20_000), stop(errMarkdownWork))
	expectLarge(t, XML, strings.Repeat(`<a xml:base="bbbbbbbbb/">`, 1000), stop(errBase))
	entity := `<!DOCTYPE a [<!ENTITY b "` + strings.Repeat("x", 2000) + `"><!ENTITY c "&b;&b;">]>`
	expectLarge(t, XML, entity+"<a>"+strings.Repeat("&b;", 100)+"</a>", stop(errEntities))
	expectLarge(t, XML, entity+`<a href="`+strings.Repeat("&b;", 100)+`"/>`, stop(errEntities))
	expectLarge(t, XML, entity+`<a href="&c;"/>`, "&c;")
}

// A reader that took quadratic time would not finish these within the test's time limit.
func TestRepetitiveDocuments(t *testing.T) {
	for f, units := range map[Format][]string{
		Text:     {"a://b/{{ ", "a://b/{{ c }}", `a://b/?("`, `s:9:"a://b `, `\`, "&amp;", "a[:]//b ", `{"a":"a://b"}`, "a://b/$c"},
		AsciiDoc: {"a://b/[]", "["},
		Markdown: {"[a]\n", "| [a](b) |\n", "*a://b* ", "a://b[^", "a://b~~c", "<a href=b>", "`"},
		HTML:     {"<", "<a b ", "<!--", "--", "<script><!--", "<a src=b ", "<title></", `<a srcdoc='`, "<script><!--</script>"},
		XML:      {"<a></b>", "<![CDATA[a://b ]]>", "<!-- a://b --> ", "<!D '", "<?"},
		CSS:      {"url(", "url(a)", "/*", `"`},
		JSON:     {`"a://b" `, " "},
	} {
		for _, unit := range units {
			text := strings.Repeat(unit, corpus.Size(1<<16)/len(unit))
			if got, _, err := rewrite(f, smallReads{strings.NewReader(text), 100}, Options{}, addParameter); len(got) < len(text) {
				t.Errorf("%s: many of %q gave %d bytes, %v", formatNames[f], unit, len(got), err)
			}
		}
	}
}

func TestAFailedReadCutsNoLink(t *testing.T) {
	failure := errors.New("failure")
	for f, text := range map[Format]string{Text: "a://b\na://c", HTML: "<a href=a://b>a://c", XML: "<a>a://b</a>a://c", JSON: `["a://b","a://c`} {
		if got := listed(f, io.MultiReader(strings.NewReader(text), iotest.ErrReader(failure)), Options{}); got != "a://b (stop: failure)" {
			t.Errorf("%s: got %s", formatNames[f], got)
		}
	}
	if got := listed(Markdown, io.MultiReader(strings.NewReader("a://b"), iotest.ErrReader(failure)), Options{}); got != "(stop: failure)" {
		t.Errorf("Markdown: got %s", got)
	}
}

type unwantedRead struct{ t *testing.T }

func (r unwantedRead) Read([]byte) (int, error) {
	r.t.Error("the scanner waited for more input")
	return 0, io.EOF
}

func TestASlowStreamIsAnsweredAtOnce(t *testing.T) {
	for f, text := range map[Format]string{Text: "a://b\n", HTML: "<a href=a://b>", XML: "<r><a>a://b</a>", JSON: "[\"a://b\",\n"} {
		var p Piece
		if err := NewScanner(f, io.MultiReader(strings.NewReader(text), unwantedRead{t}), &Options{}).Next(&p); len(p.Links) != 1 || err != nil {
			t.Errorf("%s: got %+v, %v", formatNames[f], p, err)
		}
	}
}

func TestACountedStringStaysInOnePiece(t *testing.T) {
	const text = "a\ns:3:\"b\nc\";s:15:\"d\nhttp://old/\ne\";\nhttp://old/\n"
	got, _, err := rewrite(Text, iotest.OneByteReader(strings.NewReader(text)), Options{}, move)
	if want := strings.TrimSuffix(text, "old/\n") + "www.new/\n"; got != want || err != nil {
		t.Errorf("got %q, %v", got, err)
	}
}

func TestFastLinesAgreeWithPlain(t *testing.T) {
	r := corpus.NewRandom(6)
	for range corpus.Size(20_000) {
		text := r.Repeat(12, func() string {
			return r.Pick("\n", "\r\n", "a://b", "a", " ", ":", "/", "//", "[:]", `\`, `\/`, `\"`, `\u003a`, `\x3a`, `\u002f`, "&#58;", "&#x2F;", "&colon;", "&sol;",
				"&amp;#58;", "&amp;", "&", ";", "\x1b[0m", "words and more words", `{"a":"b:\/\/c"}`)
		})
		var fast, plain search
		fast.fastLines(text)
		plain.plainLines(text)
		if len(fast.links)+len(plain.links) > 0 && !reflect.DeepEqual(fast.links, plain.links) {
			t.Fatalf("%q: got %+v, want %+v", text, fast.links, plain.links)
		}
		if _, e := syntaxes[prose].Next(text); e.Size > 0 && fastHasNoEscape(text) {
			t.Fatalf("%q has an escape", text)
		}
	}
}

func checkFastMarkdown(t *testing.T, text string) {
	var results [2][]string
	for i := range results {
		var s search
		if s.markdownBody(text, i == 0) != nil {
			return
		}
		for _, l := range s.links {
			results[i] = append(results[i], fmt.Sprint(l.URL, l.Start, l.End, l.Element, l.layers))
		}
	}
	if !slices.Equal(results[0], results[1]) {
		t.Fatalf("%q: got %q, want %q", text, results[0], results[1])
	}
}

func TestFastMarkdownAgreesWithPlain(t *testing.T) {
	r := corpus.NewRandom(8)
	for range corpus.Size(20_000) {
		checkFastMarkdown(t, r.Repeat(14, func() string {
			return r.Pick("[a](b)", "[a]", "[", "]", "](", "(", ")", "!", "`", "``", "a", "a://b", " ", "*", "_", ":", "\n", "\n", "\n\n", "\r\n", "> ", "- ", "\t",
				"\n==\n", "\n\n[a]: c\n", `\`, "<", `"`)
		}))
	}
}

func TestALinkWithoutEscapesAllocatesNothing(t *testing.T) {
	const text = "See http://a/?b&c.\n" + `{"m":"GET \"http://b/\" failed\n"}` + "\n\x1b[1mhttp://c/\x1b[0m &amp; more\n"
	found, o := make([]Link, 0, 3), &Options{}
	allocations := testing.AllocsPerRun(100, func() { found = AppendText(found[:0], text, o) })
	if len(found) != 3 || allocations > 0 && !corpus.HasRaceDetector() {
		t.Errorf("%d links took %v allocations", len(found), allocations)
	}
}

func BenchmarkAppendText(b *testing.B) {
	var log strings.Builder
	for _, url := range corpus.Lines(b, "corpus/web.txt")[:1000] {
		log.WriteString(`192.0.2.1 - - [03/Mar/2026:10:00:00 +0100] "GET /?a=1&b=2 HTTP/1.1" 200 5 "` + url + `" "Mozilla/5.0 (X11; Linux x86_64)"` + "\n")
	}
	b.SetBytes(int64(log.Len()))
	var found []Link
	for b.Loop() {
		found = AppendText(found[:0], log.String(), &Options{})
	}
}
