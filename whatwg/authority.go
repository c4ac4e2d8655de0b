package whatwg

import (
	"strings"

	"github.com/urlparse/urlparse/internal/scan"
	"github.com/urlparse/urlparse/internal/syntax"
)

var specialAuthorityEnds = scan.AnyOf(`/?#\`)

func (r *record) authorityEnd(s string) int {
	if r.isSpecial() {
		return specialAuthorityEnds.Index(s)
	}
	return syntax.AuthorityEnds.Index(s)
}

// skipSlashes skips those before an authority: two, or any number where the scheme is special.
func (r *record) skipSlashes(s string) string {
	if r.isSpecial() {
		return strings.TrimLeft(s, `/\`)
	}
	return s[len("//"):]
}

// parseAuthorityAndPath is the slashes, authority, host and port states, and what follows.
func (r *record) parseAuthorityAndPath(s string) error {
	s = r.skipSlashes(s)
	end := r.authorityEnd(s)
	userinfo, hostPort, hasUserinfo := syntax.CutUserinfo(s[:end])
	if hasUserinfo {
		username, password, _ := strings.Cut(userinfo, ":")
		r.username, r.password = userinfoSet.Encode(username), userinfoSet.Encode(password)
	}
	host, port, hasPort := cutPort(hostPort)
	if err := r.parseHost(host, hasUserinfo || hasPort); err != nil {
		return err
	}
	if port != "" {
		if err := r.parsePort(port); err != nil {
			return err
		}
	}
	r.parsePathStart(s[end:])
	return nil
}

// cutPort cuts at the first colon outside brackets.
func cutPort(s string) (host, port string, found bool) {
	inBrackets := false
	for i, b := range []byte(s) {
		switch {
		case b == '[' || b == ']':
			inBrackets = b == '['
		case b == ':' && !inBrackets:
			return s[:i], s[i+1:], true
		}
	}
	return s, "", false
}

// parseHost is the end of the host state. It leaves r alone on an error, as do the two below.
func (r *record) parseHost(s string, isRequired bool) error {
	if s == "" && (isRequired || r.isSpecial()) {
		return errNoHost
	}
	host, err := canonicalHost(s, r.isSpecial())
	if err == nil {
		r.host, r.hasHost = host, true
	}
	return err
}

// parseFileHost is the end of the file host state.
func (r *record) parseFileHost(s string) (err error) {
	if s != "" {
		if s, err = canonicalHost(s, true); err != nil {
			return err
		}
	}
	r.host = s
	if s == "localhost" {
		r.host = ""
	}
	return nil
}

const highestPort = "65535"

// parsePort is the end of the port state.
func (r *record) parsePort(s string) error {
	if s == "" || syntax.NotDigit.OccursIn(s) {
		return errPortDigits
	}
	if s = syntax.TrimZeros(s); exceeds(s, highestPort) {
		return errPortRange
	}
	r.port = s
	r.dropDefaultPort()
	return nil
}

// exceeds compares two decimal numbers without leading zeros.
func exceeds(number, highest string) bool {
	return len(number) > len(highest) || len(number) == len(highest) && number > highest
}

func (r *record) dropDefaultPort() {
	if r.port == syntax.DefaultPort(r.scheme) {
		r.port = ""
	}
}
