package redirector

import (
	"testing"

	"github.com/urlparse/urlparse"
)

func TestEachExample(t *testing.T) {
	for _, r := range redirectors {
		if got := Target(r.example); got != "https://example.com/a?b=1#c" {
			t.Errorf("%s: got %s", r.example, got)
		}
	}
}

func TestTargets(t *testing.T) {
	for url, want := range map[string]string{
		"HTTPS://WWW.Google.com./url?q=https://a.example/%2541+b%20c%0A":    "https://a.example/%41+b%20c%0A",
		"https://www.google.de/url?q=rakes&url=https://a.example/#top":      "https://a.example/#top",
		"https://urldefense.com/v3/__https://a.example/**Bs*20__;4oCZJQ!!x": "https://a.example/%E2%80%99s%20",
	} {
		if got := Target(url); got != want {
			t.Errorf("%s: got %s, want %s", url, got, want)
		}
	}
}

func TestWhatIsNoWrapperStays(t *testing.T) {
	for _, url := range []string{
		"https://google.com.evil.test/url?q=https://a.example/", `https://evil.test\@google.com/url?q=https://a.example/`,
		"https://google.co.de/url?q=https://a.example/", "https://google.github.io/url?q=https://a.example/", "https://google.zip/url?q=https://a.example/",
		"https://notfacebook.com/l.php?u=https://a.example/", "https://google.com:8/url?q=https://a.example/", "ftp://google.com/url?q=https://a.example/",
		"https://www.google.com/search?q=https://a.example/", "https://www.google.com/url?q=ftp://a.example/", "https://www.google.com/url?q=/a",
		"https://www.google.com/url?q=https://a.example/&url=https://b.example/", "https://slack-redir.net/link?url=https://a.example/&url=https://b.example/",
		"https://www.bing.com/ck/a?u=a1L2ltYWdlcw", "https://urldefense.com/v3/__https://a.example/*__;!!x", "https://urldefense.com/v3/__https://a.example/__;Iw!!x",
		"https://urldefense.com/v3/__https://a.example/", "/url?q=https://a.example/", "",
	} {
		if got := Target(url); got != url {
			t.Errorf("%s: got %s", url, got)
		}
	}
}

func TestTheLimitOnDepth(t *testing.T) {
	url := "https://a.example/"
	for depth := 1; depth <= MaxDepth+1; depth++ {
		url = "https://slack-redir.net/link?url=" + urlparse.Quote(url, "")
		if got := Target(url); (got == "https://a.example/") != (depth <= MaxDepth) || depth > MaxDepth && got != url {
			t.Errorf("at depth %d: got %s", depth, got)
		}
	}
}
