package canonical

import (
	"strings"

	"github.com/urlparse/urlparse/internal/syntax"
)

// sessionNames are the names that web frameworks give to a session's ID. A name that
// may also mean a page, such as "sid" or "session", must never be listed.
var sessionNames = [...]string{
	"jsessionid", "jservsessionid", // Java
	"phpsessid", "zenid", "oscsid", // PHP, and two shops that are written in it
	"asp.net_sessionid",
	"cfid", "cftoken", // ColdFusion
	"cgisessid", // Perl
}

// isSessionID reports whether a decoded name, in any letter case, is that of a session's ID.
func isSessionID(name string) bool {
	// Classic ASP adds eight letters that change whenever the server starts.
	const asp = "aspsessionid"
	if len(name) >= len(asp) && strings.EqualFold(name[:len(asp)], asp) {
		return true
	}
	for _, known := range sessionNames {
		if len(name) == len(known) && strings.EqualFold(name, known) {
			return true
		}
	}
	return false
}

// dropSessionIDs removes each ";jsessionid=1A", and the like, from a path.
func dropSessionIDs(path string) string {
	if !strings.Contains(path, ";") {
		return path
	}
	kept := make([]byte, 0, len(path))
	for segment := range strings.SplitSeq(path, "/") {
		kept = append(appendWithoutSessionIDs(kept, segment), '/')
	}
	return string(kept[:len(kept)-len("/")])
}

func appendWithoutSessionIDs(dst []byte, segment string) []byte {
	start := len(dst)
	file, parameters, found := strings.Cut(segment, ";")
	if !found {
		return append(dst, segment...)
	}
	dst = append(dst, file...)
	for parameter := range strings.SplitSeq(parameters, ";") {
		name, _, hasValue := strings.Cut(parameter, "=")
		if !hasValue || !isSessionID(name) {
			dst = append(append(dst, ';'), parameter...)
		}
	}
	// Without its ID, "..;jsessionid=1A" would lead to another folder.
	if len(dst) == start+len(file) && syntax.Dots(file) > 0 {
		return append(dst[:start], segment...)
	}
	return dst
}
