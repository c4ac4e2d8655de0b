package whatwg

import (
	"os"
	"strings"
	"testing"
	"unicode/utf8"

	"golang.org/x/text/encoding/htmlindex"

	"github.com/urlparse/urlparse/internal/testkit/corpus"
)

func parserFor(t testing.TB, label string) Parser {
	t.Helper()
	page, err := htmlindex.Get(label)
	if err != nil {
		t.Fatal(err)
	}
	return Parser{Encoding: page}
}

func TestParser(t *testing.T) {
	base := mustParse(t, "http://h/?%C3%A9")
	for _, c := range [][3]string{
		{"windows-1252", "//é@é/é?é '\xff†\n日&#é", "http://%C3%A9@xn--9ca/%C3%A9?%E9%20%27%FF%86%26%2326085%3B&#%C3%A9"},
		{"windows-1252", "#é", "http://h/?%C3%A9#%C3%A9"},
		{"windows-1252", "file:?é", "file:///?%E9"},
		{"windows-1252", "wss://h?é", "wss://h/?%C3%A9"},
		{"windows-1252", "x:?é", "x:?%C3%A9"},
		{"windows-1252", "//?é", ""},
		{"utf-16le", "?é", "http://h/?%C3%A9"},
		{"replacement", "?é", "http://h/?%C3%A9"},
		{"shift_jis", "?表¥−", `http://h/?%95\\%81|`},
		{"shift_jis", "?髙ⅰ￤", "http://h/?%FB%FC%FA@%FAU"},
		{"big5", "?包á", "http://h/?%A5]%26%23225%3B"},
		{"gbk", "?\uFE10\uE5E5", "http://h/?%A6%D9%26%2358853%3B"},
		{"windows-1252", "?\u0080\u0081", "http://h/?%26%23128%3B%81"},
		{"euc-jp", "?é", "http://h/?%26%23233%3B"},
		{"iso-2022-jp", "?ｱΓé¥a~\x1b日", `http://h/?%1B$B%%22&%23%1B(B%26%23233%3B%1B(J\a%1B(B~%26%2365533%3B%1B$BF|%1B(B`},
	} {
		if u, err := parserFor(t, c[0]).Parse(c[1], base); u.Href() != c[2] || (err != nil) != u.IsZero() {
			t.Errorf("%q in %s: got %q, %v, want %q", c[1], c[0], u, err, c[2])
		}
	}
	if u, _ := (Parser{}).Parse("?é", base); u != base {
		t.Errorf("without an encoding: got %q", u)
	}
}

var encodingLabels = strings.Fields(`big5 euc-jp euc-kr gb18030 gbk iso-2022-jp shift_jis utf-8 ibm866 koi8-r koi8-u macintosh x-mac-cyrillic
	x-user-defined iso-8859-2 iso-8859-3 iso-8859-4 iso-8859-5 iso-8859-6 iso-8859-7 iso-8859-8 iso-8859-8-i iso-8859-10 iso-8859-13
	iso-8859-14 iso-8859-15 iso-8859-16 windows-874 windows-1250 windows-1251 windows-1252 windows-1253 windows-1254 windows-1255
	windows-1256 windows-1257 windows-1258`)

func TestReferenceEncodings(t *testing.T) {
	const privateUse = "a private-use character in GBK or gb18030"
	r, n := corpus.NewRandom(4), corpus.Size(5_000)
	var end rune // of the characters that each encoding is given, sixteen at a time
	if os.Getenv("URLPARSE_EXHAUSTIVE") != "" {
		end = 0x30000
	}
	excuses := corpus.NewExcuses(t, n+len(encodingLabels)*int(end)/16, map[string]float64{privateUse: 0.002})
	piece := func() string { return r.Pick(r.Rune(), r.Rune(), r.Oddity(), "¥", "‾", "~", "ｱ", "日") }
	askParser(t, func(yield func(parserCase) bool) {
		ask := func(label, query string) bool { return yield(parserCase{Input: "http://h/?" + query, Encoding: label}) }
		for range n {
			if !ask(r.Pick(r.Pick(encodingLabels[:7]...), r.Pick(encodingLabels...)), r.Repeat(12, piece)) {
				return
			}
		}
		for _, label := range encodingLabels {
			for first := rune(0x80); first < end; first += 16 {
				var query []byte
				for i := range rune(16) {
					query = utf8.AppendRune(query, first+i)
				}
				if !ask(label, string(query)) {
					return
				}
			}
		}
	}, func(c parserCase) bool {
		u, _ := parserFor(t, c.Encoding).Parse(c.Input, URL{})
		isLimit := strings.HasPrefix(c.Encoding, "gb") && strings.ContainsFunc(c.Input, func(r rune) bool { return 0xE000 <= r && r <= 0xE864 })
		if isLimit && u.Href() != c.Href {
			excuses.Use(privateUse)
			return true
		}
		return checkGetters(t, []string{c.Input, c.Encoding}, u, wptCase{"href": c.Href})
	})
}

func FuzzParser(f *testing.F) {
	f.Add("http://h/?é¥a日\xff#é", uint8(5))
	f.Fuzz(func(t *testing.T, input string, label uint8) {
		u, err := parserFor(t, encodingLabels[int(label)%len(encodingLabels)]).Parse(input, URL{})
		inUTF8, _ := Parse(input)
		if again, _ := Parse(u.Href()); again != u || (err != nil) != inUTF8.IsZero() || u.href[:u.pathEnd] != inUTF8.href[:inUTF8.pathEnd] || u.Hash() != inUTF8.Hash() {
			t.Errorf("%q gives %q, %v, and in UTF-8 %q", input, u, err, inUTF8)
		}
	})
}
