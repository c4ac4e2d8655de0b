// Package rfc3986 validates, resolves and normalizes URIs strictly by RFC 3986, for any scheme.
//
// A URI has a scheme. A reference is a URI, or a relative one such as "../a?b".
// No error quotes the input, which may hold a password.
package rfc3986

import (
	"bytes"
	"slices"
	"strings"

	"github.com/urlparse/urlparse/internal/syntax"
)

// A reference holds the five components with their delimiters, so that
// an undefined one is "" and the five together are the text again.
type reference struct{ scheme, authority, path, query, fragment string }

func split(s string) (r reference) {
	s, r.fragment = syntax.CutBefore(s, '#')
	s, r.query = syntax.CutBefore(s, '?')
	end := syntax.SchemeEnd(s)
	r.scheme, r.path = s[:end], s[end:]
	if rest, ok := strings.CutPrefix(r.path, "//"); ok {
		_, path := syntax.CutBefore(rest, '/')
		r.authority, r.path = r.path[:len(r.path)-len(path)], path
	}
	return r
}

// cutPort cuts host[:port] before the port's colon, or after the bracket that closes an IP literal.
func cutPort(s string) (host, rest string) {
	if !strings.HasPrefix(s, "[") {
		return syntax.CutBefore(s, ':')
	}
	if i := strings.IndexByte(s, ']'); i >= 0 {
		return s[:i+1], s[i+1:]
	}
	return s, ""
}

// appendWithoutDots appends path as section 5.2.4 leaves it. Where there is no authority,
// a path that would read back as one gets "/." before it.
func appendWithoutDots(dst []byte, path string, hasAuthority bool) []byte {
	start := len(dst)
	for path != "" {
		// A step is a segment with the slash before it, which only a first segment can lack.
		_, rest := syntax.CutBefore(path[1:], '/')
		switch step := path[:len(path)-len(rest)]; step {
		case ".", "..":
			rest = strings.TrimPrefix(rest, "/")
		case "/..":
			dst = dst[:start+max(bytes.LastIndexByte(dst[start:], '/'), 0)]
			fallthrough
		case "/.":
			if rest == "" {
				rest = "/"
			}
		default:
			dst = append(dst, step...)
		}
		path = rest
	}
	if !hasAuthority && bytes.HasPrefix(dst[start:], []byte("//")) {
		return slices.Insert(dst, start, '/', '.')
	}
	return dst
}
