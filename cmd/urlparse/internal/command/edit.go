package command

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/urlparse/urlparse"
	"github.com/urlparse/urlparse/cmd/urlparse/internal/field"
	"github.com/urlparse/urlparse/cmd/urlparse/internal/pipeline"
	"github.com/urlparse/urlparse/cmd/urlparse/internal/record"
	"github.com/urlparse/urlparse/internal/syntax"
)

// A change is one edit of a URL.
type change func(*editing) error

// An editing is a URL that is being changed.
type editing struct {
	syntax.Reference
	batch *pipeline.Batch
	index int
	url   *record.URL
}

type editFlags struct {
	move, set, appendPath, dropParam, keepParam, setParam, addParam []string

	unset                                 list
	dropRedirectors, dropTrackers, redact bool
}

func init() { register(newEdit) }

func newEdit(a *app) *cobra.Command {
	cmd := &cobra.Command{
		Use:        "edit [URL...]",
		SuggestFor: []string{"set", "strip", "replace"},
		Short:      "Change parts of URLs, and leave every other byte alone",
		Long: `Change parts of URLs, and leave every other byte alone. Like sed, it prints the whole of
each file, unless it is given --in-place, --diff, --keep-record=false, --json or --csv.

The edits can be repeated. They apply in this order: --drop-redirectors, --move, --unset,
--set, --append-path, --drop-trackers, --drop-param and --keep-param, --set-param,
--add-param, --redact.

A COMPONENT is ` + strings.Join(componentNames, ", ") + `.
Its VALUE is taken as already escaped, but for what would spill into the next one.
In a PATTERN, * stands for any text and ? for one character of a decoded name.
It may also be several, with commas between. Dropping the last parameter drops the "?" too.

With --where, --under or --pattern, only the URLs that match are changed, as filter
would choose them. With --pattern /old/:id, {id} in a VALUE of --set is that group.
In a document, links such as #top, mailto: and data: are passed over.`,
		Example: `  urlparse edit --move old.example=new.example --diff docs/
  urlparse edit --drop-trackers --in-place notes.md export.csv
  urlparse edit --where scheme=http --set scheme=https --unset fragment -i urls.txt
  urlparse edit --append-path 'a b' --set-param page=2 'https://example.com/v1?page=1'
  urlparse edit --pattern /old/:id --set 'path=/new/{id}' -i urls.txt`,
	}
	var f editFlags
	flags := cmd.Flags()
	flags.StringArrayVar(&f.move, "move", nil, "move a host with its subdomains, or all that starts with a URL, as `OLD=NEW`")
	flags.StringArrayVar(&f.set, "set", nil, "set a component, as `COMPONENT=VALUE`")
	flags.Var(&f.unset, "unset", "remove a `COMPONENT`")
	flags.StringArrayVar(&f.appendPath, "append-path", nil, "add one `SEGMENT` to the path, quoted whole")
	flags.StringArrayVar(&f.setParam, "set-param", nil, "replace or add a parameter, as `NAME=VALUE`")
	flags.StringArrayVar(&f.addParam, "add-param", nil, "add a parameter at the end, as `NAME=VALUE`")
	flags.StringArrayVar(&f.dropParam, "drop-param", nil, "remove the parameters that match `PATTERN`")
	flags.StringArrayVar(&f.keepParam, "keep-param", nil, "remove the parameters that match no such `PATTERN`")
	flags.BoolVar(&f.dropRedirectors, "drop-redirectors", false, dropRedirectorsHelp)
	flags.BoolVar(&f.dropTrackers, "drop-trackers", false, dropTrackersHelp)
	flags.BoolVar(&f.redact, "redact", false, "put xxxxx for passwords and tokens, in all that is written, as urlparse redact does")
	complete(cmd, "unset", componentNames...)
	r := a.newRunner(cmd, features{keeping: pipeline.Replacing, keepsByDefault: true})
	choice, fields := r.addConditionFlags(), r.addMatchingFlags()
	r.addDecoder()

	cmd.RunE = func(_ *cobra.Command, args []string) error {
		if err := fields.load(); err != nil {
			return err
		}
		conditions, err := choice.readWithPatterns()
		if err != nil {
			return err
		}
		changes, err := f.changes(&r.settings, choice.parents)
		if err != nil {
			return err
		}
		if f.redact && r.writesRecords() {
			r.job.Filter = redacting(nil)
		}
		if f.dropRedirectors {
			changes = slices.Insert(changes, 0, dropRedirectors)
		}
		return r.run(args, oneColumn("url"), func(b *pipeline.Batch) {
			// Alone, --redact refuses no URL.
			if onlyRedacts := f.redact && changes == nil; onlyRedacts && conditions == nil {
				b.AddTexts(func(i int, _ *record.URL) (string, error) { return b.Found(i), nil })
			} else {
				editBatch(b, conditions, changes)
			}
			for i := 0; f.redact && (!b.IsRewritten || b.IsArgument) && i < len(b.Values); i++ {
				b.Values[i].Text = field.Redact(b.Values[i].Text)
			}
		})
	}
	return cmd
}

