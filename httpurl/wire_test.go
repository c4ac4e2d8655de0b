package httpurl_test

import (
	"context"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/http/httptest"
	"net/url"
	"slices"
	"strings"
	"testing"

	"github.com/urlparse/urlparse"
	"github.com/urlparse/urlparse/httpurl"
	"github.com/urlparse/urlparse/internal/testkit/corpus"
)

// A route is one way to the test's own server. Every host leads there.
type route struct {
	name, scheme, proto string
	client              *http.Client
}

// echo answers with what it was asked, unless that is for a redirect.
func echo(w http.ResponseWriter, r *http.Request) {
	if query, ok := strings.CutPrefix(r.RequestURI, "/go/redirect?"); ok {
		status, _ := urlparse.RawQuery(query).Get("status")
		w.Header()["Location"] = urlparse.RawQuery(query).GetAll("to")
		w.WriteHeader(map[string]int{"201": 201, "301": 301, "302": 302, "303": 303, "307": 307, "308": 308}[status])
		return
	}
	name, password, _ := r.BasicAuth()
	_, _ = fmt.Fprintf(w, "%s\n%s\n%s\n%s:%s", r.Proto, r.RequestURI, httpurl.FromRequest(r), name, password)
}

// transportTo connects to server alone, whatever the address.
func transportTo(t *testing.T, server *httptest.Server) *http.Transport {
	transport := &http.Transport{MaxIdleConns: 8, DialContext: func(ctx context.Context, _, _ string) (net.Conn, error) {
		return new(net.Dialer).DialContext(ctx, "tcp", server.Listener.Addr().String())
	}}
	t.Cleanup(transport.CloseIdleConnections)
	return transport
}

// proxyTo forwards plain requests to one server, and tunnels to another.
func proxyTo(t *testing.T, plain, secure *httptest.Server) http.HandlerFunc {
	forward := transportTo(t, plain)
	return func(w http.ResponseWriter, r *http.Request) {
		asked := httpurl.FromRequest(r)
		if r.Method == http.MethodConnect {
			expect(t, "the tunnel's URL", asked.String(), "http://"+r.RequestURI)
			tunnel(w, secure)
			return
		}
		expect(t, "the proxy's URL", asked.String(), r.RequestURI)
		req := must(httpurl.NewRequest(r.Context(), r.Method, asked.String(), nil))
		req.Header = r.Header
		resp := must(forward.RoundTrip(req))
		defer func() { _ = resp.Body.Close() }()
		w.Header()["Location"] = resp.Header["Location"]
		w.WriteHeader(resp.StatusCode)
		_, _ = io.Copy(w, resp.Body)
	}
}

func tunnel(w http.ResponseWriter, to *httptest.Server) {
	server := must(net.Dial("tcp", to.Listener.Addr().String()))
	client, _, err := http.NewResponseController(w).Hijack()
	must(io.WriteString(must(client, err), "HTTP/1.1 200 OK\r\n\r\n"))
	pump := func(dst, src net.Conn) {
		_, _ = io.Copy(dst, src)
		_ = dst.Close()
	}
	go pump(server, client)
	pump(client, server)
}

func eachRoute(t *testing.T, test func(t *testing.T, r route)) {
	plain, secure := httptest.NewServer(http.HandlerFunc(echo)), httptest.NewUnstartedServer(http.HandlerFunc(echo))
	secure.EnableHTTP2 = true
	secure.StartTLS()
	proxy := httptest.NewServer(proxyTo(t, plain, secure))
	for _, server := range []*httptest.Server{plain, secure, proxy} {
		t.Cleanup(server.Close)
	}
	client := func(server *httptest.Server) *http.Client {
		transport := transportTo(t, server)
		transport.ForceAttemptHTTP2, transport.TLSClientConfig = true, secure.Client().Transport.(*http.Transport).TLSClientConfig.Clone()
		transport.TLSClientConfig.ServerName = "example.com" // the name in httptest's certificate
		if server == proxy {
			transport.Proxy = http.ProxyURL(must(url.Parse(proxy.URL)))
		}
		return &http.Client{Transport: httpurl.Transport{Base: transport}}
	}
	for _, r := range []route{
		{"HTTP1", "http", "HTTP/1.1", client(plain)},
		{"HTTP2", "https", "HTTP/2.0", client(secure)},
		{"HTTP1 by proxy", "http", "HTTP/1.1", client(proxy)},
		{"HTTP2 by proxy", "https", "HTTP/2.0", client(proxy)},
	} {
		t.Run(r.name, func(t *testing.T) { test(t, r) })
	}
}

// expectArrival requests a URL that is given without its scheme, and returns the basic authentication that arrived.
func (r route) expectArrival(t *testing.T, sent, host, target string) string {
	t.Helper()
	resp, err := r.client.Do(must(httpurl.NewRequest(t.Context(), "GET", r.scheme+":"+sent, nil)))
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = resp.Body.Close() }()
	got := string(must(io.ReadAll(resp.Body)))
	auth, ok := strings.CutPrefix(got, fmt.Sprintf("%s\n%s\n%s://%s%s\n", r.proto, target, r.scheme, host, target))
	if !ok {
		t.Errorf("%q arrives as %q, want %q on %q", sent, got, target, host)
	}
	return auth
}

