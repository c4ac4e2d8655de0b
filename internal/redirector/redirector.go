// Package redirector finds where the link of a known redirector leads, without asking it.
package redirector

import (
	"encoding/base64"
	"slices"
	"strings"

	"github.com/urlparse/urlparse"
	"github.com/urlparse/urlparse/domain"
	"github.com/urlparse/urlparse/internal/params"
	"github.com/urlparse/urlparse/internal/percent"
	"github.com/urlparse/urlparse/internal/syntax"
	"github.com/urlparse/urlparse/whatwg"
)

// MaxDepth is how many redirectors may be wrapped around a link.
const MaxDepth = 10

// A redirector is one service's way to wrap a link.
type redirector struct {
	host, path string // a host that starts with a dot stands for its subdomains; a path's last slash is optional
	read       func(url string, wrapper whatwg.URL) string

	// example leads to https://example.com/a?b=1#c.
	example string
}

const escapedExample = "https%3A%2F%2Fexample.com%2Fa%3Fb%3D1%23c"

var redirectors = []redirector{
	{"google.com", "/url", parameter("q", "url"), "https://www.google.co.uk/url?sa=D&q=" + escapedExample},
	{".safelinks.protection.outlook.com", "/", parameter("url"), "https://eur01.safelinks.protection.outlook.com/?url=" + escapedExample + "&data=05"},
	{".safelinks.protection.office365.us", "/", parameter("url"), "https://usg01.safelinks.protection.office365.us/?url=" + escapedExample},
	{"urldefense.com", "/v2/url", proofpoint2, "https://urldefense.proofpoint.com/v2/url?u=https-3A__example.com_a-3Fb-3D1-23c&d=x&e="},
	{"urldefense.com", "/v3/", proofpoint3, "https://urldefense.com/v3/__https:/example.com/a?b=1*c__;Iw!!x!y$"},
	{".facebook.com", "/l.php", parameter("u"), "https://lm.facebook.com/l.php?u=" + escapedExample + "&h=x"},
	{"l.instagram.com", "/", parameter("u"), "https://l.instagram.com/?u=" + escapedExample + "&e=x"},
	{"youtube.com", "/redirect", parameter("q"), "https://www.youtube.com/redirect?event=video_description&q=" + escapedExample},
	{"linkedin.com", "/safety/go", parameter("url"), "https://www.linkedin.com/safety/go/?url=" + escapedExample + "&urlhash=x"},
	{"linkedin.com", "/redir/redirect", parameter("url"), "https://www.linkedin.com/redir/redirect?url=" + escapedExample},
	{"slack-redir.net", "/link", parameter("url"), "https://slack-redir.net/link?url=" + escapedExample},
	{"duckduckgo.com", "/l", parameter("uddg"), "//duckduckgo.com/l/?uddg=" + escapedExample + "&rut=x"},
	{"bing.com", "/ck/a", bing, "https://www.bing.com/ck/a?!&&p=x&u=a1aHR0cHM6Ly9leGFtcGxlLmNvbS9hP2I9MSNj&ntb=1"},
}

// anyPage stands for the page that a link which starts with "//" is on.
var anyPage, _ = whatwg.Parse("https://page.invalid/")

// Target returns the http or https URL that url leads to through one redirector or several.
// It returns url itself if that is no such link, or is wrapped more than [MaxDepth] times.
func Target(url string) string {
	for target, depth := url, 0; depth <= MaxDepth; depth++ {
		inner, isWrapped := unwrap(target)
		if !isWrapped {
			return target
		}
		target = inner
	}
	return url
}

// A decoded blank or control would end the link, or be dropped by a parser.
var escapingBlanks = percent.NewEncoder(func(b byte) bool { return b > ' ' && b != 0x7F })

