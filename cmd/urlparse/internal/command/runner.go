package command

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/urlparse/urlparse/cmd/urlparse/internal/field"
	"github.com/urlparse/urlparse/cmd/urlparse/internal/output"
	"github.com/urlparse/urlparse/cmd/urlparse/internal/pipeline"
	"github.com/urlparse/urlparse/cmd/urlparse/internal/record"
	"github.com/urlparse/urlparse/cmd/urlparse/internal/source"
)

// features say which of the shared flags make sense for a subcommand.
type features struct {
	keeping        *pipeline.Keeping // what --keep-record does; nil for no such flag
	keepsByDefault bool
	arguments      argumentKind

	isVerbatim  bool // it takes text, blanks included, and not only URLs
	isJudging   bool // it is there to find the lines that are no URLs
	searches    bool // it always does what --find asks for
	hasNoLinks  bool // it takes no URLs at all, so there is no --find
	hasNoTables bool // its rows make no sense as --csv or --json
	isSummary   bool // its rows do not follow the records, so there is no --aligned
	isRaw       bool // it looks for no URLs, and has no flags for formats
}

// A runner turns the flags that all subcommands share into one checked job, and runs it.
// A subcommand may fill in more of the job and the settings before that.
type runner struct {
	*app
	features
	cmd *cobra.Command

	job      pipeline.Job
	settings field.Settings

	inputs      inputPaths
	encoding    string
	keepsRecord bool
	isUnique    bool
	chosen      []bool // of output.Choices
}

// newRunner adds the shared flags to cmd.
func (a *app) newRunner(cmd *cobra.Command, f features) *runner {
	r := &runner{app: a, features: f, cmd: cmd, inputs: inputPaths{cmd: cmd}, keepsRecord: f.keepsByDefault, chosen: make([]bool, len(output.Choices))}
	r.job.Settings, r.job.Style = &r.settings, a.style
	r.job.Input = record.Options{Verbatim: f.isVerbatim, IsJudging: f.isJudging, Find: f.searches, IsRaw: f.isRaw}
	addGroup(cmd, inputGroup, r.addInputFlags)
	addGroup(cmd, outputGroup, r.addOutputFlags)
	return r
}

// hasNamedColumns reports whether the user chose an output that shows the names of columns.
func (r *runner) hasNamedColumns() bool { return r.keepsRecord || slices.Contains(r.chosen, true) }

func (r *runner) changesFiles() bool { return r.job.InPlace || r.job.Diff }

// writesRecords reports whether records are written, and not their results alone.
func (r *runner) writesRecords() bool {
	if r.keeping == pipeline.Replacing && !r.cmd.Flags().Changed("keep-record") && (r.job.Style.Aligned || slices.Contains(r.chosen, true)) {
		return r.changesFiles()
	}
	return r.keepsRecord || r.changesFiles()
}

func oneColumn(name string) output.Schema {
	return output.Schema{Shape: output.Single, Columns: []string{name}}
}

// rewrite runs a subcommand that makes another URL of each URL.
func (r *runner) rewrite(args []string, rewrite func(*record.URL) (string, error)) error {
	return r.run(args, oneColumn("url"), func(b *pipeline.Batch) {
		b.AddTexts(func(_ int, u *record.URL) (string, error) { return rewrite(u) })
		guardEdits(b)
	})
}

// guardEdits refuses each new URL that may have lost text which was no part of the old one.
func guardEdits(b *pipeline.Batch) {
	for i := 0; b.Guard != nil && i < len(b.URLs); i++ {
		if u := &b.URLs[i]; u.Err == nil && u.Link == nil && b.Values[i].Text != u.Text {
			u.Err = b.Guard(u.Text, b.Values[i].Text)
		}
	}
}