func TestRequestsArriveAsWritten(t *testing.T) {
	eachRoute(t, func(t *testing.T, r route) {
		for written, want := range map[string]string{
			"/sale/50%off": "/sale/50%25off", "/a%2Fb|c": "/a%2Fb%7Cc", "?q=a b": "/?q=a%20b", "": "/", "/?": "/?", "/a??": "/a??",
			"//other.example/a": "//other.example/a", "/%7e%7E~/./../[a]'(*)": "/%7e%7E~/./../[a]'(*)", "/é\xff?é#f": "/%C3%A9%FF?%C3%A9",
			"/\"<>\\^`{}?\"<>\\^`{|}%": "/%22%3C%3E%5C%5E%60%7B%7D?\"<>\\^`{|}%", "/%0d%0A\x00\x7f?\x01": "/%0d%0A%00%7F?%01",
			"/a HTTP/1.1\r\nX: y\r\n\r\n?\r\n": "/a%20HTTP/1.1X:%20y?",
		} {
			expect(t, "no authentication", r.expectArrival(t, "//example.com"+written, "example.com", want), ":")
		}
		for written, want := range map[string]string{
			"Example.COM:8443": "Example.COM:8443", "bücher.example": "xn--bcher-kva.example", "[2001:db8::1]:8": "[2001:db8::1]:8", "a.example:": "a.example",
		} {
			r.expectArrival(t, "//"+written, want, "/")
		}
		expect(t, "authentication", r.expectArrival(t, "//a%40b:p@w%2F%0D%@example.com", "example.com", "/"), "a@b:p@w/\r%")
	})
}

func TestRedirectsAreMended(t *testing.T) {
	eachRoute(t, func(t *testing.T, r route) {
		redirect := func(status, to string) string {
			return "//example.com/go/redirect?" + urlparse.URLEncode(urlparse.PairsOf("status", status, "to", to))
		}
		for _, status := range []string{"301", "302", "303", "307", "308"} {
			r.expectArrival(t, redirect(status, "/50%off/a%2Fb|c?q=a b#5%"), "example.com", "/50%25off/a%2Fb%7Cc?q=a%20b")
		}
		r.expectArrival(t, redirect("302", "é/../a%2fb c?"), "example.com", "/go/a%2fb%20c?")
		r.expectArrival(t, redirect("302", "//bücher.example//a%"), "xn--bcher-kva.example", "//a%25")
		r.expectArrival(t, redirect("302", r.scheme+":"+redirect("302", "/%")), "example.com", "/%25")
		for _, start := range []string{"///", r.scheme + ":///", r.scheme + ":////", `/\`, `\\`, r.scheme + `:\/`} {
			r.expectArrival(t, redirect("302", start+"other.example/a%2fb"), "other.example", "/a%2fb")
		}
		r.expectArrival(t, redirect("302", r.scheme+":other.example/a"), "example.com", "/go/other.example/a")
		r.expectArrival(t, redirect("302", `//a.example\@b.example\c?\`), "a.example", `/@b.example/c?\`)
		r.expectArrival(t, redirect("302", `//%61.example/b\c`), "a.example", "/b%5Cc")

		for _, c := range [][2]string{{"201", "/a b"}, {"302", "mailto:a b"}, {"302", "#"}, {"302", ""}} {
			resp := must(r.client.Transport.RoundTrip(must(httpurl.NewRequest(t.Context(), "GET", r.scheme+":"+redirect(c[0], c[1]), nil))))
			expect(t, "a Location to leave alone", resp.Header.Get("Location"), c[1])
			_ = resp.Body.Close()
		}
	})
}

// Each new host costs a connection, so this takes an even sample unless URLPARSE_CASES asks for more.
func TestTheCorpusArrivesAsWritten(t *testing.T) {
	urls := append(corpus.Lines(t, "web.txt"), corpus.Lines(t, "long.txt")...)
	for _, link := range corpus.Lines(t, "links.tsv") {
		base, ref, _ := strings.Cut(link, "\t")
		if joined, _ := urlparse.Join(base, ref); strings.HasPrefix(joined, "http") {
			urls = append(urls, joined)
		}
	}
	slices.Sort(urls)
	step := max(len(urls)/corpus.Size(200), 1)
	eachRoute(t, func(t *testing.T, r route) {
		const refused = "refused, as net/url does"
		sent, excuses := 0, corpus.NewExcuses(t, len(urls)/step, map[string]float64{refused: 0.00002})
		for i := 0; i < len(urls); i += step {
			if _, err := httpurl.Parse(urls[i]); err != nil {
				if _, alsoRefused := url.Parse(urls[i]); alsoRefused == nil {
					t.Errorf("net/url accepts %q: %v", urls[i], err)
				}
				excuses.Use(refused)
				continue
			}
			parts := must(urlparse.Split(urls[i]))
			// Some hosts start with a stray quote, which no Host header can hold. Their paths still travel.
			text := urls[i][len(parts.Scheme+":"):]
			if strings.Contains(parts.Netloc, `"`) {
				parts.Netloc = strings.Replace(parts.Netloc, `"`, "", 1)
				text = strings.Replace(text, `"`, "", 1)
			}
			host := strings.TrimSuffix(parts.WithUserinfo("", "").Netloc, ":")
			r.expectArrival(t, text, host, requestTarget(urls[i]))
			if sent++; sent%100 == 0 {
				r.client.CloseIdleConnections()
			}
		}
		t.Logf("sent %d of %d", sent, len(urls))
	})
}
