package record

import (
	"errors"
	"fmt"
	"strings"

	"github.com/urlparse/urlparse/cmd/urlparse/internal/value"
	"github.com/urlparse/urlparse/internal/scan"
	"github.com/urlparse/urlparse/links"
)

// Options say where in its input a command finds its URLs. Their errors name the command's flags.
type Options struct {
	Format     string // one of [FormatNames], or "" to tell from the file
	Encoding   string
	Column     string
	BaseColumn string
	Field      int // counts from 1
	Delimiter  string
	Comment    string

	// Find says that a cell is text, and that each link in it is a URL.
	Find   bool
	Finder links.Finder

	// Pairs reads a base and then a URL from each record.
	Pairs bool

	// Verbatim takes a blank line for text too, and keeps the blanks around a cell's text.
	Verbatim bool

	// IsRaw reads any file as runs of lines. Each run is one "URL", line ends and all. It needs Verbatim.
	IsRaw bool

	// These say what will be done with the records, so that a format which cannot do it refuses the file.
	OtherColumns []string // will be asked for by [Record.Column]
	AddsFields   bool
	Aligned      bool // each record will give one line
	Selects      bool // those that match will be written as they are
	DropsRecords bool // records will be written back, but not all of them

	// Quoting is for records that are written back.
	Quoting value.Quoting
}

// Check refuses options that contradict each other.
func (o *Options) Check() error {
	switch {
	case o.Column != "" && o.Field > 0:
		return errors.New("give --column or --field, not both")
	case o.Pairs && o.Field > 0:
		return errors.New("give --pairs or --field, not both")
	case o.Pairs && (o.Column != "" || o.BaseColumn != ""):
		return errors.New("give --pairs, or --column with --base-column, not both")
	case o.BaseColumn != "" && o.Column == "" && (o.Format != logFormat || o.Find):
		return errors.New("--base-column needs --column")
	case o.Delimiter != "" && o.Field == 0 && o.Column == "" && !o.Pairs && !o.Find:
		return errors.New("--delimiter needs --field, --column, --pairs or --find")
	case strings.Contains(o.Delimiter, `"`) && (o.Column != "" || o.Format == csvFormat || o.Find && o.Field == 0):
		return errors.New("a table's --delimiter cannot hold a quote")
	case strings.ContainsAny(o.Delimiter+o.Comment, "\r\n"):
		return errors.New("neither --delimiter nor --comment can hold a line break")
	case o.Aligned && o.FindsSeveral():
		return errors.New("--aligned writes one row for each record, but with --find or a * in --column a record can have many URLs")
	}
	if _, err := o.encoding(); err != nil {
		return err
	}
	if f := formatNamed(o.Format); f != nil && f.check != nil {
		if err := f.check(o); err != nil {
			return fmt.Errorf("--input-format %s %w", o.Format, err)
		}
	}
	return nil
}

// FindsSeveral reports whether the user asked for more than one URL of a record.
func (o *Options) FindsSeveral() bool { return o.Find || hasWildcard(o.Column) }

// ImpliesFind reports whether the options make sense only with Find.
func (o *Options) ImpliesFind() bool {
	return o.findsBareLinks() || o.Format == textFormat
}

// AreDefault reports whether nothing was said about the input's format.
func (o *Options) AreDefault() bool {
	return o.Format == "" && o.Column == "" && o.Field == 0 && !o.Pairs && !o.Find
}

// AreForLines reports whether the options make sense for records that are not in a file.
func (o *Options) AreForLines() bool {
	return o.Column == "" && (o.Format == "" || o.Format == linesFormat || o.Format == textFormat)
}

// DescribeColumn says where the URL was looked for.
func (o *Options) DescribeColumn() string {
	switch {
	case o.Column != "":
		return fmt.Sprintf("the column %q", o.Column)
	case o.Field > 0:
		return fmt.Sprintf("a column %d", o.Field)
	case o.Pairs:
		return "a second column"
	}
	return "a request"
}

// mayHoldLink rules out most raw text that has no link, whatever its escapes are, so that it need not be unescaped.
func (o *Options) mayHoldLink(raw string, escape byte) bool {
	return o.findsBareLinks() || scan.IndexColonSlashes(raw) < len(raw) || strings.IndexByte(raw, escape) >= 0
}

func (o *Options) findsBareLinks() bool { return o.Finder.BareHosts || o.Finder.Emails }

// holdsTargets reports whether the column is one in which servers log a request's target.
func (o *Options) holdsTargets() bool {
	return strings.EqualFold(o.Column, "request_uri") || strings.EqualFold(o.Column, "request.uri")
}

func (o *Options) mayBeLog() bool {
	return o.Format == logFormat || o.Format == "" && o.Column != "" && o.Delimiter == ""
}

// isComment is never true of a W3C log's #Fields line, since the log cannot be read without it.
func (o *Options) isComment(line string) bool {
	return o.Comment != "" && strings.HasPrefix(strings.TrimLeft(line, " \t"), o.Comment) && (!o.mayBeLog() || !strings.HasPrefix(line, fieldsDirective))
}

// checkNamesOnly is for the formats whose columns have names but no numbers.
func checkNamesOnly(o *Options) error {
	if o.Field > 0 || o.Pairs || o.Delimiter != "" {
		return errors.New("takes --column, not --field, --pairs or --delimiter")
	}
	return nil
}
