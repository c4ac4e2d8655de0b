package urlparse

import "slices"

// A Parser holds the optional arguments of Python's functions for splitting and joining.
// The zero value means Python's defaults. Each method reads the options that its Python twin has.
type Parser struct {
	_ struct{}

	// DefaultScheme is Python's scheme argument: the scheme of a URL that has none.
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

// Schemes holds what Python keeps in urllib.parse's editable lists.
type Schemes struct {
	// UsesRelative is uses_relative: the schemes whose URLs Join resolves against.
	UsesRelative []string
	// UsesNetloc is uses_netloc: the schemes written with "//" even where the netloc is empty.
	UsesNetloc []string
	// UsesParams is uses_params: the schemes from whose paths Parse takes the params.
	UsesParams []string
}

// The commonest schemes come first, since the lists are searched in order.
var pythonSchemes = Schemes{
	UsesRelative: []string{
		"https", "http", "", "file", "ftp", "gopher", "imap", "mms", "nntp", "prospero",
		"rtsp", "rtsps", "rtspu", "sftp", "shttp", "svn", "svn+ssh", "wais", "ws", "wss",
	},
	UsesNetloc: []string{
		"https", "http", "", "file", "ftp", "git", "git+ssh", "gopher", "imap", "itms-services",
		"mms", "nfs", "nntp", "prospero", "rsync", "rtsp", "rtsps", "rtspu", "sftp", "shttp",
		"snews", "svn", "svn+ssh", "telnet", "wais", "ws", "wss",
	},
	UsesParams: []string{
		"https", "http", "", "ftp", "hdl", "imap", "mms", "prospero",
		"rtsp", "rtsps", "rtspu", "sftp", "shttp", "sip", "sips", "tel",
	},
}

// DefaultSchemes returns a fresh copy of Python's lists, to edit and give to a [Parser].
func DefaultSchemes() *Schemes {
	return &Schemes{
		UsesRelative: slices.Clone(pythonSchemes.UsesRelative),
		UsesNetloc:   slices.Clone(pythonSchemes.UsesNetloc),
		UsesParams:   slices.Clone(pythonSchemes.UsesParams),
	}
}

func (s *Schemes) orPython() *Schemes {
	if s == nil {
		return &pythonSchemes
	}
	return s
}

func (s *Schemes) usesRelative(scheme string) bool {
	return slices.Contains(s.orPython().UsesRelative, scheme)
}

func (s *Schemes) usesNetloc(scheme string) bool {
	return slices.Contains(s.orPython().UsesNetloc, scheme)
}

func (s *Schemes) usesParams(scheme string) bool {
	return slices.Contains(s.orPython().UsesParams, scheme)
}
