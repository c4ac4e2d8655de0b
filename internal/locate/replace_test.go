package locate

import (
	"cmp"
	"errors"
	"slices"
	"strings"
	"testing"

	"github.com/urlparse/urlparse/links"
)

// These edits work on the text of a URL, as the command's do.

func move(url string) string { return strings.Replace(url, "//old", "//www.new", 1) }

func dropFragment(url string) string { return url[:index(url, 0, "#")] }

func addParameter(url string) string {
	end, separator := index(url, 0, "#"), "?"
	if strings.Contains(url[:end], "?") {
		separator = "&"
	}
	return url[:end] + separator + "v=2" + url[end:]
}

func editQuery(url string, edit func([]string) []string) string {
	end := index(url, 0, "#")
	start := index(url[:end], 0, "?")
	if start == end {
		return url
	}
	return url[:start] + strings.TrimSuffix("?"+strings.Join(edit(strings.Split(url[start+1:end], "&")), "&"), "?") + url[end:]
}

func dropTrackers(url string) string {
	return editQuery(url, func(all []string) []string {
		return slices.DeleteFunc(all, func(p string) bool { return strings.HasPrefix(p, "utm") })
	})
}

func sortQuery(url string) string {
	return editQuery(url, func(all []string) []string { return slices.Sorted(slices.Values(all)) })
}

func set(url string) func(string) string { return func(string) string { return url } }

type editCase struct {
	format Format
	text   string
	change func(string) string
	want   any // the new text, or the reason why the link is left
}

func expectEdits(t *testing.T, cases []editCase) {
	t.Helper()
	for _, c := range cases {
		got, left, err := rewrite(c.format, strings.NewReader(c.text), Options{}, c.change)
		want, isChanged := c.want.(string)
		reason, _ := c.want.(error)
		if !isChanged {
			want = c.text
		}
		if got != want || err != nil || !errors.Is(cmp.Or(left...), reason) {
			t.Errorf("%s %s:\n got %s, %v, %v\nwant %v", formatNames[c.format], c.text, got, left, err, c.want)
		}
	}
}

func TestLinksThatProgramsAndFormatsComplete(t *testing.T) {
	folded := "DESCRIPTION:Join us, as we do each week, at http://old/a?id=1&utm_source=ne"
	expectEdits(t, []editCase{
		{Text, `"http://old/?utm=%s&q=%s" % (a, b)`, dropTrackers, errPlaceholder},
		{Text, `"http://old/?utm={}&q={:d}&z".format(a, b)`, dropTrackers, errPlaceholder},
		{Text, `"http://old/?b=%s&a=%s&z" % (b, a)`, sortQuery, errPlaceholder},
		{Text, `"http://old/%s?utm={a}&q=%s&z"`, dropTrackers, `"http://old/%s?q=%s&z"`},
		{Text, "(\"http://old/?utm=x\"\n  + \"&p=2\")", dropTrackers, errOpenEnd},
		{Text, "('http://old/?utm=x'\r\n  '&p=2')", dropTrackers, errOpenEnd},
		{Text, "(\"http://old/?utm=x\"\n  + p)", move, "(\"http://www.new/?utm=x\"\n  + p)"},
		{Text, "- \"http://old/?utm=x\"\n  - \"/b\"", dropTrackers, "- \"http://old/\"\n  - \"/b\""},
		{Text, folded + "\r\n wsletter&b=2", dropTrackers, errOpenEnd},
		{Text, folded + "\n * more", dropTrackers, folded[:len(folded)-len("&utm_source=ne")] + "\n * more"},
		{Text, "http://old/?utm=x\n more", dropTrackers, "http://old/\n more"},
		{JSON, `["http://old/?utm=spring sale&id=3"]`, dropTrackers, errOpenEnd},
		{Markdown, "Read http://old/?utm=x...and more", dropTrackers, errEndInDoubt},
		{Markdown, "Read http://old/?utm=x(new) now", dropTrackers, errEndInDoubt},
		{Markdown, "Read http://old/?utm=(direct) now", dropTrackers, "Read http://old/ now"},
		{Text, "a http://old/?utm=x|http://old/b", dropTrackers, "a http://old/|http://old/b"},
		{HTML, `<a href="http://old/?u=*|UNSUB|*&amp;e=%%email%%">`, strings.NewReplacer("|", "%7C", "%", "%25").Replace, `<a href="http://old/?u=*|UNSUB|*&amp;e=%%email%%">`},
	})
}

