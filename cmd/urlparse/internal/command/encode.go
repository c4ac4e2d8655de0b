package command

import (
	"strings"

	"github.com/spf13/cobra"

	"github.com/urlparse/urlparse"
	"github.com/urlparse/urlparse/cmd/urlparse/internal/output"
	"github.com/urlparse/urlparse/cmd/urlparse/internal/pipeline"
	"github.com/urlparse/urlparse/cmd/urlparse/internal/record"
)

func init() { register(newEncode) }

func newEncode(a *app) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "encode [NAME=VALUE...]",
		Short: "Build a query from names and values",
		Long: `Build one query from all the NAME=VALUE items, in order, as Python's urlencode does.
Repeat a name to give it several values. With --aligned, each item is a query of its own.`,
		Example: `  urlparse encode 'q=café au lait' page=2
  urlparse encode --quote-via quote --safe / 'path=/a b'
  urlparse encode --encoding gbk wd=中文`,
	}
	var encoder urlparse.QueryEncoder
	cmd.Flags().StringVar(&encoder.Safe, "safe", "", "further ASCII `CHARACTERS` to leave unescaped")
	var via string
	addChoice(cmd, &via, "quote-via", "write a space as + or as %20", "quote_plus", "quote")
	r := a.newRunner(cmd, features{arguments: texts, isVerbatim: true, hasNoLinks: true, hasNoTables: true})
	codec := r.addCodec()

	cmd.RunE = func(_ *cobra.Command, args []string) error {
		encoder.Codec = *codec
		if via == "quote" {
			encoder.QuoteVia = urlparse.Quote
		}
		return r.run(args, output.Schema{Shape: output.Query, Columns: []string{"parameter"}}, func(b *pipeline.Batch) {
			b.AddTexts(func(_ int, item *record.URL) (string, error) {
				name, value, found := strings.Cut(item.Text, "=")
				if !found && strings.TrimSpace(item.Text) == "" {
					return "", record.ErrPassed
				} else if !found {
					return "", errNoEquals
				}
				return encoder.Encode(urlparse.Pairs{{Name: name, Value: value}})
			})
		})
	}
	return cmd
}
