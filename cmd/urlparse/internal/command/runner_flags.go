package command

import (
	"github.com/urlparse/urlparse/cmd/urlparse/internal/output"
	"github.com/urlparse/urlparse/cmd/urlparse/internal/pipeline"
	"github.com/urlparse/urlparse/cmd/urlparse/internal/record"
)

func (r *runner) addInputFlags() {
	flags, input := r.cmd.Flags(), &r.job.Input
	flags.VarP(&r.inputs, "input", "i", "read `FILE`, and any named after it; it may be a folder, a file compressed with gzip, zstd, xz or bzip2, or - for standard input")
	flags.StringVar(&r.encoding, "input-encoding", "", "the files' encoding, by a `NAME` such as cp1252 or shift_jis (default: what a file declares, else utf-8)")
	if r.isRaw {
		return
	}
	if !r.hasNoLinks && !r.searches {
		flags.BoolVar(&input.Find, "find", false, "take each link in the text, even in a list, a log, or the cells of --column")
	}
	if finder := &input.Links.Finder; !r.hasNoLinks {
		flags.BoolVar(&finder.BareHosts, "bare-hosts", false, "search for links without a scheme too, such as example.com/a")
		flags.BoolVar(&finder.Emails, "emails", false, "search for email addresses too")
		flags.BoolVar(&finder.Defanged, "refang", false, "read defanged links, such as hxxps://example[.]com, as what they stand for")
	}
	flags.Var(onlyColumn{&input.Column}, "column", "take the URLs from `NAME`: a column of a table or log, a path in JSON (request.uri, items.*.url), or an attribute or element of HTML or XML")
	addChoiceVar(r.cmd, &input.Format, "input-format", "the format, where neither the file's name nor its start tells", record.FormatNames()...)
	flags.Var((*number)(&input.Field), "field", "take the `N`th column of each line, counting from 1, without any quotes around it")
	flags.StringVar(&input.Delimiter, "delimiter", "", "the `TEXT` between columns, which may be quoted as in CSV (\\t is a tab; for --field, the default is runs of blanks)")
	flags.StringVar(&input.Comment, "comment", "", "skip the lines that start with `TEXT`")
	addChoice(r.cmd, &r.job.Policy, "bad-lines", "report each and exit 1, warn and exit 0, skip and count them, or stop at the first",
		pipeline.Report, pipeline.Warn, pipeline.Skip, pipeline.Stop)
}

func (r *runner) addOutputFlags() {
	flags, style := r.cmd.Flags(), &r.job.Style
	if r.keeping != nil && !r.isRaw {
		flags.BoolVar(&r.keepsRecord, "keep-record", r.keepsByDefault, r.keeping.Help)
	}
	if r.keeping == pipeline.Replacing || r.isRaw {
		flags.BoolVar(&r.job.InPlace, "in-place", false, "change the files themselves, and print nothing")
		flags.BoolVar(&r.job.Diff, "diff", false, "change nothing, but print what --in-place would change, as a unified diff")
	}
	if !r.hasNoTables {
		for i, choice := range output.Choices {
			flags.BoolVar(&r.chosen[i], choice.Name, false, choice.Help)
		}
		flags.BoolVar(&style.NoFormulaGuard, "no-formula-guard", false, "put no ' before a CSV cell that starts with = + - @, a tab or a return")
	}
	if !r.isSummary && !r.searches {
		flags.BoolVar(&style.Aligned, "aligned", false, "write exactly one row for each line or record, empty for a blank or bad one")
	}
}

// addUnique adds --unique, which drops each row that has been written before.
func (r *runner) addUnique() {
	addGroup(r.cmd, outputGroup, func() {
		r.cmd.Flags().BoolVar(&r.isUnique, "unique", false, "print each result once (memory grows with the number of distinct URLs)")
	})
}
