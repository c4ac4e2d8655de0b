package whatwg

import "strings"

// A URL is a parsed URL. It is comparable: two are equal if their [URL.Href] is.
// The zero URL is no URL: its parts are empty, and only [URL.SetHref] can change it.
type URL struct {
	//	https://ann:secret@example.com:8080/a/b?k=v#top
	//	      |            |          |    |   |   |
	//	      schemeEnd    hostStart  |    |   |   queryEnd
	//	                        hostEnd    |   pathEnd
	//	                           pathStart
	//
	// Without a host, hostStart and hostEnd are schemeEnd, and all that
	// can stand before pathStart is the "/." that shields a path starting "//".
	href                         string
	schemeEnd                    int
	hostStart, hostEnd           int
	pathStart, pathEnd, queryEnd int
}

// IsZero reports whether u is the zero URL.
func (u URL) IsZero() bool { return u.href == "" }

// Href returns the whole URL.
func (u URL) Href() string { return u.href }

// String returns the whole URL, password included.
func (u URL) String() string { return u.href }

// Protocol returns the scheme and its colon, such as "https:".
func (u URL) Protocol() string { return u.href[:u.schemeEnd] }

func (u URL) scheme() string { return strings.TrimSuffix(u.Protocol(), ":") }

func (u URL) hasHost() bool { return u.hostStart > u.schemeEnd }

func (u URL) credentials() (username, password string) {
	if start := u.schemeEnd + len("//"); u.hostStart > start {
		username, password, _ = strings.Cut(u.href[start:u.hostStart-len("@")], ":")
	}
	return username, password
}

// Username returns the username, percent-encoded.
func (u URL) Username() string {
	username, _ := u.credentials()
	return username
}

// Password returns the password, percent-encoded.
func (u URL) Password() string {
	_, password := u.credentials()
	return password
}

// Host returns the hostname and, if there is one, a colon and the port.
func (u URL) Host() string {
	if !u.hasHost() {
		return ""
	}
	return u.href[u.hostStart:u.pathStart]
}

// Hostname returns the host without its port. An IPv6 address keeps its brackets.
func (u URL) Hostname() string { return u.href[u.hostStart:u.hostEnd] }

// Port returns the port in decimal, or "" if there is none or it is the scheme's default.
func (u URL) Port() string {
	if !u.hasHost() || u.hostEnd == u.pathStart {
		return ""
	}
	return u.href[u.hostEnd+len(":") : u.pathStart]
}

// Pathname returns the path, percent-encoded.
func (u URL) Pathname() string { return u.href[u.pathStart:u.pathEnd] }

// Search returns "?" and the query, or "" if the query is missing or empty.
// Remove the "?" before you make a urlparse.RawQuery of it, which would take it for part of the first name.
func (u URL) Search() string { return unlessBare(u.href[u.pathEnd:u.queryEnd]) }

// Hash returns "#" and the fragment, or "" if the fragment is missing or empty.
func (u URL) Hash() string { return unlessBare(u.href[u.queryEnd:]) }

func unlessBare(delimited string) string {
	if len(delimited) == 1 {
		return ""
	}
	return delimited
}

const opaqueOrigin = "null"

// Origin returns the scheme, host and port, such as "https://example.com:8443",
// or "null" where the origin is opaque, as that of a file or data URL is.
func (u URL) Origin() string {
	scheme := u.scheme()
	if scheme == "blob" {
		if inner, err := Parse(u.Pathname()); err == nil && (inner.scheme() == "https" || inner.scheme() == "http") {
			return inner.Origin()
		}
	}
	switch {
	case !isSpecial(scheme) || scheme == "file":
		return opaqueOrigin
	case u.hostStart == u.schemeEnd+len("//"):
		return u.href[:u.pathStart]
	default:
		return u.Protocol() + "//" + u.Host()
	}
}

// SameOrigin reports whether u and other have the same origin. An opaque origin matches none, not even itself.
func (u URL) SameOrigin(other URL) bool {
	origin := u.Origin()
	return origin != opaqueOrigin && origin == other.Origin()
}

// AppendText appends the whole URL to dst.
func (u URL) AppendText(dst []byte) ([]byte, error) { return append(dst, u.href...), nil }

// MarshalText returns the whole URL.
func (u URL) MarshalText() ([]byte, error) { return []byte(u.href), nil }

// UnmarshalText parses text. Empty text gives the zero URL.
func (u *URL) UnmarshalText(text []byte) error {
	if len(text) == 0 {
		*u = URL{}
		return nil
	}
	return u.SetHref(string(text))
}
