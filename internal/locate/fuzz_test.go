package locate

import (
	"encoding/json"
	"io"
	"strings"
	"testing"

	"github.com/urlparse/urlparse/links"
)

// smallReads gives at most size bytes at a time.
type smallReads struct {
	io.Reader
	size int
}

func (r smallReads) Read(p []byte) (int, error) { return r.Reader.Read(p[:min(len(p), r.size)]) }

var fuzzedOptions = []Options{{}, {}, {Column: "a"}, {Column: "a", Search: true}, {Finder: links.Finder{BareHosts: true, Emails: true, Defanged: true}}}

// checkAnyText checks what holds for any input: the pieces are the document, however it arrives,
// the edits are in order, and what is well formed stays so.
func checkAnyText(t *testing.T, f Format, text, url string, choice uint8) {
	if f == Markdown {
		checkFastMarkdown(t, text)
	}
	o := fuzzedOptions[int(choice)%len(fuzzedOptions)]
	var joined strings.Builder
	hasFault := false
	err := eachPiece(f, smallReads{strings.NewReader(text), 1 + int(choice)}, o, func(p *Piece) {
		joined.WriteString(p.Text)
		hasFault = hasFault || p.Err != nil
		end := 0
		for _, l := range p.Links {
			if l.Start < end || l.End <= l.Start || l.End > len(p.Text) || l.URL == "" || l.from > l.Start || l.to < l.End || l.to > len(p.Text) {
				t.Fatalf("%q has the links %+v", p.Text, p.Links)
			}
			l.Attr("a")
			end = l.End
		}
		if p.ErrAt > len(p.Text) {
			t.Fatalf("%q has a fault at %d", p.Text, p.ErrAt)
		}
	})
	if err != nil {
		return
	}
	if joined.String() != text {
		t.Fatalf("the pieces of %q are %q", text, joined.String())
	}
	whole, inParts := listed(f, strings.NewReader(text), o), listed(f, smallReads{strings.NewReader(text), 1 + int(choice)}, o)
	// The name of a namespace may be in another piece, if a line or a tag ends after it.
	if whole != inParts && !hasFault && !strings.Contains(text, "xmlns") {
		t.Fatalf("%q has the links %q, but in small reads %q", text, whole, inParts)
	}
	for _, change := range []func(string) string{set(url), addParameter, dropFragment, sortQuery} {
		changed, _, _ := rewrite(f, strings.NewReader(text), o, change)
		if f == JSON && json.Valid([]byte(text)) && !json.Valid([]byte(changed)) || f == XML && isWellFormed(text) && !isWellFormed(changed) {
			t.Fatalf("%q became %q", text, changed)
		}
	}
}

func fuzz(f *testing.F, format Format, seeds ...string) {
	for i, seed := range append(seeds, "a://b/{{ c }}?d&amp;e=${f}\\u0026g#h s:5:\"a://b\"; \x1b[1mhttp://a[.]b/\n{\"a\":\"b:\\/\\/c\"}") {
		f.Add(seed, "http://b/?c d&e--", uint8(i))
	}
	f.Fuzz(func(t *testing.T, text, url string, choice uint8) { checkAnyText(t, format, text, url, choice) })
}

func FuzzText(f *testing.F) {
	fuzz(f, Text, `<a href="http://a/?b=["c"]."> xmlns="a://b" "a://b/" + c`)
}

func FuzzAsciiDoc(f *testing.F) { fuzz(f, AsciiDoc, "link:++http://a/b++[c] http://[::1]/.[d]") }

func FuzzMarkdown(f *testing.F) {
	fuzz(f, Markdown, "---\na: a://b\n---\n[a](<b c> 'd') ![e][f] **a://b\\_** <ab:c> `a://b`[^1]~~\n\n[f]: g\n> <a\n> href=b>\n\n- ```\n\ta://b")
}

func FuzzHTML(f *testing.F) {
	fuzz(f, HTML, `<base href=a><a srcset="b 1x" a='d://e&#38;' style="a:url(b)" srcdoc="<a ping=b>"><![CDATA[a://b]]><!-- c://d -->&fjlig;a://b</a>`,
		`<script><!--<script></script>a://b--></script><style>@import"a"</style><meta http-equiv=refresh content="1;url='a'"><title>a://b</title>`)
}

func FuzzXML(f *testing.F) {
	fuzz(f, XML, `<?xml-stylesheet href="a"?><!DOCTYPE a [<!ENTITY b "a://b a://c">]><a xml:base="c/" href="&b;">&b;/<![CDATA[d]]><!-- a://b -->e<style>a{b:url(c)}</style></a>`,
		`<a b="a://b?c"><![CDATA[a://b?c]]> <!-- a://b --> a://b?c</a>`)
}

func FuzzCSS(f *testing.F) {
	fuzz(f, CSS, `@import "a";@namespace url(b);c{d:image-set('e\26 ' 1x,url( f\) ))}/* a://b */`)
}

func FuzzJSON(f *testing.F) { fuzz(f, JSON, `[{"a://b":"b:\/\/c?d\u0026amp;e \"a://b\""},2]`) }
