package command

import (
	"errors"
	"io"

	"github.com/urlparse/urlparse/cmd/urlparse/internal/field"
	"github.com/urlparse/urlparse/cmd/urlparse/internal/output"
	"github.com/urlparse/urlparse/cmd/urlparse/internal/pipeline"
	"github.com/urlparse/urlparse/cmd/urlparse/internal/record"
	"github.com/urlparse/urlparse/cmd/urlparse/internal/value"
)

// errReported ends a subcommand without a further message.
var errReported = errors.New("reported")

// listCondition reads files of URLs, and asks whether a URL's field is among theirs. One without that field is in no list.
func (r *runner) listCondition(paths []string, get field.Getter, isWanted bool) (condition, error) {
	listed, schema := pipeline.NewSet(), output.Schema{Shape: output.Single, Columns: []string{"url"}}
	job := pipeline.Job{
		Input: record.Options{Comment: "#"}, Settings: &r.settings, Policy: r.job.Policy,
		Columns: schema.Columns, Format: output.Default(schema, output.Style{}), Seen: listed,
		Handle: func(u *field.URL, rows *pipeline.Rows) error {
			v, err := get(u)
			if v.Kind != value.Missing {
				rows.Add("")
				rows.SetKey(v.Text)
			}
			return err
		},
	}
	collectGarbageEarly()
	console := r.console
	out, isShared := console.Out, console.IsShared
	console.Out, console.IsShared = io.Discard, false
	err := pipeline.Files(job, console, paths)
	console.Out, console.IsShared = out, isShared
	if console.HasFailed() || console.Status() != 0 && job.Policy == pipeline.Stop {
		err = errReported
	}
	return func(u *field.URL) (bool, error) {
		v, err := get(u)
		return (v.Kind != value.Missing && listed.Has(v.Text)) == isWanted, err
	}, err
}
