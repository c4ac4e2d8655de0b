package command

import (
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"github.com/urlparse/urlparse"
	"github.com/urlparse/urlparse/cmd/urlparse/internal/field"
	"github.com/urlparse/urlparse/cmd/urlparse/internal/pipeline"
	"github.com/urlparse/urlparse/internal/syntax"
	"github.com/urlparse/urlparse/redact"
)

// A change is one edit of a URL.
type change func(u *field.URL, parts *syntax.Reference) error

type editFlags struct {
	set, appendPath, dropParam, keepParam, setParam, addParam []string

	unset                list
	dropTrackers, redact bool
}

func init() { register(newEdit) }

func newEdit(a *app) *cobra.Command {
	cmd := &cobra.Command{
		Use:        "edit [URL...]",
		SuggestFor: []string{"set", "strip", "replace"},
		Short:      "Change parts of URLs, and leave every other byte alone",
		Long: `Change parts of URLs, and leave every other byte alone.

The edits can be repeated. They apply in this order: --unset, --set, --append-path,
--drop-trackers, --drop-param and --keep-param, --set-param, --add-param, --redact.

A COMPONENT is ` + strings.Join(componentNames, ", ") + `.
Its VALUE is taken as already escaped, but for what would spill into the next one.
In a PATTERN, * stands for any text and ? for one character of a decoded name.
It may also be several, with commas between. Dropping the last parameter drops the "?" too.

With --where, --under or --pattern, only the URLs that match are changed, as filter
would choose them. With --pattern /old/:id, {id} in a VALUE of --set is that group.

Alone, --redact refuses no URL, and with --keep-record it cleans bad records too.
It cleans only the URLs that it is given. To clean a whole file, use urlparse redact.`,
		Example: `  urlparse edit --drop-trackers --drop-param 'ref,session*' -i urls.txt
  urlparse edit --set scheme=https --unset fragment 'http://example.com/#top'
  urlparse edit --append-path 'a b' --set-param page=2 'https://example.com/v1?page=1'
  urlparse edit --find --under old.example --set hostname=new.example --in-place -i docs/
  urlparse edit --pattern /old/:id --set 'path=/new/{id}' -i urls.txt`,
	}
	var f editFlags
	flags := cmd.Flags()
	flags.StringArrayVar(&f.set, "set", nil, "set a component, as `COMPONENT=VALUE`")
	flags.Var(&f.unset, "unset", "remove a `COMPONENT`")
	flags.StringArrayVar(&f.appendPath, "append-path", nil, "add one `SEGMENT` to the path, quoted whole")
	flags.StringArrayVar(&f.setParam, "set-param", nil, "replace or add a parameter, as `NAME=VALUE`")
	flags.StringArrayVar(&f.addParam, "add-param", nil, "add a parameter at the end, as `NAME=VALUE`")
	flags.StringArrayVar(&f.dropParam, "drop-param", nil, "remove the parameters that match `PATTERN`")
	flags.StringArrayVar(&f.keepParam, "keep-param", nil, "remove the parameters that match no such `PATTERN`")
	flags.BoolVar(&f.dropTrackers, "drop-trackers", false, dropTrackersHelp)
	flags.BoolVar(&f.redact, "redact", false, "put xxxxx for passwords and tokens")
	complete(cmd, "unset", componentNames...)
	r := a.newRunner(cmd, features{keeping: pipeline.Replacing})
	choice, fields := r.addConditionFlags(), r.addMatchingFlags()
	r.addDecoder()

	cmd.RunE = func(_ *cobra.Command, args []string) error {
		if err := fields.load(); err != nil {
			return err
		}
		changes, err := f.changes(&r.settings)
		if err != nil {
			return err
		}
		conditions, err := choice.read()
		if err != nil {
			return err
		} else if conditions == nil {
			r.settings.Hosts = nil // Nothing asks for a host.
		}
		if f.redact {
			r.job.Cleaner = &pipeline.Cleaner{Bad: redactBadRecord, Text: redact.Text}
		}
		return r.rewrite(args, "url", func(u *field.URL) (string, error) {
			matches, err := conditions.areMet(u)
			if !matches {
				return u.Source.Text, err
			}
			url := u.Text
			if len(changes) > 0 || !f.redact {
				url, err = applyChanges(u, changes)
			}
			if f.redact {
				url = field.Redact(url)
			}
			return url, err
		})
	}
	return cmd
}

// changes checks every flag. Its errors name no value, since one may be a password.
func (f *editFlags) changes(settings *field.Settings) (changes []change, err error) {
	codec := settings.Decoder.Codec
	add := func(flag string, values []string, build func(string) (change, error)) {
		for _, value := range values {
			c, buildErr := build(value)
			changes = append(changes, c)
			if buildErr != nil && err == nil {
				err = fmt.Errorf("--%s: %w", flag, buildErr)
			}
		}
	}
	add("unset", f.unset, unsetComponent)
	add("set", f.set, func(assignment string) (change, error) { return setComponent(assignment, &settings.Patterns) })
	add("append-path", f.appendPath, func(segment string) (change, error) { return appendSegment(segment, codec) })
	if f.dropTrackers {
		changes = append(changes, dropTrackers)
	}
	if f.dropParam != nil || f.keepParam != nil {
		changes = append(changes, filterParams(f.dropParam, f.keepParam, &settings.Decoder))
	}
	add("set-param", f.setParam, func(pair string) (change, error) { return writeParam(urlparse.RawQuery.Set, pair, codec) })
	add("add-param", f.addParam, func(pair string) (change, error) { return writeParam(urlparse.RawQuery.Add, pair, codec) })
	return changes, err
}

func applyChanges(u *field.URL, changes []change) (string, error) {
	if _, err := u.Components(); err != nil {
		return "", err
	}
	before := u.Spelling()
	r := before
	for _, apply := range changes {
		if err := apply(u, &r); err != nil {
			return "", err
		}
	}
	if r == before {
		return u.Text, nil
	}
	if err := checkHost(u, before, r); err != nil {
		return "", err
	}
	// The path must not run into the authority, nor read back as one, or as a scheme.
	switch {
	case r.Authority != "" && r.Path != "" && r.Path[0] != '/':
		r.Path = "/" + r.Path
	case r.Authority == "" && strings.HasPrefix(r.Path, "//") && (!u.Source.IsTarget || r.Scheme != ""):
		r.Path = "/." + r.Path
	case r.Authority == "" && r.Scheme == "" && syntax.SchemeEnd(r.Path) > 0:
		r.Path = "./" + r.Path
	}
	return u.Respelled(r), nil
}
