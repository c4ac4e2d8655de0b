package cli

import "github.com/spf13/cobra"

func (a *app) quote() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "quote [TEXT...]",
		Short: "Percent-encode text, line for line",
		Long:  `Percent-encode text, line for line, as Python's quote does. Blanks are part of the text.`,
		Example: `  urlparse quote 'dir one/café.txt'
  urlparse quote --safe '' a/b
  urlparse quote --plus --encoding shift_jis -i words.txt`,
	}
	safe := cmd.Flags().String("safe", "", "further ASCII `CHARACTERS` to leave unescaped (default \"/\", or none with --plus)")
	plus := cmd.Flags().Bool("plus", false, `write a space as "+", as quote_plus does`)
	codec, in := addCodec(cmd), addInput(cmd)
	in.verbatim = true

	cmd.RunE = func(_ *cobra.Command, args []string) error {
		quote := codec.Quote
		if *plus {
			quote = codec.QuotePlus
		} else if !cmd.Flags().Changed("safe") {
			*safe = "/"
		}
		return a.run(in, args, func(dst []byte, text string) ([]byte, error) {
			quoted, err := quote(text, *safe)
			return a.style.line(dst, quoted), err
		})
	}
	return cmd
}
