package command

import (
	"cmp"
	"errors"
	"io"
	"slices"

	"github.com/spf13/cobra"

	"github.com/urlparse/urlparse/cmd/urlparse/internal/format/table"
	"github.com/urlparse/urlparse/cmd/urlparse/internal/pipeline"
	"github.com/urlparse/urlparse/cmd/urlparse/internal/record"
	"github.com/urlparse/urlparse/internal/alias"
	"github.com/urlparse/urlparse/internal/secret"
	"github.com/urlparse/urlparse/redact"
)

func init() { register(newRedact) }

func newRedact(a *app) *cobra.Command {
	cmd := &cobra.Command{
		Use:        "redact [FILE|TEXT...]",
		SuggestFor: []string{"mask", "sanitize", "scrub"},
		Short:      "Hide the passwords, tokens and keys in any text",
		Long: `Put xxxxx for the passwords, tokens and keys in any text, and leave every other byte alone.

It hides the secrets of URLs and connection strings, and the value of a secret's name in
.env files, YAML, JSON, XML, tables, headers, cookies and commands. It also knows private
keys, JWTs and the tokens of well-known vendors. It cannot know a secret that has no name.
In a folder it reads hidden files too, such as .env, but not .git.`,
		Example: `  urlparse redact compose.yaml > for-the-report.yaml
  kubectl logs web | urlparse redact --name 'x-*-id'
  urlparse redact --diff logs/
  urlparse redact --check .`,
	}
	var names list
	cmd.Flags().Var(&names, "name", "also hide the values of this `NAME`, in any letter case; * is any text (repeatable, or comma-separated)")
	check := cmd.Flags().Bool("check", false, "change nothing, but print file:line: and each redacted line that had a secret, and then exit 1")
	r := a.newRunner(cmd, features{keeping: pipeline.Copying, keepsByDefault: true, arguments: fileNames, searches: true, hasNoTables: true, isRaw: true})
	cmd.RunE = func(_ *cobra.Command, args []string) error {
		r.job.ReadsAll, r.job.Filter = true, redacting(names)
		if *check && r.changesFiles() {
			return errors.New("give --check, --in-place or --diff, not two of them")
		} else if *check {
			r.keepsRecord, r.job.Sink, r.job.PassesBinary = false, pipeline.Copier{}, true
			r.job.Filter = func(f *record.File, out io.Writer) io.WriteCloser {
				report := &secretReport{out: out, console: a.console, file: f, number: 1}
				return newRedactor(f, names, report.add, report.endLine)
			}
		}
		return r.run(args, oneColumn("text"), func(*pipeline.Batch) {})
	}
	return cmd
}

// redacting returns a filter that hides the secrets in all that is written for a file.
func redacting(names []string) func(*record.File, io.Writer) io.WriteCloser {
	return func(f *record.File, out io.Writer) io.WriteCloser {
		return newRedactor(f, names, func(text string, _ bool) error {
			_, err := io.WriteString(out, text)
			return err
		}, func() error { return nil })
	}
}

// A redactor reads a table cell by cell, and any other file as a stream.
type redactor struct {
	stream *secret.Stream
	table  table.Mapper
	rules  redact.Rules
	emit   func(text string, isHidden bool) error
	end    func() error
}

func newRedactor(f *record.File, names []string, emit func(string, bool) error, end func() error) *redactor {
	r := &redactor{stream: secret.NewStream(names, secret.IsSourceFile(f.PlainName()), emit), rules: redact.Rules{Names: names}, emit: emit, end: end}
	r.table, _ = f.Parser.(table.Mapper)
	return r
}

func (r *redactor) Write(p []byte) (int, error) {
	if r.table == nil {
		return r.stream.Write(p)
	}
	return len(p), r.table.MapCells(alias.View(p), r.redactCell, r.emit)
}

func (r *redactor) redactCell(headers []string, cell string) string {
	if slices.ContainsFunc(headers, func(name string) bool { return secret.IsName(name, r.rules.Names) }) {
		cell = secret.HideValue(cell)
	}
	return r.rules.Text(cell)
}

func (r *redactor) Close() error { return cmp.Or(r.stream.Flush(), r.end()) }
