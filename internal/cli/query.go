package cli

import (
	"errors"
	"strings"

	"github.com/spf13/cobra"

	"github.com/urlparse/urlparse"
	"github.com/urlparse/urlparse/internal/syntax"
)

func (a *app) query() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "query [URL|QUERY...]",
		Short: "Print the decoded parameters of URLs or bare queries",
		Long: `Print the decoded parameters of URLs or bare queries, in order, as Python's parse_qsl
gives them: one name<TAB>value a line, or with --aligned all of an input's on one line.

An input is a URL if it starts with "/" or "scheme://", or has a "?" and, before any "=",
a "?" or a "/". Any other is a bare query.`,
		Example: `  urlparse query 'https://example.com/?q=caf%C3%A9&page=2'
  urlparse query --keep-blank-values --json 'a=1&flag'
  urlparse query --encoding cp1251 'q=%EC%E8%F0'`,
	}
	var parser urlparse.QueryParser
	flags := cmd.Flags()
	flags.BoolVar(&parser.KeepBlankValues, "keep-blank-values", false, "keep the parameters that have no value")
	flags.BoolVar(&parser.StrictParsing, "strict-parsing", false, `refuse a query with a field that has no "="`)
	flags.IntVar(&parser.MaxNumFields, "max-num-fields", 0, "refuse a query with more than `N` fields (default no limit)")
	flags.StringVar(&parser.Separator, "separator", "&", "what stands between fields")
	asJSON := flags.Bool("json", false, "print each input's pairs as one JSON array of [name, value]")
	assumed, codec, in := addAssumedScheme(cmd), addCodec(cmd), addInput(cmd)

	cmd.RunE = func(_ *cobra.Command, args []string) error {
		if parser.Codec = *codec; parser.MaxNumFields < 0 || parser.Separator == "" {
			return errors.New("--max-num-fields cannot be negative, nor --separator empty")
		}
		return a.run(in, args, func(dst []byte, item string) ([]byte, error) {
			if !isBareQuery(item) {
				r, err := urlparse.Split(assumed.apply(item))
				if err != nil {
					return nil, err
				}
				item = r.Query
			}
			pairs, err := parser.ParseQSL(item)
			if *asJSON {
				return appendPairsJSON(dst, pairs), err
			}
			for i, pair := range pairs {
				if i > 0 && in.aligned {
					dst[len(dst)-1] = '\t'
				}
				dst = append(a.style.field(append(a.style.field(dst, pair.Name), '\t'), pair.Value), '\n')
			}
			return dst, err
		})
	}
	return cmd
}

func isBareQuery(item string) bool {
	firstName, _, _ := strings.Cut(item, "=")
	return !strings.HasPrefix(item[syntax.SchemeEnd(item):], "/") && (!strings.Contains(item, "?") || !strings.ContainsAny(firstName, "?/"))
}

func appendPairsJSON(dst []byte, pairs urlparse.Pairs) []byte {
	dst = append(dst, '[')
	for i, pair := range pairs {
		if i > 0 {
			dst = append(dst, ',')
		}
		dst = append(appendJSON(append(appendJSON(append(dst, '['), pair.Name), ','), pair.Value), ']')
	}
	return append(dst, ']', '\n')
}
