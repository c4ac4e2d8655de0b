package urlparse

import (
	"github.com/urlparse/urlparse/internal/alias"
	"github.com/urlparse/urlparse/internal/scan"
	"github.com/urlparse/urlparse/internal/syntax"
)

// scanParts returns the five components of r, for scan.WebURL to fill in. A test compares the two layouts.
func (r *SplitResult) scanParts() *scan.Parts { return alias.Start[scan.Parts](r) }

// A layout tells where the parts of a URL end. Each part includes its delimiters,
// so a missing part is one of no length.
//
//	https://example.com/a/b?k=v#top
//	      |            |   |   |
//	      |    netlocEnd   |   queryEnd
//	      schemeEnd        pathEnd
type layout struct{ schemeEnd, netlocEnd, pathEnd, queryEnd int }

// The start of nearly every URL, as scan.Word reads it.
const (
	httpsWord = 'h' | 't'<<8 | 't'<<16 | 'p'<<24 | 's'<<32 | ':'<<40 | '/'<<48 | '/'<<56
	httpWord  = 'h' | 't'<<8 | 't'<<16 | 'p'<<24 | ':'<<32 | '/'<<40 | '/'<<48
)

// fastSplit lays out a URL that Python would neither change nor check; plainSplit takes the rest.
// Those have a leading control or space, a tab or line break, a capital
// in the scheme, or a bracket or non-ASCII byte in the netloc.
func fastSplit(url string) (at layout, ok bool) {
	var word uint64
	if len(url) >= 8 {
		word = scan.Word(url)
	}
	hasNetloc := true
	switch {
	case word == httpsWord:
		at.schemeEnd = len("https:")
	case word&(1<<56-1) == httpWord:
		at.schemeEnd = len("http:")
	case url != "" && url[0] <= ' ':
		return at, false
	default:
		at.schemeEnd = syntax.SchemeEnd(url)
		if at.schemeEnd > 0 && syntax.Capitals.OccursIn(url[:at.schemeEnd]) {
			return at, false
		}
		hasNetloc = len(url) >= at.schemeEnd+2 && url[at.schemeEnd:at.schemeEnd+2] == "//"
	}
	if hasNetloc {
		at.netlocEnd, at.pathEnd, at.queryEnd = scan.URL(url, at.schemeEnd+2)
		if at.netlocEnd < at.pathEnd && url[at.netlocEnd] != '/' {
			return at, false
		}
	} else {
		at.netlocEnd = at.schemeEnd
		_, at.pathEnd, at.queryEnd = scan.URL(url, at.schemeEnd)
	}
	return at, at.queryEnd == len(url) || !syntax.LineBreaks.OccursIn(url[at.queryEnd:])
}

func (at layout) hasNetloc() bool { return at.netlocEnd > at.schemeEnd }

func (at layout) scheme(url string) string { return url[:max(at.schemeEnd-1, 0)] }

func (at layout) netloc(url string) string {
	return url[min(at.schemeEnd+2, at.netlocEnd):at.netlocEnd]
}

func (at layout) path(url string) string { return url[at.netlocEnd:at.pathEnd] }

func (at layout) query(url string) string {
	if at.pathEnd+1 >= at.queryEnd {
		return ""
	}
	return url[at.pathEnd+1 : at.queryEnd]
}

func (at layout) fragment(url string) string {
	if at.queryEnd+1 >= len(url) {
		return ""
	}
	return url[at.queryEnd+1:]
}

// empty returns the parts that are no more than their delimiters.
func (at layout) empty(url string) (c Component) {
	if at.netlocEnd == at.schemeEnd+2 {
		c |= Netloc
	}
	if at.queryEnd == at.pathEnd+1 {
		c |= Query
	}
	if len(url) == at.queryEnd+1 {
		c |= Fragment
	}
	return c
}
