package whatwg

import (
	"strings"

	"github.com/urlparse/urlparse/internal/syntax"
)

// set applies a change, which may take effect in part and still return an error.
func (u *URL) set(change func(r *record) error) error {
	if u.IsZero() {
		return errZero
	}
	r := u.record()
	err := change(&r)
	*u = r.url(u.href)
	return err
}

func excess(ignored string) error {
	if ignored != "" {
		return errExcess
	}
	return nil
}

// SetHref replaces the whole URL, if value parses.
//
// Every setter leaves the URL as assigning to the property would in JavaScript. Where the
// standard silently ignores some or all of the value, the setter also returns an error.
func (u *URL) SetHref(value string) error {
	parsed, err := Parse(value)
	if err == nil {
		*u = parsed
	}
	return err
}

// SetProtocol sets the scheme, given with or without its colon.
// It cannot make a special URL, such as an http one, of another, nor the reverse.
func (u *URL) SetProtocol(value string) error {
	return u.set(func(r *record) error {
		scheme, rest, _ := strings.Cut(syntax.DropLineBreaks(value), ":")
		switch scheme = syntax.LowerASCII(scheme); {
		case !syntax.IsScheme(scheme):
			return errScheme
		case isSpecial(scheme) != r.isSpecial():
			return errSchemeKind
		case scheme == r.scheme:
		case scheme == "file" && (r.hasCredentials() || r.port != ""), r.isFile() && r.host == "":
			return errFileScheme
		}
		r.scheme = scheme
		r.dropDefaultPort()
		return excess(rest)
	})
}

// setBesideHost sets a username, password or port, which only some URLs can have.
func (u *URL) setBesideHost(change func(r *record) error) error {
	return u.set(func(r *record) error {
		if r.host == "" || r.isFile() {
			return errNoAuthority
		}
		return change(r)
	})
}

// SetUsername sets the username, escaping what it must.
func (u *URL) SetUsername(value string) error {
	return u.setBesideHost(func(r *record) error {
		r.username = userinfoSet.Encode(value)
		return nil
	})
}

// SetPassword sets the password, escaping what it must.
func (u *URL) SetPassword(value string) error {
	return u.setBesideHost(func(r *record) error {
		r.password = userinfoSet.Encode(value)
		return nil
	})
}

// SetPort sets the port to the digits that value starts with. The value "" removes it.
func (u *URL) SetPort(value string) error {
	return u.setBesideHost(func(r *record) error {
		if value == "" {
			r.port = ""
			return nil
		}
		return r.setPort(syntax.DropLineBreaks(value))
	})
}

func (r *record) setPort(s string) error {
	end := syntax.NotDigit.Index(s)
	if err := r.parsePort(s[:end]); err != nil {
		return err
	}
	return excess(s[end:])
}

// SetHost sets the hostname, and the port too if value has one.
func (u *URL) SetHost(value string) error {
	return u.set(func(r *record) error { return r.setHost(value, true) })
}

// SetHostname sets the hostname. It ignores a value that has a port.
func (u *URL) SetHostname(value string) error {
	return u.set(func(r *record) error { return r.setHost(value, false) })
}

func (r *record) setHost(value string, allowsPort bool) (err error) {
	value = syntax.DropLineBreaks(value)
	end := r.authorityEnd(value)
	switch host, port, hasPort := cutPort(value[:end]); {
	case r.hasOpaquePath():
		return errOpaquePath
	case r.isFile():
		err = r.parseFileHost(value[:end])
	case hasPort && !allowsPort:
		return errPortInHostname
	default:
		err = r.parseHost(host, hasPort || r.hasCredentials() || r.port != "")
		if err == nil && port != "" {
			err = r.setPort(port)
		}
	}
	if err != nil {
		return err
	}
	return excess(value[end:])
}

// SetPathname sets the path, resolving its dot segments and escaping what it must.
func (u *URL) SetPathname(value string) error {
	return u.set(func(r *record) error {
		if r.hasOpaquePath() {
			return errOpaquePath
		}
		r.parsePathStart(syntax.DropLineBreaks(value))
		return nil
	})
}

// SetSearch sets the query, given with or without its "?". The value "" removes it.
func (u *URL) SetSearch(value string) error {
	return u.set(func(r *record) error {
		r.setQuery(delimited("?", value))
		return nil
	})
}

// SetHash sets the fragment, given with or without its "#". The value "" removes it.
func (u *URL) SetHash(value string) error {
	return u.set(func(r *record) error {
		r.fragment = fragmentSet.Encode(delimited("#", value))
		return nil
	})
}

func delimited(delimiter, value string) string {
	if value != "" && !strings.HasPrefix(value, delimiter) {
		value = delimiter + value
	}
	return syntax.DropLineBreaks(value)
}
