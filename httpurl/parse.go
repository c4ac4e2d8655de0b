package httpurl

import (
	"context"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"strings"

	"github.com/urlparse/urlparse"
	"github.com/urlparse/urlparse/internal/percent"
	"github.com/urlparse/urlparse/internal/syntax"
)

// Parse returns a URL whose request line is rawURL as it is written. No escape is decoded, added
// to or re-cased, and dot segments stay. It percent-encodes only what cannot travel: controls,
// spaces and bytes that are not ASCII, and in the path also " < > \ ^ ` { | } and a stray "%".
//
// It reads the text as [urlparse.Split] does, and so drops tabs and line breaks. The host becomes ASCII.
// Userinfo becomes the URL's User, which a client sends as basic authentication. A relative reference stays one.
//
// It refuses a URL in which a browser would read another host, such as `http://a.example\@b.example/`
// or "http://0x7f.1/". To go where a browser would, pass it whatwg's Href.
//
// It never sets Opaque, which loses the host on the way to a proxy, and so refuses a URL such as
// "mailto:ann". Every error matches [urlparse.ErrNetloc] or [urlparse.ErrPort].
func Parse(rawURL string) (*url.URL, error) {
	r, err := urlparse.Parser{MissingAsNone: true}.Split(rawURL)
	if err != nil {
		return nil, err
	}
	host, err := hostOf(r)
	if err != nil {
		return nil, err
	}
	u := &url.URL{
		Scheme: r.Scheme, User: userOf(r), Host: host, OmitHost: r.Scheme != "" && !r.Has(urlparse.Netloc),
		RawQuery: queryEncoder.Encode(r.Query), ForceQuery: r.Empty&urlparse.Query != 0,
	}
	// Like url.Parse, keep the raw forms only where net/url would write something else.
	path, fragment := mend(r.Path), mend(r.Fragment)
	u.Path, u.Fragment = decode(path), decode(fragment)
	if u.EscapedPath() != path {
		u.RawPath = path
	}
	if u.EscapedFragment() != fragment {
		u.RawFragment = fragment
	}
	return u, nil
}

// NewRequest is [http.NewRequestWithContext] with the URL read by [Parse].
// It also refuses a host with one of " < >, for which net/http would send an empty Host header.
func NewRequest(ctx context.Context, method, rawURL string, body io.Reader) (*http.Request, error) {
	u, err := Parse(rawURL)
	if err == nil && strings.ContainsAny(u.Host, unsendable) {
		err = errHostByte
	}
	if err != nil {
		return nil, fmt.Errorf("request URL: %w", err)
	}
	req, err := http.NewRequestWithContext(ctx, method, "", body)
	if err != nil {
		return nil, err
	}
	req.URL, req.Host = u, u.Host
	return req, nil
}

func isVisible(b byte) bool { return b > ' ' && b < 0x7F }

var (
	queryEncoder = percent.NewEncoder(isVisible)
	// With any of these in RawPath or RawFragment, net/url ignores it and encodes the decoded form afresh.
	pathEncoder = percent.NewEncoder(func(b byte) bool { return isVisible(b) && strings.IndexByte("\"<>\\^`{|}#%", b) < 0 })
)

// mend encodes what net/url would not keep in a path or a fragment, and leaves each escape as it is.
func mend(s string) string {
	var mended []byte
	copied := 0
	for at := pathEncoder.Index(s); at < len(s); at += 1 + pathEncoder.Index(s[at+1:]) {
		if _, isEscape := percent.Escape(s[at:]); !isEscape {
			mended = pathEncoder.AppendByte(append(mended, s[copied:at]...), s[at])
			copied = at + 1
		}
	}
	if mended == nil {
		return s
	}
	return string(append(mended, s[copied:]...))
}

// decode returns the bytes that s spells, UTF-8 or not.
func decode(s string) string {
	if !percent.Plain.Changes(s) {
		return s
	}
	return string(urlparse.UnquoteToBytes(s))
}

func userOf(r urlparse.SplitResult) *url.Userinfo {
	userinfo, _, found := syntax.CutUserinfo(r.Netloc)
	if !found {
		return nil
	}
	name, password, found := strings.Cut(userinfo, ":")
	if !found {
		return url.User(decode(name))
	}
	return url.UserPassword(decode(name), decode(password))
}
