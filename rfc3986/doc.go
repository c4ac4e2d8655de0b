// Package rfc3986 validates, resolves and normalizes URIs strictly by RFC 3986, for any scheme.
//
// A URI has a scheme. A reference is a URI, or a relative one such as "../a?b".
// No error quotes the input, which may hold a password.
package rfc3986