func TestLayersKeepTheirSpelling(t *testing.T) {
	expectEdits(t, []editCase{
		{XML, `<d><![CDATA[<a href="http://a/?utm=x&amp;id=2">x</a>]]></d>`, dropTrackers, `<d><![CDATA[<a href="http://a/?id=2">x</a>]]></d>`},
		{XML, `<d>&lt;a href="http://a/?x"&gt;</d>`, addParameter, `<d>&lt;a href="http://a/?x&amp;amp;v=2"&gt;</d>`},
		{XML, `<d t="http://a/?x">http://a/?x</d>`, addParameter, `<d t="http://a/?x&amp;v=2">http://a/?x&amp;v=2</d>`},
		{XML, `<d><![CDATA[http://a/?x]]></d>`, addParameter, `<d><![CDATA[http://a/?x&v=2]]></d>`},
		{XML, `<d>a <![CDATA[ http://a/?x ]]> http://b/?x</d>`, addParameter, `<d>a <![CDATA[ http://a/?x&v=2 ]]> http://b/?x&amp;v=2</d>`},
		{XML, `<d>http://a/<![CDATA[?x]]></d>`, addParameter, errNotWrittenOut},
		{XML, `<!DOCTYPE l [<!ENTITY v "2">]><l>http://a/&v;/x?z</l>`, addParameter, `<!DOCTYPE l [<!ENTITY v "2">]><l>http://a/&v;/x?z&amp;v=2</l>`},
		{XML, `<!DOCTYPE l [<!ENTITY h "http://old">]><l>&h;/x</l>`, move, `<!DOCTYPE l [<!ENTITY h "http://old">]><l>http://www.new/x</l>`},
		{XML, `<l>http://a/&unknown;/x?z</l>`, addParameter, errUnknownEntity},
		{JSON, `{"b":"<a href=\"http://a/?utm=x&amp;id=2\">"}`, dropTrackers, `{"b":"<a href=\"http://a/?id=2\">"}`},
		{JSON, `["http:\/\/a\/\u00e9?b\u0026c"]`, set("http://a/é/ü?b&c&d"), `["http:\/\/a\/\u00e9\/\u00fc?b\u0026c\u0026d"]`},
		{HTML, `<!-- {"i":"https:\/\/old\/a.png"} -->`, move, `<!-- {"i":"https:\/\/www.new\/a.png"} -->`},
		{HTML, `<a href="?a&b"><a href='?a&#38;b'><a href=?a>`, addParameter, `<a href="?a&b&v=2"><a href='?a&#38;b&#38;v=2'><a href=?a&amp;v=2>`},
		{HTML, `<a href="?a&b">`, set("?a&b&copy"), `<a href="?a&b&amp;copy">`},
		{HTML, `<script>f("http://a/?x")</script><p style="a:url(b?x)">`, addParameter, `<script>f("http://a/?x&v=2")</script><p style="a:url(b?x&amp;v=2)">`},
		{HTML, `<iframe srcdoc="<a href='?x'>">`, addParameter, `<iframe srcdoc="<a href='?x&amp;amp;v=2'>">`},
		{HTML, `<a href="?b='&quot;&a">`, sortQuery, `<a href="?a&b='&quot;">`},
		{Text, `'http:\\/\\/a\\/b'`, set("http://a/b/c"), `'http:\\/\\/a\\/b\\/c'`},
		{Text, `"http://a/\xC3\xA9" x`, set("http://a/é/ü"), `"http://a/\xC3\xA9/\xC3\xBC" x`},
		{Text, `http://a/\\u00e9 x`, set("http://a/é/😀"), `http://a/\\u00e9/\\ud83d\\ude00 x`},
		{Text, "\x1b[36mhttp://\x1b[1mold\x1b[22m/?utm=\x1b[1mx\x1b[39m", func(u string) string { return move(dropTrackers(u)) }, "\x1b[36mhttp://\x1b[1mwww.new/\x1b[22m\x1b[1m\x1b[39m"},
		{Text, `<a href="http://a/?x"> <l>http://a/?x</l> <ann> http://a/?x <script>f("http://a/?x")</script>`, addParameter,
			`<a href="http://a/?x&amp;v=2"> <l>http://a/?x&amp;v=2</l> <ann> http://a/?x&v=2 <script>f("http://a/?x&v=2")</script>`},
		{Text, `<style>a{b:url(http://a/?x)}</style>`, addParameter, `<style>a{b:url(http://a/?x&v=2)}</style>`},
		{HTML, `<iframe srcdoc="&lt;a title=&quot;http://a/?x y&quot;>">`, addParameter, `<iframe srcdoc="&lt;a title=&quot;http://a/?x&amp;amp;v=2 y&quot;>">`},
		{Text, `http://a/?x`, set("http://a/?x&amp;y"), errCannotBeWritten},
		{Markdown, `[a](http://old/\(b\_?c) http://old/d\_e`, move, `[a](http://www.new/\(b\_?c) http://www.new/d\_e`},
		{Markdown, `[a](?b)`, set("?b&c&copy;"), `[a](?b&c&amp;copy;)`},
		{CSS, `a{b:url(c?z=\(\20 &a)}`, sortQuery, `a{b:url(c?a&z=\(\20 )}`},
	})
}

