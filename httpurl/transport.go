package httpurl

import (
	"cmp"
	"net/http"
)

// A Transport mends the Location of each redirect as [Parse] does, so that an [http.Client]
// can follow one that net/url would refuse or damage. The client resolves it, and so removes its
// dot segments. A Location that Parse refuses is left for the client to judge.
//
// The client is sent to the host that a browser would go to, however that is spelt. So "///example.com/a",
// "http:///example.com/a" and `/\example.com/a` all lead to example.com, and "//0x7f.1/" leads to 127.0.0.1.
// The client's CheckRedirect sees the mended URL.
type Transport struct {
	_ struct{}

	// Base sends the requests. Nil means [http.DefaultTransport].
	Base http.RoundTripper
}

func (t Transport) base() http.RoundTripper {
	if t.Base == nil {
		return http.DefaultTransport
	}
	return t.Base
}

// RoundTrip sends req through Base, and changes nothing in the response but a redirect's Location.
func (t Transport) RoundTrip(req *http.Request) (*http.Response, error) {
	resp, err := t.base().RoundTrip(req)
	if err != nil || resp == nil || !isFollowed(resp.StatusCode) {
		return resp, err
	}
	location := resp.Header.Get("Location")
	u, err := Parse(respell(location, req.URL.Scheme))
	if err == nil && location != "" {
		// "#" leads back to the same URL, where an empty Location would not be followed.
		resp.Header.Set("Location", cmp.Or(u.String(), "#"))
	}
	return resp, nil
}

// CloseIdleConnections passes the call of [http.Client.CloseIdleConnections] on to Base.
func (t Transport) CloseIdleConnections() {
	(&http.Client{Transport: t.base()}).CloseIdleConnections()
}

func isFollowed(status int) bool {
	switch status {
	case http.StatusMovedPermanently, http.StatusFound, http.StatusSeeOther, http.StatusTemporaryRedirect, http.StatusPermanentRedirect:
		return true
	}
	return false
}
