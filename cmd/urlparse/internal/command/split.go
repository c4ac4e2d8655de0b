package command

import (
	"github.com/spf13/cobra"

	"github.com/urlparse/urlparse/cmd/urlparse/internal/field"
	"github.com/urlparse/urlparse/cmd/urlparse/internal/output"
	"github.com/urlparse/urlparse/cmd/urlparse/internal/pipeline"
	"github.com/urlparse/urlparse/internal/secret"
)

func init() { register(newSplit) }

func newSplit(a *app) *cobra.Command {
	cmd := &cobra.Command{
		Use:        "split [URL...]",
		SuggestFor: []string{"parse", "get"},
		Short:      "Print the components of URLs, or other fields",
		Long: `Print the components of URLs: as labelled lines on a terminal, with the password
masked, and otherwise as JSON Lines, in which a missing component is null.

--get prints the fields that you choose instead: tab-separated, and empty where missing.`,
		Example: `  urlparse split 'https://example.com:8080/a?id=7'
  urlparse split --get hostname,port,query:id -i urls.txt
  urlparse split --get site --column url --keep-record -i export.csv.gz
  urlparse split --get path,query:q --input-format log --csv -i access.log
  urlparse split --get file,line,site --find -i docs/
  urlparse split --standard whatwg --json 'https://a.example\@b.example'`,
	}
	var names list
	cmd.Flags().Var(&names, "get", "print these comma-separated `FIELDS`")
	completeFields(cmd, "get", "")
	r := a.newRunner(cmd, features{keeping: pipeline.Adding})
	fields := r.addFieldFlags()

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
		fields.warnOfUnusedPatterns()
		handle := func(u *field.URL, rows *pipeline.Rows) (err error) {
			rows.Values, err = u.AppendValues(rows.Values, getters)
			return err
		}
		if names == nil {
			handle = addComponents
		}
		if names == nil && r.job.Style.IsForReading() && !r.hasNamedColumns() {
			handle = func(u *field.URL, rows *pipeline.Rows) error {
				return addMaskedComponents(u, rows, r.settings.Standard)
			}
		}
		return r.run(args, schema, fields.prepare(handle))
	}
	return cmd
}

func addComponents(u *field.URL, rows *pipeline.Rows) (err error) {
	rows.Values, err = u.AppendComponents(rows.Values)
	return err
}

// addMaskedComponents reads the URL again without its passwords. If the plain mask would move
// the host, as where a password holds a slash, it takes one that keeps the delimiters.
func addMaskedComponents(u *field.URL, rows *pipeline.Rows, standard field.Standard) error {
	original, err := u.ReadAs(standard)
	if err != nil {
		return err
	}
	masked := u.WithText(secret.RedactPasswords(u.Text))
	if c, err := masked.ReadAs(standard); err != nil || c.Hostname() != original.Hostname() {
		masked = u.WithText(secret.HidePasswords(u.Text, maskKeepingShape))
	}
	return addComponents(masked, rows)
}