func unwrap(url string) (target string, isWrapped bool) {
	wrapper, err := anyPage.Parse(url)
	if err != nil || !isWeb(wrapper) || wrapper.Port() != "" {
		return "", false
	}
	host, path := serviceOf(wrapper.Hostname()), wrapper.Pathname()
	for _, r := range redirectors {
		isHost := host == r.host || r.host[0] == '.' && strings.HasSuffix(wrapper.Hostname(), r.host)
		if !isHost || path != r.path && path != r.path+"/" && (r.path != "/v3/" || !strings.HasPrefix(path, r.path)) {
			continue
		}
		target = escapingBlanks.Encode(r.read(url, wrapper))
		if !strings.Contains(target, "#") {
			target += wrapper.Hash() // A browser takes the fragment along.
		}
		parsed, err := whatwg.Parse(target)
		return target, err == nil && isWeb(parsed) && syntax.StartsWithScheme(target)
	}
	return "", false
}

func isWeb(u whatwg.URL) bool { return u.Protocol() == "https:" || u.Protocol() == "http:" }

// serviceOf gives one name to the hosts of a service that has several.
func serviceOf(host string) string {
	host = strings.TrimPrefix(strings.TrimSuffix(host, "."), "www.")
	if host == "urldefense.proofpoint.com" || host == "urldefense.us" {
		return "urldefense.com"
	}
	// Google has a domain in each country, but anyone can have one under a company's suffix.
	if suffix, ok := strings.CutPrefix(host, "google."); ok && len(suffix)-strings.LastIndexByte(suffix, '.') == len(".uk") {
		if parts, _ := (domain.List{}).ICANN().Split(host); parts.Domain == host {
			return "google.com"
		}
	}
	return host
}

// parameter reads a target that is escaped once. If there are two, there is no telling which the service takes.
// Where it has several names, one may hold a search's words instead.
func parameter(names ...string) func(string, whatwg.URL) string {
	return func(_ string, wrapper whatwg.URL) (target string) {
		for field := range strings.SplitSeq(strings.TrimPrefix(wrapper.Search(), "?"), "&") {
			_, value, _ := strings.Cut(field, "=")
			if value = string(urlparse.UnquoteToBytes(value)); !slices.Contains(names, params.Name(field)) || len(names) > 1 && !strings.Contains(value, "://") {
				continue
			} else if target != "" {
				return ""
			}
			target = value
		}
		return target
	}
}

// bing writes "a1" and then the target in base64.
func bing(url string, wrapper whatwg.URL) string {
	encoded, hasMark := strings.CutPrefix(parameter("u")(url, wrapper), "a1")
	target, err := base64.RawURLEncoding.DecodeString(strings.TrimRight(encoded, "="))
	if !hasMark || err != nil {
		return ""
	}
	return string(target)
}

// proofpoint2 writes "-" for "%", and "_" for "/".
func proofpoint2(url string, wrapper whatwg.URL) string {
	return string(urlparse.UnquoteToBytes(strings.NewReplacer("-", "%", "_", "/").Replace(parameter("u")(url, wrapper))))
}

// proofpoint3 writes "__target__;bytes!". In the target, "*" stands for the next of those bytes, which are in base64.
// "**A" stands for two of them, "**B" for three, and so on through the digits of base64.
func proofpoint3(url string, _ whatwg.URL) string {
	const digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_"
	_, wrapped, _ := strings.Cut(url, "/v3/__")
	end := strings.LastIndex(wrapped, "__;")
	if end < 0 {
		return ""
	}
	encoded, _, _ := strings.Cut(wrapped[end+len("__;"):], "!")
	taken, err := base64.RawURLEncoding.DecodeString(strings.TrimRight(encoded, "="))
	var target []byte
	for rest := wrapped[:end]; rest != "" && err == nil; {
		before, after, hasStar := strings.Cut(rest, "*")
		size := 0
		if hasStar {
			size = 1
		}
		if len(after) > 1 && after[0] == '*' {
			size, after = strings.IndexByte(digits, after[1])+2, after[2:]
		}
		if size > len(taken) {
			return ""
		}
		target, taken, rest = append(append(target, before...), taken[:size]...), taken[size:], after
	}
	if err != nil || len(taken) > 0 {
		return ""
	}
	// Mail programs often merge the two slashes after the scheme.
	scheme, rest, _ := strings.Cut(string(target), ":/")
	return scheme + "://" + strings.TrimPrefix(rest, "/")
}
