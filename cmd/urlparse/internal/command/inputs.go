package command

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"strings"

	"github.com/spf13/cobra"

	"github.com/urlparse/urlparse/cmd/urlparse/internal/pipeline"
	"github.com/urlparse/urlparse/cmd/urlparse/internal/record"
	"github.com/urlparse/urlparse/internal/defang"
)

// An argumentKind says what a subcommand takes an argument without "://" for. With --column, --in-place or --diff it is always a file.
type argumentKind uint8

const (
	relativeURLs argumentKind = iota
	fileNames
	texts
)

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

// resolveInputs returns what is to be read, in the order given. A subcommand may have taken some arguments from the start for itself.
func (r *runner) resolveInputs(args []string) (inputs []pipeline.Input, _ error) {
	flag, flags := &r.inputs, r.cmd.Flags()
	if flag.paths == nil && len(args) == 0 {
		if isTerminal(os.Stdin) && !r.changesFiles() {
			return nil, errors.New("there is no input: give arguments or -i FILE, pipe some in, or use -i - to type it")
		}
		return []pipeline.Input{{Text: "-", IsPath: true}}, nil
	}
	takesFiles := r.arguments == fileNames || r.job.Input.Column != "" || r.changesFiles()
	taken, next := flags.NArg()-len(args), 0
	addPathsBefore := func(position int) {
		for ; next < len(flag.paths) && flag.argsBefore[next] <= position; next++ {
			inputs = append(inputs, pipeline.Input{Text: flag.paths[next], IsPath: true})
		}
	}
	for i, arg := range args {
		addPathsBefore(taken + i)
		isPath := !hasURL(arg) && (takesFiles || next > 0)
		isAfterDashes := flags.ArgsLenAtDash() >= 0 && taken+i >= flags.ArgsLenAtDash()
		switch {
		case !isPath && flag.paths != nil:
			return nil, errors.New("give arguments or -i, not both: the names of files come after -i")
		case isPath && next == 0 && looksLikeText(arg):
			return nil, fmt.Errorf(`there is no file %q: a URL or text without "://" must be piped in`, arg)
		case !isPath && r.arguments == relativeURLs && !isAfterDashes && namesFile(arg):
			// To read it would let a URL from a stranger name a file.
			return nil, fmt.Errorf(`%s is the name of a file: to read it, put -i before it; to take it for a URL, put "--" before it`, arg)
		}
		inputs = append(inputs, pipeline.Input{Text: arg, IsPath: isPath})
	}
	addPathsBefore(flags.NArg())
	return inputs, nil
}

func hasURL(arg string) bool { return defang.IndexSeparator(arg) < len(arg) }

// looksLikeText is true of an argument that names no file, and was hardly meant to.
func looksLikeText(arg string) bool {
	if !strings.ContainsAny(arg, " =#") || strings.Contains(arg, "*") {
		return false
	}
	_, err := os.Lstat(arg)
	return errors.Is(err, fs.ErrNotExist)
}

// namesFile looks up no name that starts with two slashes, since on Windows that would be another machine.
// It is false of a folder such as "/home", which is a usual path in a URL too.
func namesFile(arg string) bool {
	if hasURL(arg) || len(arg)-len(strings.TrimLeft(arg, `/\`)) > 1 || strings.HasPrefix(arg, `\??\`) {
		return false
	}
	info, err := os.Stat(arg)
	return err == nil && (!info.IsDir() || arg[0] != '/')
}

func (r *runner) checkInputs(inputs []pipeline.Input) error {
	o := &r.job.Input
	for _, input := range inputs {
		switch {
		case r.changesFiles() && (!input.IsPath || input.Text == "-"):
			return errors.New("--in-place and --diff need the names of files or folders, and take no URL and no standard input")
		case !input.IsPath && (o.Column != "" || o.Format != "" && o.Format != record.Lines && o.Format != record.Text):
			return errors.New("--column and --input-format are for files, not arguments: put -i before a file's name")
		}
	}
	return nil
}
