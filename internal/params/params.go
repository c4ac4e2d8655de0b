// Package params removes parameters from a query or fragment, and changes no other byte.
// It also knows which parameters only track a visitor.
package params

import (
	"strings"

	"github.com/urlparse/urlparse/internal/alias"
	"github.com/urlparse/urlparse/internal/percent"
	"github.com/urlparse/urlparse/internal/syntax"
)

// Drop returns a query or fragment, given with its "?" or "#", without the fields that drop accepts.
// The delimiter goes with the last of them. It does not allocate if all stay.
func Drop(delimited string, drop func(field string) bool) string {
	if delimited == "" {
		return ""
	}
	var out []byte // from the first change on, the delimiter and each kept field with an "&" after it
	at := 1
	for field := range strings.SplitSeq(delimited[1:], "&") {
		if dropped := drop(field); dropped && out == nil {
			out = append(make([]byte, 0, len(delimited)), delimited[:at]...)
		} else if !dropped && out != nil {
			out = append(append(out, field...), '&')
		}
		at += len(field) + 1
	}
	switch {
	case out == nil:
		return delimited
	case len(out) <= len("?&"):
		return ""
	}
	return alias.Finished(out[:len(out)-1])
}

// Name returns the decoded name of a field. It allocates only to decode.
func Name(field string) string {
	name, _ := syntax.CutBefore(field, '=')
	if percent.Form.Changes(name) {
		return alias.Finished(percent.Form.Append(nil, name))
	}
	return name
}

// DropTrackers removes the trackers from the query of r, and from a fragment that is written like a query:
// "#a=1&b=2", or "#/route?a=1". There a field needs its "=", since "#utm_source" names a place in the page.
func DropTrackers(r *syntax.Reference) {
	if r.Query == "" && r.Fragment == "" || isProofpoint(r.Authority) {
		return
	}
	if kept := Drop(r.Query, isTrackerField); kept != r.Query && isAboutMail(r.Authority+r.Path+kept) {
		r.Query = Drop(r.Query, func(field string) bool { return isTrackerField(field) && !strings.EqualFold(Name(field), "mkt_tok") })
	} else {
		r.Query = kept
	}
	if at := strings.IndexAny(r.Fragment, "?="); at >= 0 && r.Fragment[at] == '=' {
		r.Fragment = Drop(r.Fragment, func(field string) bool { return strings.Contains(field, "=") && isTrackerField(field) })
	}
	// This is no else: what the step above leaves may start with a route.
	if at := strings.IndexAny(r.Fragment, "?="); at >= 0 && r.Fragment[at] == '?' {
		route, query := r.Fragment[:at], r.Fragment[at:]
		if kept := Drop(query, isTrackerField); kept == "" && route == "#" {
			r.Fragment = ""
		} else if kept != query {
			r.Fragment = route + kept
		}
	}
}

func isTrackerField(field string) bool { return IsTracker(Name(field)) }

// isProofpoint is true of the hosts whose links hold another URL, query and all, before a signature.
func isProofpoint(authority string) bool {
	host := strings.TrimSuffix(syntax.SplitAuthority(authority).Host, ".")
	return strings.EqualFold(host, "urldefense.com") || strings.EqualFold(host, "urldefense.us") || strings.EqualFold(host, "urldefense.proofpoint.com")
}

// isAboutMail is true of Marketo's pages to unsubscribe and to view a mail, which need mkt_tok to know the reader.
func isAboutMail(url string) bool {
	url = syntax.LowerASCII(url)
	return strings.Contains(url, "unsubscribe") || strings.Contains(url, "emailwebview")
}
