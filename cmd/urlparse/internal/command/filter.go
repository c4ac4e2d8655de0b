package command

import (
	"cmp"

	"github.com/spf13/cobra"

	"github.com/urlparse/urlparse/cmd/urlparse/internal/field"
	"github.com/urlparse/urlparse/cmd/urlparse/internal/pipeline"
	"github.com/urlparse/urlparse/cmd/urlparse/internal/record"
)

func init() { register(newFilter) }

func newFilter(a *app) *cobra.Command {
	cmd := &cobra.Command{
		Use:        "filter [FILE|URL...]",
		SuggestFor: []string{"grep", "select", "match", "uniq", "dedupe"},
		Short:      "Print the records whose URLs match",
		Long: `Print the records whose URLs match, byte for byte, under their header.

A record matches if every --where holds, and it is under one of the names of --under,
it fits one of the patterns, and it is in the lists of --in but not those of --not-in.
A blank or bad record matches neither way, and finding nothing is no error.
In a GLOB, * stands for any text and ? for one character.

A line or row with several links is printed once if any of them matches.
Of a JSON document, HTML, XML or mail, the matching URLs are printed.

--under goes by the host that a browser would visit, so it can serve as an allow-list:
neither notexample.com nor https://example.com@evil.test is under example.com.`,
		Example: `  urlparse filter --under example.com --where 'path=/docs/*' urls.txt
  urlparse filter --under-file hosts --invert --column url export.csv
  urlparse filter --pattern 'https://*.example.com/books/:id' urls.txt
  urlparse filter --not-in crawled.txt sitemap.xml
  urlparse filter --where extension=jpg,png --unique-by key crawl.txt.zst`,
	}
	r := a.newRunner(cmd, features{keeping: pipeline.Selecting, keepsByDefault: true, arguments: fileNames, hasNoTables: true})
	f := &filterFlags{conditionFlags: r.addConditionFlags()}
	flags := cmd.Flags()
	flags.StringArrayVar(&f.in, "in", nil, "take only the URLs that are among those of `FILE`, in any format (repeatable: any)")
	flags.StringArrayVar(&f.notIn, "not-in", nil, "take only the URLs that are not in `FILE` (repeatable: none)")
	flags.StringVar(&f.matchBy, "match-by", "key", "compare with those files by this `FIELD`")
	invert := flags.Bool("invert", false, "print the records that do not match")
	uniqueBy := flags.String("unique-by", "", "keep the first record for each value of `FIELD`, and all that lack it (memory grows with the distinct values)")
	completeFields(cmd, "match-by", "")
	completeFields(cmd, "unique-by", "")
	fields := r.addFieldFlags()
	cmd.RunE = func(_ *cobra.Command, args []string) (err error) {
		if err := fields.load(); err != nil {
			return err
		}
		var key field.Field
		if r.isUnique = flags.Changed("unique-by"); r.isUnique {
			if key, err = r.settings.Lookup("unique-by", *uniqueBy); err != nil {
				return err
			}
		}
		conditions, err := f.readWithLists()
		if err = cmp.Or(err, fields.refuseUnusedRules()); err != nil {
			return err
		}
		return r.run(args, oneColumn("url"), func(b *pipeline.Batch) {
			if fields.refuseByStandard(b); conditions == nil && key.Get == nil {
				b.Components() // All that is left to ask is that a URL can be read.
			}
			b.RefuseTwoHosts()
			conditions.keep(b, *invert)
			if key.Get != nil {
				b.Keys = b.Column(key.Get)
			}
			b.AddTexts(func(i int, _ *record.URL) (string, error) { return b.Found(i), nil })
		})
	}
	return cmd
}
