package canonical_test

import (
	"cmp"
	"slices"
	"strings"
	"testing"

	"github.com/urlparse/urlparse"
	"github.com/urlparse/urlparse/canonical"
	"github.com/urlparse/urlparse/internal/testkit/corpus"
	"github.com/urlparse/urlparse/rfc3986"
	"github.com/urlparse/urlparse/whatwg"
)

func TestRules(t *testing.T) {
	type rules = canonical.Rules
	for _, c := range []struct {
		rules     rules
		url, want string
	}{
		{rules{}, " HTTP://Bücher.Example:80", "http://xn--bcher-kva.example/"},
		{rules{}, "https://0x7f.1/a/%2E./%7e%2f|%?%41%2b[#%41#", "https://127.0.0.1/~%2F%7C%25?A%2B%5B#A%23"},
		{rules{}, `https://evil.test\@example.com`, "https://evil.test/@example.com"},
		{rules{}, "http://%61:%7e@[0::1]:8//a/?#", "http://a:~@[::1]:8//a/?#"},
		{rules{}, "S3://Bucket/a/../%7e", "s3://bucket/~"},
		{rules{DropFragment: true}, "mailto:a#b", "mailto:a"},
		{rules{SortQuery: true}, "http://h/?b=2&&a+b&%C3%A9&a%20a=&b=1&a", "http://h/?a&a%20a=&a+b&b=2&b=1&%C3%A9"},
		{rules{SortQuery: true}, "http://h/?", "http://h/"},
		{rules{SortQuery: true, DropTrailingSlash: true}, "data:,a/?b&a", "data:,a/?b&a"},
		{rules{DropBlankParams: true}, "http://h/?a=&b&&c==&=d", "http://h/?c==&=d"},
		{rules{DropTrackers: true}, "http://h/?utm_source=a&ref=b#gclid=c", "http://h/?ref=b"},
		{rules{DropParams: []string{"s*id", "a b", "?"}}, "http://h/?sessid=1&a+b=2&xy=3&z=4&Sid=5", "http://h/?xy=3&Sid=5"},
		{rules{DropSessionIDs: true}, "http://h/a;JSESSIONID=1A.n1;v=2/b;v;jsessionid=?c=1#;jsessionid=2", "http://h/a;v=2/b;v?c=1#;jsessionid=2"},
		{rules{DropSessionIDs: true}, "http://h/?PHPSESSID=1&sid=2&ASPSESSIONIDQQGGQGPG=3&CFID=4&cftoken=5&session=6", "http://h/?sid=2&session=6"},
		{rules{DropSessionIDs: true}, "http://h/jsessionid=1/a;jsessionid;xjsessionid=2", "http://h/jsessionid=1/a;jsessionid;xjsessionid=2"},
		{rules{DropSessionIDs: true}, "http://h/a/..;jsessionid=1/..;v;jsessionid=2", "http://h/a/..;jsessionid=1/..;v"},
		{rules{DropSessionIDs: true, DropIndexPage: true, MergeSlashes: true}, "http://h/;jsessionid=1/index.jsp;jsessionid=1", "http://h/"},
		{rules{MergeSlashes: true}, "http://h//a///bb/%2F/?c//d#e//f", "http://h/a/bb/%2F/?c//d#e//f"},
		{rules{DropHostDot: true}, "http://u.@Example.com.:8/a.", "http://u.@example.com:8/a."},
		{rules{DropHostDot: true}, "http://example.com../", "http://example.com../"},
		{rules{DropHostDot: true}, "http://./", "http://./"},
		{rules{DropHostDot: true, DropWWW: true}, "https://www.example.com。", "https://example.com/"},
		{rules{DropUserinfo: true}, "ftp://ann:pw@h:2121/", "ftp://h:2121/"},
		{rules{DropWWW: true}, "http://u@WWW.www.example.com:8/", "http://u@example.com:8/"},
		{rules{DropWWW: true}, "http://www.gov.uk/", "http://www.gov.uk/"},
		{rules{DropWWW: true}, "http://www.a.www.example.com/", "http://a.www.example.com/"},
		{rules{DropTrailingSlash: true}, "http://h/a//?b/", "http://h/a?b/"},
		{rules{DropTrailingSlash: true}, "http://h//", "http://h/"},
		{rules{DropIndexPage: true}, "http://h/a/Default.ASPX?b", "http://h/a/?b"},
		{rules{DropIndexPage: true}, "http://h/index.html/index.json", "http://h/index.html/index.json"},
		{rules{DropIndexPage: true, DropTrailingSlash: true}, "http://h/a/index.php/index.htm/", "http://h/a"},
	} {
		if got, err := c.rules.URL(c.url); got != c.want || err != nil {
			t.Errorf("%+v of %q = %q, %v, want %q", c.rules, c.url, got, err, c.want)
		}
	}
}

func TestKey(t *testing.T) {
	for url, want := range map[string]string{
		"HTTP://h:80?b=2&a&b=1&&#top":    "http://h/?a=&b=1&b=2",
		"http://h/?q=a%20b+c%2b/%7e=&=":  "http://h/?=&q=a+b+c%2B%2F~%3D",
		"http://h/?%ff=%&z=%FE&é&a%3D=1": "http://h/?a%3D=1&z=%FE&%C3%A9=&%FF=%25",
		"http://h.//a;jsessionid=1":      "http://h.//a;jsessionid=1",
		"http://h/a%2fb%2C,?":            "http://h/a%2Fb%2C,",
		"ftp://h/?b&a#c":                 "ftp://h/?a=&b=",
		"data:,?b&a#c":                   "data:,?b&a",
	} {
		if got, err := canonical.Key(url); got != want || err != nil {
			t.Errorf("Key(%q) = %q, %v, want %q", url, got, err, want)
		}
	}
}

