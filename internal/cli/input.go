package cli

import (
	"encoding/csv"
	"errors"
	"fmt"
	"iter"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/spf13/cobra"

	"github.com/urlparse/urlparse/internal/lines"
	"github.com/urlparse/urlparse/internal/scan"
)

// input holds the flags that say where items come from.
type input struct {
	cmd       *cobra.Command
	files     []string
	field     int
	delimiter string
	aligned   bool

	// verbatim gives the job blank lines, and the blanks around an item.
	verbatim bool
}

func addInput(cmd *cobra.Command) *input {
	in := &input{cmd: cmd}
	flags := cmd.Flags()
	flags.StringArrayVarP(&in.files, "input", "i", nil, "read lines from `FILE` (repeatable; .gz is unpacked; - is standard input)")
	flags.IntVar(&in.field, "field", 0, "take the `N`th column of each line, counting from 1")
	flags.StringVar(&in.delimiter, "delimiter", "", "what stands between columns (default: runs of blanks; \\t is a tab)")
	return in
}

func (in *input) withAligned() *input {
	in.cmd.Flags().BoolVar(&in.aligned, "aligned", false, "write exactly one line for each input line, empty for a blank or bad one")
	return in
}

func (in *input) validate(hasArguments bool) error {
	switch {
	case hasArguments && len(in.files) > 0:
		return errors.New("give arguments or -i, not both")
	case in.cmd.Flags().Changed("field") && in.field < 1:
		return errors.New("--field counts from 1")
	case in.delimiter != "" && in.field == 0:
		return errors.New("--delimiter needs --field")
	}
	in.delimiter = strings.ReplaceAll(in.delimiter, `\t`, "\t")
	return nil
}

// feed makes a job on lines of a job on items. An argument is an item just as it is.
func (in *input) feed(job lines.Job, areArguments bool) lines.Job {
	if in.field == 0 && (in.verbatim || areArguments) {
		return job
	}
	return func(dst []byte, item string) (_ []byte, err error) {
		if in.field > 0 && trimBlanks(item) != "" {
			if item, err = in.column(item); err != nil {
				return nil, err
			}
		}
		if !in.verbatim {
			if item = trimBlanks(item); item == "" {
				return dst, nil
			}
		}
		return job(dst, item)
	}
}

var blanks = scan.AnyOf(" \t\r\v\f")

func trimBlanks(s string) string {
	for s != "" && blanks.Has(s[0]) {
		s = s[1:]
	}
	for s != "" && blanks.Has(s[len(s)-1]) {
		s = s[:len(s)-1]
	}
	return s
}

// column returns a column without the quotes that a log or a spreadsheet puts around it.
func (in *input) column(line string) (string, error) {
	count := 0
	if in.delimiter == "" {
		for line = trimBlanks(line); line != ""; line = trimBlanks(line) {
			end := blanks.Index(line)
			if count++; count == in.field {
				return unquoted(line[:end]), nil
			}
			line = line[end:]
		}
	} else {
		for column := range delimitedColumns(line, in.delimiter) {
			if count++; count == in.field {
				return column, nil
			}
		}
	}
	return "", fmt.Errorf("there is no column %d: the line has %d", in.field, count)
}

func unquoted(column string) string {
	if len(column) >= 2 && column[0] == '"' && column[len(column)-1] == '"' {
		return column[1 : len(column)-1]
	}
	return column
}

// delimitedColumns reads a line with quotes as CSV, if it is that.
func delimitedColumns(line, delimiter string) iter.Seq[string] {
	if comma, size := utf8.DecodeRuneInString(delimiter); size == len(delimiter) && comma != '"' && strings.Contains(line, `"`) {
		reader := csv.NewReader(strings.NewReader(line))
		reader.Comma = comma
		if columns, err := reader.Read(); err == nil {
			return slices.Values(columns)
		}
	}
	return strings.SplitSeq(line, delimiter)
}
