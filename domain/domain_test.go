package domain

import (
	"errors"
	"strings"
	"testing"

	"github.com/urlparse/urlparse/internal/testkit/corpus"
)

func TestSplit(t *testing.T) {
	for host, want := range map[string]Parts{
		"www.shop.example.co.uk": {"www.shop", "example.co.uk", "co.uk", true, false},
		"Example.COM.":           {"", "example.com", "com", true, false},
		"%65xample。com":          {"", "example.com", "com", true, false},
		"_dmarc.食狮.公司.cn":        {"_dmarc", "xn--85x722f.xn--55qx5d.cn", "xn--55qx5d.cn", true, false},
		"co.uk":                  {"", "", "co.uk", true, false},
		"localhost":              {"", "", "localhost", false, false},
		"1.2.db3":                {"1", "2.db3", "db3", false, false},
		"ann.github.io":          {"", "ann.github.io", "github.io", true, true},
		"a.b.c.kobe.jp":          {"a", "b.c.kobe.jp", "c.kobe.jp", true, false},
		"kobe.jp":                {"", "kobe.jp", "jp", true, false},
		"www.city.kobe.jp":       {"www", "city.kobe.jp", "kobe.jp", true, false},
		"www.amazonaws.com":      {"www", "amazonaws.com", "com", true, false}, // only on the way to private rules
	} {
		if got, err := Split(host); got != want || err != nil {
			t.Errorf("Split(%q) = %+v, %v, want %+v", host, got, err, want)
		}
	}
	if got, _ := (List{}).ICANN().Split("ann.github.io"); got != (Parts{"ann", "github.io", "io", true, false}) {
		t.Errorf("without the private section: got %+v", got)
	}
}

func TestSplitRefuses(t *testing.T) {
	for want, hosts := range map[error][]string{
		ErrAddress: {"192.0.2.1", "192.0.2.1.", "0x7f.1", "2130706433", "[::1]", "::1", "fe80::1%eth0", "[fe80::1%25eth0]", "::ffff:1.2.3.4"},
		ErrHost:    {"", ".", ".com", "a..com", "a.com..", "a b.com", "a.com:80", "ann:secret@a.com", "https://a.com", "a.09", "\xff.com", "[::1", "[1.2.3.4]"},
	} {
		for _, host := range hosts {
			if got, err := Split(host); !errors.Is(err, want) || got != (Parts{}) || strings.Contains(err.Error(), "secret") {
				t.Errorf("Split(%q) = %+v, %v, want %v", host, got, err, want)
			}
		}
	}
}

func TestUnder(t *testing.T) {
	for want, pairs := range map[bool][][2]string{
		true: {
			{"example.com", "example.com"}, {"A.b.Example.com.", "example.COM"}, {"www.bücher.example", "XN--bcher-kva.example."},
			{"example.com", "com"}, {"0x7f.1", "127.0.0.1"}, {"0:0::1", "[::1]"}, {"::ffff:1.2.3.4", "[::ffff:102:304]"},
			{"a.example.com", "*.example.com"}, {"a.b.مثال", "*.مثال."}, {"example.com", ".example.com"}, {"a.example.com", ".example.com"},
		},
		false: {
			{"notexample.com", "example.com"}, {"example.com.evil.test", "example.com"}, {"com", "example.com"},
			{"evil.test/.example.com", "example.com"}, {`evil.test\.example.com`, "example.com"}, {".example.com", "example.com"},
			{"example.com", ""}, {"example.com.", "."}, {"", ""}, {"1.2.3.4", "3.4"}, {"11.2.3.4", "1.2.3.4"},
			{"fe80::1%a", "fe80::1%b"}, {"::1%.example.com", "example.com"},
			{"example.com", "*.example.com"}, {"notexample.com", "*.example.com"}, {"example.com", "*."}, {"1.2.3.4", "*.1.2.3.4"},
		},
	} {
		for _, pair := range pairs {
			if Under(pair[0], pair[1]) != want {
				t.Errorf("Under(%q, %q) = %v", pair[0], pair[1], !want)
			}
		}
	}
}

func TestSpellings(t *testing.T) {
	for _, c := range []struct{ host, ascii, unicode string }{
		{"Bücher.Example.", "xn--bcher-kva.example.", "bücher.example."},
		{"XN--FA-HIA.de", "xn--fa-hia.de", "faß.de"},
		{"xn--bcher-kva.xn--a.xn--.xn--abc-", "xn--bcher-kva.xn--a.xn--.xn--abc-", "bücher.xn--a.xn--.xn--abc-"},
		{"xn--8i7caa.example", "xn--8i7caa.example", "xn--8i7caa.example"}, // it would show as www in wide letters
		{"0x7f.1", "127.0.0.1", "127.0.0.1"},
		{"a b.XN--bcher-kva", "", "a b.bücher"},
		{"", "", ""},
	} {
		if got, err := ToASCII(c.host); got != c.ascii || errors.Is(err, ErrHost) != (c.ascii == "") {
			t.Errorf("ToASCII(%q) = %q, %v, want %q", c.host, got, err, c.ascii)
		}
		if got := ToUnicode(c.host); got != c.unicode {
			t.Errorf("ToUnicode(%q) = %q, want %q", c.host, got, c.unicode)
		}
	}
}

func TestLowerCaseASCIIIsNotCopied(t *testing.T) {
	if n := testing.AllocsPerRun(10, func() {
		_, _ = Split("www.example.co.uk.")
		_, _ = List{}.ICANN().Split("192.0.2.1")
		Under("www.example.com", "example.com")
		ToUnicode("www.example.com")
	}); n != 0 {
		t.Errorf("%v allocations", n)
	}
}

func checkHost(t *testing.T, host string) {
	t.Helper()
	shown := ToUnicode(host)
	p, err := Split(host)
	if err != nil {
		return
	}
	ascii, _ := ToASCII(host)
	if again, err := ToASCII(shown); err == nil && again != ascii {
		t.Fatalf("%q is %q, but is shown as %q, which is %q", host, ascii, shown, again)
	}
	label := strings.TrimSuffix(p.Domain, "."+p.Suffix)
	whole := strings.TrimLeft(p.Subdomain+"."+label+"."+p.Suffix, ".")
	if whole != strings.TrimSuffix(ascii, ".") || strings.Contains(label, ".") || !Under(host, p.Suffix) {
		t.Fatalf("Split(%q) = %+v", host, p)
	}
}

func TestPartsMakeUpTheHost(t *testing.T) {
	r := corpus.NewRandom(1)
	for range corpus.Size(20_000) {
		checkHost(t, r.Mutate(r.Host()+r.Pick("", ".co.uk", ".ck", ".github.io."), 2, r.Oddity))
	}
}

func FuzzHost(f *testing.F) {
	for _, host := range []string{"www.example.co.uk.", "xn--bcher-kva.www.ck", "食狮.公司.cn", "[fe80::1%25a]", "0x7f.1"} {
		f.Add(host)
	}
	f.Fuzz(checkHost)
}
