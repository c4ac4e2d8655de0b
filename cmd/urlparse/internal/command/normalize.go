package command

import (
	"strings"

	"github.com/spf13/cobra"

	"github.com/urlparse/urlparse"
	"github.com/urlparse/urlparse/cmd/urlparse/internal/field"
	"github.com/urlparse/urlparse/cmd/urlparse/internal/pipeline"
	"github.com/urlparse/urlparse/cmd/urlparse/internal/record"
	"github.com/urlparse/urlparse/internal/syntax"
	"github.com/urlparse/urlparse/rfc3986"
)

func init() { register(newNormalize) }

const (
	dropFragmentHelp = `remove "#" and what follows`
	sortQueryHelp    = "sort the parameters by name, keeping the order of repeats"
)

func newNormalize(a *app) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "normalize [URL...]",
		Short: "Write URLs of any scheme in the normal form of RFC 3986",
		Long: `Write URLs in the normal form of RFC 3986: a lower-case scheme and host, punycode, no
default port, no dot segments, and each character escaped in one way.

Use this for identifiers and URIs of any scheme. Use canonical for links from the web:
it reads them as a browser does, and can drop trackers, "www." and more.`,
		Example: `  urlparse normalize 'HTTP://Example.com:80/a/../%7eann'
  urlparse normalize --unique --drop-fragment --sort-query -i crawl.txt`,
	}
	dropFragment := cmd.Flags().Bool("drop-fragment", false, dropFragmentHelp)
	sortQuery := cmd.Flags().Bool("sort-query", false, sortQueryHelp)
	r := a.newRunner(cmd, features{keeping: pipeline.Replacing})
	r.addUnique()
	r.addAssumedScheme()

	cmd.RunE = func(_ *cobra.Command, args []string) error {
		return r.rewrite(args, func(u *record.URL) (string, error) {
			normal, err := rfc3986.Normalize(u.Text)
			if *dropFragment {
				normal, _ = syntax.CutBefore(normal, '#')
			}
			if *sortQuery {
				normal = withSortedQuery(normal)
			}
			return normal, field.AdviseOnScheme(u, err)
		})
	}
	return cmd
}

func withSortedQuery(url string) string {
	r := syntax.Split(url)
	if !strings.Contains(r.Query, "&") {
		return url
	}
	r.Query = string(urlparse.RawQuery(r.Query).Sort())
	return r.String()
}
