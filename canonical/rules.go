package canonical

import (
	"slices"
	"strings"

	"github.com/urlparse/urlparse"
	"github.com/urlparse/urlparse/domain"
	"github.com/urlparse/urlparse/internal/params"
	"github.com/urlparse/urlparse/internal/redirector"
	"github.com/urlparse/urlparse/internal/spelling"
	"github.com/urlparse/urlparse/internal/syntax"
	"github.com/urlparse/urlparse/internal/wildcard"
)

// Rules says which differences between two URLs do not matter.
//
// The zero Rules applies only what is always safe for http and https: the letter case of scheme,
// host and escapes, the default port, an empty path, dot segments, needless and missing escapes,
// IDNA, and the spellings of an IP address. On other schemes it does what Normalize in
// package rfc3986 does.
//
// Each field adds a rule that holds on most sites, but not on all. To a URL without "//" and an
// authority, such as a data or mailto one, only DropFragment applies.
type Rules struct {
	// DropRedirectors replaces the link of a known redirector with its target, before any other rule. It knows those of
	// Google, Outlook's Safe Links, Proofpoint, Facebook, Instagram, YouTube, LinkedIn, Slack, DuckDuckGo and Bing,
	// up to ten inside each other. Only an http or https target counts. Later versions may know more.
	DropRedirectors bool
	// DropFragment removes "#" and all that follows.
	DropFragment bool
	// SortQuery orders the parameters by decoded name, and removes empty fields.
	// Those with the same name keep their order.
	SortQuery bool
	// DropBlankParams removes the parameters without a value: "a=" and "a".
	DropBlankParams bool
	// DropTrackers removes the parameters that [IsTracker] accepts, also from a
	// fragment that is written like a query: "#utm_source=x" or "#/route?utm_source=x".
	// It keeps mkt_tok in a link to unsubscribe or to view a mail, and leaves Proofpoint's wrapped links alone.
	DropTrackers bool
	// DropSessionIDs removes the parameters in which web frameworks keep a session's ID, from the
	// query and from the path: "?PHPSESSID=1a", "/cart;jsessionid=1A". It knows jsessionid,
	// JServSessionId, PHPSESSID, ASP.NET_SessionId, any name that starts with ASPSESSIONID, CFID,
	// CFTOKEN, CGISESSID, zenid and osCsid, in any letter case. Later versions may know more.
	// On many sites "sid" or "session" chooses the page, so those stay unless DropParams has them.
	DropSessionIDs bool
	// DropUserinfo removes the user name and password.
	DropUserinfo bool
	// DropWWW removes "www." from the start of a subdomain. So "www.gov.uk", which has none, stays.
	DropWWW bool
	// DropHostDot turns "example.com." into "example.com". A host that ends in two dots is no name, and stays.
	DropHostDot bool
	// MergeSlashes turns each run of slashes in the path into one: "/a//b" into "/a/b".
	// That also changes a URL inside a path, as in "/web/2020/https://example.com/".
	MergeSlashes bool
	// DropTrailingSlash turns "/a/" into "/a". The path "/" stays.
	DropTrailingSlash bool
	// DropIndexPage turns "/a/index.html" into "/a/". It knows "index" and "default", in any letter
	// case, with the extensions html, htm, shtml, xhtml, php, asp, aspx, jsp and cfm.
	DropIndexPage bool
	// DropParams lists the decoded names of more parameters to remove. A "*" matches any run of characters, and a "?" one.
	DropParams []string

	_ struct{}
}

// IsTracker reports whether a parameter's decoded name, in any letter case, means tracking on every
// site: "gclid", "fbclid", any that starts with "utm_", and about a hundred more. Later versions may know
// more. A name that some site needs, such as "ref" or "id", is never one.
func IsTracker(name string) bool { return params.IsTracker(name) }

// URL returns url in the form that the rules give it. Applying them again changes nothing.
// It is an error if url has no scheme, or a bad host or port.
func (r Rules) URL(url string) (string, error) {
	if r.DropRedirectors {
		url = redirector.Target(url)
	}
	parts, err := read(url)
	if err != nil {
		return "", err
	}
	parts.Query = spelling.Query.Normal(parts.Query)
	if r.DropFragment {
		parts.Fragment = ""
	} else if fragment := strings.TrimPrefix(parts.Fragment, "#"); spelling.Fragment.Outside.OccursIn(fragment) {
		parts.Fragment = "#" + spelling.Fragment.Normal(fragment)
	}
	if parts.Authority != "" {
		parts.Authority = r.authority(parts.Authority)
		parts.Path = r.path(parts.Path)
		if r.DropTrackers {
			params.DropTrackers(&parts)
		}
		parts.Query = r.query(parts.Query)
	}
	return write(&parts, url), nil
}

func (r *Rules) authority(authority string) string {
	if !r.DropUserinfo && !r.DropWWW && !r.DropHostDot {
		return authority
	}
	given := syntax.SplitAuthority(authority)
	kept := given
	if r.DropUserinfo {
		kept.Userinfo = ""
	}
	if r.DropHostDot && kept.Host != "." && !strings.HasSuffix(kept.Host, "..") {
		kept.Host = strings.TrimSuffix(kept.Host, ".")
	}
	if r.DropWWW && strings.HasPrefix(kept.Host, "www.") {
		name, _ := domain.Split(kept.Host) // a name that it refuses has no subdomain
		for label := range strings.SplitSeq(name.Subdomain, ".") {
			if label != "www" {
				break
			}
			kept.Host = strings.TrimPrefix(kept.Host, "www.")
		}
	}
	if kept == given {
		return authority
	}
	return kept.String()
}

func (r *Rules) path(path string) string {
	if r.DropSessionIDs {
		path = dropSessionIDs(path)
	}
	if r.MergeSlashes {
		path = mergeSlashes(path)
	}
	// The last two rules are repeated, since each can uncover work for the other.
	for {
		folder := path[:strings.LastIndexByte(path, '/')+1]
		switch {
		case r.DropTrailingSlash && folder == path && len(path) > 1:
			path = path[:len(path)-1]
		case r.DropIndexPage && isIndexPage(path[len(folder):]):
			path = folder
		default:
			return path
		}
	}
}

func mergeSlashes(path string) string {
	if !strings.Contains(path, "//") {
		return path
	}
	return string(slices.CompactFunc([]byte(path), func(a, b byte) bool { return a == '/' && b == '/' }))
}

func isIndexPage(file string) bool {
	name, extension, _ := strings.Cut(file, ".")
	if !strings.EqualFold(name, "index") && !strings.EqualFold(name, "default") {
		return false
	}
	switch syntax.LowerASCII(extension) {
	case "html", "htm", "shtml", "xhtml", "php", "asp", "aspx", "jsp", "cfm":
		return true
	}
	return false
}

func (r *Rules) query(query string) string {
	if r.DropBlankParams || r.DropSessionIDs || len(r.DropParams) > 0 {
		query = params.Drop(query, r.drops)
	}
	if !r.SortQuery || query == "" {
		return query
	}
	if sorted := urlparse.RawQuery(query).Sort(); sorted != "?" {
		return string(sorted)
	}
	return ""
}

func (r *Rules) drops(field string) bool {
	_, value, _ := strings.Cut(field, "=")
	if r.DropBlankParams && value == "" {
		return true
	}
	name := params.Name(field)
	if r.DropSessionIDs && isSessionID(name) {
		return true
	}
	return slices.ContainsFunc(r.DropParams, func(pattern string) bool { return wildcard.Compile(pattern).Match(name) })
}
