package command

import (
	"errors"
	"fmt"
	"strings"
	"unicode/utf8"

	"github.com/spf13/cobra"

	"github.com/urlparse/urlparse/cmd/urlparse/internal/field"
	"github.com/urlparse/urlparse/cmd/urlparse/internal/output"
	"github.com/urlparse/urlparse/cmd/urlparse/internal/pipeline"
	"github.com/urlparse/urlparse/redact"
)

func init() { register(newRedact) }

func newRedact(a *app) *cobra.Command {
	cmd := &cobra.Command{
		Use:        "redact [TEXT...]",
		SuggestFor: []string{"mask", "sanitize", "scrub"},
		Short:      "Hide the passwords and tokens of the URLs in any text",
		Long: `Put xxxxx for the passwords and tokens of the URLs and connection strings in any text,
and leave every other byte alone.

This is no secret scanner. It does not look at headers, cookies or bodies, nor at members
of JSON or YAML that are named password. So it does not make a HAR file safe to share.

In a folder it reads hidden files too, such as .env, but not .git.`,
		Example: `  urlparse redact --name 'x-*-key' -i compose.yaml
  kubectl logs web | urlparse redact
  urlparse redact --check -i .`,
	}
	var rules redact.Rules
	cmd.Flags().Var((*list)(&rules.Names), "name", "also hide the parameters of this `NAME`, in any letter case; * is any text (repeatable, or comma-separated)")
	check := cmd.Flags().Bool("check", false, "change nothing, but print file:line: and each redacted line that had a secret, and then exit 1")
	r := a.newRunner(cmd, features{keeping: pipeline.Replacing, isVerbatim: true, hasNoTables: true, isRaw: true})

	cmd.RunE = func(_ *cobra.Command, args []string) error {
		r.job.ReadsHidden, r.keepsRecord = true, !*check
		if !*check {
			return r.rewrite(args, "text", func(u *field.URL) (string, error) { return rules.Text(u.Text), nil })
		} else if r.job.InPlace {
			return errors.New("give --check or --in-place, not both")
		}
		return r.run(args, output.Schema{Shape: output.Single, Columns: []string{"line"}}, func(u *field.URL, rows *pipeline.Rows) error {
			clean := rules.Text(u.Text)
			if clean == u.Text {
				return nil
			}
			addChangedLines(rows, a.console.Hide(u.Source.Record.File()), u.Source.Line(), u.Text, clean)
			return pipeline.Finding{}
		})
	}
	return cmd
}

// addChangedLines is given a run of lines, and the same lines redacted.
func addChangedLines(rows *pipeline.Rows, file string, number int, text, clean string) {
	lineEnd := "\n"
	if !strings.Contains(text, lineEnd) {
		lineEnd = "\r"
	}
	for line := range strings.SplitSeq(text, lineEnd) {
		var cleanLine string
		cleanLine, clean, _ = strings.Cut(clean, lineEnd)
		if cleanLine != line {
			rows.Add(fmt.Sprintf("%s:%d: %s", file, number, excerpt(strings.TrimRight(cleanLine, "\r"), line)))
		}
		number++
	}
}

// excerpt shortens a long line to the text around its first difference from the original.
func excerpt(line, original string) string {
	const longest, before = 240, 160
	if len(line) <= longest {
		return line
	}
	same := 0
	for same < min(len(line), len(original)) && line[same] == original[same] {
		same++
	}
	start := max(same-before, 0)
	end := min(start+longest, len(line))
	for start < same && !utf8.RuneStart(line[start]) {
		start++
	}
	for end > same && end < len(line) && !utf8.RuneStart(line[end]) {
		end--
	}
	return strings.Repeat("...", min(start, 1)) + line[start:end] + strings.Repeat("...", min(len(line)-end, 1))
}
