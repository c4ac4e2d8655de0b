// Package command is the urlparse command line: one file for each subcommand.
//
// A subcommand declares its flags, and makes of them a function from a batch of URLs to rows. It gives that
// to a [runner], which does the rest. So no subcommand sees a file, a format or a writer.
package command

import (
	"cmp"
	"errors"
	"io"
	"os"
	"strings"

	"github.com/spf13/cobra"
)

// subcommands are filled in by their files.
var subcommands []func(*app) *cobra.Command

func register(subcommand func(*app) *cobra.Command) { subcommands = append(subcommands, subcommand) }

// Main runs the command on the process's standard streams, and returns its exit status.
func Main(args []string) int {
	isBare := len(args) == 0
	if meansSplit(args) {
		args = append([]string{"split"}, args...)
	}
	a := newApp(args)

	help := &checkedWriter{w: os.Stdout}
	root := newRoot(a, help)

	root.SetArgs(append([]string{}, args...)) // nil would mean os.Args.
	err := cmp.Or(explainMissingCommand(root, args), refuseTestFlags(root, args))
	if err == nil {
		err = root.Execute()
	}
	if isBare && len(args) > 0 && err == nil && a.console.HadNoInput() {
		err = root.Help() // Nothing was piped in after all.
	}
	if err = cmp.Or(err, help.err); err != nil && !errors.Is(err, errReported) {
		a.console.Fail(err)
	}
	return a.console.Status()
}

// meansSplit is true where the subcommand can be left out: before a URL, or with URLs piped in.
func meansSplit(args []string) bool {
	if len(args) == 0 || args[0] == "--get" || args[0] == "--json" || args[0] == "--csv" {
		return isPipeOrFile(os.Stdin) && (len(args) < 2 || args[0] == "--get")
	}
	return strings.Contains(args[0], "://") && !strings.HasPrefix(args[0], "-")
}

// Tree returns the commands with their flags, for the tools that document them.
func Tree() *cobra.Command { return newRoot(newApp(nil), os.Stdout) }

func newRoot(a *app, help io.Writer) *cobra.Command {
	root := &cobra.Command{
		Use:   "urlparse",
		Short: "Find, split, edit, check, filter, count and redact URLs, one or millions at a time",
		Long: `Find, split, edit, check, filter, count and redact URLs, one or millions at a time.

Each command reads its arguments, or the files and folders of -i, or else standard input.
extract, redact, count and filter need no -i, and nor do --column, --in-place and --diff.
A file's name or start tells its format: a list of URLs, a table, an access log, JSON, a
page, Markdown, mail or any text. --column takes one column of it. The command never
touches the network.

A bad record is reported on standard error and the others go on. The exit status is
1 after a bad record, and 2 for a usage or I/O error.`,
		Example: `  urlparse 'https://example.com:8080/a?id=7'
  urlparse extract notes.md
  urlparse count --by route --where column:status=404,500 access.log
  urlparse edit --move old.example=new.example --diff docs/
  urlparse edit --drop-trackers --in-place notes.md export.csv
  kubectl logs web | urlparse redact`,
		Version:       version(),
		SilenceErrors: true,
		SilenceUsage:  true,
	}
	root.SetOut(help)
	for _, subcommand := range subcommands {
		root.AddCommand(subcommand(a))
	}
	root.AddCommand(newFieldsTopic())
	root.Flags().Bool("version", false, "print the version") // cobra's own would take -v.
	groupFlagsInHelp(root)
	refuseUnknownTopics(root)
	root.SetFlagErrorFunc(explainFlagError)
	return root
}
