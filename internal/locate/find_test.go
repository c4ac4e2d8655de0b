package locate

import (
	"fmt"
	"html"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/urlparse/urlparse/links"
)

type findCase struct{ text, want string }

func expectAll(t *testing.T, f Format, cases []findCase) {
	t.Helper()
	for _, c := range cases {
		expect(t, f, Options{}, c.text, c.want)
	}
}

func TestLinksThatASearchWouldMiss(t *testing.T) {
	expect(t, Text, Options{}, "src https://*.a.example https://api-${ENV}.a.example/x, https://{{ e }}.a.example/ https://${HOST}/a.b.c",
		"https://*.a.example https://api-${ENV}.a.example/x https://{{ e }}.a.example/")
	expect(t, HTML, Options{}, `<img data-src="//a.example/a.png" data-path="//a/b" title="//a.example is ours">`, "//a.example/a.png")
	expect(t, XML, Options{}, "<a><url><loc> http://a/My File </loc></url><url><loc>/b</loc></url><loc>Paris</loc></a>", "http://a/My File /b")
}

func TestText(t *testing.T) {
	expectAll(t, Text, []findCase{
		{"None here.\nSee http://a/(x), or [b](http://b/?x=1&amp;y=2).\n", "http://a/(x) http://b/?x=1&y=2"},
		{"a\nhttp://a/\rhttp://b/\r\n", "http://a/ http://b/"},
		{`{"m":"GET http:\/\/c\/?x=1\u0026y=2 failed","http://d/":" http://e/f. "}` + "\r\n", "http://c/?x=1&y=2 http://d/ http://e/f."},
		{`{"m":"http://f/?x=1\u0026y=2"`, "http://f/?x=1&y=2"},
		{`web | http://h/ {"m":"http://i/?x\u0026y."}`, "http://h/ http://i/?x&y."},
		{`{"a": http://a/x, "b": "http://b/."}`, "http://a/x http://b/"},
		{`{ "a": "{\"b\":\"http:\\\/\\\/b\\\/.\"}" }`, "http://b/."},
		{`He said "http://a/x."`, "http://a/x"},
		{`<a href="http://a/x."> <img src="http://a/(x">`, "http://a/x. http://a/(x"},
		{"http://g/?x=1&amp;y=2&z http://g/?x&amp;amp;y&copy=1&raquo;", "http://g/?x=1&y=2&z http://g/?x&y&copy=1"},
		{`'http:\\/\\/a\\/b' http:&#x2F;&#x2F;c http://d/e\_f http://g\.example/\?h\=1`, "http://a/b http://c http://d/e_f http://g.example/?h=1"},
		{`failed\ns3://a/b\nnext C:\ftp://c/`, "s3://a/b ftp://c/"},
		{"Local: \x1b[36mhttp://localhost:\x1b[1m4321\x1b[22m/\x1b[39m\nhttp:\x1b[0m//b/", "http://localhost:4321/ http://b/"},
		{`"GET / HTTP/1.1" 200 5 "https://r.example/caf\xC3\xA9?a=1" "A/1"`, "https://r.example/café?a=1"},
		{"Deployed: <https://ci.example/run/42|build 42>", "https://ci.example/run/42"},
		{"│Review https://git.example/pull/58│", "https://git.example/pull/58"},
		{`fetching https://a/find?tags=["red","blue"]&page=2 now`, `https://a/find?tags=["red","blue"]&page=2`},
		{`See http://a/{{ x | y: "z" }}/b?c={% d %}&e=${f + 1}. 'http://b/{{ x }}',1 {{ "http://c/" }}`,
			`http://a/{{ x | y: "z" }}/b?c={% d %}&e=${f + 1} http://b/{{ x }} http://c/`},
		{"hxxp[:]//a[.]example/x\nhttps://b[.]example/y", "hxxp[:]//a[.]example/x https://b[.]example/y"},
	})
	expect(t, Text, Options{Finder: links.Finder{BareHosts: true, Emails: true}}, "a\nexample.com/a\\u0026b\nann@example.com", "https://example.com/a&b mailto:ann@example.com")
	expect(t, Text, Options{Finder: links.Finder{BareHosts: true, Defanged: true}}, "a.com/{{ b }}/c hxxp://d/{{ e }}", "https://a.com/{{ b }}/c http://d/{{ e }}")
	expect(t, Text, Options{Finder: links.Finder{Defanged: true}}, "hXXp[:]//192.0.2[.]7/z.", "http://192.0.2.7/z")
}

