package links_test

import (
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/urlparse/urlparse/links"
)

var (
	everything = links.Finder{BareHosts: true, Emails: true}
	unmark     = strings.NewReplacer("⸠", "", "⸡", "")
)

// expectLinks checks that f finds what stands between ⸠ and ⸡, and nothing else.
func expectLinks(t *testing.T, f links.Finder, marked ...string) {
	t.Helper()
	for _, want := range marked {
		text := unmark.Replace(want)
		got := f.Replace(text, func(link links.Link) string { return "⸠" + text[link.Start:link.End] + "⸡" })
		if got != want {
			t.Errorf("%+v:\n got %q\nwant %q", f, got, want)
		}
	}
}

func sharedCases(tb testing.TB) []string {
	file, err := os.ReadFile("testdata/links.txt")
	if err != nil {
		tb.Fatal(err)
	}
	return caseLines(file)
}

func TestCases(t *testing.T) {
	expectLinks(t, links.Finder{}, sharedCases(t)...)
}

func TestSchemes(t *testing.T) {
	expectLinks(t, links.Finder{},
		`a\n⸠s3://b⸡\t⸠ftp://c⸡\u003c⸠redis://d⸡\x3c⸠ws://e⸡`, `\⸠file:///a⸡ \⸠ftp://a⸡ \⸠udp://a⸡ \⸠xmpp://a⸡ \n://a`,
		"u%3D⸠ftp://a⸡ 5%⸠s3://b⸡", "\x1b[1;32m⸠s3://a⸡\x1b[0m \x1b[m⸠s3://b⸡ [⸠mysql://c⸡] a;⸠mysql://d⸡",
		"+⸠https://a.example⸡ 1.⸠ftp://b⸡ x⸠HTTP://c⸡ ⸠svn+http://d⸡ ⸠com.example.app://e⸡ 12://f",
		`\://a`, "a:// a://. a://) ⸠a://b⸡ ⸠a:///⸡", "http://⸠https://example.com⸡",
		"WS://-a wss://-a FTP://-a ⸠sftp://-a⸡",
	)
}

func TestHosts(t *testing.T) {
	expectLinks(t, links.Finder{},
		"⸠http://a.example⸡. ⸠http://a.example⸡.? ⸠http://a.example./⸡ ⸠http://a.example.?b⸡ ⸠http://a.example.:80/⸡",
		"⸠http://a.example⸡... ⸠http://a.example⸡...and ⸠http://a.example⸡-- ⸠http://a.example⸡'s ⸠http://a.example⸡😎",
		"http://a..example http://.a http://-a.example http://a-.example http://a.-b http://a-/b http://a.- http://%41 http:///a",
		"⸠http://a:80⸡: ⸠http://a⸡:b ⸠http://a⸡: ⸠http://a:/b⸡ ⸠http://a:80⸡./b ⸠http://a#⸡ ⸠http://a⸡?",
		"⸠http://bücher.example/⸡ ⸠http://ཀ་ཁ.example⸡ ⸠http://例え。テスト/a⸡ ⸠http://例え．テスト⸡。 ⸠http://a⸡＿b ⸠http://a⸡\xff",
		"⸠http://255.0.0.255⸡ ⸠http://2130706433⸡ ⸠http://127.1⸡ ⸠http://web.1000⸡ http://1.2.3.256 http://256.1 http://1.2.3.4.5",
		"⸠http://[fe80::1%25eth0]:80⸡ ⸠http://[::ffff:1.2.3.4]/⸡ http://[::1 http://[1:2] http://[a] http://[",
		"⸠http://ann:p@ss@a.example/b⸡ ⸠http://:p(w)@a⸡ ⸠http://a.example⸡@ http://ann:pw@-a ⸠http://a?b@c⸡",
		"(⸠http://a⸡)ann@b.example '⸠http://a⸡','ann@b.example' ⸠http://a⸡，ann@b.example",
	)
}

func TestWhereALinkEnds(t *testing.T) {
	deep := strings.Repeat("(", 125)
	expectLinks(t, links.Finder{},
		"⸠a://b/[(c)]⸡] ⸠a://b/[(c⸡]) ⸠a://b/(c/d⸡) ⸠a://b/(c=d&e)⸡ ⸠a://b/(c?d⸡) ⸠a://b/(c#d⸡) ⸠a://b/(c:~:d)⸡",
		"⸠a://b?(c/d?)⸡ ⸠a://b?(c=⸡) ⸠a://b?(c&⸡) ⸠a://b#(c/d?e=f&#)⸡ ⸠a://b#(c:~:d⸡)",
		"⸠a://b/"+deep+"⸡(c", "⸠a://b/東（京）⸡）", "⸠a://b/c⸡\u00a0d ⸠a://b/c⸡\u2028d ⸠a://b/c⸡\x00d ⸠a://b/caf\xe9/d⸡",
		`⸠a://b/c"d⸡ ⸠a://b/c⸡"1 ⸠a://b/1⸡"d "⸠a://b/c⸡"d "⸠a://b/it's*|⸡" ⸠a://b/נאט"ו⸡`,
		"⸠a://b/c⸡,d://", "⸠a://b/c,1://d⸡ ⸠a://b/c,d:e⸡ ⸠a://b/(c)⸡;⸠d://e⸡", "⸠a://b/Ａ１々⸡ ⸠a://b/京、都⸡ ⸠a://b/c⸡～d",
	)
}

