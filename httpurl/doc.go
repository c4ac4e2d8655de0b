// Package httpurl carries URLs to and from net/http without changing them.
//
// [net/url.Parse] refuses "/sale/50%off", sends "/a%2Fb|c" as "/a/b%7Cc", and lets the
// space in "?q=a b" break the request line. [Parse] and [NewRequest] send a URL as it
// is written, but for the bytes that cannot travel, and [Transport] does the same for
// the redirects that a client follows.
//
// [RefusePrivate] keeps a client off private networks.
//
// In a server, [FromRequest] returns the URL that was asked for, and [SafeRedirect]
// checks a "next" parameter before a browser is sent to it.
//
// No error of this package quotes a URL. Those of [net/http.Client] do, and hide only
// the password that net/url finds: pass their URL through urlparse.Redact.
package httpurl
