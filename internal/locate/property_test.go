package locate

import (
	"encoding/json"
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"github.com/tdewolff/parse/v2"
	"github.com/tdewolff/parse/v2/css"
	"github.com/yuin/goldmark/v2/parser"
	renderer "github.com/yuin/goldmark/v2/renderer/html"
	"golang.org/x/net/html"

	"github.com/urlparse/urlparse/internal/testkit/corpus"
)

// A twin writes and reads a format with no help from the code under test.
type twin struct {
	link  func(r corpus.Random, url string) string  // a part of a document with one link
	embed func(r corpus.Random, text string) string // a part with another document in it, after the word INNER
	whole func(parts []string) string
	read  func(text string) []string // the decoded names and values
}

const innerMark = "INNER "

func fill(r corpus.Random, value string, templates ...string) string {
	return strings.Replace(r.Pick(templates...), "@", value, 1)
}

func quoteJSON(r corpus.Random, text string) string {
	quoted, _ := json.Marshal(text) // A string cannot fail.
	spelt := strings.ReplaceAll(string(quoted), "/", r.Pick("/", `\/`))
	return strings.ReplaceAll(spelt, "é", r.Pick("é", `\u00e9`))
}

func joinLines(parts []string) string { return strings.Join(parts, "\n\n") + "\n" }

// textTwin has words, and quoted documents on lines of their own.
func textTwin(templates ...string) twin {
	return twin{
		link:  func(r corpus.Random, url string) string { return fill(r, url, templates...) },
		embed: func(_ corpus.Random, text string) string { return "=" + strconv.Quote(innerMark+text) },
		whole: joinLines,
		read: func(text string) (values []string) {
			for line := range strings.SplitSeq(text, "\n") {
				if unquoted, err := strconv.Unquote(strings.TrimPrefix(line, "=")); err == nil {
					line = unquoted
				}
				values = append(values, line)
			}
			return values
		},
	}
}

var twins = [...]twin{
	Text:     textTwin("See @.", "(@), or", "get('@')", "<@|label>", "│@│", "Go to @—then", "请看 @ 了解", "**Get @** now", "url=\"@\" n=1"),
	AsciiDoc: textTwin("See @.", "@[a label]", "link:@[^]", "*@*"),
	Markdown: {
		link: func(r corpus.Random, url string) string {
			escaped := strings.NewReplacer("&", r.Pick("&", "&amp;"), "_", r.Pick("_", `\_`)).Replace(url)
			return r.Pick(fill(r, escaped, "[a](@)", `![a](<@> "b")`, "[a]\n\n[a]: @", "See @.", "**Get @** now", "> - _Or @_", "At @[^1]"),
				fill(r, url, "<@>", "`@`"), fill(r, html.EscapeString(url), `a <img src="@"> b`))
		},
		embed: func(_ corpus.Random, text string) string { return "~~~\n" + innerMark + text + "\n~~~" },
		whole: joinLines,
		read: func(text string) []string {
			var page strings.Builder
			if err := renderer.New(renderer.WithUnsafe()).Render(&page, []byte(text), parser.New().ParseStringSource(text)); err != nil {
				return []string{err.Error()}
			}
			return readHTML(page.String())
		},
	},
	HTML: {
		link: func(r corpus.Random, url string) string {
			return r.Pick(fill(r, html.EscapeString(url), `<a href="@">a</a>`, "<img srcset='@ 2x'>", "<p>See @.</p>", `<p style="a:url(@)"></p>`,
				`<meta http-equiv=refresh content="1; url=@">`, `<a onclick="go('@')"></a>`, "<a href=@ id=b></a>"),
				fill(r, url, `<a href="@"></a>`, "<!-- @ -->"), fill(r, quoteJSON(r, url), "<script>@</script>"))
		},
		embed: func(r corpus.Random, text string) string {
			return r.Pick(fill(r, html.EscapeString(innerMark+text), "<pre>@</pre>", `<p data-a="@"></p>`), fill(r, quoteJSON(r, innerMark+text), "<script>@</script>"))
		},
		whole: joinLines,
		read:  readHTML,
	},
	XML: {
		link: func(r corpus.Random, url string) string {
			return r.Pick(fill(r, html.EscapeString(url), `<l href="@"/>`, "<loc>@</loc>", "<p>See @.</p>", "<e url='@'/>"), fill(r, url, "<l><![CDATA[@]]></l>", "<!-- @ -->"))
		},
		embed: func(r corpus.Random, text string) string {
			return r.Pick(fill(r, html.EscapeString(innerMark+text), "<d>@</d>", `<d a="@"/>`),
				fill(r, strings.ReplaceAll(innerMark+text, "]]>", "]]]]><![CDATA[>"), "<d><![CDATA[@]]></d>"))
		},
		whole: func(parts []string) string { return "<r>" + strings.Join(parts, "<b/>") + "</r>" },
		read:  readXML,
	},
	CSS: {
		link: func(r corpus.Random, url string) string {
			return fill(r, url, "a{b:url(@)}", "a{b:URL( '@' )}", `a{b:image-set("@" 2x)}`, "/* See @. */")
		},
		embed: func(_ corpus.Random, text string) string {
			return "/*" + strings.ReplaceAll(strconv.Quote(innerMark+text), "*/", `*\x2f`) + "*/"
		},
		whole: joinLines,
		read:  readStyleSheet,
	},
	JSON: {
		link: func(r corpus.Random, url string) string {
			return fill(r, quoteJSON(r, fill(r, url, "@", "See @.\nNext")), "@", `{"a": @}`, "{@:[1]}")
		},
		embed: func(r corpus.Random, text string) string { return quoteJSON(r, innerMark+text) },
		whole: func(parts []string) string { return "[" + strings.Join(parts, ",\n") + "]" },
		read:  readJSON,
	},
}

