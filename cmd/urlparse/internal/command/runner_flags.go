package command

import (
	"errors"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"github.com/urlparse/urlparse/cmd/urlparse/internal/output"
	"github.com/urlparse/urlparse/cmd/urlparse/internal/pipeline"
	"github.com/urlparse/urlparse/cmd/urlparse/internal/record"
)

func (r *runner) addInputFlags() {
	flags, input := r.cmd.Flags(), &r.job.Input
	flags.VarP(&r.inputs, "input", "i", "read `FILE`, and any named after it; it may be a folder, a file compressed with gzip, zstd, xz or bzip2, or - for standard input")
	flags.StringVar(&input.Encoding, "input-encoding", "", "the files' encoding, by a `NAME` such as cp1252 or shift_jis (default utf-8)")
	if r.isRaw {
		return
	}
	if !r.hasNoLinks {
		flags.BoolVar(&input.Find, "find", false, "take each link in any text, table, JSON, HTML or XML, and not whole lines")
		flags.BoolVar(&input.Finder.BareHosts, "bare-hosts", false, "like --find, but also take links without a scheme, such as example.com/a")
		flags.BoolVar(&input.Finder.Emails, "emails", false, "like --find, but also take email addresses")
	}
	flags.Var(oneColumn{&input.Column}, "column", "take the URLs from `NAME`: a column of a table or log, a path in JSON (request.uri, items.*.url), or an attribute or element of HTML or XML")
	addChoiceVar(r.cmd, &input.Format, "input-format", "the format, where the file does not tell", record.FormatNames()...)
	flags.Var((*number)(&input.Field), "field", "take the `N`th column of each line, counting from 1, without any quotes around it")
	flags.StringVar(&input.Delimiter, "delimiter", "", "the `TEXT` between columns, which may be quoted as in CSV (\\t is a tab; for --field, the default is runs of blanks)")
	flags.StringVar(&input.Comment, "comment", "", "skip the lines that start with `TEXT`")
	addChoice(r.cmd, &r.job.Policy, "bad-lines", "report each and exit 1, warn and exit 0, skip and count them, or stop at the first",
		pipeline.Report, pipeline.Warn, pipeline.Skip, pipeline.Stop)
}

var keepingHelp = map[pipeline.Keeping]string{
	pipeline.Adding:    "write each record back in its own format, with the fields added at its end",
	pipeline.Replacing: "write each record back in its own format, with the result in the URL's place",
	pipeline.Selecting: "write whole records, and not their URLs alone",
}

func (r *runner) addOutputFlags() {
	flags, style := r.cmd.Flags(), &r.job.Style
	if r.keeping != 0 && !r.isRaw {
		flags.BoolVar(&r.keepsRecord, "keep-record", r.keeping == pipeline.Selecting, keepingHelp[r.keeping])
	}
	if r.keeping == pipeline.Replacing {
		flags.BoolVar(&r.job.InPlace, "in-place", false, "change the files of -i themselves, and print nothing")
	}
	if !r.hasNoTables {
		for i, choice := range output.Choices {
			flags.BoolVar(&r.chosen[i], choice.Name, false, choice.Help)
		}
		flags.BoolVar(&style.NoFormulaGuard, "no-formula-guard", false, "put no ' before a CSV cell that starts with = + - @, a tab or a return")
	}
	if !r.isSummary && !r.isRaw {
		flags.BoolVar(&style.Aligned, "aligned", false, "write exactly one row for each record, empty for a blank or bad one")
	}
}

// addUnique adds --unique, which drops each row that has been written before.
func (r *runner) addUnique() {
	addGroup(r.cmd, outputGroup, func() {
		r.cmd.Flags().VarPF(uniqueFlag{&r.job}, "unique", "", "print each result once (memory grows with the number of distinct URLs)").NoOptDefVal = "true"
	})
}

type uniqueFlag struct{ job *pipeline.Job }

func (f uniqueFlag) String() string   { return strconv.FormatBool(f.job.Seen != nil) }
func (f uniqueFlag) Type() string     { return "bool" }
func (f uniqueFlag) IsBoolFlag() bool { return true }

func (f uniqueFlag) Set(text string) error {
	isSet, err := strconv.ParseBool(text)
	f.job.Seen = nil
	if isSet {
		f.job.Seen = pipeline.NewSet()
	}
	return err
}

// inputPaths is the flag -i. A shell makes "-i a.log b.log" of "-i *.log", so the arguments after it are files too.
type inputPaths struct {
	cmd        *cobra.Command
	paths      []string
	argsBefore []int // how many arguments came before each
}

func (p *inputPaths) String() string { return strings.Join(p.paths, ",") }
func (p *inputPaths) Type() string   { return "stringArray" }

func (p *inputPaths) Set(path string) error {
	p.paths, p.argsBefore = append(p.paths, path), append(p.argsBefore, p.cmd.Flags().NArg())
	return nil
}

// resolve returns the files to read in the order given, or else the arguments.
// A subcommand may have taken some arguments from the start for itself.
func (p *inputPaths) resolve(args []string) (paths, rest []string, _ error) {
	if p.paths == nil && len(args) == 0 {
		return []string{"-"}, nil, nil
	} else if p.paths == nil {
		return nil, args, nil
	}
	taken, next := p.cmd.Flags().NArg()-len(args), 0
	for i, arg := range args {
		for ; next < len(p.paths) && p.argsBefore[next] <= taken+i; next++ {
			paths = append(paths, p.paths[next])
		}
		if next == 0 || strings.Contains(arg, "://") {
			return nil, nil, errors.New("give arguments or -i, not both: the names of files come after -i")
		}
		paths = append(paths, arg)
	}
	return append(paths, p.paths[next:]...), nil, nil
}
