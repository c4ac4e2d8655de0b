package command

import (
	"strings"

	"github.com/spf13/cobra"

	"github.com/urlparse/urlparse/cmd/urlparse/internal/output"
	"github.com/urlparse/urlparse/cmd/urlparse/internal/pipeline"
	"github.com/urlparse/urlparse/cmd/urlparse/internal/record"
	"github.com/urlparse/urlparse/cmd/urlparse/internal/value"
	"github.com/urlparse/urlparse/internal/scan"
	"github.com/urlparse/urlparse/internal/secret"
	"github.com/urlparse/urlparse/internal/syntax"
)

func init() { register(newCompare) }

func newCompare(a *app) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "compare [URL...]",
		Short: "Show how Python, a browser, RFC 3986 and net/url each read a URL",
		Long: `Show how Python, a browser, RFC 3986 and Go's net/url each read a URL, side by side.

"!" marks a disagreement on validity, scheme, host or port, and makes the exit status 1.
"~" marks any other difference. A default port, letter case or punycode alone is no
disagreement. Of standard input or a file, only the URLs with a disagreement are printed.
Passwords and tokens are hidden.`,
		Example: `  urlparse compare 'https://a.example\@b.example/'
  urlparse compare -i redirects.txt`,
	}
	r := a.newRunner(cmd, features{isJudging: true})
	r.addAssumedScheme()

	cmd.RunE = func(_ *cobra.Command, args []string) error {
		schema := oneColumn("url")
		if len(args) > 0 && r.inputs.paths == nil && r.job.Input.Column == "" && !r.job.Style.Aligned && !r.hasNamedColumns() {
			schema = output.Schema{Shape: output.Comparison, Columns: append([]string{"mark", "name"}, readerNames[:]...)}
		}
		return r.run(args, schema, func(b *pipeline.Batch) {
			b.AddRows(func(rows []value.Value, _ int, u *record.URL) ([]value.Value, error) {
				if u.IsRelativeLink() {
					return rows, record.ErrPassed
				}
				actual := readAll(u.Reference())
				disagrees := actual.disagree()
				if schema.Shape == output.Comparison {
					rows = appendComparison(rows, u.Reference(), actual)
				} else if disagrees {
					rows = append(rows, value.String(hideKeepingShape(u.Reference())))
				}
				if disagrees {
					return rows, pipeline.Finding{}
				}
				return rows, nil
			})
		})
	}
	return cmd
}

var delimiters = scan.AnyOf(`/?#\@:`)

// hideKeepingShape hides the secrets of a URL, but not what a browser takes for the host of "https://a.example\@b.example".
func hideKeepingShape(url string) string {
	return secret.HidePasswords(url, func(hidden string) string {
		if strings.Contains(hidden, ".") && strings.Contains(url, "//"+strings.TrimSuffix(hidden, `\`)+`\@`) {
			return hidden
		}
		return maskKeepingShape(hidden)
	})
}

// maskKeepingShape keeps the delimiters, and a number a number, so that each parser cuts the URL as before.
func maskKeepingShape(secret string) string {
	var masked strings.Builder
	for {
		end := delimiters.Index(secret)
		if piece := secret[:end]; piece != "" && !syntax.NotDigit.OccursIn(piece) {
			masked.WriteString("00000")
		} else if piece != "" {
			masked.WriteString("xxxxx")
		}
		if end == len(secret) {
			return masked.String()
		}
		masked.WriteByte(secret[end])
		secret = secret[end+1:]
	}
}

// appendComparison takes its marks from the actual readings, and its cells from those of the
// URL with its password hidden, since what is a password to one parser is a path to another.
func appendComparison(values []value.Value, url string, actual readings) []value.Value {
	url = hideKeepingShape(url)
	shown := readAll(url)
	addRow := func(mark, name string, cell func(reader int) value.Value) {
		values = append(values, value.String(mark), value.String(name))
		for reader := range readerNames {
			values = append(values, cell(reader))
		}
	}
	addRow("", url, func(reader int) value.Value { return value.String(readerNames[reader]) })
	for row, name := range rowNames {
		addRow(actual.mark(row), name, func(reader int) value.Value {
			if row == validRow || actual[reader].err != nil {
				return value.Optional(actual[reader].cells[row])
			}
			return value.String(shown[reader].cells[row])
		})
	}
	addRow("", "", func(reader int) value.Value {
		switch {
		case actual[reader].err == nil:
			return value.Value{}
		case shown[reader].err == nil:
			return value.String("the hidden text is invalid")
		}
		return value.String(strings.TrimPrefix(shown[reader].err.Error(), readerNames[reader]+": "))
	})
	return values
}
