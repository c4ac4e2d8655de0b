package command

import (
	"cmp"
	"errors"

	"github.com/spf13/cobra"

	"github.com/urlparse/urlparse/cmd/urlparse/internal/field"
	"github.com/urlparse/urlparse/cmd/urlparse/internal/pipeline"
	"github.com/urlparse/urlparse/cmd/urlparse/internal/record"
	"github.com/urlparse/urlparse/links"
)

func init() { register(newUnquote) }

func newUnquote(a *app) *cobra.Command {
	cmd := &cobra.Command{
		Use:        "unquote [TEXT...]",
		SuggestFor: []string{"decode", "unescape", "urldecode"},
		Short:      "Decode percent escapes, line for line",
		Long: `Decode percent escapes, line for line, as Python's unquote does.

A decoded line feed or return is written \n or \r, so that a line stays one line.
Nothing else is escaped; to tell those from a real backslash, use --json.

--readable decodes only what leaves a URL's meaning as it is, so the result is still a link.
That is also how links are decoded where they are replaced in a text or a document.`,
		Example: `  urlparse unquote 'caf%C3%A9%20au%20lait'
  urlparse unquote --plus --encoding cp1251 -i searches.txt
  urlparse unquote --in-place notes.md`,
	}
	plus := cmd.Flags().Bool("plus", false, `read "+" as a space, as unquote_plus does`)
	readable := cmd.Flags().Bool("readable", false, "write each URL for people to read: /wiki/%CE%B1%2Fb becomes /wiki/α%2Fb")
	r := a.newRunner(cmd, features{keeping: pipeline.Replacing, arguments: texts, isVerbatim: true})
	r.addDecoder()

	cmd.RunE = func(_ *cobra.Command, args []string) error {
		decoder := &r.settings.Decoder
		unquote, isPlain := decoder.Unquote, !*plus && *decoder == field.Decoder{}
		if r.changesFiles() {
			decoder.Codec.Errors = cmp.Or(decoder.Codec.Errors, "strict") // A byte that became U+FFFD would be lost for good.
		}
		if *readable && !isPlain {
			return errors.New("--readable decodes only UTF-8, and takes no --plus, --encoding, --errors or --fallback-encoding")
		} else if *plus {
			unquote = decoder.UnquotePlus
		}
		return r.run(args, oneColumn("text"), func(b *pipeline.Batch) {
			b.AddTexts(func(_ int, u *record.URL) (string, error) {
				switch {
				case !*readable && (u.Link == nil || !b.IsRewritten):
					return unquote(u.Text)
				case !isPlain:
					return "", errors.New("a link in a text can only be decoded as --readable does, or it would be a link no more")
				}
				return links.Readable(u.Text), nil
			})
		})
	}
	return cmd
}