func TestNamespacesAreNoLinks(t *testing.T) {
	for _, text := range []string{
		`xmlns="http://n/"`, `xmlns:a = 'http://n/'`, `xmlns=http://n/`, `targetNamespace=\"http://n/\"`, `\nxmlns=&quot;http://n/&quot;`,
		`{"xmlns": "http://n/"}`, `xmlns: http://n/`, `set("xmlns:a", "http://n/")`, `xmlns=\u0022http://n/`, `xsi:schemaLocation="http://n/`,
		`f("http://www.w3.org/2000/svg")`, `http://www.w3.org/1999/xhtml http://www.w3.org/1999/xlink`, `http://www.w3.org/1998/Math/MathML`,
		`http://www.w3.org/XML/1998/namespace`, `%27http://www.w3.org/2000/svg%27%3E`, `<!DOCTYPE a PUBLIC "-//A//EN" "http://n/a.dtd">`,
	} {
		expect(t, Text, Options{}, text, "")
	}
	expectAll(t, Text, []findCase{{"For xmlns, http://a/ and xmlns http://b/ http://www.w3.org/2000/svg/a", "http://a/ http://b/ http://www.w3.org/2000/svg/a"}})
	expectAll(t, JSON, []findCase{{"{\"@xmlns\":\n \"http://n/\", \"a\": \"http://a/\"}", "http://a/"}})
	expectAll(t, XML, []findCase{{`<s xmlns:t="http://n/" targetNamespace="http://n/"><!-- http://a/ --></s>`, "http://a/"}})
	expectAll(t, XML, []findCase{{`<r><t rdf:resource="http://purl.org/dc/dcmitype/StillImage"/><li rdf:resource="http://a/"/></r>`, "http://a/"}})
	expectAll(t, CSS, []findCase{{`@namespace a url(http://n/); @namespace "http://n/"; a{b:url(c)}`, "c"}})
	expect(t, XML, Options{Column: "xmlns"}, `<a xmlns="http://n/"/>`, "http://n/")
}

func TestAsciiDoc(t *testing.T) {
	expectAll(t, AsciiDoc, []findCase{
		{"Read https://a/setup[Setup] or https://a/faq#a[the https://b/ answers].\n", "https://a/setup https://a/faq#a https://b/"},
		{"link:++https://a/b_c++[x] https://a/Inc.[y] http://[::1]/a[z] https://b[.]example/ https://c/.[", "https://a/b_c https://a/Inc. http://[::1]/a https://b[.]example/ https://c/."},
		{"[[a]]\n[source]\nhttps://a/.\n[b]", "https://a/"},
	})
}

func TestJSON(t *testing.T) {
	const invalid = "(the JSON is not valid from here on"
	expectAll(t, JSON, []findCase{
		{`{"log": [{"url": "http:\/\/a\/x.", "note": "See http://b/.\nOr"}, {"http://c/": "/d"}]}`, "http://a/x. http://b/ http://c/"},
		{"\uFEFF[\"http://a/\"]\n{\"a\":\n\"http://b/\\udcff\"} 1", "http://a/ http://b/\xff"},
		{`{"a":"<a href=\"http://a/?b&amp;c\">"}`, "http://a/?b&c"},
		{"", ""},
		{"{\"a\":\"a://x\",\n\"b\":\n oops, \"c\":\"a://y\"}\n", "a://x " + invalid + ")"},
		{"[\"a://x\",\n]", "a://x " + invalid + ": it has a comma after the last item)"},
		{"[\"a://x\"]\nDone.", "a://x " + invalid + ": other text follows its end)"},
		{"[// a\n]", invalid + ": it has a comment)"},
		{"[\"a://x\",\n\"a://y", "a://x (the JSON ends too early)"},
		{"[\"a://x\"", "a://x (the JSON ends too early)"},
		{`["a://x",` + strings.Repeat("[", maxJSONDepth), "a://x (stop: the JSON is nested more than 1,000 deep)"},
	})
	if got := listed(JSON, strings.NewReader("[NaN]"), Options{}); !strings.Contains(got, "it has NaN") {
		t.Errorf("NaN gives %s", got)
	}
}

