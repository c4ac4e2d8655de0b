package command

import (
	"errors"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"github.com/urlparse/urlparse"
	"github.com/urlparse/urlparse/cmd/urlparse/internal/field"
	"github.com/urlparse/urlparse/cmd/urlparse/internal/pipeline"
	"github.com/urlparse/urlparse/cmd/urlparse/internal/record"
	"github.com/urlparse/urlparse/cmd/urlparse/internal/value"
	"github.com/urlparse/urlparse/internal/syntax"
	"github.com/urlparse/urlparse/rfc3986"
	"github.com/urlparse/urlparse/whatwg"
)

func init() { register(newJoin) }

func newJoin(a *app) *cobra.Command {
	cmd := &cobra.Command{
		Use:        "join BASE [REF...]",
		SuggestFor: []string{"resolve"},
		Short:      "Resolve links against a base URL",
		Long: `Resolve each REF against BASE or, with --pairs or --base-column, each record's ref
against its own base. --assume-scheme applies to the base alone.`,
		Example: `  urlparse join https://example.com/docs/ ../img/a.png
  urlparse join --pairs -i links.tsv
  urlparse join --column href --base-column page --keep-record links.csv
  urlparse join --within https://example.com/users/ -i untrusted.txt
  urlparse join --standard rfc3986 s3://bucket/dir/a.txt b.txt`,
	}
	flags := cmd.Flags()
	pairs := flags.Bool("pairs", false, "read lines of base<TAB>ref, or with another --delimiter, and take no BASE")
	baseColumn := flags.String("base-column", "", "take each record's base from the column of this `NAME`, and no BASE")
	within := flags.Bool("within", false, "refuse a ref that leaves the base's host or folder")
	r := a.newRunner(cmd, features{keeping: pipeline.Replacing, arguments: texts})
	r.addStandard(field.Python, field.Browser, field.RFC)
	var scheme field.AssumedScheme
	addSchemeFlag(cmd, &scheme)

	cmd.RunE = func(_ *cobra.Command, args []string) error {
		standard := r.settings.Standard
		resolve := resolvers[standard]
		if *within {
			resolve = stayingWithin(resolve, standard)
		}
		if r.job.Input.Pairs = *pairs; *pairs || *baseColumn != "" {
			return r.joinToOwnBases(args, *baseColumn, &scheme, resolve)
		} else if len(args) == 0 {
			return errors.New("join needs a BASE, --pairs or --base-column")
		}
		base := scheme.Apply(args[0])
		if _, err := resolvers[standard](base, "#"); err != nil {
			return err
		} else if field.StartsWithBareHost(base) && (!strings.Contains(base, "/") || syntax.SchemeEnd(base) > 0) {
			return errors.New(`the base has no host: if it is a URL without a scheme, use --assume-scheme https; if it is a path, put "./" before it`)
		} else if standard == field.Browser && !*within {
			resolve = resolverOnPage(base)
		}
		return r.rewrite(args[1:], func(u *record.URL) (string, error) { return resolve(base, u.Reference()) })
	}
	return cmd
}

func (r *runner) joinToOwnBases(args []string, column string, scheme *field.AssumedScheme, resolve resolver) error {
	switch input := &r.job.Input; {
	case input.Pairs && column != "":
		return errors.New("give --pairs, or --column with --base-column, not both")
	case input.Pairs:
		column = "1"
	case input.Column == "" && input.Format != "log":
		return errors.New("--base-column needs --column")
	}
	bases, err := r.settings.Lookup("base-column", "column:"+column)
	if err != nil {
		return err
	}
	return r.run(args, oneColumn("url"), func(b *pipeline.Batch) {
		column := b.Column(bases.Get)
		b.AddTexts(func(i int, u *record.URL) (string, error) {
			base := record.Trim(column[i].Text)
			if column[i].Kind == value.Literal {
				return "", errors.New("the base is not a string")
			} else if target, hasVersion := record.RequestTarget(base); hasVersion {
				base = target.In(base)
			} else if base == "-" {
				base = "" // That is what logs write for nothing.
			}
			return resolve(scheme.Apply(base), u.Reference())
		})
	})
}

var resolvers = map[field.Standard]resolver{field.Python: urlparse.Join, field.Browser: resolveInBrowser, field.RFC: rfc3986.Resolve}

type resolver func(base, ref string) (string, error)

func stayingWithin(resolve resolver, standard field.Standard) resolver {
	if standard == field.Python {
		return urlparse.JoinWithin
	}
	// What the standard resolves to must stay under the base as the standard spells it.
	return func(base, ref string) (string, error) {
		target, err := resolve(base, ref)
		if err == nil {
			base, err = resolve(base, "")
		}
		if err == nil {
			_, err = urlparse.JoinWithin(base, target)
		}
		return target, err
	}
}

func resolveInBrowser(base, ref string) (string, error) {
	u, err := whatwg.Parse(base)
	if err != nil {
		return "", fmt.Errorf("base URL: %w", err)
	}
	u, err = u.Parse(ref)
	return u.Href(), err
}

// resolverOnPage parses once a base that is known to be valid, and that is the same in every call.
func resolverOnPage(base string) resolver {
	page, _ := whatwg.Parse(base)
	return func(_, ref string) (string, error) {
		u, err := page.Parse(ref)
		return u.Href(), err
	}
}
