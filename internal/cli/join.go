package cli

import (
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"github.com/urlparse/urlparse"
	"github.com/urlparse/urlparse/rfc3986"
	"github.com/urlparse/urlparse/whatwg"
)

func (a *app) join() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "join BASE [REF...]",
		Short: "Resolve links against a base URL",
		Long: `Resolve each REF against BASE, or with --pairs the ref of each line against its own base.
--assume-scheme applies to the base alone.`,
		Example: `  urlparse join https://example.com/docs/ ../img/a.png
  urlparse join --pairs -i links.tsv
  urlparse join --within https://example.com/users/ -i untrusted.txt
  urlparse join --standard rfc3986 s3://bucket/dir/a.txt b.txt`,
	}
	pairs := cmd.Flags().Bool("pairs", false, "read lines of base<TAB>ref, and take no BASE")
	within := cmd.Flags().Bool("within", false, "refuse a ref that leaves the base's host or folder")
	standard, assumed, in := addStandard(cmd, python, browser, rfc), addAssumedScheme(cmd), addInput(cmd)

	cmd.RunE = func(_ *cobra.Command, args []string) error {
		resolve := resolverFor(*standard, *within)
		join := func(dst []byte, base, ref string) ([]byte, error) {
			joined, err := resolve(base, ref)
			return a.style.line(dst, joined), err
		}
		if *pairs && cmd.Flags().Changed("field") {
			return errors.New("give --pairs or --field, not both")
		} else if *pairs {
			in.verbatim = true // a last tab stands before an empty ref
			return a.run(in, args, func(dst []byte, line string) ([]byte, error) {
				if trimBlanks(line) == "" {
					return dst, nil
				}
				base, ref, err := cutPair(line)
				if err != nil {
					return nil, err
				}
				return join(dst, assumed.apply(base), ref)
			})
		}
		if len(args) == 0 {
			return errors.New("join needs a BASE, or --pairs")
		}
		base := assumed.apply(args[0])
		if _, err := resolverFor(*standard, false)(base, "#"); err != nil {
			return err
		}
		return a.run(in, args[1:], func(dst []byte, ref string) ([]byte, error) { return join(dst, base, ref) })
	}
	return cmd
}

func cutPair(line string) (base, ref string, err error) {
	base, rest, found := cutColumn(line, "\t")
	ref, rest, _ = cutColumn(trimBlanks(rest), "\t")
	switch {
	case !found:
		return "", "", errors.New("want base<TAB>ref, but the line has no tab")
	case rest != "":
		return "", "", errors.New("want base<TAB>ref, but the line has more than two columns")
	}
	return trimBlanks(base), trimBlanks(ref), nil
}

type resolver func(base, ref string) (string, error)

func resolverFor(standard string, within bool) resolver {
	resolve := map[string]resolver{python: urlparse.Join, browser: resolveInBrowser, rfc: rfc3986.Resolve}[standard]
	switch {
	case !within:
		return resolve
	case standard == python:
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