func TestHTML(t *testing.T) {
	expectAll(t, HTML, []findCase{
		{`<!DOCTYPE html PUBLIC "-//W3C//DTD" "http://w3/dtd"><html xmlns="http://w3/ns" xmlns:x='http://w3/x'>`, ""},
		{`<A HREF = " ../a?b&amp;c&copy=1&#x26;d " title="See http://t/.">http://e/&lt;x</a>`, "../a?b&c&copy=1&d http://t/ http://e/"},
		{`<a href="?a&amp;amp;b">`, "?a&amp;b"},
		{`<img srcset="a,b.png 1x,c.png, d.png 2x" src=e.png alt=""><form action=/f><x action=no href="">`, "a,b.png c.png d.png e.png /f"},
		{`<img srcset="a.png&#x20;1x,&#x20;b.png&#x20;2x, {{ a }}/c.png 3x">`, "a.png b.png {{ a }}/c.png"},
		{`<script>u = "http:\/\/s\/?a\u0026b"; t = "<a href=no>"</script><!--http://c/--><!--><a href=d><!-- --!><a href=e>`, "http://s/?a&b http://c/ d e"},
		{`<script><!-- w("<script></script><a href=no>") --></script ><a href=a>`, "a"},
		{`<title><a href=no></title><textarea><a href=no></TEXTAREA><script/><a href=a>`, "a"},
		{`<noscript><a href=/n></noscript><![CDATA[ http://d/?a&amp;b. ]]><meta content="http://m/.">`, "/n http://d/?a&b. http://m/."},
		{`<p>http://a/x.</p><td>http://b/x.</td> 1 < 2 http://c/ <`, "http://a/x http://b/x. http://c/"},
		{`<a href="http://unfinished/`, "http://unfinished/"},
		{`<style>@import "a"; b{c:url(d&amp;)}</style><p style="e:url(&quot;f g&quot;)">`, "a d&amp; f g"},
		{`<meta http-equiv="Refresh" content="3;URL=/a"><meta content="0; url = '/b' c" http-equiv=refresh><meta http-equiv=refresh content=5>`, "/a /b"},
		{`<iframe srcdoc="<a href=&quot;a?b&amp;amp;c&quot;>http://d/</a>">`, "a?b&c http://d/"},
	})
}

// The list is that of the attributes whose values are URLs in the HTML Standard's index, and the obsolete ones that browsers still load.
func TestURLAttributes(t *testing.T) {
	for name, elements := range map[string]string{
		"action": "form", "cite": "blockquote del ins q", "data": "object", "formaction": "button input", "href": "a area base link",
		"imagesrcset": "link", "itemid": "div", "ping": "a area", "poster": "video", "src": "audio embed iframe img input script source track video",
		"srcset": "img source", "background": "body table tr td th", "longdesc": "img", "manifest": "html", "xlink:href": "use",
	} {
		for element := range strings.FieldsSeq(elements) {
			found := linksOf(HTML, fmt.Sprintf(`<%s %s="b">`, strings.ToUpper(element), strings.ToUpper(name)))
			if len(found) != 1 || found[0].URL != "b" || found[0].Element != element || found[0].Attribute != name || !found[0].IsReference {
				t.Errorf("%s of %s: got %+v", name, element, found)
			}
		}
	}
	// These hold absolute URLs only, or other things too.
	expectAll(t, HTML, []findCase{{`<p itemtype="http://a/ http://b/" itemprop="c http://d/"><input type=url value="http://e/"><img usemap="#f">`, "http://a/ http://b/ http://d/ http://e/"}})
}

func TestXML(t *testing.T) {
	const cut = "(the XML ends too early)"
	expectAll(t, XML, []findCase{
		{`<?xml version="1.0"?><?xml-stylesheet href="a.xsl"?><?p http://p/?><r xsi:schemaLocation="http://n/ s.xsd"/>`, "a.xsl http://p/ s.xsd"},
		{`<r><title/><script><_a href="b"/></script><адрес src='c'>http://d/.</адрес></r>`, "b c http://d/."},
		{"<l>\n <![CDATA[http://a/b.]]>\n</l>", "http://a/b."},
		{`<l>http://a.<!-- http://no/ -->example/<![CDATA[?b&c]]>&amp;d</l>`, "http://a.example/?b&c&d"},
		{`<l><!-- http://a/ --> http://b/ <!--http://c/--> <![CDATA[ http://d/ ]]></l>`, "http://a/ http://b/ http://c/ http://d/"},
		{`<!DOCTYPE l SYSTEM "http://dtd/" [<!-- it's <!ENTITY v "1"> --><!ENTITY v "2>"><!ENTITY h 'http://a/&#x41;'><!ENTITY b "&h;/b">]><l a="&b;">&h;/c</l>`, "http://a/A/b http://a/A/c"},
		{`<d>&lt;a href="http://a/?b&amp;amp;c"&gt;<br></d>`, "http://a/?b&c"},
		{`<svg><style>a{b:url(c)}</style><g style="d:url(e)"/></svg>`, "c e"},
		{`<u><loc>http://a/</loc><loc>http://a.exam`, "http://a/ " + cut},
		{`<u><loc>http://a/</loc>`, "http://a/ " + cut},
		{`<u/><a href="http://a.exam`, cut},
		{`<u/><!-- a`, cut},
		{strings.Repeat("<a>", maxXMLDepth+1), "(stop: " + errXMLDepth.Error() + ")"},
	})
}

