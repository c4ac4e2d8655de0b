package urlparse

// A Parser holds the optional arguments of Python's functions for splitting and joining.
// The zero value means Python's defaults. Each method reads the options that its Python twin has.
type Parser struct {
	_ struct{}

	// DefaultScheme is Python's scheme argument: the scheme of a URL that has none.
	// It does not make a host: "example.com/x" is still all path. Only "//example.com/x" has one.
	DefaultScheme string

	// NoFragments is allow_fragments=False: "#" and what follows stay in the path or query.
	NoFragments bool

	// MissingAsNone is missing_as_none=True: results tell an empty component from a
	// missing one, and their String keeps the delimiter of an empty one.
	MissingAsNone bool

	// Schemes stands in for Python's lists of schemes. Nil means those lists as Python ships them.
	// Results keep the pointer, so do not change the lists while they are in use.
	Schemes *Schemes
}
