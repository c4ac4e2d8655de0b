package command

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/urlparse/urlparse/cmd/urlparse/internal/field"
	"github.com/urlparse/urlparse/cmd/urlparse/internal/pipeline"
	"github.com/urlparse/urlparse/cmd/urlparse/internal/record"
	"github.com/urlparse/urlparse/cmd/urlparse/internal/value"
	"github.com/urlparse/urlparse/domain"
	"github.com/urlparse/urlparse/internal/scan"
	"github.com/urlparse/urlparse/internal/wildcard"
)

// A condition is one thing that is asked of a URL. It clears met for each URL that fails it.
type condition func(b *pipeline.Batch, met []bool)

type conditions []condition

// test asks every condition, so that whether a record is bad does not depend on their order.
func (all conditions) test(b *pipeline.Batch) (met []bool) {
	met = slices.Repeat([]bool{true}, len(b.URLs))
	for _, c := range all {
		c(b, met)
	}
	return met
}

// keep passes over the URLs that do not meet the conditions or, if inverted, those that do.
func (all conditions) keep(b *pipeline.Batch, isInverted bool) {
	if all == nil && !isInverted {
		return
	}
	for i, met := range all.test(b) {
		if met == isInverted {
			b.URLs[i].Fail(record.ErrPassed)
		}
	}
}

// fieldIs makes a condition on one field.
func fieldIs(get field.Getter, holds func(value.Value) bool) condition {
	return func(b *pipeline.Batch, met []bool) {
		for i, v := range b.Column(get) {
			met[i] = met[i] && b.URLs[i].Err == nil && holds(v)
		}
	}
}

// conditionFlags choose URLs.
type conditionFlags struct {
	*runner
	wheres, under, underFiles []string

	parents *parents // once they have been read
}

func (r *runner) addConditionFlags() *conditionFlags {
	f, flags := &conditionFlags{runner: r}, r.cmd.Flags()
	flags.StringArrayVar(&f.wheres, "where", nil,
		"take only the URLs for which `FIELD=GLOB` holds, or FIELD!=GLOB (repeatable: all must hold); for extension, scheme, port, host fields, column:status and column:method, a,b is either")
	flags.StringArrayVar(&f.under, "under", nil, "take only the URLs whose host is `NAME` or below it (repeatable: any)")
	flags.StringArrayVar(&f.underFiles, "under-file", nil, "read such names from `FILE`: one a line, a hosts file or a block list; # starts a comment (repeatable)")
	completeFields(r.cmd, "where", "=")
	return f
}

// read is called after the fields' settings have been loaded.
func (f *conditionFlags) read() (all conditions, err error) {
	for _, where := range f.wheres {
		c, err := fieldCondition(&f.settings, where)
		if err != nil {
			return nil, err
		}
		all = append(all, c)
	}
	if f.under != nil || f.underFiles != nil {
		if f.parents, err = readParents(f.under, f.underFiles, f.console); err != nil {
			return nil, err
		}
		noteHosts := f.settings.ExpectHosts()
		all = append(all, func(b *pipeline.Batch, _ []bool) { noteHosts(&b.Batch) }, fieldIs(field.Hosts, func(host value.Value) bool { return f.parents.cover(host.Text) }))
	}
	f.job.Selects = all != nil
	return all, nil
}

// readWithPatterns is for the subcommands in which the patterns are a condition too.
func (f *conditionFlags) readWithPatterns() (conditions, error) {
	all, err := f.read()
	if f.settings.Patterns.AreGiven() {
		all = append(all, fieldIs(field.Matches, func(pattern value.Value) bool { return pattern.Kind != value.Missing }))
	}
	return all, err
}

var statusRange, statusClass = regexp.MustCompile(`^\d{3}(?:-|\.\.)\d{3}$`), regexp.MustCompile(`^\d[\dxX][xX]$`)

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
		switch isStatus := name == "column:status"; {
		case isStatus && statusRange.MatchString(glob):
			return nil, errors.New("--where takes no range: write 5xx, or a list such as 500,502")
		case isStatus && statusClass.MatchString(glob):
			matchers = append(matchers, wildcard.Compile(strings.NewReplacer("x", "?", "X", "?").Replace(glob)).Match)
		case !f.IgnoresCase:
			matchers = append(matchers, wildcard.Compile(glob).Match)
		case strings.IndexAny(glob, "= ") == 0 || f.Name == "extension" && strings.HasPrefix(glob, "."):
			return nil, fmt.Errorf("--where: no %s starts with %q", f.Name, glob[:1])
		default:
			matchers = append(matchers, foldedMatcher(glob))
		}
	}
	return fieldIs(f.Get, func(v value.Value) bool {
		return slices.ContainsFunc(matchers, func(matches func(string) bool) bool { return matches(v.Text) }) != isNegated
	}), nil
}

// foldedMatcher ignores letter case, and lets a name in Unicode match its Punycode too.
func foldedMatcher(glob string) func(host string) bool {
	pattern, isUnicode := wildcard.Compile(strings.ToLower(glob)), scan.NonASCII.OccursIn(glob)
	return func(host string) bool {
		return pattern.Match(strings.ToLower(host)) || isUnicode && pattern.Match(domain.ToUnicode(host))
	}
}
