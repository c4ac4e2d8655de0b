package command

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"github.com/urlparse/urlparse/cmd/urlparse/internal/format/table"
)

// A choice is a flag whose value is one of a list.
type choice[T ~string] struct {
	value   *T
	options []string
}

func (c choice[T]) String() string { return string(*c.value) }
func (c choice[T]) Type() string   { return "NAME" }

func (c choice[T]) Set(value string) error {
	if !slices.Contains(c.options, value) {
		return fmt.Errorf("want %s", strings.Join(c.options, ", "))
	}
	*c.value = T(value)
	return nil
}

// addChoiceVar adds a flag that has no default.
func addChoiceVar[T ~string](cmd *cobra.Command, value *T, name, usage string, options ...T) {
	c := choice[T]{value: value}
	for _, option := range options {
		c.options = append(c.options, string(option))
	}
	cmd.Flags().Var(c, name, usage+": "+strings.Join(c.options, ", "))
	complete(cmd, name, c.options...)
}

// addChoice adds a flag whose default is its first option.
func addChoice[T ~string](cmd *cobra.Command, value *T, name, usage string, options ...T) {
	*value = options[0]
	addChoiceVar(cmd, value, name, usage, options...)
}

func complete(cmd *cobra.Command, flag string, options ...string) {
	cobra.CheckErr(cmd.RegisterFlagCompletionFunc(flag, cobra.FixedCompletions(options, cobra.ShellCompDirectiveNoFileComp)))
}

// onlyColumn is a flag that refuses a second name, since only one would be read.
type onlyColumn struct{ name *string }

func (c onlyColumn) String() string { return *c.name }
func (c onlyColumn) Type() string   { return "NAME" }

func (c onlyColumn) Set(name string) error {
	if *c.name != "" && *c.name != name {
		return errors.New("a run takes one column: for another, pipe the output of --keep-record into a second run")
	}
	*c.name = name
	return nil
}

// A number is a flag in decimal. pflag's own reads 011 as nine.
type number int

func (n *number) String() string { return strconv.Itoa(int(*n)) }
func (n *number) Type() string   { return "N" }

func (n *number) Set(value string) error {
	parsed, err := strconv.Atoi(value)
	if err != nil {
		return errors.New("want a whole number")
	}
	*n = number(parsed)
	return nil
}

// A list is a repeatable flag of comma-separated items. An item in double
// quotes may hold commas. Any other quote is text, which pflag's own would refuse.
type list []string

func (l *list) String() string { return strings.Join(*l, ",") }
func (l *list) Type() string   { return "LIST" }

func (l *list) Set(value string) error {
	*l = append(*l, table.Columns(value, ",")...)
	return nil
}
