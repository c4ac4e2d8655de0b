package urlparse

import (
	"strings"

	"github.com/urlparse/urlparse/internal/scan"
	"github.com/urlparse/urlparse/internal/syntax"
)

// Split is Python's urlsplit. It cuts url into scheme://netloc/path?query#fragment and decodes nothing.
//
// Like Python, it drops leading controls and spaces and every tab and line break, lower-cases
// the scheme, and checks almost nothing: its only error is [ErrNetloc].
// It does not allocate unless it has to change the input.
func Split(url string) (r SplitResult, err error) {
	if scan.WebURL(url, r.scanParts()) {
		return r, nil
	}
	at, ok := fastSplit(url)
	if !ok {
		return Parser{}.plainSplit(url)
	}
	r.Scheme, r.Netloc, r.Path = at.scheme(url), at.netloc(url), at.path(url)
	r.Query, r.Fragment = at.query(url), at.fragment(url)
	return r, nil
}

// Split is [Split] with the parser's options.
func (p Parser) Split(url string) (r SplitResult, err error) {
	r.schemes, r.KeepEmpty = p.Schemes, p.MissingAsNone
	// If the parts account for every delimiter, none is there but empty.
	if !p.NoFragments && scan.WebURL(url, r.scanParts()) && r.Netloc != "" &&
		len(url) == len(r.Scheme)+len("://")+len(r.Netloc)+len(r.Path)+len(r.Query)+min(len(r.Query), 1)+len(r.Fragment)+min(len(r.Fragment), 1) {
		return r, nil
	}
	at, ok := fastSplit(url)
	if !ok || p.NoFragments && at.queryEnd < len(url) || p.DefaultScheme != "" && at.schemeEnd == 0 {
		return p.plainSplit(url)
	}
	r.Scheme, r.Netloc, r.Path = at.scheme(url), at.netloc(url), at.path(url)
	r.Query, r.Fragment = at.query(url), at.fragment(url)
	if p.MissingAsNone {
		r.Empty = at.empty(url)
	}
	return r, nil
}

// Parse is Python's urlparse: [Split], and then the params are taken from the path's
// last segment, after its first ";". Most programs want Split.
func Parse(url string) (ParseResult, error) { return Parser{}.Parse(url) }

// Parse is [Parse] with the parser's options.
func (p Parser) Parse(url string) (ParseResult, error) {
	split, err := p.Split(url)
	r := ParseResult{
		Scheme: split.Scheme, Netloc: split.Netloc, Path: split.Path, Query: split.Query, Fragment: split.Fragment,
		Empty: split.Empty, KeepEmpty: split.KeepEmpty, schemes: split.schemes,
	}
	lastSegment := r.Path[strings.LastIndexByte(r.Path, '/')+1:]
	if _, params, found := strings.Cut(lastSegment, ";"); found && p.Schemes.usesParams(r.Scheme) {
		r.Path = r.Path[:len(r.Path)-len(params)-1]
		r = r.With(Params, params)
	}
	return r, err
}

// plainSplit splits any URL at all. It is the twin of fastSplit.
func (p Parser) plainSplit(url string) (SplitResult, error) {
	r := SplitResult{KeepEmpty: p.MissingAsNone, schemes: p.Schemes}
	found := func(c Component, value string) string {
		if value == "" && r.KeepEmpty {
			r.Empty |= c
		}
		return value
	}
	rest := syntax.DropLineBreaks(strings.TrimLeftFunc(url, syntax.IsControlOrSpace))
	if end := syntax.SchemeEnd(rest); end > 0 {
		r.Scheme, rest = strings.ToLower(rest[:end-1]), rest[end:]
	} else if p.DefaultScheme != "" {
		r.Scheme = found(Scheme, syntax.DropLineBreaks(strings.TrimFunc(p.DefaultScheme, syntax.IsControlOrSpace)))
	}
	if after, ok := strings.CutPrefix(rest, "//"); ok {
		end := syntax.AuthorityEnds.Index(after)
		r.Netloc, rest = found(Netloc, after[:end]), after[end:]
	}
	if before, fragment, ok := strings.Cut(rest, "#"); ok && !p.NoFragments {
		rest, r.Fragment = before, found(Fragment, fragment)
	}
	if before, query, ok := strings.Cut(rest, "?"); ok {
		rest, r.Query = before, found(Query, query)
	}
	r.Path = rest
	if err := checkNetloc(r.Netloc); err != nil {
		return SplitResult{}, err
	}
	return r, nil
}
