package command

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/urlparse/urlparse/cmd/urlparse/internal/field"
	"github.com/urlparse/urlparse/domain"
	"github.com/urlparse/urlparse/internal/scan"
	"github.com/urlparse/urlparse/internal/wildcard"
)

// A condition is one thing that filter or edit asks of a URL.
type condition func(*field.URL) (bool, error)

type conditions []condition

// areMet asks every condition, so that whether a record is bad does not depend on their order.
func (all conditions) areMet(u *field.URL) (bool, error) {
	areMet := true
	for _, meets := range all {
		met, err := meets(u)
		if err != nil {
			return false, err
		}
		areMet = areMet && met
	}
	return areMet, nil
}

// conditionFlags choose URLs.
type conditionFlags struct {
	*runner
	wheres, under, underFiles []string
}

func (r *runner) addConditionFlags() *conditionFlags {
	f, flags := &conditionFlags{runner: r}, r.cmd.Flags()
	flags.StringArrayVar(&f.wheres, "where", nil, "ask that `FIELD=GLOB`, or FIELD!=GLOB (repeatable: all must hold); for extension, scheme, port and host fields, a,b is either")
	flags.StringArrayVar(&f.under, "under", nil, "ask that the host is `NAME` or below it (repeatable: any)")
	flags.StringArrayVar(&f.underFiles, "under-file", nil, "read such names from `FILE`: one a line, a hosts file or a block list; # starts a comment (repeatable)")
	completeFields(r.cmd, "where", "=")
	return f
}

func (f *conditionFlags) hasNames() bool { return f.under != nil || f.underFiles != nil }

// read is called after the fields' settings have been loaded. The patterns there are a condition too.
func (f *conditionFlags) read() (all conditions, _ error) {
	for _, where := range f.wheres {
		c, err := fieldCondition(&f.settings, where)
		if err != nil {
			return nil, err
		}
		all = append(all, c)
	}
	if f.hasNames() {
		parents, err := readParents(f.under, f.underFiles, f.console)
		if err != nil {
			return nil, err
		}
		all = append(all, func(u *field.URL) (bool, error) {
			host, err := u.Host()
			return parents.cover(host), err
		})
	}
	if f.settings.Patterns.AreGiven() {
		all = append(all, func(u *field.URL) (bool, error) {
			pattern, err := u.Pattern()
			return pattern.Text != "", err
		})
	}
	return all, nil
}

func fieldCondition(settings *field.Settings, where string) (condition, error) {
	name, glob, found := strings.Cut(where, "=")
	if !found {
		return nil, errors.New("--where wants FIELD=GLOB or FIELD!=GLOB")
	}
	name, isNegated := strings.CutSuffix(name, "!")
	f, err := settings.Lookup("where", strings.TrimSpace(name))
	if err != nil {
		return nil, err
	}
	globs := []string{glob}
	if f.TakesList {
		globs = strings.Split(strings.ReplaceAll(glob, ", ", ","), ",")
	}
	var matchers []func(string) bool
	for _, glob := range globs {
		switch {
		case !f.IgnoresCase:
			matchers = append(matchers, wildcard.Compile(glob).Match)
		case strings.IndexAny(glob, "= ") == 0 || f.Name == "extension" && strings.HasPrefix(glob, "."):
			return nil, fmt.Errorf("--where: no %s starts with %q", f.Name, glob[:1])
		default:
			matchers = append(matchers, foldedMatcher(glob))
		}
	}
	return func(u *field.URL) (bool, error) {
		v, err := f.Get(u)
		return slices.ContainsFunc(matchers, func(matches func(string) bool) bool { return matches(v.Text) }) != isNegated, err
	}, nil
}

// foldedMatcher ignores letter case, and lets a name in Unicode match its Punycode too.
func foldedMatcher(glob string) func(host string) bool {
	pattern, isUnicode := wildcard.Compile(strings.ToLower(glob)), scan.NonASCII.OccursIn(glob)
	return func(host string) bool {
		return pattern.Match(strings.ToLower(host)) || isUnicode && pattern.Match(domain.ToUnicode(host))
	}
}
