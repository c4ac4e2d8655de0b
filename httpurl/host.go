package httpurl

import (
	"fmt"
	"net/netip"
	"strings"

	"github.com/urlparse/urlparse"
	"github.com/urlparse/urlparse/internal/idna"
	"github.com/urlparse/urlparse/internal/percent"
	"github.com/urlparse/urlparse/internal/scan"
	"github.com/urlparse/urlparse/internal/syntax"
	"github.com/urlparse/urlparse/whatwg"
)

var (
	errNoHost   = fmt.Errorf(`%w: the URL has no host, which would follow "//"`, urlparse.ErrNetloc)
	errHostByte = fmt.Errorf("%w: the host holds a character that a request's cannot", urlparse.ErrNetloc)
	errIDNA     = fmt.Errorf("%w: the host is not a valid internationalized domain name", urlparse.ErrNetloc)
	errIPv6     = fmt.Errorf("%w: the host in brackets is not an IPv6 address", urlparse.ErrNetloc)
	errTwoHosts = fmt.Errorf("%w: a browser would read another host in the URL", urlparse.ErrNetloc)
)

// net/url lets a host hold these, and then net/http silently sends an empty Host header.
const unsendable = `"<>`

var notInName = scan.NewClass(func(b byte) bool {
	return !percent.IsUnreserved(b) && strings.IndexByte("!$&'()*+,;="+unsendable, b) < 0
})

// hostOf returns the host and port as url.URL holds them. An ASCII name keeps its letter case.
func hostOf(r urlparse.SplitResult) (host string, err error) {
	a := syntax.SplitAuthority(r.Netloc)
	if _, _, err := r.Port(); err != nil {
		return "", err
	}
	if strings.HasPrefix(a.Host, "[") {
		host, err = addressOf(a.Host)
	} else {
		host, err = nameOf(a.Host)
	}
	switch {
	case err != nil:
		return "", err
	case host == "" && needsHost(r):
		return "", errNoHost
	case browserDisagrees(r, host):
		return "", errTwoHosts
	}
	return host + strings.TrimSuffix(a.Port, ":"), nil
}

// browserDisagrees reports whether a browser would find another host in a web URL. It takes a backslash
// for a slash, and a name such as "0x7f.1" for an address. A name that it refuses has no second reading.
func browserDisagrees(r urlparse.SplitResult, host string) bool {
	switch {
	case r.Scheme != "" && syntax.DefaultPort(r.Scheme) == "":
		return false
	case host == "":
		return len(r.Path)-len(strings.TrimLeft(r.Path, `/\`)) > 1
	case strings.Contains(r.Netloc, `\`):
		return true
	case host[0] == '[':
		return false
	}
	browsers, err := whatwg.ParseHost(host)
	return err == nil && !strings.EqualFold(browsers, host)
}

// needsHost reports whether, without a host, net/http would dial this machine or write the path in the host's place.
func needsHost(r urlparse.SplitResult) bool {
	if r.Scheme == "" {
		return r.Has(urlparse.Netloc)
	}
	return syntax.DefaultPort(r.Scheme) != "" || r.Netloc != "" || !strings.HasPrefix(r.Path, "/")
}

func addressOf(bracketed string) (string, error) {
	address, closed := strings.CutSuffix(bracketed[len("["):], "]")
	address = syntax.DecodeZoneSign(address)
	if ip, err := netip.ParseAddr(address); !closed || err != nil || !ip.Is6() || notInName.OccursIn(ip.Zone()) {
		return "", errIPv6
	}
	return "[" + address + "]", nil
}

func nameOf(written string) (string, error) {
	// As in net/url, an escape may spell only part of a Unicode name. "127.0.0.%31" would slip past a caller's check.
	for at := range len(written) {
		if b, isEscape := percent.Escape(written[at:]); isEscape && b <= 0x7F {
			return "", errHostByte
		}
	}
	name := decode(written)
	if scan.NonASCII.OccursIn(name) {
		var ok bool
		if name, ok = idna.ToASCII(name); !ok {
			return "", errIDNA
		}
	}
	if notInName.OccursIn(name) {
		return "", errHostByte
	}
	return name, nil
}