func readHTML(text string) (values []string) {
	z := html.NewTokenizer(strings.NewReader(text))
	for inScript := false; z.Next() != html.ErrorToken; {
		token := z.Token()
		if inScript {
			values = append(values, readJSON(token.Data)...)
		} else {
			values = append(values, token.Data)
		}
		for _, a := range token.Attr {
			values = append(values, a.Key, a.Val)
		}
		inScript = token.Type == html.StartTagToken && token.Data == "script"
	}
	return values
}

func readXML(text string) (values []string) {
	for d := xml.NewDecoder(strings.NewReader(text)); ; {
		token, err := d.Token()
		switch token := token.(type) {
		case nil:
			return append(values, err.Error())
		case xml.StartElement:
			for _, a := range token.Attr {
				values = append(values, a.Name.Local, a.Value)
			}
			values = append(values, token.Name.Local, "")
		case xml.CharData:
			values[len(values)-1] += string(token)
		default:
			values = append(values, fmt.Sprintf("%s", token))
		}
	}
}

func readJSON(text string) (values []string) {
	for d := json.NewDecoder(strings.NewReader(text)); ; {
		token, err := d.Token()
		if err != nil {
			return append(values, fmt.Sprint(errors.Is(err, io.EOF)))
		}
		values = append(values, fmt.Sprint(token))
	}
}

func readStyleSheet(text string) (values []string) {
	lexer := css.NewLexer(parse.NewInputString(text))
	for kind, data := lexer.Next(); kind != css.ErrorToken; kind, data = lexer.Next() {
		value := string(data)
		if unquoted, err := strconv.Unquote(strings.Trim(value, "/*")); err == nil && kind == css.CommentToken {
			value = unquoted
		}
		values = append(values, kind.String(), value)
	}
	return values
}

// generate writes a document with the given links. The same seed gives the same document around other links.
func generate(seed uint64, outer, inner Format, isPair bool, urls []string) string {
	r := corpus.NewRandom(seed)
	var parts []string
	for _, url := range urls {
		parts = append(parts, twins[inner].link(r, url))
	}
	text := twins[inner].whole(parts)
	if isPair {
		return twins[outer].whole([]string{twins[outer].embed(r, text)})
	}
	return text
}

func meaningOf(text string, outer, inner Format) string {
	values := twins[outer].read(text)
	for i, value := range values {
		if text, ok := strings.CutPrefix(value, innerMark); ok {
			values[i] = strings.Join(twins[inner].read(text), "\n")
		}
	}
	return strings.Join(values, "\n")
}

var hostNumber = regexp.MustCompile(`//old(\d)`)

func TestAnIndependentParserReadsTheNewLinks(t *testing.T) {
	const nasty, escaped = "/ \"'()<>\\`${}|-/", "/%20%22%27%28%29%3C%3E%5C%60%24%7B%7D%7C-/"
	inPath := func(segment string) func(string) string {
		return func(url string) string { return strings.Replace(url, "/p/", segment, 1) }
	}
	changes := []struct{ made, read func(string) string }{
		{move, move}, {dropFragment, dropFragment}, {addParameter, addParameter}, {dropTrackers, dropTrackers}, {sortQuery, sortQuery},
		{inPath(nasty), inPath(escaped)}, {inPath("/é--/"), inPath("/é--/")},
	}
	r, total, leftTotal := corpus.NewRandom(31), 0, 0
	for range corpus.Size(5000) {
		outer, inner, seed := Format(r.IntN(len(twins))), Format(r.IntN(len(twins))), r.Uint64()
		isPair, change, urls := r.IntN(4) > 0, changes[r.IntN(len(changes))], make([]string, 3)
		if !isPair {
			outer = inner
		}
		for i := range urls {
			urls[i] = fmt.Sprintf("https://old%d.example/p/", i) + r.Pick("", "a_b", "é/c%20d", "e.html") +
				r.Pick("", "?z=1", "?utm_source=x", "?utm_source=x&id=2", "?z=1&copy=2&utm_medium=y") + r.Pick("", "", "#top")
		}
		text := generate(seed, outer, inner, isPair, urls)
		var found []string
		edited, left, err := rewrite(outer, strings.NewReader(text), Options{}, func(url string) string {
			found = append(found, hostNumber.FindStringSubmatch(url)[1])
			return change.made(url)
		})
		if strings.Join(found, "") != "012" || err != nil {
			t.Fatalf("%s: %s\nhas the links %s, %v", formatNames[outer], text, found, err)
		}
		for i := range urls {
			if total++; left[i] == nil {
				urls[i] = change.read(urls[i])
			} else {
				leftTotal++
			}
		}
		got, want := meaningOf(edited, outer, inner), meaningOf(generate(seed, outer, inner, isPair, urls), outer, inner)
		if got != want {
			t.Fatalf("%s in %s: %s\nbecame %s\nwhich means %q\n   and not %q", formatNames[inner], formatNames[outer], text, edited, got, want)
		}
	}
	if t.Logf("%d of %d links were left", leftTotal, total); leftTotal > total/20 {
		t.Error("that is too many")
	}
}
