// Package urlparse is Python 3.15's urllib.parse for Go, result for result.
//
// # Terms
//
// [Split] cuts a URL into five components and decodes none of them:
//
//	https://ann:secret@Example.com:8080/a/b;v=1?q=x+y#top
//	\___/   \_________________________/\______/ \___/ \_/
//	scheme            netloc             path   query fragment
//
// The netloc holds the username, password, hostname and port.
//
// # What most programs need
//
// These ten do most jobs:
//   - [Split] takes a URL apart, and [SplitResult.String] puts it together again.
//   - [Join] resolves a link against the URL of its page.
//   - [JoinPath] adds segments to a path, and escapes each one.
//   - [Quote] writes percent escapes, and [Unquote] reads them.
//   - [URLEncode] writes a query from names and values, and [ParseQS] reads one.
//   - [RawQuery] reads or changes one parameter, and leaves the rest of the query as it was written.
//   - [Redact] hides the passwords and tokens in a URL, so that you can log it.
//
// # The rest
//
// You can pass over the other names until you need to:
//   - Keep a URL in a config struct, a flag or a database, and print it without its secrets: [URL].
//   - Follow a link that you do not trust: [JoinWithin].
//   - Change the host, port or user: the With methods of [SplitResult].
//   - Treat "+" as a space, as forms do: [QuotePlus] and [UnquotePlus].
//   - Read a query as a list of pairs: [ParseQSL].
//   - Port Python code that passes optional arguments: [Parser], [QueryParser], [QueryEncoder] and [Codec].
//   - Port Python code that calls its rarer functions: [Parse], which also cuts the params ("v=1" above)
//     off the path, and [Unparse], [Unsplit], [Defrag] and [Unwrap].
//   - Port Python code that works on bytes: the names that end in Bytes.
//   - Reuse a buffer: the names that start with Append.
//
// # From net/url
//
// The counterpart of net/url's Parse is [Split]. Its path and password are as written, not decoded,
// and [JoinPath] escapes a slash. The page docs/net-url.md goes through the differences name by name.
//
// # From Python
//
// Each function does what its Python twin does with default arguments, quirks included.
// The optional arguments are the fields of [Parser], [QueryParser], [QueryEncoder] and
// [Codec], whose methods have the functions' names. Where Python raises, a call returns
// an error that [errors.Is] matches with [ErrNetloc] or another of the Err variables.
//
// Bytes of a string that are not UTF-8 pass through, as under Python's surrogateescape.
// Everything here is safe for concurrent use. Time and memory are linear in the input, except for sorting.
//
// # Security
//
// Like Python, this package validates almost nothing, and it does not read a URL as a
// browser does: to a browser, the host of "https://a.example\@b.example" is a.example, and
// here it is b.example. Decide whether to trust a URL with the parser that will later use it.
// Package whatwg is a browser's, and package rfc3986 validates.
//
// [Join] lets a link name any host. [JoinWithin] and [JoinPath] keep to the base.
//
// A result's String shows its password, so pass a URL through [Redact] before you log it.
// To send a URL through net/http as it is written, use package httpurl.
package urlparse
