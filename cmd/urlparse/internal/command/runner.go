package command

import (
	"errors"
	"fmt"
	"os"
	"runtime"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/urlparse/urlparse/cmd/urlparse/internal/field"
	"github.com/urlparse/urlparse/cmd/urlparse/internal/output"
	"github.com/urlparse/urlparse/cmd/urlparse/internal/pipeline"
)

// features say which of the shared flags make sense for a subcommand.
type features struct {
	keeping     pipeline.Keeping // what --keep-record does; zero for no such flag
	isVerbatim  bool             // it takes text, blanks included, and not only URLs
	hasNoLinks  bool             // it takes no URLs at all, so there is no --find
	hasNoTables bool             // its rows make no sense as --csv or --json
	isSummary   bool             // its rows do not follow the records, so there is no --aligned
	isRaw       bool             // it reads every file as plain text, and has no flags for formats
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
	keepsRecord bool
	chosen      []bool // of output.Choices
}

// newRunner adds the shared flags to cmd.
func (a *app) newRunner(cmd *cobra.Command, f features) *runner {
	r := &runner{app: a, features: f, cmd: cmd, inputs: inputPaths{cmd: cmd}, chosen: make([]bool, len(output.Choices))}
	r.job.Settings, r.job.Style, r.job.Input.Verbatim, r.job.Input.IsRaw = &r.settings, a.style, f.isVerbatim, f.isRaw
	addGroup(cmd, inputGroup, r.addInputFlags)
	addGroup(cmd, outputGroup, r.addOutputFlags)
	return r
}

// hasNamedColumns reports whether the user chose an output that shows the names of columns.
func (r *runner) hasNamedColumns() bool { return r.keepsRecord || slices.Contains(r.chosen, true) }

// rewrite runs a subcommand that makes one text of each URL.
func (r *runner) rewrite(args []string, column string, rewrite func(*field.URL) (string, error)) error {
	return r.run(args, output.Schema{Shape: output.Single, Columns: []string{column}}, func(u *field.URL, rows *pipeline.Rows) error {
		text, err := rewrite(u)
		rows.Add(text)
		return err
	})
}

// run gives handle each URL of the arguments or of the files, and writes its rows.
func (r *runner) run(args []string, schema output.Schema, handle pipeline.Handler) error {
	paths, args, err := r.inputs.resolve(args)
	if err != nil {
		return err
	}
	schema.IsAlone = len(args) == 1 && !r.job.Input.Find
	r.job.Handle, r.job.Columns = handle, schema.Columns
	if err := r.completeJob(schema, paths, args); err != nil {
		return err
	}
	for _, warning := range r.settings.Warnings() {
		r.console.Say("%s", warning)
	}
	if len(args) > 0 {
		r.warnOfFileNames(args)
		err = pipeline.Arguments(r.job, r.console, args)
	} else {
		if slices.Contains(paths, "-") && isTerminal(os.Stdin) {
			r.console.Say("waiting for input from the terminal: end it with %s, or give arguments or -i FILE", endOfInput())
		}
		err = pipeline.Files(r.job, r.console, paths)
	}
	if err != nil {
		return err
	}
	for _, remark := range r.settings.Remarks() {
		r.console.Say("%s", remark)
	}
	return nil
}

func endOfInput() string {
	if runtime.GOOS == "windows" {
		return "Ctrl-Z"
	}
	return "Ctrl-D"
}

// completeJob checks the flags against each other, before any work starts.
func (r *runner) completeJob(schema output.Schema, paths, args []string) error {
	job, input := &r.job, &r.job.Input
	if job.InPlace {
		r.keepsRecord, job.Style.Terminal = true, false
	}
	if r.keepsRecord {
		job.Keeping = r.keeping
	}
	if job.Counter != nil {
		job.Columns = job.Columns[1:] // The counter adds the first.
	}
	if job.Counter != nil || job.Seen != nil {
		collectGarbageEarly()
	}
	job.Style.ValidUTF8 = r.settings.Decoder.Codec.Errors == "replace"
	input.Delimiter = strings.ReplaceAll(input.Delimiter, `\t`, "\t")
	input.Find = input.Find || input.ImpliesFind()
	input.OtherColumns, input.Quoting, input.Aligned = r.settings.OtherColumns(), job.Style.Quoting, job.Style.Aligned
	input.AddsFields, input.Selects = job.Keeping == pipeline.Adding, job.Keeping == pipeline.Selecting
	input.DropsRecords = job.Seen != nil && job.Keeping != 0 && !input.Selects
	if err := r.checkInput(args); err != nil {
		return err
	}
	if err := r.checkInPlace(paths, args); err != nil {
		return err
	}
	return r.chooseFormat(schema)
}

func (r *runner) checkInput(args []string) error {
	input, flags := &r.job.Input, r.cmd.Flags()
	switch {
	case len(args) > 0 && !input.AreForLines():
		return errors.New("--column and --input-format are for files, not arguments: put -i before a file's name")
	case flags.Changed("field") && input.Field < 1:
		return errors.New("--field counts from 1")
	case flags.Changed("column") && strings.TrimSpace(input.Column) == "":
		return errors.New("--column needs a name")
	case r.job.Keeping == pipeline.Replacing && (input.Finder.BareHosts || input.Finder.Emails):
		return errors.New("--bare-hosts and --emails cannot be used where links are replaced, since a file's name such as main.py would become a URL")
	}
	return input.Check()
}

func (r *runner) checkInPlace(paths, args []string) error {
	input := &r.job.Input
	switch {
	case !r.job.InPlace:
	case len(args) > 0 || slices.Contains(paths, "-"):
		return errors.New("--in-place changes the files of -i, and cannot change arguments or standard input")
	case r.job.Seen != nil:
		return errors.New("--in-place cannot be used with --unique, which would delete records")
	case !r.isRaw && !input.Find && input.Column == "" && input.Field == 0 && input.Format == "":
		return errors.New("--in-place needs --find, --column, --field or --input-format, so that a line of prose is not taken for a URL")
	}
	return nil
}

func (r *runner) chooseFormat(schema output.Schema) (err error) {
	r.job.Format = output.Default(schema, r.job.Style)
	given := ""
	if r.job.InPlace {
		given = "in-place"
	} else if r.keepsRecord {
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

// warnOfFileNames looks up no name that starts with two slashes, since on Windows that would be another machine.
func (r *runner) warnOfFileNames(args []string) {
	for _, arg := range args {
		if r.job.Input.Format != "" || strings.Contains(arg, "://") || len(arg)-len(strings.TrimLeft(arg, `/\`)) > 1 || strings.HasPrefix(arg, `\??\`) {
			continue
		}
		// Where links are searched for, a folder's name is as surely a slip as a file's.
		if info, err := os.Stat(arg); err == nil && (info.Mode().IsRegular() || r.job.Input.Find || r.isRaw) {
			r.console.Say("%s is taken as text; to read the file of that name, put -i before it", arg)
			return
		}
	}
}