func TestOnlyWhatWasBareIsWrittenBare(t *testing.T) {
	if got := string(cssDialect(`a\(b'`)(nil, `('"\`)); got != `\('\"\\` {
		t.Errorf("got %s", got)
	}
}

func TestEnds(t *testing.T) {
	cases := []editCase{
		{Markdown, "**Get https://a/d?utm=x** today.", dropTrackers, "**Get https://a/d** today."},
		{Markdown, "**https://a/?utm=x**です", dropTrackers, errCannotBeWritten},
		{Text, "_Or http://a/?utm=x_ now", dropTrackers, errEndInDoubt},
		{Text, "Or http://a/?utm=x_ now", dropTrackers, "Or http://a/ now"},
		{Markdown, "At https://a/?utm=x[^1] now.", dropTrackers, "At https://a/[^1] now."},
		{Markdown, "[http://a/?utm=a,b](http://a/?utm=a,b)", dropTrackers, "[http://a/](http://a/)"},
		{Markdown, "At http://a/users/<name> now", addParameter, errOpenEnd},
		{Markdown, "At http://a/x<br>now", addParameter, "At http://a/x?v=2<br>now"},
		{AsciiDoc, "https://a/?utm=1,2[Our guide]", dropTrackers, "https://a/[Our guide]"},
		{HTML, `http://a/x<wbr>y`, addParameter, errOpenEnd},
		{Text, `sed s#http://a/#b#`, dropFragment, errOpenEnd},
		{Text, `curl http://a/#b&& c`, dropFragment, errEndInDoubt},
		{Text, `//http://a/#b`, dropFragment, `//http://a/`},
		{HTML, `http://a/x<b>y</b>`, addParameter, `http://a/x?v=2<b>y</b>`},
		{HTML, `<p>http://a/?utm=x—then</p>`, dropTrackers, errEndInDoubt},
		{HTML, `<a href="http://a/?utm=a,b">http://a/?utm=a,b</a>`, dropTrackers, `<a href="http://a/">http://a/</a>`},
		{JSON, `["http://a/?utm=a,b"]`, dropTrackers, `["http://a/"]`},
		{Text, `<a href="http://a/?utm=a,b"> <http://a/?utm=a,b> [a](http://a/?utm=a,b)`, dropTrackers, `<a href="http://a/"> <http://a/> [a](http://a/)`},
		{Text, `url(http://a/?utm=a,b) url("http://a/?utm=a,b")`, dropTrackers, `url(http://a/) url("http://a/")`},
		{Text, `"http://a/b/?" + c`, set("http://a/b/#"), errOpenEnd},
		{Text, `<a href="http://a/my file">`, addParameter, errOpenEnd},
		{Text, "http://a/?utm=a,b&c=d,e", dropTrackers, "http://a/?c=d,e"},
		{Text, "http://a/a,b/東京?utm=x", dropTrackers, "http://a/a,b/東京"},
		{Text, "http://a/東京 http://[::1]", addParameter, "http://a/東京?v=2 http://[::1]?v=2"},
		{Text, "https://urldefense.com/v3/__http://a/__;Iw!!b$ x", set("http://a/"), "http://a/ x"},
		{Text, `get("http://a/?id=" + id)`, set("http://a/?v=2&id="), `get("http://a/?v=2&id=" + id)`},
		{Text, `get("http://a/?utm=x&" + q)`, dropTrackers, errOpenEnd},
		{Text, "http://a,then", addParameter, errRunsOn},
		{Text, "See http://a/Inc.#b now", dropFragment, "See http://a/Inc%2E now"},
		{Text, "See http://a/(b#c) now", set("http://a/b]c"), errRunsOn},
		{Text, "See http://a/ now", set("[gone]"), "See [gone] now"},
		{Text, "See http://a/ now", set("http://a/?"), "See http://a/? now"},
	}
	for _, end := range []string{"**b", "~~b", "'s", "[b]", "{b}", "$b", "|b", ";b", ",b", "—then", "了解", "です", "ไทย"} {
		text := "Go to http://old/?utm=x" + end + " now"
		cases = append(cases, editCase{Text, text, dropTrackers, errEndInDoubt}, editCase{Text, text, addParameter, errEndInDoubt}, editCase{Text, text, move, move(text)})
	}
	for _, text := range []string{
		`"http://old/?id=" + id`, `'http://old/a/' + id`, `"http://old" . $path`, "http://old:$port/", "http://old:${port}", "http://old/<name>", "http://old.${domain}",
		"http://old{{ path }}", "http://old/?a=<%= b %>", `'http://old/it\'s'`, `http://old/a\d`, `http://old/?q="a"`,
		`"http://old:" + port`, `"http://old/a?" + query`, "`http://old:`", `const a = "http://old/?body=";`,
		`"http://old/a".concat(b)`, `/http:\/\/a\/b/.test(u)`,
	} {
		cases = append(cases, editCase{Text, text, addParameter, errOpenEnd}, editCase{Text, text, move, move(text)})
	}
	expectEdits(t, cases)
}

func TestPlaceholders(t *testing.T) {
	normalize := strings.NewReplacer("{", "%7B", "}", "%7d", " ", "%20", "%", "%25", "'", "%27").Replace
	expectEdits(t, []editCase{
		{Markdown, "See http://a/a?utm={{ page.src }}&id=2 now.", dropTrackers, "See http://a/a?id=2 now."},
		{Text, "curl http://old/u/${ID}/{a}/%s/{{ b }}/x", func(u string) string { return move(normalize(u)) }, "curl http://www.new/u/${ID}/{a}/%s/{{ b }}/x"},
		{Text, "http://a/?z=${a}&b=1", sortQuery, "http://a/?b=1&z=${a}"},
		{Text, "http://a/${ID}/x", strings.ToLower, errPlaceholder},
		{Text, "http://a/${ID}/x", set("http://a/${x}/x"), errPlaceholder},
		{HTML, `<a href="{{ site }}/a?utm={{ b }}">`, dropTrackers, `<a href="{{ site }}/a">`},
		{HTML, `<a href="/a?z={{ f('b') }}&a">`, sortQuery, `<a href="/a?a&z={{ f('b') }}">`},
		{HTML, `<a href="/a?utm=b&c={% url 'd' %}">`, dropTrackers, `<a href="/a?c={% url 'd' %}">`},
		{HTML, `<a href="/a/{{ url_for("b") }}">`, addParameter, errPlaceholder},
		{HTML, `<a href="//old/{{ url_for("b") }}">`, move, `<a href="//www.new/{{ url_for("b") }}">`},
		{Text, `http://a/${b ? "c" : "d"}/e#f`, addParameter, errPlaceholder},
		{HTML, `<a href="/a{% if b %}?utm=c{% endif %}">`, dropTrackers, errPlaceholder},
		{HTML, `<a href="/{{ a#b }}">`, dropFragment, errPlaceholder},
		{Text, `"http://a/#{b c}/d"`, dropFragment, errPlaceholder},
		{Text, `"http://a/#{b}/d"`, addParameter, errPlaceholder},
		{Text, "http://old/%NAME%/a", func(u string) string { return move(normalize(u)) }, "http://www.new/%NAME%/a"},
		{HTML, `<a href="{{ url }}">`, addParameter, errPlaceholder},
		{HTML, `<a href="/<?php echo $a ?>">`, addParameter, errPlaceholder},
		{HTML, `<a href="/%7Ba%7D?utm={a}">`, dropTrackers, errPlaceholder},
		{HTML, `<a href="/{a}/%7Ba%7D">`, addParameter, `<a href="/{a}/%7Ba%7D?v=2">`},
		{HTML, `<a href="/` + strings.Repeat("{a}", maxPlaceholders+1) + `">`, addParameter, errPlaceholder},
	})
}

func TestStatedLengths(t *testing.T) {
	for indent := range 130 {
		blanks := strings.Repeat(" ", indent)
		expectEdits(t, []editCase{{Text, blanks + `s:12:"http://old/a";`, move, blanks + `s:16:"http://www.new/a";`}})
	}
	expectEdits(t, []editCase{
		{Text, `('a:1:{s:4:"logo";s:12:"http://old/a";}');`, move, `('a:1:{s:4:"logo";s:16:"http://www.new/a";}');`},
		{Text, `'s:12:\"http://old/a\";s:12:\"http://old/b\";' http://old/`, move, `'s:16:\"http://www.new/a\";s:16:\"http://www.new/b\";' http://www.new/`},
		{Text, `s:12:""http://old/a"";`, move, `s:16:""http://www.new/a"";`},
		{JSON, `["s:12:\"http:\/\/old\/a\";"]`, move, `["s:16:\"http:\/\/www.new\/a\";"]`},
		{XML, `<a>s:11:&quot;http://a/?b&quot;;</a>`, addParameter, `<a>s:15:&quot;http://a/?b&amp;v=2&quot;;</a>`},
		{Text, `s:22:"<a href="http://old/">";`, move, errCounted},
		{Text, "s:19:\"a\";b\n http://old/ c\";", move, errCounted},
		{Text, `s:20:"s:12:"http://old/a";";`, move, errCounted},
		{Text, `s:99:"http://old/a";`, move, errCounted},
		{Text, `s:14:"a http://old/a";`, set("http://new/a"), `s:14:"a http://new/a";`},
		{Text, `As s:1:"a" shows, a string has its length before it: http://old/`, move, `As s:1:"a" shows, a string has its length before it: http://www.new/`},
		{XML, `<a>s:17:"a http://a/?b&amp;c=12";</a>`, set("http://a/?bxxxxxc=12"), errCounted},
		{Text, `a://old/.s:7:"a://old";`, move, errCounted},
		{Text, `s:12:\x22http://old/a\x22;`, move, `s:16:\x22http://www.new/a\x22;`},
		{Text, `status:200:"http://old/"`, move, `status:200:"http://www.new/"`},
	})
}

func TestNewTextStaysText(t *testing.T) {
	const all, escaped = "http://a/ \"'()<>\\`${}|\n\u00a0\xffé", "http://a/%20%22%27%28%29%3C%3E%5C%60%24%7B%7D%7C%0A%C2%A0%FFé"
	var cases []editCase
	for f, text := range []string{"`U`", "[a](U) <U> U", "U[a]", `<a href=U onclick="go('U')">U</a>`, `<a b="U"><![CDATA[U]]></a>`, "a{b:url(U)}", `["U"]`} {
		cases = append(cases, editCase{Format(f), strings.ReplaceAll(text, "U", "http://a/x"), set(all), strings.ReplaceAll(text, "U", escaped)})
	}
	expectEdits(t, append(cases, []editCase{
		{Text, "http://a/Hoe_(tool)", strings.ToLower, "http://a/hoe_(tool)"},
		{Text, "http://a/Hoe_(tool)", set("http://a/Hoe_(tool)/(b)"), "http://a/Hoe_(tool)/%28b%29"},
		{Text, "/* http://a/ */", set("http://a/*/b"), "/* http://a/%2A/b */"},
		{Markdown, "http://a/ x", set("http://[::1]/*a*[b]"), "http://[::1]/%2Aa%2A%5Bb%5D x"},
		{AsciiDoc, "http://a/[x]", set("http://a/?b[]=1"), "http://a/?b%5B%5D=1[x]"},
		{XML, "<r><!-- http://a/ --></r>", set("http://xn--bcher-kva.example/"), errHyphens},
		{XML, "<r><!--http://a/--></r>", set("http://a/b-"), errHyphens},
		{Text, "http://a/(b)", set("http://a/(c)/(d)"), "http://a/(c)/%28d%29"},
		{HTML, "<!-- <http://a/> -->", set("http://a/--"), errRunsOn},
		{HTML, "<a href=?utm id=a>", dropTrackers, `<a href="" id=a>`},
		{HTML, `<img srcset="a 1x">`, set("b,"), errCannotBeWritten},
		{Markdown, `[a](?utm "b")`, dropTrackers, `[a](<> "b")`},
		{Markdown, `[a](/b(c#d))`, dropFragment, errCannotBeWritten},
		{Markdown, `[a](<b c(#d>)`, dropFragment, `[a](<b c(>)`},
		{Markdown, `<http://a/>`, set("/b"), errCannotBeWritten},
		{Markdown, `<ann@example.com>`, addParameter, errNotWrittenOut},
	}...))
	got, left, _ := rewrite(Text, strings.NewReader("main.py"), Options{Finder: links.Finder{BareHosts: true}}, addParameter)
	if got != "main.py" || !errors.Is(left[0], errNotWrittenOut) {
		t.Errorf("a bare host became %q, %v", got, left)
	}
}
