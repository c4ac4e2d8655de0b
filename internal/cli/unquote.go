package cli

import "github.com/spf13/cobra"

func (a *app) unquote() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "unquote [TEXT...]",
		Short: "Decode percent escapes, line for line",
		Long: `Decode percent escapes, line for line, as Python's unquote does.

A decoded line feed or return is written \n or \r, so that a line stays one line.
Nothing else is escaped; to tell those from a real backslash, use --json.`,
		Example: `  urlparse unquote 'caf%C3%A9%20au%20lait'
  urlparse unquote --plus --encoding cp1251 -i searches.txt`,
	}
	plus := cmd.Flags().Bool("plus", false, `read "+" as a space, as unquote_plus does`)
	asJSON := cmd.Flags().Bool("json", false, "print each result as a JSON string")
	codec, in := addCodec(cmd), addInput(cmd)
	in.verbatim = true

	cmd.RunE = func(_ *cobra.Command, args []string) error {
		unquote := codec.Unquote
		if *plus {
			unquote = codec.UnquotePlus
		}
		return a.run(in, args, func(dst []byte, text string) ([]byte, error) {
			unquoted, err := unquote(text)
			if *asJSON {
				return append(appendJSON(dst, unquoted), '\n'), err
			}
			return a.style.line(dst, unquoted), err
		})
	}
	return cmd
}
