package httpurl

import (
	"errors"
	"fmt"
	"strings"

	"github.com/urlparse/urlparse/whatwg"
)

// ErrUnsafeRedirect marks what [SafeRedirect] refuses.
var ErrUnsafeRedirect = errors.New("unsafe redirect")

// SafeRedirect resolves target, such as a "next" parameter, against base as a browser would. It returns
// the absolute URL if that is http or https, is not a step down from https, has no userinfo, and is on
// base's host and port or on one of hosts. Redirect to what it returns, never to target.
//
// Base is the site's own http or https URL. Each of hosts is a name or an address in any spelling, with
// a port unless it is the scheme's default: "login.example.com", "[::1]:8080". A host matches
// whole, so neither a subdomain nor a trailing dot passes. "*.example.com" stands for the subdomains
// at any depth, and not for example.com. Every error matches [ErrUnsafeRedirect].
func SafeRedirect(base, target string, hosts ...string) (string, error) {
	to, err := resolveRedirect(base, target, hosts)
	if err != nil {
		return "", fmt.Errorf("%w: %w", ErrUnsafeRedirect, err)
	}
	return to.Href(), nil
}

func resolveRedirect(base, target string, hosts []string) (to whatwg.URL, err error) {
	from, err := whatwg.Parse(base)
	if err != nil {
		return to, fmt.Errorf("in the base, %w", err)
	} else if !isHTTP(from) {
		return to, errors.New("the base is not http or https")
	}
	to, err = from.Parse(target)
	switch {
	case err != nil:
		return to, err
	case !isHTTP(to):
		return to, errors.New("the target is not http or https")
	case from.Protocol() == "https:" && to.Protocol() == "http:":
		return to, errors.New("the target steps down from https to http")
	case to.Username() != "" || to.Password() != "":
		return to, errors.New("the target has a user name or a password")
	case to.Host() == from.Host():
		return to, nil
	}
	return to, checkListed(to, hosts)
}

func isHTTP(u whatwg.URL) bool { return u.Protocol() == "https:" || u.Protocol() == "http:" }

// checkListed reads each host under u's scheme, which gives both the same spelling and the same default port.
func checkListed(u whatwg.URL, hosts []string) error {
	refusal := errors.New("the target is on another host or port")
	for i, host := range hosts {
		host, onlyBelow := strings.CutPrefix(host, "*.")
		listed, err := whatwg.Parse(u.Protocol() + "//" + host)
		if err != nil || strings.ContainsAny(host, `/\?#@*`) {
			refusal = fmt.Errorf("the target is on another host or port, and the host at index %d is not a host alone", i)
		} else if onlyBelow && isBelow(u, listed) || !onlyBelow && listed.Host() == u.Host() {
			return nil
		}
	}
	return refusal
}

// isBelow compares the ports too. Nothing is below an address, since a host that ends in a number is a whole one.
func isBelow(u, parent whatwg.URL) bool {
	labels, found := strings.CutSuffix(u.Host(), "."+parent.Host())
	return found && !strings.Contains("."+labels+".", "..")
}
