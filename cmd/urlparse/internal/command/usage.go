package command

import (
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"
)

// This file mends what cobra and pflag let pass, or say in Go's terms.

// refuseUnknownTopics makes usage errors of "help bogus" and "completion tcsh", which cobra lets succeed.
func refuseUnknownTopics(root *cobra.Command) {
	root.InitDefaultHelpCmd()
	root.InitDefaultCompletionCmd()
	for _, cmd := range root.Commands() {
		switch cmd.Name() {
		case "help":
			cmd.Args = func(_ *cobra.Command, args []string) error {
				_, _, err := root.Find(args)
				return err
			}
		case "completion":
			cmd.RunE = func(*cobra.Command, []string) error { return cmd.Help() } // only what runs has its arguments checked
		}
	}
}

// explainMissingCommand knows better than cobra, which would answer "decode" with "encode".
func explainMissingCommand(root *cobra.Command, args []string) error {
	if found, _, _ := root.Find(args); found != root || len(args) == 0 {
		return nil
	}
	for _, cmd := range root.Commands() {
		if slices.Contains(cmd.SuggestFor, args[0]) {
			return fmt.Errorf("unknown command %q; did you mean %s?", args[0], cmd.Name())
		}
	}
	if args[0] == "-i" || strings.ContainsAny(args[0], "./") {
		return errors.New("name a command first, such as split (see 'urlparse --help')")
	}
	return nil
}

// refuseTestFlags catches the arguments that pflag takes for those of "go test", and drops without a word.
func refuseTestFlags(root *cobra.Command, args []string) error {
	cmd, _, err := root.Find(args)
	if err != nil {
		return nil //nolint:nilerr // Execute reports it
	}
	for i := 0; i < len(args) && args[i] != "--"; i++ {
		flag := cmd.Flags().Lookup(strings.TrimPrefix(args[i], "--"))
		if args[i] == "-i" || strings.HasPrefix(args[i], "--") && flag != nil && flag.NoOptDefVal == "" {
			i++ // its value
		} else if strings.HasPrefix(args[i], "-test.") {
			return explainFlagError(cmd, fmt.Errorf(`unknown flag: %s; put "--" before text that starts with "-"`, args[i]))
		}
	}
	return nil
}

func explainFlagError(cmd *cobra.Command, err error) error {
	if invalid, ok := errors.AsType[*pflag.InvalidValueError](err); ok && invalid.GetFlag().Value.Type() == "bool" {
		err = fmt.Errorf("--%s takes no value, or true or false", invalid.GetFlag().Name)
	}
	if unknown, ok := errors.AsType[*pflag.NotExistError](err); ok && unknown.GetSpecifiedShortnames() == "" {
		name := unknown.GetSpecifiedName()
		if slices.Contains([]string{"where", "under", "under-file", "in", "not-in", "invert"}, name) {
			err = fmt.Errorf("%w; to choose URLs, pipe the output of filter into this command", err)
		} else if similar := similarFlags(cmd, name); similar != nil {
			err = fmt.Errorf("%w; did you mean --%s?", err, strings.Join(similar, " or --"))
		}
	}
	return fmt.Errorf("%w (see '%s --help')", err, cmd.CommandPath())
}

// similarFlags has cobra compare names, which it does only for commands.
func similarFlags(cmd *cobra.Command, typed string) []string {
	const most = 3
	names := &cobra.Command{}
	cmd.Flags().VisitAll(func(f *pflag.Flag) {
		names.AddCommand(&cobra.Command{Use: f.Name, Run: func(*cobra.Command, []string) {}})
	})
	for distance := 1; distance <= min(len(typed)/2, 2); distance++ {
		names.SuggestionsMinimumDistance = distance
		if similar := names.SuggestionsFor(typed); len(similar) > 0 {
			return similar[:min(len(similar), most)]
		}
	}
	return nil
}

// A checkedWriter keeps the first error of writing help, which cobra would drop or print twice.
type checkedWriter struct {
	w   io.Writer
	err error
}

func (c *checkedWriter) Write(p []byte) (int, error) {
	if c.err == nil {
		_, c.err = c.w.Write(p)
	}
	return len(p), nil
}
