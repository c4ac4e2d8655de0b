package syntax

import "strings"

// A Reference holds a URL's five components with their delimiters, so that
// a missing one is "" and the five together are the text again, byte for byte.
type Reference struct{ Scheme, Authority, Path, Query, Fragment string }

// Split cuts s as RFC 3986 does, and checks nothing.
func Split(s string) (r Reference) {
	s, r.Fragment = CutBefore(s, '#')
	s, r.Query = CutBefore(s, '?')
	end := SchemeEnd(s)
	r.Scheme, r.Path = s[:end], s[end:]
	if rest, ok := strings.CutPrefix(r.Path, "//"); ok {
		_, path := CutBefore(rest, '/')
		r.Authority, r.Path = r.Path[:len(r.Path)-len(path)], path
	}
	return r
}

func (r Reference) String() string { return r.Scheme + r.Authority + r.Path + r.Query + r.Fragment }

// An Authority holds the parts of "//username:password@host:port" in the same way.
// Userinfo ends with its "@", and Port is all that follows the host.
type Authority struct{ Userinfo, Host, Port string }

// SplitAuthority cuts at the last "@", and after the host: at its colon, or after the bracket that closes it.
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
