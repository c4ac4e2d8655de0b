package command

import (
	"errors"
	"strings"

	"github.com/spf13/cobra"

	"github.com/urlparse/urlparse"
	"github.com/urlparse/urlparse/cmd/urlparse/internal/field"
	"github.com/urlparse/urlparse/cmd/urlparse/internal/output"
	"github.com/urlparse/urlparse/cmd/urlparse/internal/pipeline"
	"github.com/urlparse/urlparse/cmd/urlparse/internal/record"
	"github.com/urlparse/urlparse/cmd/urlparse/internal/value"
	"github.com/urlparse/urlparse/internal/syntax"
)

func init() { register(newQuery) }

func newQuery(a *app) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "query [URL|QUERY...]",
		Short: "Print the decoded parameters of URLs or bare queries",
		Long: `Print the decoded parameters of URLs or bare queries, in order, as Python's parse_qsl
gives them: one name<TAB>value a line, or with --aligned all of an input's on one line.
--json prints each input's pairs as one array of [name, value].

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
	flags.Var((*number)(&parser.MaxNumFields), "max-num-fields", "refuse a query with more than `N` fields (default no limit)")
	flags.StringVar(&parser.Separator, "separator", "&", "what stands between fields")
	r := a.newRunner(cmd, features{})
	r.addDecoder()
	r.addAssumedScheme()

	cmd.RunE = func(_ *cobra.Command, args []string) error {
		if parser.MaxNumFields < 0 || parser.Separator == "" {
			return errors.New("--max-num-fields cannot be negative, nor --separator empty")
		}
		schema := output.Schema{Shape: output.Parameters, Columns: []string{"name", "value"}}
		return r.run(args, schema, func(b *pipeline.Batch) {
			b.AddRows(func(rows []value.Value, i int, u *record.URL) ([]value.Value, error) {
				query := b.Found(i)
				if u.IsTarget || u.IsPageLink() || b.Searches || !isBareQuery(query) {
					c, err := field.Split(u)
					if err != nil {
						return rows, err
					}
					query = c.Query
				}
				pairs, err := b.Decoder.Pairs(parser, query)
				for _, pair := range pairs {
					rows = append(rows, value.String(pair.Name), value.String(pair.Value))
				}
				return rows, err
			})
		})
	}
	return cmd
}

func isBareQuery(item string) bool {
	firstName, _, _ := strings.Cut(item, "=")
	return !strings.HasPrefix(item[syntax.SchemeEnd(item):], "/") && (!strings.Contains(item, "?") || !strings.ContainsAny(firstName, "?/"))
}