func editBatch(b *pipeline.Batch, conditions conditions, changes []change) {
	b.RefuseTwoHosts()
	met, e := conditions.test(b), &editing{batch: b}
	b.AddTexts(func(i int, u *record.URL) (string, error) {
		if !met[i] || u.IsPageLink() && leadsToNoPage(u.Text) {
			return b.Found(i), nil
		}
		e.index, e.url = i, u
		return e.apply(changes)
	})
	guardEdits(b)
}

// leadsToNoPage is true of "#top", and of a link such as "mailto:ann@example.com" or "data:,a".
func leadsToNoPage(link string) bool {
	end := syntax.SchemeEnd(link)
	return link == "" || link[0] == '#' || end > 0 && !strings.HasPrefix(link[end:], "/") || isCode(link[:end])
}

// isCode reports whether what follows a scheme is a script or a file's content, which any edit would damage.
func isCode(scheme string) bool {
	return strings.EqualFold(scheme, "data:") || strings.EqualFold(scheme, "javascript:")
}

// changes checks every flag. Its errors name no value, since one may be a password.
func (f *editFlags) changes(settings *field.Settings, parents *parents) (changes []change, err error) {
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
	if f.move != nil {
		add("move", f.move[:1], func(string) (change, error) { return moveURLs(f.move) })
	}
	add("unset", f.unset, unsetComponent)
	// A new scheme drops the old one's default port, but must not drop one that is set.
	if at := slices.IndexFunc(f.set, func(assignment string) bool { return strings.HasPrefix(assignment, "scheme=") }); at > 0 {
		f.set = slices.Concat(f.set[at:at+1], f.set[:at], f.set[at+1:])
	}
	add("set", f.set, func(assignment string) (change, error) { return setComponent(assignment, &settings.Patterns, parents) })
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

func (e *editing) apply(changes []change) (string, error) {
	u := e.url
	if _, err := field.Split(u); err != nil {
		return "", err
	}
	before := u.Spelling()
	e.Reference = before
	for _, apply := range changes {
		if err := apply(e); err != nil {
			return "", err
		}
	}
	r := e.Reference
	// The targets of CONNECT and of "OPTIONS *" have no path or query to change.
	if r == before || u.IsHostTarget() && r.Path+r.Query+r.Fragment != "" || u.IsTarget && u.Text == "*" {
		return u.Text, nil
	} else if isCode(before.Scheme) {
		return "", errors.New("the URL holds data or a script, which an edit would damage")
	} else if err := checkHost(u, before, r); err != nil {
		return "", err
	}
	// The path must not run into the authority, nor read back as one, or as a scheme.
	switch {
	case r.Authority != "" && r.Path != "" && r.Path[0] != '/':
		r.Path = "/" + r.Path
	case r.Authority == "" && strings.HasPrefix(r.Path, "//") && (!u.IsTarget || r.Scheme != ""):
		r.Path = "/." + r.Path
	case r.Authority == "" && r.Scheme == "" && syntax.SchemeEnd(r.Path) > 0:
		r.Path = "./" + r.Path
	}
	return u.Respelled(r), nil
}