func TestColumn(t *testing.T) {
	const sitemap = "<urlset><url><title/><loc>\n http://a/?b&amp;c\n</loc><image:loc>http://i/</image:loc></url><url><loc><![CDATA[/d]]><!-- http://c/ --></loc></url></urlset>"
	expect(t, XML, Options{Column: "loc"}, sitemap, "http://a/?b&c /d")
	expect(t, XML, Options{Column: "url", Search: true}, sitemap, "http://a/?b&c http://i/")
	expect(t, XML, Options{Column: "link"}, "<rss><link>http://a/</link>b</rss>", "http://a/")
	expect(t, XML, Options{Column: "_url"}, "<r><_url>a</_url><адрес>b</адрес></r>", "a")
	const page = `<link href=a>b<a data-to='c' HREF=d title="see http://e/." style="f:url(g)"><li>h <b>i</b><!-- http://j/ --></li>k`
	for column, want := range map[string]string{"link": "", "data-to": "c", "href": "a d", "title": "see http://e/.", "style": "f:url(g)", "li": "h i"} {
		expect(t, HTML, Options{Column: column}, page, want)
	}
	for column, want := range map[string]string{"data-to": "", "href": "a d", "title": "http://e/", "style": "g"} {
		expect(t, HTML, Options{Column: column, Search: true}, page, want)
	}
	for _, f := range []Format{HTML, XML} {
		for column, want := range map[string]bool{"a": true, "b": true, "c": false} {
			got := false
			_ = eachPiece(f, strings.NewReader(`<a b="">`+" </a>"), Options{Column: column}, func(p *Piece) { got = got || p.HasColumn })
			if got != want {
				t.Errorf("%s has the column %s: got %t", formatNames[f], column, got)
			}
		}
	}
}

