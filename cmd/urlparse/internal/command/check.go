package command

import (
	"errors"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"github.com/urlparse/urlparse/cmd/urlparse/internal/field"
	"github.com/urlparse/urlparse/cmd/urlparse/internal/output"
	"github.com/urlparse/urlparse/cmd/urlparse/internal/pipeline"
	"github.com/urlparse/urlparse/cmd/urlparse/internal/record"
	"github.com/urlparse/urlparse/cmd/urlparse/internal/value"
	"github.com/urlparse/urlparse/internal/secret"
	"github.com/urlparse/urlparse/rfc3986"
)

func init() { register(newCheck) }

func newCheck(a *app) *cobra.Command {
	cmd := &cobra.Command{
		Use:        "check [URL...]",
		SuggestFor: []string{"validate"},
		Short:      "Print the valid URLs, and say what is wrong with the others",
		Long: `Print the valid URLs, and say on standard error what is wrong with the others.

RFC 3986 gives the offset of the offending byte, and on a terminal points at it.
The URL Standard (whatwg) names why a browser would refuse the URL.
Python refuses only bad brackets, characters that hide delimiters, and a bad port.

With --keep-record, or a format such as --csv, every URL gets the fields valid and error.`,
		Example: `  urlparse check 'https://example.com/50% off'
  urlparse check --standard whatwg -i urls.txt > good.txt`,
	}
	relative := cmd.Flags().Bool("relative", false, "accept relative references too, such as ../a (RFC 3986 only)")
	r := a.newRunner(cmd, features{keeping: pipeline.Adding, isJudging: true})
	r.addStandard(field.RFC, field.Browser, field.Python)
	r.addAssumedScheme()

	cmd.RunE = func(_ *cobra.Command, args []string) error {
		if *relative && r.settings.Standard != field.RFC {
			return errors.New("--relative goes with --standard rfc3986 only")
		}
		c := checker{standard: r.settings.Standard, allowsRelative: *relative, points: a.errorTerminal}
		if !r.hasNamedColumns() {
			return r.run(args, oneColumn("url"), func(b *pipeline.Batch) {
				b.AddTexts(func(_ int, u *record.URL) (string, error) { return u.Text, c.explain(u, c.validate(u)) })
			})
		}
		schema := output.Schema{Shape: output.Table, Columns: []string{"url", "valid", "error"}}
		if r.keepsRecord {
			schema.Columns = schema.Columns[1:]
		}
		return r.run(args, schema, func(b *pipeline.Batch) {
			b.AddRows(func(rows []value.Value, _ int, u *record.URL) ([]value.Value, error) {
				if !r.keepsRecord {
					rows = append(rows, value.String(u.Text))
				}
				err := c.validate(u)
				if err == nil || errors.Is(err, record.ErrPassed) {
					return append(rows, value.Bool(true), value.Value{}), err
				}
				return append(rows, value.Bool(false), value.String(err.Error())), pipeline.Finding{Err: c.explain(u, err)}
			})
		})
	}
	return cmd
}

type checker struct {
	standard       field.Standard
	allowsRelative bool
	points         bool // at the offending byte
}

func (c checker) validate(u *record.URL) error {
	switch {
	case c.allowsRelative:
		return field.ValidateReference(u)
	case c.standard != field.Python && u.IsRelativeLink():
		return record.ErrPassed
	case c.standard == field.RFC:
		return rfc3986.ValidateURI(u.Text)
	}
	_, err := field.Read(u, c.standard)
	return err
}

func (c checker) explain(u *record.URL, err error) error {
	if fault, ok := errors.AsType[*rfc3986.SyntaxError](err); ok {
		if !c.allowsRelative && u.IsPathTarget() {
			err = field.AdvisedError{Err: err, Advice: " (a request has only a path: use --relative)"}
		} else if !c.allowsRelative {
			err = field.AdviseOnScheme(u, err)
		}
		if c.points {
			err = field.AdvisedError{Err: err, Advice: "\n" + pointAt(u.Text, fault.Offset)}
		}
	}
	return err
}

// pointAt returns the text around an offset, and under it a caret.
func pointAt(url string, offset int) string {
	const before, after = 50, 20
	url = secret.HideAll(url, func(secret string) string { return strings.Repeat("*", len(secret)) })
	// All before the offending byte is plain ASCII, so bytes are columns.
	offset = min(offset, len(url))
	start := max(offset-before, 0)
	excerpt := output.Visible(url[start:min(offset+after, len(url))])
	return fmt.Sprintf("  %s\n  %*s", excerpt, offset-start+1, "^")
}
