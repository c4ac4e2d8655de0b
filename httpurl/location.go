package httpurl

import (
	"cmp"
	"strings"

	"github.com/urlparse/urlparse/internal/syntax"
	"github.com/urlparse/urlparse/whatwg"
)

// respell returns a Location in which [Parse] finds the host that a browser would.
// The request that got it had the scheme from. What a browser would not follow over HTTP stays as it is.
func respell(location, from string) string {
	r := syntax.Split(syntax.DropLineBreaks(strings.TrimFunc(location, syntax.IsControlOrSpace)))
	scheme := cmp.Or(syntax.LowerASCII(r.Scheme), from+":")
	if scheme != "http:" && scheme != "https:" {
		return location
	}
	// To a browser, a backslash is a slash, and two or more start a host. So does a new scheme, with no slash at all.
	path := r.Authority + r.Path
	afterSlashes := strings.TrimLeft(path, `/\`)
	if len(path)-len(afterSlashes) < 2 && scheme == from+":" {
		return relativePath(path) + r.Query + r.Fragment
	}
	end := strings.IndexAny(afterSlashes+"/", `/\`)
	authority, ok := browsersAuthority(scheme, afterSlashes[:end])
	if !ok {
		return location
	}
	return r.Scheme + authority + mendBackslashes(afterSlashes[end:]) + r.Query + r.Fragment
}

// relativePath returns a path that is still read as one when no scheme stands before it.
func relativePath(path string) string {
	if syntax.SchemeEnd(path) > 0 || path != "" && path[0] <= ' ' {
		return "./" + path
	}
	return mendBackslashes(path)
}

// mendBackslashes takes a path that starts with a backslash to be written with them throughout.
// In any other path a backslash may be part of a name, and is left for Parse to escape.
func mendBackslashes(path string) string {
	if strings.HasPrefix(path, `\`) {
		return strings.ReplaceAll(path, `\`, "/")
	}
	return path
}

// browsersAuthority keeps the port, and the letter case of the host, as they are written.
func browsersAuthority(scheme, written string) (string, bool) {
	u, err := whatwg.Parse(scheme + "//" + written + "/")
	if err != nil {
		return "", false
	}
	a := syntax.SplitAuthority(written)
	if syntax.LowerASCII(a.Host) != u.Hostname() {
		a.Host = u.Hostname()
	}
	switch {
	case u.Password() != "":
		a.Userinfo = u.Username() + ":" + u.Password() + "@"
	case u.Username() != "":
		a.Userinfo = u.Username() + "@"
	default:
		a.Userinfo = ""
	}
	return a.String(), true
}
