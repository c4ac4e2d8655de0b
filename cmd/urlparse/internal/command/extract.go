package command

import (
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"github.com/urlparse/urlparse/cmd/urlparse/internal/field"
	"github.com/urlparse/urlparse/whatwg"
)

func init() { register(newExtract) }

func newExtract(a *app) *cobra.Command {
	cmd := &cobra.Command{
		Use:        "extract [TEXT...]",
		SuggestFor: []string{"find", "links"},
		Short:      "Print the links in any text, log, table, JSON, HTML or XML",
		Long: `Print the links in any text, log, table, JSON, HTML or XML, one a line.

A link starts with a scheme and "://". It ends before the full stop of its sentence, and
before a bracket that it did not open. In HTML, each href, src and the like is a link too.
To see where each link stands, use: urlparse split --find --get file,line,url`,
		Example: `  urlparse extract 'See https://en.wikipedia.org/wiki/Rake_(tool).'
  urlparse extract -i app.log.gz
  urlparse extract --base https://example.com/docs/ --unique -i page.html
  urlparse extract --column message -i tickets.csv`,
	}
	base := cmd.Flags().String("base", "", "resolve each link as a browser would on the page at this `URL`, by any <base href> too")
	r := a.newRunner(cmd, features{})
	r.addUnique()

	cmd.RunE = func(_ *cobra.Command, args []string) error {
		r.job.Input.Find = true
		if !cmd.Flags().Changed("base") {
			return r.rewrite(args, "url", func(u *field.URL) (string, error) { return u.Text, nil })
		}
		page, err := whatwg.Parse(*base)
		if err != nil {
			return fmt.Errorf("--base wants a whole URL, such as https://example.com/docs/: %w", err)
		}
		return r.rewrite(args, "url", func(u *field.URL) (string, error) { return resolveOnPage(page, u) })
	}
	return cmd
}

// maxBase bounds the output, since each link of a page repeats its base.
const maxBase = 8 << 10

func resolveOnPage(page whatwg.URL, u *field.URL) (string, error) {
	if href := u.Source.Record.Base; len(href) > maxBase {
		return "", errors.New("the page's <base href> is longer than 8 KiB")
	} else if href != "" {
		// A browser ignores a base that it cannot read, and one that would run a script.
		if base, err := page.Parse(href); err == nil && base.Protocol() != "data:" && base.Protocol() != "javascript:" {
			page = base
		}
	}
	link, err := page.Parse(u.Text)
	return link.Href(), err
}
