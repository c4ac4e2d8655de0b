package command

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/urlparse/urlparse/canonical"
	"github.com/urlparse/urlparse/cmd/urlparse/internal/field"
	"github.com/urlparse/urlparse/cmd/urlparse/internal/pipeline"
)

// fieldFlags say how the fields of a URL are read.
type fieldFlags struct {
	*runner
	suffixFile             string
	icannOnly              bool
	patterns, patternFiles []string
	keyRules               *ruleFlags
}

// addAssumedScheme adds --assume-scheme, for every URL that the subcommand is given.
func (r *runner) addAssumedScheme() { addSchemeFlag(r.cmd, &r.settings.Scheme) }

func addSchemeFlag(cmd *cobra.Command, scheme *field.AssumedScheme) {
	addGroup(cmd, inputGroup, func() {
		cmd.Flags().Var(scheme, "assume-scheme", "put SCHEME:// before an input that has no scheme or starts like example.com:8080")
	})
}

// addStandard takes the first of the standards for the default.
func (r *runner) addStandard(standards ...field.Standard) {
	addChoice(r.cmd, &r.settings.Standard, "standard", "whose rules to follow", standards...)
}

// addFieldFlags is for the subcommands whose rows or conditions are fields.
func (r *runner) addFieldFlags() *fieldFlags {
	f := r.addMatchingFlags()
	addGroup(r.cmd, fieldGroup, func() {
		r.addStandard(field.Python, field.Browser, field.RFC)
		r.addDecoder()
	})
	addGroup(r.cmd, keyGroup, func() { f.keyRules = addRuleFlags(r.cmd) })
	return f
}

// addMatchingFlags adds those that any condition on a URL may need.
func (r *runner) addMatchingFlags() *fieldFlags {
	f, flags := &fieldFlags{runner: r}, r.cmd.Flags()
	r.addAssumedScheme()
	r.cmd.Long += "\n\nTo list the fields, run 'urlparse help fields'."
	flags.StringArrayVar(&f.patterns, "pattern", nil, "a URL `PATTERN`, such as https://*.example.com/books/:id, or a path such as /books/:id on any host (repeatable)")
	flags.StringArrayVar(&f.patternFiles, "pattern-file", nil, "read patterns from `FILE`, after those of --pattern: one a line; # starts a comment (repeatable)")
	flags.BoolVar(&r.settings.Patterns.IgnoreCase, "ignore-case", false, "let patterns ignore letter case in the path, query and fragment")
	addGroup(r.cmd, fieldGroup, func() {
		flags.StringVar(&f.suffixFile, "suffix-list", "", "take the public suffixes from `FILE`, a newer public_suffix_list.dat")
		flags.BoolVar(&f.icannOnly, "icann", false, "leave out the list's private section, so that ann.github.io is of the domain github.io")
	})
	return f
}

// load completes the settings, and reads the files that the flags name.
func (f *fieldFlags) load() (err error) {
	s := &f.settings
	if f.keyRules != nil && f.keyRules.areGiven() {
		s.KeyRules = new(canonical.Rules)
		*s.KeyRules = f.keyRules.rules()
	}
	if f.suffixFile != "" {
		if s.Suffixes, err = readSuffixList(f.suffixFile); err != nil {
			return err
		}
	}
	if f.icannOnly {
		s.Suffixes = s.Suffixes.ICANN()
	}
	return f.loadPatterns()
}

func (f *fieldFlags) loadPatterns() error {
	patterns := &f.settings.Patterns
	if f.patterns == nil && f.patternFiles == nil {
		if patterns.IgnoreCase {
			return errors.New("--ignore-case needs --pattern or --pattern-file")
		}
		return nil
	}
	for i, text := range f.patterns {
		if err := patterns.Add(text); err != nil {
			return fmt.Errorf("--pattern %d: %w", i+1, err)
		}
	}
	for _, file := range f.patternFiles {
		entries, err := readEntries(file)
		if err != nil {
			return err
		}
		for _, e := range entries {
			if err := patterns.Add(e.text); err != nil {
				return fmt.Errorf("%s: line %d: %w", file, e.line, err)
			}
		}
	}
	patterns.Finish()
	return nil
}

// refuseUnused is called once the fields have been looked up, by the subcommands in which patterns only give fields.
func (f *fieldFlags) refuseUnused() error {
	if f.settings.Patterns.AreGiven() && !f.settings.UsesPatterns() {
		return errors.New("--pattern has no effect here without the field pattern or group:NAME; to choose URLs by it, add --where 'pattern!=', or use filter")
	}
	return f.refuseUnusedRules()
}

func (f *fieldFlags) refuseUnusedRules() error {
	if f.settings.KeyRules != nil && !f.settings.Uses("key") {
		return errors.New("the flags of canonical have no effect without the field key")
	}
	return nil
}

// refuseByStandard refuses each URL that --standard refuses, even if no field needs its components. Another than Python's is asked for so as to refuse more.
func (f *fieldFlags) refuseByStandard(b *pipeline.Batch) {
	if f.settings.Standard != field.Python {
		b.Components()
	}
}

// completeFields completes the last item of a comma-separated list, and puts suffix after it.
func completeFields(cmd *cobra.Command, flag, suffix string, more ...field.Field) {
	cobra.CheckErr(cmd.RegisterFlagCompletionFunc(flag, func(_ *cobra.Command, _ []string, typed string) (offers []cobra.Completion, _ cobra.ShellCompDirective) {
		done := typed[:strings.LastIndexByte(typed, ',')+1]
		for _, f := range slices.Concat(field.Table, more) {
			word := f.Name + suffix
			if stem, _, takesArgument := strings.Cut(f.Name, ":"); takesArgument {
				word = stem + ":"
			}
			offers = append(offers, cobra.CompletionWithDesc(done+word, f.Help))
		}
		return offers, cobra.ShellCompDirectiveNoFileComp | cobra.ShellCompDirectiveNoSpace
	}))
}
