package urlpattern

import (
	"slices"

	"github.com/urlparse/urlparse/whatwg"
)

// A Pattern is a compiled URL pattern. The zero Pattern matches nothing.
type Pattern struct {
	components [slots]*component
}

// Options say how a pattern is read.
type Options struct {
	// BaseURL is what a pattern without a protocol, such as "/books/:id", is relative to.
	// It is for [Options.Compile]; [Parts] have a key for theirs.
	BaseURL string

	// IgnoreCase ignores the case of ASCII letters in the pathname, search and hash.
	IgnoreCase bool

	_ struct{}
}

// Compile reads a pattern that is written like a URL, such as "https://*.example.com/books/:id".
//
// The username, the password and the parts after the last one written match anything. But a
// hostname without a port stands for the default port: write ":*" for any.
func Compile(pattern string) (*Pattern, error) { return Options{}.Compile(pattern) }

// MustCompile is like [Compile], and panics on an error. It is for patterns in a program's source.
func MustCompile(pattern string) *Pattern {
	p, err := Compile(pattern)
	if err != nil {
		panic(err)
	}
	return p
}

// Compile is like the function [Compile], with options.
func (o Options) Compile(pattern string) (*Pattern, error) {
	if len(pattern) > maxPatternSize || len(o.BaseURL) > maxPatternSize {
		return nil, errTooLong
	}
	d, err := split(pattern)
	if err != nil {
		return nil, err
	}
	if o.BaseURL == "" && !d[protocol].isGiven {
		return nil, errRelative
	}
	return o.compile(d, o.BaseURL != "")
}

// CompileParts reads a pattern that is given part by part. A missing part matches anything, so
// Parts{Pathname: "/books/:id"} is that path on any host.
//
// As in JavaScript, a base URL goes under the key [BaseURL], and one in o is an error.
func (o Options) CompileParts(parts Parts) (*Pattern, error) {
	d, err := draftOf(parts)
	if err != nil {
		return nil, err
	}
	if o.BaseURL != "" {
		return nil, errTwoBases
	}
	size := 0
	for _, part := range d {
		size += len(part.text)
	}
	var hasBase bool
	if o.BaseURL, hasBase = parts[BaseURL]; size > maxPatternSize || len(o.BaseURL) > maxPatternSize {
		return nil, errTooLong
	}
	return o.compile(d, hasBase)
}

func (o Options) compile(d draft, hasBase bool) (*Pattern, error) {
	d.trimDelimiters()
	if hasBase {
		if err := d.inherit(o.BaseURL, true); err != nil {
			return nil, err
		}
	}
	d.dropDefaultPort()
	p := new(Pattern)
	for i := range slots {
		how := dialects[i]
		switch {
		case !d[i].isGiven:
			d[i].text = "*"
		case i == hostname && isIPv6Pattern(d[i].text):
			how = ipv6Dialect
		case i == pathname && !p.components[protocol].matchesSpecialScheme():
			how = opaquePathDialect
		}
		how.ignoreCase = o.IgnoreCase && i >= pathname
		var err *fault
		if p.components[i], err = compileComponent(d[i].text, how); err != nil {
			return nil, err.in(partNames[i], d[i].start)
		}
	}
	return p, nil
}

func (p *Pattern) isZero() bool { return p == nil || p.components[protocol] == nil }

// likeliestToFail is the order in which the parts are tried.
var likeliestToFail = [slots]slot{hostname, pathname, search, protocol, port, hash, username, password}

func (p *Pattern) matches(in *inputs) bool {
	if p.isZero() {
		return false
	}
	for _, i := range &likeliestToFail {
		if c := p.components[i]; c != anything && !c.match(in[i], nil) {
			return false
		}
	}
	return true
}

// Test reports whether url is an absolute URL that matches. It does not allocate if url is
// canonical and each regexp group is one class with a count, such as (\d{4}), with no "*" or "+" after it.
func (p *Pattern) Test(url string) bool {
	var in inputs
	return in.parse(url) && p.matches(&in)
}

// Exec is like [Pattern.Test], and also returns the match.
func (p *Pattern) Exec(url string) (Match, bool) {
	var in inputs
	return p.exec(&in, in.parse(url))
}

// ExecURL is like [Pattern.Exec] for a URL that is parsed already, perhaps against a base.
// The zero URL matches nothing.
func (p *Pattern) ExecURL(u whatwg.URL) (Match, bool) {
	var in inputs
	in.setURL(&u)
	return p.exec(&in, !u.IsZero())
}

// ExecParts is like [Pattern.Exec] for a URL that is given part by part. A missing part is empty.
// Nothing matches if a part is invalid, or a key names none.
func (p *Pattern) ExecParts(parts Parts) (Match, bool) {
	var in inputs
	return p.exec(&in, in.setParts(parts))
}

func (p *Pattern) exec(in *inputs, isValid bool) (Match, bool) {
	if !isValid || !p.matches(in) {
		return Match{}, false
	}
	return Match{p, *in}, true
}

// Part returns the normalized pattern string of a part, or "" for [BaseURL].
func (p *Pattern) Part(part Part) string {
	if i, ok := part.slot(); ok && !p.isZero() {
		return p.components[i].text
	}
	return ""
}

// HasRegexpGroups reports whether any group is a regular expression, other than one that spells a wildcard.
func (p *Pattern) HasRegexpGroups() bool {
	return !p.isZero() && slices.ContainsFunc(p.components[:], func(c *component) bool { return c.regexp != nil })
}
