package command

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	"github.com/urlparse/urlparse"
	"github.com/urlparse/urlparse/cmd/urlparse/internal/field"
	"github.com/urlparse/urlparse/internal/params"
	"github.com/urlparse/urlparse/internal/redirector"
	"github.com/urlparse/urlparse/internal/syntax"
	"github.com/urlparse/urlparse/internal/wildcard"
)

var errNoEquals = errors.New(`want a name, "=" and a value`)

func writeParam(write func(q urlparse.RawQuery, name, value string) urlparse.RawQuery, pair string, codec urlparse.Codec) (change, error) {
	name, value, found := strings.Cut(pair, "=")
	if !found {
		return nil, errNoEquals
	}
	name, nameErr := encoded(name, codec)
	value, valueErr := encoded(value, codec)
	return func(e *editing) error {
		e.Query = string(write(urlparse.RawQuery(cmp.Or(e.Query, "?")), name, value))
		return nil
	}, errors.Join(nameErr, valueErr)
}

const (
	dropTrackersHelp    = "remove utm_*, gclid, fbclid and other parameters that only track, from the fragment too"
	dropRedirectorsHelp = "replace a link through Google, Safe Links, Proofpoint, Facebook and the like with its target, before all else"
)

func dropTrackers(e *editing) error {
	params.DropTrackers(&e.Reference)
	return nil
}

func filterParams(drop, keep []string, d *field.Decoder) change {
	drops, keeps := matcher(drop), matcher(keep)
	return func(e *editing) (err error) {
		if d.Codec.Errors != "" { // A handler may refuse a value too.
			_, err = d.AllPairs(strings.TrimPrefix(e.Query, "?"))
		}
		e.Query = params.Drop(e.Query, func(parameter string) bool {
			name, nameErr := d.Name(parameter)
			err = cmp.Or(err, nameErr)
			return parameter != "" && (drops(name) || keep != nil && !keeps(name))
		})
		return err
	}
}

func matcher(globs []string) func(name string) bool {
	var patterns []wildcard.Pattern
	for _, glob := range patternItems(globs) {
		patterns = append(patterns, wildcard.Compile(glob))
	}
	return func(name string) bool {
		return slices.ContainsFunc(patterns, func(p wildcard.Pattern) bool { return p.Match(name) })
	}
}

// patternItems cuts each pattern at its commas, but for those inside brackets: "ids[1,2]".
func patternItems(patterns []string) (all []string) {
	for _, pattern := range patterns {
		depth, start := 0, 0
		for at, c := range []byte(pattern + ",") {
			switch {
			case c == '[' || c == '(' || c == '{':
				depth++
			case c == ']' || c == ')' || c == '}':
				depth = max(depth-1, 0)
			case c == ',' && depth == 0 || at == len(pattern):
				if item := strings.TrimSpace(pattern[start:at]); item != "" || pattern == "" {
					all = append(all, item)
				}
				start = at + 1
			}
		}
	}
	return all
}

func dropRedirectors(e *editing) error {
	if target := redirector.Target(e.url.Reference()); target != e.url.Reference() {
		e.Reference = syntax.Split(target)
	}
	return nil
}
