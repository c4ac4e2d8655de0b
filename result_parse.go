package urlparse

// A ParseResult is Python's ParseResult: a [SplitResult] whose params are apart from its path.
// As there, no component is decoded.
type ParseResult struct {
	Scheme   string `json:"scheme"`
	Netloc   string `json:"netloc"`
	Path     string `json:"path"`
	Params   string `json:"params"`
	Query    string `json:"query"`
	Fragment string `json:"fragment"`

	// Empty and KeepEmpty are as in [SplitResult].
	Empty     Component `json:"empty,omitzero"`
	KeepEmpty bool      `json:"keep_empty,omitzero"`

	schemes *Schemes
}

// Has is like [SplitResult.Has].
func (r ParseResult) Has(c Component) bool { return r.parts().has(c) }

// With is like [SplitResult.With].
func (r ParseResult) With(c Component, value string) ParseResult {
	return r.parts().set(c, value).parseResult()
}

// Without is like [SplitResult.Without].
func (r ParseResult) Without(c Component) ParseResult { return r.parts().unset(c).parseResult() }

// Username is like [SplitResult.Username].
func (r ParseResult) Username() (string, bool) { return netloc(r.Netloc).username() }

// Password is like [SplitResult.Password].
func (r ParseResult) Password() (string, bool) { return netloc(r.Netloc).password() }

// Hostname is like [SplitResult.Hostname].
func (r ParseResult) Hostname() string { return netloc(r.Netloc).hostname() }

// Port is like [SplitResult.Port].
func (r ParseResult) Port() (port int, ok bool, err error) { return netloc(r.Netloc).port() }

// String is Python's geturl: the URL put together again.
func (r ParseResult) String() string { return r.parts().url() }

// AppendTo appends what String returns to dst.
func (r ParseResult) AppendTo(dst []byte) []byte { return r.parts().appendURL(dst) }

// Equal is like [SplitResult.Equal].
func (r ParseResult) Equal(other ParseResult) bool { return r.parts().equal(other.parts()) }
