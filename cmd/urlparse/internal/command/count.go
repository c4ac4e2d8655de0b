package command

import (
	"errors"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/urlparse/urlparse/cmd/urlparse/internal/field"
	"github.com/urlparse/urlparse/cmd/urlparse/internal/output"
	"github.com/urlparse/urlparse/cmd/urlparse/internal/pipeline"
	"github.com/urlparse/urlparse/cmd/urlparse/internal/value"
)

func init() { register(newCount) }

// eachParameter is no field of a URL, since a URL has any number of them.
var eachParameter = field.Field{Name: "param", Help: "each parameter's name"}

func newCount(a *app) *cobra.Command {
	cmd := &cobra.Command{
		Use:        "count --by FIELDS [URL...]",
		SuggestFor: []string{"top", "stats", "group"},
		Short:      "Count URLs by site, or by any other fields",
		Long: `Count URLs by the values of some fields. Each line has a count, a tab and the values:
the largest first, and then by value. On a terminal they are aligned, with shares and bars.

--by param counts the names of parameters, each time that one occurs.
Memory grows with the number of distinct values.`,
		Example: `  urlparse count --by site --top 20 -i urls.txt
  urlparse count --by site --column referer -i access.log.gz
  urlparse count --by route,column:status --column request -i logs/
  urlparse count --by site --find -i chat.txt
  urlparse count --by hostname,param --column url --csv -i export.csv`,
	}
	var names list
	var top number
	cmd.Flags().Var(&names, "by", "count by these comma-separated `FIELDS`, or param")
	cmd.Flags().Var(&top, "top", "print only the `N` largest counts")
	completeFields(cmd, "by", "", eachParameter)
	r := a.newRunner(cmd, features{isSummary: true})
	fields := r.addFieldFlags()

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
		fields.warnOfUnusedPatterns()
		r.job.Counter = pipeline.NewCounter(int(top))
		schema := output.Schema{Shape: output.Counts, Columns: append([]string{"count"}, names...), Total: &r.job.Counter.Total}
		return r.run(args, schema, fields.prepare(g.addRows))
	}
	return cmd
}

// A grouping makes the rows that are counted.
type grouping struct {
	*field.Settings
	getters          []field.Getter
	parameterColumns []int
}

func newGrouping(settings *field.Settings, names []string) (*grouping, error) {
	g := &grouping{Settings: settings}
	for i, name := range names {
		if name == eachParameter.Name {
			g.parameterColumns = append(g.parameterColumns, i)
			g.getters = append(g.getters, func(*field.URL) (value.Value, error) { return value.Value{}, nil })
			continue
		}
		f, err := settings.Lookup("by", name)
		if err != nil {
			return nil, err
		}
		g.getters = append(g.getters, f.Get)
		settings.Hosts.NeedsHosts = settings.Hosts.NeedsHosts || f.IsHost
	}
	return g, nil
}

// addRows adds one row or, by param, one for each parameter.
func (g *grouping) addRows(u *field.URL, rows *pipeline.Rows) (err error) {
	if g.Hosts.NeedsHosts && u.Source.IsPageLink {
		if _, err := u.Host(); errors.Is(err, field.ErrNoHost) {
			return err
		}
	}
	rows.Values, err = u.AppendValues(rows.Values, g.getters)
	if err != nil || g.parameterColumns == nil {
		return err
	}
	c, err := u.Components()
	if err != nil {
		return err
	}
	// Each row is a copy of the first with a name put in, and the first is dropped in the end.
	width := len(g.getters)
	for parameter := range strings.SplitSeq(c.Query, "&") {
		if parameter == "" {
			continue
		}
		name, err := g.Decoder.Name(parameter)
		if err != nil {
			return err
		}
		rows.Values = append(rows.Values, rows.Values[:width]...)
		for _, column := range g.parameterColumns {
			rows.Values[len(rows.Values)-width+column] = value.String(name)
		}
	}
	rows.Values = slices.Delete(rows.Values, 0, width)
	return nil
}
