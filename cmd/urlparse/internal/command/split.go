package command

import (
	"cmp"

	"github.com/spf13/cobra"

	"github.com/urlparse/urlparse"
	"github.com/urlparse/urlparse/cmd/urlparse/internal/field"
	"github.com/urlparse/urlparse/cmd/urlparse/internal/output"
	"github.com/urlparse/urlparse/cmd/urlparse/internal/pipeline"
	"github.com/urlparse/urlparse/cmd/urlparse/internal/record"
)

func init() { register(newSplit) }

func newSplit(a *app) *cobra.Command {
	cmd := &cobra.Command{
		Use:        "split [URL...]",
		SuggestFor: []string{"parse", "get"},
		Short:      "Print the components of URLs, or other fields",
		Long: `Print the components of URLs: as labelled lines on a terminal, with passwords and tokens
masked, and otherwise as JSON Lines, in which a missing component is null.

--get prints the fields that you choose instead: tab-separated, and empty where missing.`,
		Example: `  urlparse split 'https://example.com:8080/a?id=7'
  urlparse split --get hostname,port,query:id -i urls.txt
  urlparse split --get site --column url --keep-record export.csv.gz
  urlparse split --get path,query:q --where column:status=404 --csv -i access.log
  urlparse split --get file,line,site -i docs/
  urlparse split --standard whatwg --json 'https://a.example\@b.example'`,
	}
	var names list
	cmd.Flags().Var(&names, "get", "print these comma-separated `FIELDS`")
	completeFields(cmd, "get", "")
	r := a.newRunner(cmd, features{keeping: pipeline.Adding})
	choice, fields := r.addConditionFlags(), r.addFieldFlags()

	cmd.RunE = func(_ *cobra.Command, args []string) error {
		if err := fields.load(); err != nil {
			return err
		}
		schema := output.Schema{Shape: output.Table, Columns: names}
		if names == nil {
			schema = output.Schema{Shape: output.Components, Columns: field.Names()[:field.ComponentCount]}
		}
		getters, err := r.settings.Getters("get", schema.Columns)
		if err != nil {
			return err
		}
		conditions, err := choice.read()
		if err = cmp.Or(err, fields.refuseUnused()); err != nil {
			return err
		}
		masks := names == nil && r.job.Style.IsForReading() && !r.hasNamedColumns()
		return r.run(args, schema, func(b *pipeline.Batch) {
			fields.refuseByStandard(b)
			if conditions.keep(b, false); masks {
				b.Rewrite(func(u *record.URL) string { return masked(u, b.Standard) })
			}
			b.Values = b.Rows(b.Values, getters)
		})
	}
	return cmd
}

// masked returns a URL without its secrets. If the plain mask would move the host, as
// where a password holds a slash, it takes one that keeps the delimiters.
func masked(u *record.URL, standard field.Standard) string {
	original, err := field.Read(u, standard)
	hidden := *u
	u.Err, hidden.Text = err, urlparse.Redact(u.Text)
	if c, err := field.Read(&hidden, standard); err != nil || c.Hostname() != original.Hostname() {
		return hideKeepingShape(u.Text)
	}
	return hidden.Text
}
