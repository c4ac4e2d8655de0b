package urlparse

// A SplitResult is Python's SplitResult: the parts of scheme://netloc/path?query#fragment,
// without their delimiters and not decoded. It is comparable, so it can be a map's key.
type SplitResult struct {
	Scheme string `json:"scheme"`
	Netloc string `json:"netloc"`

	// Path is as it is written in the URL, where net/url's is decoded. Read it through [Unquote], and
	// assign it through [Quote]: String escapes nothing, so the path "a b?" would start a query.
	Path string `json:"path"`

	Query    string `json:"query"`
	Fragment string `json:"fragment"`

	// Empty holds the components that are present but empty, such as the query of "/a?".
	// It is recorded only while KeepEmpty is set, and never holds Path.
	Empty Component `json:"empty,omitzero"`

	// KeepEmpty is Python's keep_empty: String writes the delimiters of the components
	// in Empty. [Parser.MissingAsNone] sets it.
	KeepEmpty bool `json:"keep_empty,omitzero"`

	schemes *Schemes
}

// Has reports whether each component in c is either not empty or in r.Empty. Under
// [Parser.MissingAsNone] that is Python's "is not None". A component that r lacks is ignored.
func (r SplitResult) Has(c Component) bool { return r.parts().has(c) }

// With is Python's _replace(c=value): a copy in which each component in c is value.
func (r SplitResult) With(c Component, value string) SplitResult {
	return r.parts().set(c, value).splitResult()
}

// Without is Python's _replace(c=None): a copy that lacks the components in c.
func (r SplitResult) Without(c Component) SplitResult { return r.parts().unset(c).splitResult() }

// Username is Python's username. It reports false where that is None. Like the password, it is not decoded.
func (r SplitResult) Username() (string, bool) { return netloc(r.Netloc).username() }

// Password is Python's password. It reports false where that is None.
//
// It is as written, where net/url's is decoded: "p%40ss" stays. Pass it through [Unquote] before you
// log in with it or give it to [SplitResult.WithUserinfo], which would quote it a second time.
func (r SplitResult) Password() (string, bool) { return netloc(r.Netloc).password() }

// Hostname is Python's hostname: lower-cased, without brackets, and "" for None.
func (r SplitResult) Hostname() string { return netloc(r.Netloc).hostname() }

// Port is Python's port. It reports false where that is None, and
// returns [ErrPort] for anything but a number from 0 to 65535.
func (r SplitResult) Port() (port int, ok bool, err error) { return netloc(r.Netloc).port() }

// String is Python's geturl: the URL put together again.
func (r SplitResult) String() string { return r.parts().url() }

// AppendTo appends what String returns to dst.
func (r SplitResult) AppendTo(dst []byte) []byte { return r.parts().appendURL(dst) }

// Equal is Python's ==. It compares the components alone, and a missing
// component under KeepEmpty (Python's None) differs from an empty one.
func (r SplitResult) Equal(other SplitResult) bool { return r.parts().equal(other.parts()) }
