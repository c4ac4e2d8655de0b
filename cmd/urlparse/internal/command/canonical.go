package command

import (
	"reflect"

	"github.com/spf13/cobra"

	"github.com/urlparse/urlparse/canonical"
	"github.com/urlparse/urlparse/cmd/urlparse/internal/field"
	"github.com/urlparse/urlparse/cmd/urlparse/internal/pipeline"
	"github.com/urlparse/urlparse/cmd/urlparse/internal/record"
)

func init() { register(newCanonical) }

func newCanonical(a *app) *cobra.Command {
	cmd := &cobra.Command{
		Use:        "canonical [URL...]",
		SuggestFor: []string{"canonicalize", "clean"},
		Short:      "Write web URLs in one form for each page, by the rules that you choose",
		Long: `Write web URLs as a browser reads them, in one spelling: letter case, the default port,
dot segments, escapes, IDNA and IP addresses. That much leads to the same page. Each flag adds
a rule that holds on most sites, but not on all.

Use this for links from pages, crawls and logs. Use normalize where RFC 3986 is the rule,
as for identifiers and URIs of any scheme.`,
		Example: `  urlparse canonical --drop-trackers --drop-www 'HTTPS://www.Example.com:443/a/../b?utm_source=x'
  urlparse canonical --drop-fragment --sort-query --unique -i crawl.txt`,
	}
	chosen := addRuleFlags(cmd)
	r := a.newRunner(cmd, features{keeping: pipeline.Replacing})
	r.addUnique()
	r.addAssumedScheme()

	cmd.RunE = func(_ *cobra.Command, args []string) error {
		rules := chosen.rules()
		return r.rewrite(args, func(u *record.URL) (string, error) {
			url, err := rules.URL(u.Text)
			return url, field.AdviseOnScheme(u, err)
		})
	}
	return cmd
}

// ruleFlags choose the rules of package canonical.
type ruleFlags struct{ chosen canonical.Rules }

func addRuleFlags(cmd *cobra.Command) *ruleFlags {
	f := new(ruleFlags)
	flags, rules := cmd.Flags(), &f.chosen
	flags.BoolVar(&rules.DropRedirectors, "drop-redirectors", false, dropRedirectorsHelp)
	flags.BoolVar(&rules.DropFragment, "drop-fragment", false, dropFragmentHelp)
	flags.BoolVar(&rules.SortQuery, "sort-query", false, sortQueryHelp)
	flags.BoolVar(&rules.DropBlankParams, "drop-blank-params", false, "remove the parameters that have no value")
	flags.BoolVar(&rules.DropTrackers, "drop-trackers", false, dropTrackersHelp)
	flags.BoolVar(&rules.DropSessionIDs, "drop-session-ids", false, "remove ;jsessionid=, PHPSESSID and other IDs of a session")
	flags.StringArrayVar(&rules.DropParams, "drop-param", nil, "remove the parameters that match `PATTERN`, in which * is any text and ? one character (repeatable, or comma-separated)")
	flags.BoolVar(&rules.DropUserinfo, "drop-userinfo", false, "remove the user name and password")
	flags.BoolVar(&rules.DropWWW, "drop-www", false, `remove "www." from the start of the host`)
	flags.BoolVar(&rules.DropHostDot, "drop-host-dot", false, "turn example.com. into example.com")
	flags.BoolVar(&rules.MergeSlashes, "merge-slashes", false, "turn /a//b into /a/b")
	flags.BoolVar(&rules.DropTrailingSlash, "drop-trailing-slash", false, "turn /a/ into /a")
	flags.BoolVar(&rules.DropIndexPage, "drop-index-page", false, "turn /a/index.html, /a/default.aspx and the like into /a/")
	return f
}

func (f *ruleFlags) areGiven() bool { return !reflect.ValueOf(f.chosen).IsZero() }

func (f *ruleFlags) rules() canonical.Rules {
	rules := f.chosen
	rules.DropParams = patternItems(rules.DropParams)
	return rules
}