func TestRefusals(t *testing.T) {
	for _, url := range []string{"", "example.com/a", "//h/", "http://", " HT\tTP://a b/", "https://ann:secret@h:99999/", "x://[/"} {
		_, rulesErr := canonical.Rules{}.URL(url)
		if key, err := canonical.Key(url); key != "" || err == nil || rulesErr == nil || strings.Contains(err.Error(), "secret") {
			t.Errorf("%q: Key gives %q, %v, and Rules %v", url, key, err, rulesErr)
		}
	}
}

func TestCanonicalURLIsNotCopied(t *testing.T) {
	rules := canonical.Rules{
		DropTrackers: true, DropBlankParams: true, DropWWW: true, DropIndexPage: true, DropParams: []string{"s*"},
		DropSessionIDs: true, MergeSlashes: true, DropHostDot: true,
	}
	if n := testing.AllocsPerRun(10, func() {
		_, _ = rules.URL("https://example.com/a%20b?c=%2F#d")
		_, _ = canonical.Key("https://example.com/a%20b#d")
	}); n != 0 {
		t.Errorf("%v allocations", n)
	}
}

func rulesOf(bits uint16) canonical.Rules {
	has := func(bit int) bool { return bits>>bit&1 == 1 }
	rules := canonical.Rules{
		DropFragment: has(0), SortQuery: has(1), DropBlankParams: has(2), DropTrackers: has(3),
		DropUserinfo: has(4), DropWWW: has(5), DropTrailingSlash: has(6), DropIndexPage: has(7),
		DropSessionIDs: has(9), MergeSlashes: has(10), DropHostDot: has(11),
	}
	if has(8) {
		rules.DropParams = []string{"a", "k*y"}
	}
	return rules
}

func decoded(s string) string { return string(urlparse.UnquoteToBytes(s)) }

// keyQuery is the obvious way to the query of a key.
func keyQuery(query string) string {
	var pairs urlparse.Pairs
	for _, field := range strings.FieldsFunc(strings.ReplaceAll(query, "+", " "), func(r rune) bool { return r == '&' }) {
		name, value, _ := strings.Cut(field, "=")
		pairs = append(pairs, urlparse.Pair{Name: decoded(name), Value: decoded(value)})
	}
	slices.SortFunc(pairs, func(a, b urlparse.Pair) int {
		return cmp.Or(cmp.Compare(a.Name, b.Name), cmp.Compare(a.Value, b.Value))
	})
	return urlparse.URLEncode(pairs)
}

func checkProperties(t *testing.T, url string, bits uint16) {
	t.Helper()
	safe, err := canonical.Rules{}.URL(url)
	if err != nil {
		return
	}
	for _, apply := range []func(string) (string, error){canonical.Rules{}.URL, rulesOf(bits).URL, canonical.Key} {
		once, _ := apply(url)
		twice, err := apply(once)
		if ofSafe, _ := apply(safe); twice != once || ofSafe != once || err != nil {
			t.Fatalf("%q with rules %b gives %q, then %q, %v, and %q after the zero Rules", url, bits, once, twice, err, ofSafe)
		}
	}
	before, _ := whatwg.Parse(url)
	if before.Protocol() != "http:" && before.Protocol() != "https:" {
		if normal, _ := rfc3986.Normalize(url); safe != normal {
			t.Fatalf("%q gives %q, and Normalize %q", url, safe, normal)
		}
		return
	}
	after, _ := whatwg.Parse(safe)
	if after.Href() != safe || !after.SameOrigin(before) || decoded(after.Search()) != decoded(before.Search()) ||
		decoded(after.Pathname()) != decoded(before.Pathname()) || strings.Count(after.Pathname(), "/") != strings.Count(before.Pathname(), "/") {
		t.Fatalf("a browser requests %q for %q, but %q for %q", before, url, after, safe)
	}
	key, _ := canonical.Key(url)
	page, _, _ := strings.Cut(strings.ReplaceAll(safe, "#", "?"), "?")
	if want := strings.TrimSuffix(page+"?"+keyQuery(strings.TrimPrefix(before.Search(), "?")), "?"); key != want {
		t.Fatalf("Key(%q) = %q, want %q", url, key, want)
	}
}

func TestPropertiesOfGeneratedInput(t *testing.T) {
	r := corpus.NewRandom(1)
	piece := func() string {
		return r.Pick("www.", "/", "index.html", "?", "#", "&", "=", "utm_a=1", "gclid", "%75tm_", "a", "co.uk", r.Oddity(),
			";jsessionid=1", "PHPSESSID", ".", "..")
	}
	for range corpus.Size(10_000) {
		checkProperties(t, r.URL(), uint16(r.Uint32()))
		checkProperties(t, "http://h/"+r.Escaped()+"?"+r.Escaped(), uint16(r.Uint32()))
		checkProperties(t, r.Pick("http://", "x://", "http://www.example.com/")+r.Repeat(12, piece), uint16(r.Uint32()))
	}
}

func TestPropertiesOfTheCorpus(t *testing.T) {
	for i, url := range append(corpus.Lines(t, "web.txt"), corpus.Lines(t, "long.txt")...) {
		checkProperties(t, url, uint16(i))
	}
}

func FuzzCanonical(f *testing.F) {
	f.Add("HTTP://u:p@www.example.com:80/a/%2e./index.html/?b=%7e&utm_a=1&a#/c?gclid=2", uint16(0x1FE))
	f.Add("s3://www.Bücher.co.uk/a|b//?k+y=%", uint16(0x1FF))
	f.Fuzz(checkProperties)
}
