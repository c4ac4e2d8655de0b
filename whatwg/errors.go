package whatwg

import "errors"

// Why parsing fails. In brackets is the name of the standard's validation error, where it has just one.
var (
	errNoScheme     = errors.New("the URL has no scheme, and no base to resolve it against (missing-scheme-non-relative-URL)")
	errOpaqueBase   = errors.New("only a fragment can be resolved against a base with an opaque path (missing-scheme-non-relative-URL)")
	errNoHost       = errors.New("the host is missing (host-missing)")
	errHostByte     = errors.New("the host holds a character that no host may (host-invalid-code-point)")
	errDomainByte   = errors.New("the host holds a character that no domain may (domain-invalid-code-point)")
	errIDNA         = errors.New("the host is not a valid internationalized domain name (domain-to-ASCII)")
	errIPv4Parts    = errors.New("the host ends in a number, but has more than the four parts of an IPv4 address (IPv4-too-many-parts)")
	errIPv4Number   = errors.New("the host ends in a number, but has a part that is none (IPv4-non-numeric-part)")
	errIPv4Range    = errors.New("a part of the IPv4 address is too large (IPv4-out-of-range-part)")
	errIPv6Unclosed = errors.New(`the IPv6 address does not end with "]" (IPv6-unclosed)`)
	errIPv6         = errors.New("the host in brackets is not an IPv6 address")
	errPortDigits   = errors.New("the port is not a number (port-invalid)")
	errPortRange    = errors.New("the port is above 65535 (port-out-of-range)")
)

// Why a setter ignores some or all of its value.
var (
	errZero           = errors.New("the zero URL has no parts to set")
	errExcess         = errors.New("the start of the value was set, and the rest ignored")
	errScheme         = errors.New("the value is not a scheme")
	errSchemeKind     = errors.New("a special scheme (http, https, ws, wss, ftp, file) can change only to and from another")
	errFileScheme     = errors.New("the scheme cannot become file with credentials or a port, nor stop being file without a host")
	errNoAuthority    = errors.New("a file URL, or one without a host, has no username, password or port")
	errOpaquePath     = errors.New("the host and path of a URL with an opaque path cannot be set")
	errPortInHostname = errors.New("a hostname cannot have a port")
)
