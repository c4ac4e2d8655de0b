package command

import (
	"cmp"
	"errors"
	"math"
	"strings"

	"github.com/spf13/cobra"

	"github.com/urlparse/urlparse/cmd/urlparse/internal/field"
	"github.com/urlparse/urlparse/cmd/urlparse/internal/output"
	"github.com/urlparse/urlparse/cmd/urlparse/internal/pipeline"
	"github.com/urlparse/urlparse/cmd/urlparse/internal/record"
	"github.com/urlparse/urlparse/cmd/urlparse/internal/value"
)

func init() { register(newCount) }

// eachParameter is no field of a URL, since a URL has any number of them.
var eachParameter = field.Field{Name: "param", Help: "each parameter's name"}

func newCount(a *app) *cobra.Command {
	cmd := &cobra.Command{
		Use:        "count --by FIELDS [FILE|URL...]",
		SuggestFor: []string{"top", "stats", "group"},
		Short:      "Count URLs by site, or by any other fields",
		Long: `Count URLs by the values of some fields. Each line has a count, a tab and the values:
the largest first, and then by value. On a terminal they are aligned, with shares and bars.

--by param counts the names of parameters, each time that one occurs.
Memory grows with the number of distinct values.`,
		Example: `  urlparse count --by site --top 20 urls.txt
  urlparse count --by route --where column:status=404,500 access.log
  urlparse count --by site --column referer logs/
  urlparse count --by site docs/
  urlparse count --by hostname,param --column url --csv export.csv`,
	}
	var names list
	var top number
	cmd.Flags().Var(&names, "by", "count by these comma-separated `FIELDS`, or param")
	cmd.Flags().Var(&top, "top", "print only the `N` largest counts")
	completeFields(cmd, "by", "", eachParameter)
	r := a.newRunner(cmd, features{arguments: fileNames, isSummary: true})
	choice, fields := r.addConditionFlags(), r.addFieldFlags()

	cmd.RunE = func(_ *cobra.Command, args []string) error {
		switch {
		case names == nil:
			return errors.New("count needs --by, such as --by site")
		case cmd.Flags().Changed("top") && top < 1:
			return errors.New("--top counts from 1")
		}
		if err := fields.load(); err != nil {
			return err
		}
		g, err := newGrouping(&r.settings, names)
		if err != nil {
			return err
		}
		conditions, err := choice.read()
		if err = cmp.Or(err, fields.refuseUnused()); err != nil {
			return err
		}
		counter, atOnce := pipeline.NewCounter(), 1000
		if r.job.Style.IsForReading() {
			atOnce = math.MaxInt // The bars and columns depend on all the rows.
		}
		r.job.Sink, r.job.Summary = counter, counter.Rows(int(top), atOnce)
		schema := output.Schema{Shape: output.Counts, Columns: append([]string{"count"}, names...), Total: &counter.Total}
		return r.run(args, schema, func(b *pipeline.Batch) {
			fields.refuseByStandard(b)
			conditions.keep(b, false)
			g.addRows(b)
		})
	}
	return cmd
}

// A grouping makes the rows that are counted.
type grouping struct {
	getters          []field.Getter
	parameterColumns []int
	noteHosts        func(*field.Batch) // nil unless hosts are counted
}

func newGrouping(settings *field.Settings, names []string) (*grouping, error) {
	g := new(grouping)
	for i, name := range names {
		if name == eachParameter.Name {
			g.parameterColumns, g.getters = append(g.parameterColumns, i), append(g.getters, func(*field.Batch, []value.Value) {})
			continue
		}
		f, err := settings.Lookup("by", name)
		if err != nil {
			return nil, err
		}
		if g.getters = append(g.getters, f.Get); f.IsHost && g.noteHosts == nil {
			g.noteHosts = settings.ExpectHosts()
		}
	}
	return g, nil
}

// addRows adds one row for each URL or, by param, one for each parameter.
func (g *grouping) addRows(b *pipeline.Batch) {
	if g.noteHosts != nil {
		if b.IsDocument {
			b.Column(field.Hosts) // That passes over the page's relative links.
		}
		g.noteHosts(&b.Batch)
	}
	if g.parameterColumns == nil {
		b.Values = b.Rows(b.Values, g.getters)
		return
	}
	others, components, width := b.Rows(nil, g.getters), b.Components(), len(g.getters)
	b.AddRows(func(rows []value.Value, i int, _ *record.URL) ([]value.Value, error) {
		for parameter := range strings.SplitSeq(components[i].Query, "&") {
			if parameter == "" {
				continue
			}
			name, err := b.Decoder.Name(parameter)
			if err != nil {
				return rows, err
			}
			rows = append(rows, others[i*width:][:width]...)
			for _, column := range g.parameterColumns {
				rows[len(rows)-width+column] = value.String(name)
			}
		}
		return rows, nil
	})
}
