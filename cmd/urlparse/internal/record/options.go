package record

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/urlparse/urlparse"
	"github.com/urlparse/urlparse/cmd/urlparse/internal/source"
	"github.com/urlparse/urlparse/cmd/urlparse/internal/value"
	"github.com/urlparse/urlparse/internal/locate"
)

// Options say where in its input a command finds its URLs. Their errors name the command's flags.
type Options struct {
	Decoding source.Options
	Links    locate.Options

	Format    string // one of [FormatNames], or "" to tell from the file
	Column    string
	Field     int // counts from 1
	Delimiter string
	Comment   string

	// Find searches even a list, a log, and the cells of Column.
	Find bool
	// Pairs reads a base and then a URL from each record. The base is the column "1".
	Pairs bool
	// Verbatim takes a blank line for text too, and keeps the blanks around a cell's text.
	Verbatim bool

	// These say what will be done with the records.
	ReadsLines   bool     // each line gives a result, unless another option says otherwise
	IsJudging    bool     // a line that is no URL is what the user wants to hear of
	ChangesFiles bool     // a wrong guess would damage the file
	NeedsRecords bool     // lines or rows will be dropped, repeated or added to, and so must be whole
	IsRewritten  bool     // the text will be written again, with edits
	IsRaw        bool     // the text is only copied, so no URL is looked for
	OtherColumns []string // will be asked for by [Batch.OtherColumn]

	// Quoting is for records that are written back.
	Quoting value.Quoting
}

// Check refuses options that contradict each other.
func (o *Options) Check() error {
	f := formatNamed(o.Format)
	switch {
	case o.Column != "" && o.Field > 0:
		return errors.New("give --column or --field, not both")
	case o.Pairs && (o.Field > 0 || o.Column != ""):
		return errors.New("give --pairs, --field or --column, not two of them")
	case o.Delimiter != "" && o.Field == 0 && o.Column == "" && !o.Pairs && (o.ReadsLines || o.Format == Lines):
		return errors.New("--delimiter needs --field, --column or --pairs here")
	case strings.Contains(o.Delimiter, `"`) && (o.Field == 0 && !o.Pairs || o.Format == CSV):
		return errors.New("a table's --delimiter cannot hold a quote")
	case strings.ContainsAny(o.Delimiter+o.Comment, "\r\n"):
		return errors.New("neither --delimiter nor --comment can hold a line break")
	case f != nil && o.Column != "" && !f.HasColumns:
		return fmt.Errorf("--input-format %s has no named columns, and takes no --column", o.Format)
	case f != nil && (o.Field > 0 || o.Pairs || o.Delimiter != "") && !f.HasFields:
		return fmt.Errorf("--input-format %s takes no --field, --pairs or --delimiter", o.Format)
	}
	return nil
}

// HoldsTargets reports whether the column is one in which servers log a request's target.
func (o *Options) HoldsTargets() bool {
	return strings.EqualFold(o.Column, "request_uri") || strings.EqualFold(o.Column, "request.uri")
}

// IsComment reports whether --comment skips a line.
func (o *Options) IsComment(line string) bool {
	return o.Comment != "" && strings.HasPrefix(strings.TrimLeft(line, " \t"), o.Comment)
}

// HasWildcard reports whether a path in JSON has a step that stands for every element or member.
func HasWildcard(path string) bool { return slices.Contains(strings.Split(path, "."), "*") }

// NoSuchColumn is the error of a file whose columns have other names.
func NoSuchColumn(name string, names []string) error {
	return fmt.Errorf("there is no column %q: the columns are %s", name, Listed(names))
}

// Listed quotes names for a message.
func Listed(names []string) string {
	const mostNames, longestName = 50, 60
	var quoted []string
	for _, name := range names[:min(len(names), mostNames)] {
		quoted = append(quoted, fmt.Sprintf("%.*q", longestName, urlparse.Redact(name)))
	}
	if len(names) > mostNames {
		quoted = append(quoted, "and "+strconv.Itoa(len(names)-mostNames)+" more")
	}
	return strings.Join(quoted, ", ")
}
