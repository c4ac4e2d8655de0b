package rfc3986

import (
	"errors"
	"strings"

	"github.com/urlparse/urlparse/internal/alias"
)

var errNoBaseScheme = errors.New("the base URI has no scheme")

// Resolve resolves ref against base by section 5.2, in its strict form, and validates neither.
// Its only error is a base without a scheme.
//
// Unlike Python's urljoin, it works for any scheme and keeps empty segments.
// A resulting path that would read back as an authority gets "/." before it.
func Resolve(base, ref string) (string, error) {
	from, to := split(base), split(ref)
	if from.scheme == "" {
		return "", errNoBaseScheme
	}
	if to.scheme == "" {
		to.scheme = from.scheme
		if to.authority == "" {
			to.authority = from.authority
			switch {
			case to.path == "" && to.query == "":
				to.query = from.query
				fallthrough
			case to.path == "":
				return to.scheme + to.authority + from.path + to.query + to.fragment, nil
			case to.path[0] != '/':
				to.path = from.folder() + to.path
			}
		}
	}
	target := append(append(make([]byte, 0, len(base)+len(ref)+1), to.scheme...), to.authority...)
	target = appendWithoutDots(target, to.path, to.authority != "")
	return alias.String(append(append(target, to.query...), to.fragment...)), nil
}

// folder returns what section 5.2.3 puts before a relative path.
func (r reference) folder() string {
	if r.authority != "" && r.path == "" {
		return "/"
	}
	return r.path[:strings.LastIndexByte(r.path, '/')+1]
}
