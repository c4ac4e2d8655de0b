package command

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	"github.com/urlparse/urlparse"
	"github.com/urlparse/urlparse/cmd/urlparse/internal/field"
	"github.com/urlparse/urlparse/internal/params"
	"github.com/urlparse/urlparse/internal/syntax"
	"github.com/urlparse/urlparse/internal/wildcard"
)

var errNoEquals = errors.New(`want a name, "=" and a value`)

func queryOf(r *syntax.Reference) urlparse.RawQuery {
	return urlparse.RawQuery(strings.TrimPrefix(r.Query, "?"))
}

func writeParam(write func(q urlparse.RawQuery, name, value string) urlparse.RawQuery, pair string, codec urlparse.Codec) (change, error) {
	name, value, found := strings.Cut(pair, "=")
	if !found {
		return nil, errNoEquals
	}
	name, nameErr := encoded(name, codec)
	value, valueErr := encoded(value, codec)
	return func(_ *field.URL, r *syntax.Reference) error {
		r.Query = "?" + string(write(queryOf(r), name, value))
		return nil
	}, errors.Join(nameErr, valueErr)
}

const dropTrackersHelp = "remove utm_*, gclid, fbclid and other parameters that only track, from the fragment too"

func dropTrackers(_ *field.URL, r *syntax.Reference) error {
	params.DropTrackers(r)
	return nil
}

func filterParams(drop, keep []string, d *field.Decoder) change {
	drops, keeps := matcher(drop), matcher(keep)
	return func(_ *field.URL, r *syntax.Reference) (err error) {
		if d.Codec.Errors != "" { // A handler may refuse a value too.
			_, err = d.AllPairs(string(queryOf(r)))
		}
		r.Query = params.Drop(r.Query, func(parameter string) bool {
			name, nameErr := d.Name(parameter)
			err = cmp.Or(err, nameErr)
			return parameter != "" && (drops(name) || keep != nil && !keeps(name))
		})
		return err
	}
}

func matcher(globs []string) func(name string) bool {
	var patterns []wildcard.Pattern
	for _, glob := range withItems(globs) {
		patterns = append(patterns, wildcard.Compile(glob))
	}
	return func(name string) bool {
		return slices.ContainsFunc(patterns, func(p wildcard.Pattern) bool { return p.Match(name) })
	}
}

// withItems adds the comma-separated items of each pattern. The whole stays, since a name may hold a
// comma, and one inside brackets separates nothing: "ids[1,2]".
func withItems(patterns []string) []string {
	all := slices.Clone(patterns)
	for _, pattern := range patterns {
		depth, start := 0, 0
		for at, c := range []byte(pattern + ",") {
			switch {
			case c == '[' || c == '(' || c == '{':
				depth++
			case c == ']' || c == ')' || c == '}':
				depth = max(depth-1, 0)
			case c == ',' && depth == 0 || at == len(pattern):
				if item := strings.TrimSpace(pattern[start:at]); item != "" && at-start < len(pattern) {
					all = append(all, item)
				}
				start = at + 1
			}
		}
	}
	return all
}
