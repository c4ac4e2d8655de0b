package command

import (
	"errors"
	"fmt"
	"sync/atomic"

	"github.com/spf13/cobra"

	"github.com/urlparse/urlparse/cmd/urlparse/internal/field"
	"github.com/urlparse/urlparse/cmd/urlparse/internal/output"
	"github.com/urlparse/urlparse/cmd/urlparse/internal/pipeline"
	"github.com/urlparse/urlparse/cmd/urlparse/internal/value"
)

func init() { register(newFilter) }

func newFilter(a *app) *cobra.Command {
	cmd := &cobra.Command{
		Use:        "filter [URL...]",
		SuggestFor: []string{"grep", "select", "match", "uniq", "dedupe"},
		Short:      "Print the records whose URLs match",
		Long: `Print the records whose URLs match, byte for byte, under their header.

A record matches if every --where holds, and it is under one of the names of --under,
it fits one of the patterns, and it is in the lists of --in but not those of --not-in.
A blank or bad record matches neither way, and finding nothing is no error.
In a GLOB, * stands for any text and ? for one character.

With --find, a line or row is printed once if any of its links matches.
Of a JSON document, HTML or XML, the matching URLs are printed.

--under goes by the host that a browser would visit, so it can serve as an allow-list:
neither notexample.com nor https://example.com@evil.test is under example.com.`,
		Example: `  urlparse filter --under example.com --where 'path=/docs/*' -i urls.txt
  urlparse filter --under-file hosts --invert --column url -i export.csv
  urlparse filter --pattern 'https://*.example.com/books/:id' -i urls.txt
  urlparse filter --column loc --not-in crawled.txt -i sitemap.xml
  urlparse filter --where extension=jpg,png --unique-by key -i crawl.txt.zst`,
	}
	r := a.newRunner(cmd, features{keeping: pipeline.Selecting, hasNoTables: true})
	f := &filterFlags{conditionFlags: r.addConditionFlags()}
	flags := cmd.Flags()
	flags.StringArrayVar(&f.in, "in", nil, "ask that the URL is in `FILE`, a list of URLs (repeatable: any)")
	flags.StringArrayVar(&f.notIn, "not-in", nil, "ask that the URL is not in `FILE` (repeatable: none)")
	flags.StringVar(&f.matchBy, "match-by", "key", "compare with those lists by this `FIELD`")
	invert := flags.Bool("invert", false, "print the records that do not match")
	uniqueBy := flags.String("unique-by", "", "keep the first record for each value of `FIELD` (memory grows with the distinct values)")
	completeFields(cmd, "match-by", "")
	completeFields(cmd, "unique-by", "")
	fields := r.addFieldFlags()

	cmd.RunE = func(_ *cobra.Command, args []string) (err error) {
		if err := fields.load(); err != nil {
			return err
		}
		var key field.Field
		if flags.Changed("unique-by") {
			if key, err = r.settings.Lookup("unique-by", *uniqueBy); err != nil {
				return err
			}
			r.job.Seen = pipeline.NewSet()
		}
		r.settings.Hosts.IsStrict = *invert && f.hasNames() // An input without a host gets past a block list.
		conditions, err := f.readWithLists()
		if err != nil {
			return err
		}
		var keyless atomic.Int64
		handle := func(u *field.URL, rows *pipeline.Rows) error {
			matches, err := conditions.areMet(u)
			if err != nil || matches == *invert {
				return err
			}
			rows.Add(u.Source.Text)
			if key.Get == nil {
				return nil
			}
			v, err := key.Get(u)
			rows.SetKey(v.Text)
			if v.Kind == value.Missing && err == nil {
				keyless.Add(1)
			}
			return err
		}
		if len(conditions) == 0 && key.Get == nil {
			handle = afterParsing(handle) // All that is left to ask is that a URL can be read.
		}
		err = r.run(args, output.Schema{Shape: output.Single, Columns: []string{"url"}}, fields.prepare(handle))
		if keyless.Load() > 1 && err == nil {
			a.console.Say("%d URLs have no %s, and count as one: all but the first were dropped", keyless.Load(), *uniqueBy)
		}
		return err
	}
	return cmd
}

type filterFlags struct {
	*conditionFlags
	in, notIn []string
	matchBy   string
}

func (f *filterFlags) readWithLists() (conditions, error) {
	all, err := f.read()
	if f.in == nil && f.notIn == nil && f.cmd.Flags().Changed("match-by") {
		err = errors.New("--match-by needs --in or --not-in")
	}
	if f.in == nil && f.notIn == nil || err != nil {
		return all, err
	}
	by, err := f.settings.Lookup("match-by", f.matchBy)
	if by.IsOfRecord {
		err = fmt.Errorf("--match-by needs a field of the URL itself, since the URLs in a list have no %s", by.Name)
	}
	for i, paths := range [][]string{f.in, f.notIn} {
		if paths != nil && err == nil {
			var c condition
			c, err = f.listCondition(paths, by.Get, i == 0)
			all = append(all, c)
		}
	}
	return all, err
}
