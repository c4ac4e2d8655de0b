package httpurl_test

import (
	"errors"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"github.com/urlparse/urlparse/httpurl"
	"github.com/urlparse/urlparse/internal/testkit/corpus"
	"github.com/urlparse/urlparse/whatwg"
)

type failingBase struct{ closed bool }

func (*failingBase) RoundTrip(*http.Request) (*http.Response, error) {
	return nil, errors.ErrUnsupported
}
func (b *failingBase) CloseIdleConnections() { b.closed = true }

func TestTransportPassesOn(t *testing.T) {
	base := new(failingBase)
	client := http.Client{Transport: &httpurl.Transport{Base: base}}
	_, err := client.Get("http://example.com/")
	expect(t, "the base's error", errors.Is(err, errors.ErrUnsupported), true)
	client.CloseIdleConnections()
	expect(t, "closed", base.closed, true)
}

func TestZeroTransport(t *testing.T) {
	server := httptest.NewServer(http.HandlerFunc(echo))
	defer server.Close()
	client := http.Client{Transport: httpurl.Transport{}}
	resp := must(client.Get(server.URL + "/go/redirect?status=302&to=/50%25off"))
	_ = resp.Body.Close()
	expect(t, "the last request", resp.Request.URL.RequestURI(), "/50%25off")
}

// redirectingBase answers every request with a redirect to itself, the Location. It connects to nothing.
type redirectingBase string

func (location redirectingBase) RoundTrip(*http.Request) (*http.Response, error) {
	return &http.Response{StatusCode: http.StatusFound, Header: http.Header{"Location": {string(location)}}}, nil
}

func TestRedirectsLeadToTheBrowsersHost(t *testing.T) {
	r, n, followed := corpus.NewRandom(1), corpus.Size(20_000), 0
	for range n {
		page := r.Pick("http", "https") + "://example.com/a/b"
		location := r.Pick("", "", "http:", "HTTPS:") + r.Repeat(4, func() string { return r.Pick("/", "/", `\`) }) +
			r.Pick("", "", "u:[p]@", "@") + r.Host() + r.Pick("", "", ":80", ":0443", ":") + r.Pick("", "/", `\`, "?", "#") + r.Path()
		location = r.Mutate(location, 1, r.Oddity)
		want, err := must(whatwg.Parse(page)).Parse(location)
		// net/http cannot send a host with one of these characters.
		if err != nil || want.Protocol() != "http:" && want.Protocol() != "https:" || strings.ContainsAny(want.Host(), "`{}") {
			continue
		}
		followed++
		req := must(http.NewRequest("GET", page, nil))
		resp := must(httpurl.Transport{Base: redirectingBase(location)}.RoundTrip(req))
		next, err := req.URL.Parse(resp.Header.Get("Location")) // as a client does
		if err != nil {
			t.Fatalf("from %s, %q cannot be followed: %v", page, location, err)
		}
		got, err := whatwg.Parse(next.Scheme + "://" + next.Host)
		if err != nil || !got.SameOrigin(want) || !strings.EqualFold(next.Hostname(), strings.Trim(want.Hostname(), "[]")) {
			t.Fatalf("from %s, %q leads to %s, and in a browser to %s", page, location, next, want)
		}
	}
	expect(t, "most are followed", followed > n/2, true)
}
