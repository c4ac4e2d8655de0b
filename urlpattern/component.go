package urlpattern

import (
	"regexp"
	"slices"
)

// A component is one part of a pattern, compiled.
type component struct {
	wildcards wildcards      // they decide, or else spare the regexp most of what cannot match
	regexp    *regexp.Regexp // only where a group is one
	pieces    []piece
	names     []string // of the groups, in order
	text      string   // normalized
}

// Most parts of most patterns are "*" or "", and share these.
var (
	anything = newComponent([]piece{{kind: starPiece, name: "0"}}, dialect{})
	nothing  = newComponent(nil, dialect{})
)

func compileComponent(pattern string, d dialect) (*component, *fault) {
	switch pattern {
	case "*":
		return anything, nil
	case "":
		return nothing, nil
	}
	pieces, err := parsePieces(pattern, d)
	if err != nil {
		return nil, err
	}
	var re *regexp.Regexp
	if slices.ContainsFunc(pieces, func(p piece) bool { return p.kind == regexpPiece }) {
		if re, err = d.compileRegexp(pieces); err != nil {
			return nil, err
		}
	}
	c := newComponent(pieces, d)
	c.regexp = re
	return c, nil
}

func newComponent(pieces []piece, d dialect) *component {
	c := &component{wildcards: newWildcards(pieces, d), pieces: pieces, text: d.format(pieces)}
	c.names = make([]string, 0, len(pieces))
	for _, p := range pieces {
		if p.kind != fixedPiece {
			c.names = append(c.names, p.name)
		}
	}
	return c
}

// A span is where a group matched.
type span struct{ start, end int }

var noSpan = span{-1, -1}

// match reports whether all of s matches. Unless groups is nil, it gets a span for each name.
func (c *component) match(s string, groups []span) bool {
	if c.wildcards.isLoose {
		return c.wildcards.fastMatch(s, nil) && plainMatch(c.regexp, c.pieces, s, groups)
	}
	return c.wildcards.fastMatch(s, groups)
}

func (c *component) matchesSpecialScheme() bool {
	return slices.ContainsFunc(specialSchemes, func(scheme string) bool { return c.match(scheme, nil) })
}