func TestWhatProgramsDrawAroundALink(t *testing.T) {
	expectLinks(t, links.Finder{},
		"<⸠https://a/b⸡|label> <⸠https://a⸡|ann@b> [label|⸠https://a/b⸡] [⸠https://a/b⸡|⸠https://c/d⸡] (⸠https://a/b|c⸡)",
		"│⸠https://a/b⸡│ ║⸠https://a⸡║ ⸠https://a/b⸡─╮",
		`⸠https://a/?b=["c","d"]&e=1⸡ ⸠https://a/?b={"c":["d=]&"]}⸡. (⸠https://a/?b=("c")⸡)`,
		`⸠https://a/?b=[⸡"c d"] ⸠https://a/?b=[⸡"] ⸠https://a/[⸡"b"] ["⸠https://a/?b=[⸡","c"] ⸠https://a/?b=[]⸡"]`,
	)
}

func TestDefanged(t *testing.T) {
	const marked = "⸠https://b[.]example/y⸡, ⸠hXXp[:]//192.0.2[.]7/z⸡. ⸠http[://]a(.)b[DOT]c[:]80⸡ [⸠hxxps://a[.]b/c[.]exe⸡] ⸠http://a⸡[.] [:]//a a[://"
	expectLinks(t, links.Finder{}, marked)
	expectLinks(t, everything, marked, "⸠a[.]example.com/b⸡ ⸠ann@example[.]com⸡")
	var got []string
	for link := range (links.Finder{Defanged: true, BareHosts: true}).All(unmark.Replace(marked) + " a[.]com") {
		got = append(got, link.URL)
	}
	if want := "https://b.example/y http://192.0.2.7/z http://a.b.c:80 https://a.b/c.exe http://a https://a.com"; strings.Join(got, " ") != want {
		t.Errorf("got %s", got)
	}
}

func TestBareHosts(t *testing.T) {
	expectLinks(t, links.Finder{BareHosts: true},
		"⸠example.com/a⸡, ⸠main.py⸡ and ⸠EXAMPLE.co.za:80⸡. Not a.invalid, com, 1.5, 192.0.2.1, .a.com, a..com or my_file.py",
		"ann@example.com ann.co@example.com ann.co+news@example.com ⸠a.com/@ann⸡ ⸠a.com⸡+⸠b.com⸡ |⸠a.com⸡|ann@b.com|",
		`wait...⸠a.com⸡ \n⸠a.com⸡ '⸠a.com/b⸡'c ⸠a.com/?u=https://b.com⸡ ⸠a.com://b⸡ ⸠a.com⸡。再见 ⸠a.xn--p1ai⸡`,
		strings.Repeat("a.", 600)+"com",
	)
}

func TestEmails(t *testing.T) {
	expectLinks(t, links.Finder{Emails: true},
		"<⸠ann@example.com⸡>, ⸠MAILTO:ann@localhost⸡ and ⸠o'neil+a@example.co.uk⸡. Not example.com, logo@2x.png or ann@localhost",
		"'⸠ann@a.com⸡' **⸠ann@a.com⸡** |a|⸠ann@a.com⸡| `⸠ann@a.com⸡` \\n⸠ann@a.com⸡ ⸠änn@bücher.de⸡",
		"@a.com .ann@a.com ann.@a.com a..nn@a.com ann@a..com ⸠ssh://ann@a.com/b⸡ ⸠a@b.com⸡@c.com",
	)
}

func TestURLGainsAScheme(t *testing.T) {
	got := slices.Collect(everything.All("a.com/b ann@a.com mailto:bo@a.com ftp://c a.com://d"))
	want := []links.Link{{0, 7, "https://a.com/b"}, {8, 17, "mailto:ann@a.com"}, {18, 33, "mailto:bo@a.com"}, {34, 41, "ftp://c"}, {42, 51, "a.com://d"}}
	if !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestStoppingEarly(t *testing.T) {
	const text = "a://b c://d"
	count := 0
	stop := func(links.Link) bool {
		count++
		return false
	}
	links.All(text)(stop)
	everything.All(text)(stop)
	if count != 2 {
		t.Errorf("two searches that stop at once gave %d links", count)
	}
}

func TestAllocations(t *testing.T) {
	text := unmark.Replace(strings.Join(sharedCases(t), "\n")) + " http://[::1%25a] http://[:] http://bücher.example"
	count := 0
	allocations := testing.AllocsPerRun(5, func() {
		for range links.All(text) {
			count++
		}
		text = links.Replace(text, func(link links.Link) string { return link.URL })
	})
	if allocations != 0 || count == 0 {
		t.Errorf("%d links took %v allocations", count, allocations)
	}
}

func TestMarkdownEmphasisIsNoPartOfALink(t *testing.T) {
	const text = "_https://a.example_, __https://a.example/b_c?d=e__. https://a.example/f_ _a://_"
	const want = "_<https://a.example>_, __<https://a.example/b_c?d=e>__. <https://a.example/f_> _a://_"
	if got := links.Replace(text, func(l links.Link) string { return "<" + l.URL + ">" }); got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}
