package urlparse

import (
	"fmt"
	"strings"

	"github.com/urlparse/urlparse/internal/pyunicode"
	"github.com/urlparse/urlparse/internal/scan"
	"github.com/urlparse/urlparse/internal/syntax"
)

// A netloc is username:password@hostname:port, of which any part may be missing.
type netloc string

func (n netloc) cutUserinfo() (userinfo, hostPort string, found bool) {
	return syntax.CutUserinfo(string(n))
}

func (n netloc) username() (string, bool) {
	userinfo, _, found := n.cutUserinfo()
	if !found {
		return "", false
	}
	name, _ := syntax.CutBefore(userinfo, ':')
	return name, true
}

func (n netloc) password() (string, bool) {
	userinfo, _, found := n.cutUserinfo()
	if !found {
		return "", false
	}
	_, password := syntax.CutBefore(userinfo, ':')
	return strings.CutPrefix(password, ":")
}

// pythonHostAndPort returns both as they are written, less the host's brackets. Unlike syntax.SplitAuthority
// it takes a "[" anywhere for the host's start, and loses text around the brackets: "a[b]c:1" gives "b" and "1".
func (n netloc) pythonHostAndPort() (host, port string) {
	_, hostPort, _ := n.cutUserinfo()
	if at := strings.IndexByte(hostPort, '['); at >= 0 {
		host, rest, _ := strings.Cut(hostPort[at+1:], "]")
		_, port, _ = strings.Cut(rest, ":")
		return host, port
	}
	host, port = syntax.CutBefore(hostPort, ':')
	return host, strings.TrimPrefix(port, ":")
}

// A netloc with none of these is its own hostname, and has no other part.
var beyondHostname = scan.NewClass(func(b byte) bool {
	return b > 0x7F || syntax.Capitals.Has(b) || b == '@' || b == ':' || b == '['
})

func (n netloc) hostname() string {
	if !beyondHostname.OccursIn(string(n)) {
		return string(n)
	}
	if host, _ := n.pythonHostAndPort(); !beyondHostname.OccursIn(host) {
		return host
	}
	return n.loweredHost(lowerText)
}

// loweredHost spares what follows a "%", since an IPv6 zone's case matters.
func (n netloc) loweredHost(lower func(string) string) string {
	host, _ := n.pythonHostAndPort()
	name, _, _ := strings.Cut(host, "%")
	if lowered := lower(name); lowered != name {
		return lowered + host[len(name):]
	}
	return host
}

func lowerText(s string) string {
	if scan.NonASCII.OccursIn(s) {
		return pyunicode.Lower(s)
	}
	return syntax.LowerASCII(s)
}

const maxPort = 65535

var (
	errPortDigits = fmt.Errorf("%w: what follows the host's colon is not a number", ErrPort)
	errPortRange  = fmt.Errorf("%w: the number is above 65535", ErrPort)
)

func (n netloc) port() (port int, ok bool, err error) {
	if strings.IndexByte(string(n), ':') < 0 {
		return 0, false, nil
	}
	_, digits := n.pythonHostAndPort()
	const tooLarge = maxPort + 1
	for _, b := range []byte(digits) {
		if !syntax.IsDigit(b) {
			return 0, false, errPortDigits
		}
		port = min(port*10+int(b-'0'), tooLarge)
	}
	if port == tooLarge {
		return 0, false, errPortRange
	}
	return port, digits != "", nil
}
