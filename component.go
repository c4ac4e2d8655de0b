package urlparse

import (
	"fmt"
	"slices"
	"strings"
)

// A Component is a set of the parts of a URL. Join several with |.
type Component uint8

// The parts of scheme://netloc/path;params?query#fragment.
const (
	Scheme Component = 1 << iota
	Netloc
	Path
	Params
	Query
	Fragment

	allComponents = Scheme | Netloc | Path | Params | Query | Fragment
)

var componentNames = [...]string{"scheme", "netloc", "path", "params", "query", "fragment"}

// String returns Python's names of the components, joined by "|".
func (c Component) String() string {
	var names []string
	for i, name := range componentNames {
		if c&(1<<i) != 0 {
			names = append(names, name)
		}
	}
	return strings.Join(names, "|")
}

// MarshalText returns what String does.
func (c Component) MarshalText() ([]byte, error) { return []byte(c.String()), nil }

// UnmarshalText reads what String writes.
func (c *Component) UnmarshalText(text []byte) error {
	var set Component
	for name := range strings.FieldsFuncSeq(string(text), func(r rune) bool { return r == '|' }) {
		i := slices.Index(componentNames[:], name)
		if i < 0 {
			return fmt.Errorf("unknown URL component: want some of %v", allComponents)
		}
		set |= 1 << i
	}
	*c = set
	return nil
}
