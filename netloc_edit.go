package urlparse

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/urlparse/urlparse/internal/scan"
	"github.com/urlparse/urlparse/internal/syntax"
)

// WithHostname returns a copy with this host, and the rest of the netloc as it was written. An IPv6
// address gets brackets if it has none. It is an [ErrNetloc] if host has a port, a space, a control, one
// of @ / \ ? # or what [Split] refuses, or if it is empty and the scheme is http(s), ws(s) or ftp.
// So it is if r has no place for a host, as "mailto:ann" has not, or has several, as in "//a:1,b:2".
func (r SplitResult) WithHostname(host string) (SplitResult, error) {
	edited, err := r.parts().withHostname(host)
	return edited.splitResult(), err
}

// WithHostname is like [SplitResult.WithHostname].
func (r ParseResult) WithHostname(host string) (ParseResult, error) {
	edited, err := r.parts().withHostname(host)
	return edited.parseResult(), err
}

// WithPort returns a copy with this port, and the rest of the netloc as it was written.
// A negative port removes it, and one above 65535 is an [ErrPort]. It is an [ErrNetloc] if r
// has no place for a port, as "mailto:ann" and "example.com/a" have not, or has several hosts.
func (r SplitResult) WithPort(port int) (SplitResult, error) {
	edited, err := r.parts().withPort(port)
	return edited.splitResult(), err
}

// WithPort is like [SplitResult.WithPort].
func (r ParseResult) WithPort(port int) (ParseResult, error) {
	edited, err := r.parts().withPort(port)
	return edited.parseResult(), err
}

// WithUserinfo returns a copy with this user name and password, both quoted, and the rest of the
// netloc as it was written. An empty password is left out, and two empty strings remove the userinfo.
// A URL that has no place for them, such as "mailto:ann", stays as it is.
//
// Give it decoded text. [SplitResult.Username] and [SplitResult.Password] return text that is still quoted.
func (r SplitResult) WithUserinfo(name, password string) SplitResult {
	return r.parts().withUserinfo(name, password).splitResult()
}

// WithUserinfo is like [SplitResult.WithUserinfo].
func (r ParseResult) WithUserinfo(name, password string) ParseResult {
	return r.parts().withUserinfo(name, password).parseResult()
}

var (
	notInHost = scan.NewClass(func(b byte) bool { return b <= ' ' || b == 0x7F || strings.IndexByte(`@/\?#[]`, b) >= 0 })

	errHostByte    = fmt.Errorf(`%w: a host cannot hold a space, a control or one of @ / \ ? # [ ]`, ErrNetloc)
	errHostColon   = fmt.Errorf("%w: a host with a colon or brackets must be an IPv6 address, without a port", ErrNetloc)
	errHostMissing = fmt.Errorf("%w: the host is missing", ErrNetloc)
	errNoNetloc    = fmt.Errorf(`%w: the URL has no place for one, which would follow "//"`, ErrNetloc)
	errManyHosts   = fmt.Errorf("%w: the URL has several hosts", ErrNetloc)
)

// delimitHost returns host as a netloc holds it.
func delimitHost(host string) (string, error) {
	bare := host
	if strings.HasPrefix(host, "[") && strings.HasSuffix(host, "]") {
		bare = host[1 : len(host)-1]
	} else if strings.Contains(host, ":") {
		host = "[" + host + "]"
	}
	if notInHost.OccursIn(bare) {
		return "", errHostByte
	}
	if host != bare && !isIPv6(bare) && !isIPvFuture(bare) {
		return "", errHostColon
	}
	return host, checkNetloc(host)
}

func (p *parts) withHostname(host string) (parts, error) {
	if host == "" && syntax.DefaultPort(syntax.LowerASCII(p.scheme)) != "" {
		return parts{}, errHostMissing // a browser would take the path's first segment for it
	}
	host, err := delimitHost(host)
	if err != nil {
		return parts{}, err
	}
	a := syntax.SplitAuthority(p.netloc)
	switch {
	case hasManyHosts(a):
		return parts{}, errManyHosts
	case host != "" && p.scheme != "" && p.startsWithSegment():
		return parts{}, errNoNetloc
	}
	a.Host = host
	return *p.setAuthority(a), nil
}

func (p *parts) withPort(port int) (parts, error) {
	a := syntax.SplitAuthority(p.netloc)
	switch {
	case port > maxPort:
		return parts{}, errPortRange
	case hasManyHosts(a):
		return parts{}, errManyHosts
	case port >= 0 && p.startsWithSegment():
		return parts{}, errNoNetloc
	}
	a.Port = ""
	if port >= 0 {
		a.Port = ":" + strconv.Itoa(port)
	}
	return *p.setAuthority(a), nil
}

func (p *parts) withUserinfo(name, password string) *parts {
	if p.scheme != "" && p.startsWithSegment() {
		return p
	}
	a := syntax.SplitAuthority(p.netloc)
	switch {
	case password != "":
		a.Userinfo = Quote(name, "") + ":" + Quote(password, "") + "@"
	case name != "":
		a.Userinfo = Quote(name, "") + "@"
	default:
		a.Userinfo = ""
	}
	return p.setAuthority(a)
}

// startsWithSegment reports whether a path's text comes at once, with no netloc or slash before it.
func (p *parts) startsWithSegment() bool { return p.netloc == "" && p.path != "" && p.path[0] != '/' }

// hasManyHosts knows the lists of MongoDB, PostgreSQL and others: "a:1,b:2".
func hasManyHosts(a syntax.Authority) bool {
	return strings.Contains(a.Host, ",") || strings.Contains(a.Port, ",")
}

// setAuthority leaves a missing netloc missing if there is nothing to put in it.
func (p *parts) setAuthority(a syntax.Authority) *parts {
	if edited := a.Userinfo + a.Host + a.Port; edited != p.netloc {
		p.set(Netloc, edited)
	}
	return p
}