func TestCSS(t *testing.T) {
	expectAll(t, CSS, []findCase{
		{"@import \"base.css\";\n.a{background:URL( img/a\\(1\\).png ) /* url(no.png) */}\n", "base.css img/a(1).png"},
		{`@IMPORT url('a') supports(b:"no"); c{content:"url(no)";d:url("e\"\26 f\` + "\n" + `g");h:url();i:url("")}`, `a e"&fg`},
		{`a{b:image-set("c" 1x type("no"), url(d) 2x) "no"} /* http://e/ */ f[g="http://h/"]{i:url(j`, "c d http://e/ http://h/ j"},
	})
}

func TestMarkdown(t *testing.T) {
	expectAll(t, Markdown, []findCase{
		{"See [a](../guide.md#top), ![b](<my pic.png> \"t\") and [c][r].\n\n[r]: /ref?a=1&amp;b=2\n", "../guide.md#top my pic.png /ref?a=1&b=2"},
		{`[it](https://a/Hoe_\(tool\)) [![b](c "http://t/")](d) []() [no] (x) \[no](x)`, "https://a/Hoe_(tool) c http://t/ d"},
		{`<https://a/b\_c&amp;> <ann@example.com> [http://l/](http://d/)`, `https://a/b\_c&amp; mailto:ann@example.com http://l/ http://d/`},
		{"**Get https://a/d?x** _or https://b/c_d_ ~~or https://c/~~ https://d/__init__.py ***https://e/***x https://f/a\\_b", "https://a/d?x https://b/c_d https://c/ https://d/__init__.py https://e/ https://f/a_b"},
		{"At https://a/?x[^1] now.\n\n[^1]: Word\n\n[^2]: https://b/.", "https://a/?x https://b/"},
		{"`[no](x) http://a/*b*`\n\n```\n[no](x) <a href=no>\nhttp://b/\n```\n\n    http://c/", "http://a/*b* http://b/ http://c/"},
		{"a <img src=b> c\n\n> <div><a\n> href=\"d\">http://e/\n\n<X src={f} href={\"http://g/\"} />", "b d http://e/ http://g/"},
		{"---\nurl: http://a/\nb: '[no](x)'\n---\n[c](d)", "http://a/ d"},
		{"\uFEFF[a]: b\n\n---\n[c](d)\n---\n", "b d"},
	})
}

func TestWhereALinkStands(t *testing.T) {
	for _, c := range []struct {
		format     Format
		text, want string // each link's element, attribute, base and "rel" or "title"
	}{
		{HTML, `<link href=a><base href=" /v/ "><base href=/w/><A rel="b&amp;c" href=d>http://e/<meta content="http://f/">`, "link.href() base.href() base.href(/v/) a.href(/v/)b&c .(/v/) meta.content(/v/)"},
		{HTML, `<base href="javascript://x/"><a href=a>`, "base.href() a.href()"},
		{HTML, `<iframe rel=no srcdoc="<img rel='&amp;amp;' src=a>">`, "img.src()&"},
		{XML, `<f xml:base="http://b/x/"><e xml:base="../y/"><L href="a" rel="r"/></e><l href="a"/><loc>http://a/</loc><p>See http://a/</p></f>`, "f.xml:base() L.href(http://b/y/)r l.href(http://b/x/) loc.(http://b/x/) .(http://b/x/)"},
		{XML, `<f xml:base="../x/i"><e xml:base="y/"><l xml:base="" href="a"/></e></f>`, "l.href(../x/y/)"},
		{Markdown, "[a](b 'c\\'d') ![e][f] <a:b> <ab:c> http://g/\n\n[f]: h\n[i]: j", "a.href()c'd a.href() .() img.src() a.href()"},
	} {
		var got []string
		for _, l := range linksOf(c.format, c.text) {
			rel, _ := l.Attr("rel")
			title, _ := l.Attr("title")
			got = append(got, fmt.Sprintf("%s.%s(%s)%s", l.Element, l.Attribute, l.Base, rel+title))
		}
		if strings.Join(got, " ") != c.want {
			t.Errorf("%q:\n got %s\nwant %s", c.text, strings.Join(got, " "), c.want)
		}
	}
}

func TestALinkKeepsItsTagInASrcdoc(t *testing.T) {
	const other = `<p title="&lt;is decoded into the same memory>">`
	found := linksOf(HTML, other+`<iframe srcdoc="&lt;a rel=b href=c>">`+other)
	if rel, _ := found[0].Attr("rel"); rel != "b" || found[0].Element != "a" {
		t.Errorf("got %+v", found)
	}
}

func TestVeryDeepLayersAreReadAsText(t *testing.T) {
	page, line := `<a href="http://old/a">`, "http://old/a"
	for range 10 {
		page, line = `<iframe srcdoc="`+html.EscapeString(page)+`">`, `{"a":`+strconv.Quote(line)+"}"
	}
	for f, text := range map[Format]string{HTML: page, Text: line} {
		got, _, err := rewrite(f, strings.NewReader(text), Options{}, move)
		if depth := len(slices.Collect(linksOf(f, text)[0].layers.outermostFirst())); got != move(text) || depth > maxDepth+1 || err != nil {
			t.Errorf("%s: got %.100s through %d layers, %v", formatNames[f], got, depth, err)
		}
	}
}

func TestFormats(t *testing.T) {
	for name, want := range map[string]Format{"a/b.MD": Markdown, "a.mdx": Markdown, "a.adoc": AsciiDoc, "a.htm": HTML, "a.xsd": XML, "a.css": CSS, "a.har": JSON, "a.txt": Text, "a.log": Text, "md": Text} {
		if got, ok := FormatOfName(name); got != want || ok != (want != Text) {
			t.Errorf("%s: got %s, %t", name, formatNames[got], ok)
		}
	}
	for head, want := range map[string]Format{"\uFEFF\n<!DOCTYPE html>": HTML, "<html>": HTML, "<?xml ": XML, "<!DOCTYPE l [": XML, "<rss>": XML, "<date>,<url>": Text, "": Text} {
		if got, ok := FormatOfStart(head); got != want || ok != (want != Text) {
			t.Errorf("%q: got %s, %t", head, formatNames[got], ok)
		}
	}
}

func TestCells(t *testing.T) {
	for text, want := range map[string]string{
		" http://a/x. ": "http://a/x. true", "http://a/?b,c": "http://a/?b,c true", "See http://a/x.": "http://a/x false",
		"http://a/x. Then": "http://a/x false", `http://a/x"`: "http://a/x false", `http://a/?b&amp;c.`: "http://a/?b&c. true",
	} {
		found := AppendCell(nil, text, &Options{})
		if len(found) != 1 || fmt.Sprint(found[0].URL, " ", found[0].isSure) != want {
			t.Errorf("%q: got %+v, want %s", text, found, want)
		}
	}
}