// run gives handle the URLs of the arguments or of the files, and writes their rows.
func (r *runner) run(args []string, schema output.Schema, handle pipeline.Handler) error {
	inputs, err := r.resolveInputs(args)
	if err != nil {
		return err
	}
	schema.IsAlone = len(inputs) == 1 && !inputs[0].IsPath && !r.job.Input.Find && !record.HasWordsBeforeLink(inputs[0].Text)
	r.job.Handle, r.job.Columns = handle, schema.Columns
	if schema.Shape == output.Counts {
		r.job.Columns = schema.Columns[1:] // The counter adds the first.
	}
	if err := cmp.Or(r.completeJob(), r.checkFlags(), r.checkInputs(inputs), r.chooseFormat(schema)); err != nil {
		return err
	}
	if err := pipeline.Run(r.job, r.console, inputs); err != nil {
		return err
	}
	for _, message := range r.settings.Disappointments() {
		r.console.Say("%s", message)
		r.console.FoundBadInput(r.job.Policy)
	}
	return nil
}

// completeJob works out what follows from the flags.
func (r *runner) completeJob() (err error) {
	job, input := &r.job, &r.job.Input
	if r.writesRecords() {
		job.Keeping = r.keeping
	}
	if r.isUnique {
		job.Seen = pipeline.NewSet()
	}
	job.Style.ValidUTF8 = r.settings.Decoder.Codec.Errors == "replace"
	input.Delimiter = strings.ReplaceAll(input.Delimiter, `\t`, "\t")
	input.Find = input.Find || input.Links.Finder.BareHosts || input.Links.Finder.Emails || input.Format == record.Text
	input.OtherColumns, input.Quoting = r.settings.OtherColumns(), job.Style.Quoting
	input.ReadsLines, input.ChangesFiles = r.isVerbatim || job.Style.Aligned, r.changesFiles()
	input.IsRewritten = job.Keeping != nil && job.Keeping.KeepsAll
	input.NeedsRecords = job.Style.Aligned || job.Keeping != nil && (job.Keeping.NeedsRecords || job.Seen != nil)
	input.Decoding.IsExact, input.Decoding.IsStrict = input.IsRewritten, input.ChangesFiles || job.Filter != nil
	if r.encoding != "" {
		input.Decoding.Encoding, err = source.LookupEncoding(r.encoding)
	}
	return err
}

// checkFlags checks them against each other, before any work starts.
func (r *runner) checkFlags() error {
	job, input, flags := &r.job, &r.job.Input, r.cmd.Flags()
	finder := input.Links.Finder
	switch {
	case flags.Changed("field") && input.Field < 1:
		return errors.New("--field counts from 1")
	case flags.Changed("column") && strings.TrimSpace(input.Column) == "":
		return errors.New("--column needs a name")
	case job.Keeping == pipeline.Replacing && (finder.BareHosts || finder.Emails):
		return errors.New("--bare-hosts and --emails cannot be used where links are replaced, since a file's name such as main.py would become a URL")
	case job.Keeping == pipeline.Replacing && finder.Defanged:
		return errors.New("--refang cannot be used where links are replaced, since that would make them live: to print them, use extract, or --keep-record=false")
	case job.Style.Aligned && (input.Find || record.HasWildcard(input.Column)):
		return errors.New("--aligned writes one row for each record, but with --find or a * in --column a record can have many URLs")
	case job.InPlace && job.Diff:
		return errors.New("give --in-place or --diff, not both")
	case r.changesFiles() && (job.Seen != nil || job.Style.Aligned || flags.Changed("keep-record") && !r.keepsRecord):
		return errors.New("--in-place and --diff cannot be used with --unique, --aligned or --keep-record=false, which would delete records")
	}
	return input.Check()
}

func (r *runner) chooseFormat(schema output.Schema) (err error) {
	r.job.Format = output.Default(schema, r.job.Style)
	given := ""
	switch {
	case r.job.InPlace:
		given = "in-place"
	case r.job.Diff:
		given = "diff"
	case r.job.Keeping != nil:
		given = "keep-record"
	}
	for i, choice := range output.Choices {
		if r.chosen[i] && given != "" {
			return fmt.Errorf("give --%s or --%s, not both", given, choice.Name)
		} else if r.chosen[i] {
			given = choice.Name
			r.job.Format, err = choice.New(schema, r.job.Style)
		}
	}
	return err
}
