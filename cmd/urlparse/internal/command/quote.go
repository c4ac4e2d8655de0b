package command

import (
	"github.com/spf13/cobra"

	"github.com/urlparse/urlparse/cmd/urlparse/internal/pipeline"
	"github.com/urlparse/urlparse/cmd/urlparse/internal/record"
)

func init() { register(newQuote) }

func newQuote(a *app) *cobra.Command {
	cmd := &cobra.Command{
		Use:        "quote [TEXT...]",
		SuggestFor: []string{"escape"},
		Short:      "Percent-encode text, line for line",
		Long:       `Percent-encode text, line for line, as Python's quote does. Blanks are part of the text.`,
		Example: `  urlparse quote 'dir one/café.txt'
  urlparse quote --safe '' a/b
  urlparse quote --plus --encoding shift_jis -i words.txt`,
	}
	safe := cmd.Flags().String("safe", "", "further ASCII `CHARACTERS` to leave unescaped (default \"/\", or none with --plus)")
	plus := cmd.Flags().Bool("plus", false, `write a space as "+", as quote_plus does`)
	r := a.newRunner(cmd, features{keeping: pipeline.Replacing, arguments: texts, isVerbatim: true})
	codec := r.addCodec()

	cmd.RunE = func(_ *cobra.Command, args []string) error {
		quote := codec.Quote
		if *plus {
			quote = codec.QuotePlus
		} else if !cmd.Flags().Changed("safe") {
			*safe = "/"
		}
		return r.run(args, oneColumn("text"), func(b *pipeline.Batch) {
			b.AddTexts(func(_ int, u *record.URL) (string, error) { return quote(u.Text, *safe) })
		})
	}
	return cmd
}
