package command

import (
	"fmt"

	"github.com/spf13/cobra"

	"github.com/urlparse/urlparse/cmd/urlparse/internal/pipeline"
	"github.com/urlparse/urlparse/cmd/urlparse/internal/record"
	"github.com/urlparse/urlparse/whatwg"
)

func init() { register(newExtract) }

func newExtract(a *app) *cobra.Command {
	cmd := &cobra.Command{
		Use:        "extract [FILE|TEXT...]",
		SuggestFor: []string{"find", "links"},
		Short:      "Print the links in any text, log, table, document or mail",
		Long: `Print the links in any text, log, table, document or mail, one a line.

In prose, a link starts with a scheme and "://". It ends before the full stop of its
sentence, and before a bracket that it did not open. In HTML, Markdown and CSS, each
href, destination, url() and the like is a link too, even a relative one.
To see where each link stands, use: urlparse split --find --get file,line,url -i FILE`,
		Example: `  urlparse extract notes.md
  urlparse extract 'See https://en.wikipedia.org/wiki/Rake_(tool).'
  urlparse extract --under example.com --unique docs/
  urlparse extract --base https://example.com/docs/ page.html
  urlparse extract --column message tickets.csv`,
	}
	base := cmd.Flags().String("base", "", "resolve each link as a browser would on the page at this `URL`, by any <base href> too")
	r := a.newRunner(cmd, features{arguments: fileNames, searches: true})
	r.addUnique()
	choice, fields := r.addConditionFlags(), r.addMatchingFlags()
	cmd.RunE = func(_ *cobra.Command, args []string) error {
		page, err := whatwg.Parse(*base)
		if err != nil && cmd.Flags().Changed("base") {
			return fmt.Errorf("--base wants a whole URL, such as https://example.com/docs/: %w", err)
		} else if err := fields.load(); err != nil {
			return err
		}
		conditions, err := choice.readWithPatterns()
		if err != nil {
			return err
		}
		return r.run(args, oneColumn("url"), func(b *pipeline.Batch) {
			if !page.IsZero() {
				resolveOnPage(b, page)
			}
			conditions.keep(b, false)
			b.AddTexts(func(_ int, u *record.URL) (string, error) { return u.Text, nil })
		})
	}
	return cmd
}

func resolveOnPage(b *pipeline.Batch, page whatwg.URL) {
	parser, href, base := whatwg.Parser{Encoding: b.Encoding}, "", page
	b.Rewrite(func(u *record.URL) string {
		if u.Link.Base != href {
			href, base = u.Link.Base, page
			// A browser ignores a base that it cannot read.
			if resolved, err := parser.Parse(href, page); err == nil && href != "" {
				base = resolved
			}
		}
		link, err := parser.Parse(u.Text, base)
		u.Err = err
		return link.Href()
	})
}
