package cli

import (
	"io"
	"strings"

	"github.com/spf13/cobra"

	"github.com/urlparse/urlparse"
)

func (a *app) encode() *cobra.Command {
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
	via := addChoice(cmd, "quote-via", "write a space as + or as %20", "quote_plus", "quote")
	codec, in := addCodec(cmd), addInput(cmd)
	in.verbatim = true

	cmd.RunE = func(_ *cobra.Command, args []string) error {
		if encoder.Codec = *codec; *via == "quote" {
			encoder.QuoteVia = urlparse.Quote
		}
		query := &queryWriter{out: a.out}
		if !in.aligned {
			a.out = query
		}
		err := a.run(in, args, func(dst []byte, item string) ([]byte, error) {
			name, value, found := strings.Cut(item, "=")
			if !found && trimBlanks(item) == "" {
				return dst, nil
			} else if !found {
				return nil, errNoEquals
			}
			field, err := encoder.Encode(urlparse.Pairs{{Name: name, Value: value}})
			if in.aligned {
				return a.style.line(dst, field), err
			}
			return a.style.escaped(append(dst, '&'), field, breaksLine), err
		})
		if err == nil && query.started {
			_, err = io.WriteString(query.out, "\n")
		}
		return err
	}
	return cmd
}

// A queryWriter drops the "&" before the first field.
type queryWriter struct {
	out     io.Writer
	started bool
}

func (w *queryWriter) Write(fields []byte) (int, error) {
	skipped := 0
	if !w.started {
		w.started, skipped = true, len("&")
	}
	n, err := w.out.Write(fields[skipped:])
	return skipped + n, err
}
