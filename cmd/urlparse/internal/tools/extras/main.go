// Command extras writes into a folder what a release's archives hold beside the program:
// man pages, shell completions, and the licences of the modules that are linked in.
package main

import (
	"errors"
	"log"
	"os"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/cobra/doc"
	"github.com/spf13/pflag"

	"github.com/urlparse/urlparse/cmd/urlparse/internal/command"
)

func main() {
	if len(os.Args) != 2 {
		log.Fatal("usage: extras FOLDER")
	}
	man, completions := filepath.Join(os.Args[1], "man"), filepath.Join(os.Args[1], "completions")
	root := command.Tree()
	root.DisableAutoGenTag = true
	escapeMarkdown(root)
	if err := errors.Join(
		os.MkdirAll(man, 0o755),
		os.MkdirAll(completions, 0o755),
		doc.GenManTree(root, &doc.GenManHeader{Section: "1", Source: "urlparse", Manual: "urlparse"}, man),
		root.GenBashCompletionFileV2(filepath.Join(completions, "urlparse.bash"), true),
		root.GenZshCompletionFile(filepath.Join(completions, "_urlparse")),
		root.GenFishCompletionFile(filepath.Join(completions, "urlparse.fish"), true),
		root.GenPowerShellCompletionFileWithDesc(filepath.Join(completions, "urlparse.ps1")),
		copyLicences(filepath.Join(os.Args[1], "licenses")),
	); err != nil {
		log.Fatal(err)
	}
}

var markdown = strings.NewReplacer(`\`, `\\`, "*", `\*`, "_", `\_`, "<", `\<`, "[", `\[`, "`", "")

// escapeMarkdown is needed since cobra takes help for Markdown, in which "utm_*" and "<TAB>" would be lost.
func escapeMarkdown(cmd *cobra.Command) {
	var long strings.Builder
	wasIndented := false
	for line := range strings.Lines(cmd.Long) {
		isIndented := strings.HasPrefix(line, "  ")
		if isIndented != wasIndented {
			long.WriteString("\n")
		}
		wasIndented = isIndented
		if isIndented {
			long.WriteString("  " + line) // a block of code, which keeps its columns
		} else {
			long.WriteString(markdown.Replace(line))
		}
	}
	cmd.Long = long.String()
	cmd.Flags().VisitAll(func(flag *pflag.Flag) { flag.Usage = markdown.Replace(flag.Usage) })
	for _, sub := range cmd.Commands() {
		escapeMarkdown(sub)
	}
}
