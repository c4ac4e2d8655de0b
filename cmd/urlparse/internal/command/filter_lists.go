package command

import (
	"errors"
	"fmt"

	"github.com/urlparse/urlparse/cmd/urlparse/internal/field"
	"github.com/urlparse/urlparse/cmd/urlparse/internal/output"
	"github.com/urlparse/urlparse/cmd/urlparse/internal/pipeline"
	"github.com/urlparse/urlparse/cmd/urlparse/internal/record"
	"github.com/urlparse/urlparse/cmd/urlparse/internal/value"
)

// errReported ends a subcommand without a further message.
var errReported = errors.New("reported")

type filterFlags struct {
	*conditionFlags
	in, notIn []string
	matchBy   string
}

func (f *filterFlags) readWithLists() (conditions, error) {
	all, err := f.readWithPatterns()
	if f.in == nil && f.notIn == nil && f.cmd.Flags().Changed("match-by") {
		err = errors.New("--match-by needs --in or --not-in")
	}
	if f.in == nil && f.notIn == nil || err != nil {
		return all, err
	}
	by, err := f.settings.Lookup("match-by", f.matchBy)
	if by.IsOfRecord {
		err = fmt.Errorf("--match-by needs a field of the URL itself, since the URLs in a list have no %s", by.Name)
	}
	for i, paths := range [][]string{f.in, f.notIn} {
		if paths != nil && err == nil {
			var c condition
			c, err = f.listCondition(paths, by.Get, i == 0)
			all = append(all, c)
		}
	}
	return all, err
}

// listCondition reads the URLs of some files, and asks whether a URL's field is among theirs. One without that field is in no list.
func (r *runner) listCondition(paths []string, get field.Getter, isWanted bool) (condition, error) {
	listed := pipeline.NewSet()
	job := pipeline.Job{
		Input: record.Options{Comment: "#"}, Settings: &r.settings, Policy: r.job.Policy,
		Format: output.Default(oneColumn("url"), output.Style{}), Sink: listed,
		Handle: func(b *pipeline.Batch) { b.Keys = b.Column(get) },
	}
	job.Input.Links.Finder.Defanged = r.job.Input.Links.Finder.Defanged
	var inputs []pipeline.Input
	for _, path := range paths {
		inputs = append(inputs, pipeline.Input{Text: path, IsPath: true})
	}
	err := pipeline.Run(job, r.console, inputs)
	if err == nil && (r.console.HasFailed() || r.console.Status() != 0 && job.Policy == pipeline.Stop) {
		err = errReported
	}
	return fieldIs(get, func(v value.Value) bool { return (v.Kind != value.Missing && listed.Has(v.Text)) == isWanted }), err
}
