package syntax

import (
	"strings"

	"github.com/urlparse/urlparse/internal/scan"
)

// AuthorityEnds is the class of the delimiters that follow an authority.
var AuthorityEnds = scan.AnyOf("/?#")

// An Authority holds the parts of "//username:password@host:port" with their delimiters, like a [Reference].
// Userinfo ends with its "@", and Port is all that follows the host.
type Authority struct{ Userinfo, Host, Port string }

// SplitAuthority cuts at the last "@", and after the host: at its colon, or after the bracket that closes it.
// Unlike Python, it loses no byte, and only a "[" at the host's start opens brackets.
func SplitAuthority(s string) (a Authority) {
	s = strings.TrimPrefix(s, "//")
	_, hostPort, _ := CutUserinfo(s)
	a.Userinfo = s[:len(s)-len(hostPort)]
	if !strings.HasPrefix(hostPort, "[") {
		a.Host, a.Port = CutBefore(hostPort, ':')
		return a
	}
	_, a.Port, _ = strings.Cut(hostPort, "]")
	a.Host = hostPort[:len(hostPort)-len(a.Port)]
	return a
}

func (a Authority) String() string { return "//" + a.Userinfo + a.Host + a.Port }

// CutUserinfo cuts an authority at its last "@".
func CutUserinfo(authority string) (userinfo, hostPort string, found bool) {
	// Most have none, and a search forwards is vectorized while one backwards is not.
	at := strings.IndexByte(authority, '@')
	if at < 0 {
		return "", authority, false
	}
	if strings.IndexByte(authority[at+1:], '@') >= 0 {
		at = strings.LastIndexByte(authority, '@')
	}
	return authority[:at], authority[at+1:], true
}

// CutIPvFuture returns the address that follows a version such as "v1.", if there are both.
func CutIPvFuture(host string) (address string, ok bool) {
	version, address, _ := strings.Cut(host, ".")
	return address, len(version) > 1 && version[0]|0x20 == 'v' && !NotHex.OccursIn(version[1:]) && address != ""
}

// DecodeZoneSign returns an IPv6 address, given without brackets, as package net reads it.
// In a URL the "%" before a zone may be escaped: "fe80::1%25eth0".
func DecodeZoneSign(address string) string {
	if ip, zone, _ := strings.Cut(address, "%25"); zone != "" {
		return ip + "%" + zone
	}
	return address
}
