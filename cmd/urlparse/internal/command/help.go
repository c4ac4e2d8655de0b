package command

import (
	"fmt"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/urlparse/urlparse/cmd/urlparse/internal/field"
)

// The headings under which a help lists flags. Those of no group are the subcommand's own.
const (
	fieldGroup  = "How fields are read"
	keyGroup    = "What the field key ignores"
	inputGroup  = "Input"
	outputGroup = "Output"

	groupAnnotation = "group"
)

// addGroup puts the flags that add adds under a heading.
func addGroup(cmd *cobra.Command, heading string, add func()) {
	flags, earlier := cmd.Flags(), 0
	flags.SortFlags = false // So the new flags are visited last, and a help lists all in the order of their adding.
	flags.VisitAll(func(*pflag.Flag) { earlier++ })
	add()
	flags.VisitAll(func(f *pflag.Flag) {
		earlier--
		if earlier < 0 {
			cobra.CheckErr(flags.SetAnnotation(f.Name, groupAnnotation, []string{heading}))
		}
	})
}

// groupedFlags is the part of a help that lists flags.
func groupedFlags(cmd *cobra.Command) string {
	var parts []string
	for _, heading := range []string{"", fieldGroup, keyGroup, inputGroup, outputGroup} {
		group := pflag.NewFlagSet(heading, pflag.ContinueOnError)
		group.SortFlags = false
		cmd.Flags().VisitAll(func(f *pflag.Flag) {
			if strings.Join(f.Annotations[groupAnnotation], "") == heading {
				group.AddFlag(f)
			}
		})
		if heading == "" {
			parts = append(parts, group.FlagUsages())
		} else if group.HasFlags() {
			parts = append(parts, heading+":\n"+group.FlagUsages())
		}
	}
	return strings.Join(parts, "\n")
}

func init() { cobra.AddTemplateFunc("groupedFlags", groupedFlags) }

func groupFlagsInHelp(root *cobra.Command) {
	root.SetUsageTemplate(strings.Replace(root.UsageTemplate(), ".LocalFlags.FlagUsages", "groupedFlags .", 1))
}

// newFieldsTopic returns what "urlparse help fields" prints.
func newFieldsTopic() *cobra.Command {
	help := "A field is something that can be asked of a URL, by --get, --where, --by, --unique-by and --match-by.\n\n" +
		"The fields of https://ann:secret@www.example.co.uk:8080/docs/7/a.PDF:"
	for _, f := range field.Table {
		help += fmt.Sprintf("\n  %-18s%s", f.Name, f.Help)
	}
	help += "\n\nFor a web URL, those from domain to origin are of the host that a browser would visit."
	return &cobra.Command{Use: "fields", Short: "The fields that can be asked of a URL", Long: help}
}
