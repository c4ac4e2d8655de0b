package urlparse

import (
	"strings"

	"github.com/urlparse/urlparse/internal/scan"
)

// splice is Join's fast path. Under an ordinary http or https base, nearly every link
// resolves to a start of the base followed by an end of the ref. It declines the rest.
func splice(base, ref string) (head, tail string, ok bool) {
	from, ok := locate(base)
	if scheme := base[:from.schemeEnd]; !ok || !from.hasNetloc() || scheme != "https:" && scheme != "http:" {
		return "", "", false
	}
	if ref == "" {
		return base, "", true
	}
	to, ok := locate(ref)
	switch {
	case !ok:
		return "", "", false
	case to.schemeEnd > 0:
		return "", ref, to.netloc(ref) != "" || ref[:to.schemeEnd] != base[:from.schemeEnd]
	case to.hasNetloc():
		return base[:from.schemeEnd], ref, to.netloc(ref) != ""
	case to.queryEnd == 0:
		return base[:from.queryEnd], ref, true
	case to.pathEnd == 0:
		return base[:from.pathEnd], ref, true
	case ref[0] == '/':
		return base[:from.netlocEnd], ref, !scan.HasOddSegment(to.path(ref))
	}

	folder := from.path(base)
	folder = folder[:strings.LastIndexByte(folder, '/')+1]
	if folder == "" || scan.HasOddSegment(folder) {
		return "", "", false
	}
	path := strings.TrimPrefix(to.path(ref), "./")
	for len(folder) > 1 && strings.HasPrefix(path, "../") {
		folder = folder[:strings.LastIndexByte(folder[:len(folder)-1], '/')+1]
		path = path[len("../"):]
	}
	ok = path == "" || path[0] != '.' && path[0] != '/' && !scan.HasOddSegment(path)
	return base[:from.netlocEnd+len(folder)], ref[to.pathEnd-len(path):], ok
}
