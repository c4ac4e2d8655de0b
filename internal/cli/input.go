package cli

import (
	"errors"
	"strings"

	"github.com/spf13/cobra"

	"github.com/urlparse/urlparse/internal/lines"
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
	flags.IntVar(&in.field, "field", 0, "take the `N`th column of each line, counting from 1, without any quotes around it")
	flags.StringVar(&in.delimiter, "delimiter", "", "the `TEXT` between columns, which may be quoted as in CSV (default: runs of blanks; \\t is a tab)")
	flags.BoolVar(&in.aligned, "aligned", false, "write exactly one line for each input line, empty for a blank or bad one")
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
			if item, err = nthColumn(item, in.delimiter, in.field); err != nil {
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
