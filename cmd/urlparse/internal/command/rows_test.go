package command

import (
	"os"
	"strconv"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"
	"github.com/spf13/cobra"

	"github.com/urlparse/urlparse/cmd/urlparse/internal/output"
	"github.com/urlparse/urlparse/cmd/urlparse/internal/pipeline"
	"github.com/urlparse/urlparse/cmd/urlparse/internal/record"
	"github.com/urlparse/urlparse/cmd/urlparse/internal/value"
)

func TestMain(m *testing.M) {
	testscript.Main(m, map[string]func(){"urlparse": func() {
		register(newLetters)
		os.Exit(Main(os.Args[1:]))
	}})
}

// newLetters is a subcommand that gives a row for each letter of a URL's query, so none, one or many.
func newLetters(a *app) *cobra.Command {
	cmd := &cobra.Command{Use: "letters"}
	counts := cmd.Flags().Bool("count", false, "count the rows")
	r := a.newRunner(cmd, features{keeping: pipeline.Adding})
	r.addUnique()
	cmd.RunE = func(_ *cobra.Command, args []string) error {
		schema := output.Schema{Shape: output.Table, Columns: []string{"letter", "code"}}
		if *counts {
			counter := pipeline.NewCounter()
			r.job.Sink, r.job.Summary = counter, counter.Rows(0, 1)
			schema = output.Schema{Shape: output.Counts, Columns: []string{"count", "letter", "code"}, Total: &counter.Total}
		}
		return r.run(args, schema, func(b *pipeline.Batch) {
			components := b.Components()
			b.AddRows(func(rows []value.Value, i int, _ *record.URL) ([]value.Value, error) {
				for _, letter := range components[i].Query {
					rows = append(rows, value.String(string(letter)), value.Int(int(letter)))
				}
				return rows, nil
			})
		})
	}
	return cmd
}

func TestAnyNumberOfRows(t *testing.T) {
	testscript.Run(t, testscript.Params{Dir: "testdata", Cmds: map[string]func(*testscript.TestScript, bool, []string){
		"prints": func(ts *testscript.TestScript, _ bool, args []string) {
			want, err := strconv.Unquote(args[0])
			if got := ts.ReadFile("stdout"); got != want || err != nil {
				ts.Fatalf("got %q, want %q (%v)", got, want, err)
			}
		},
	}})
}
