package record

import (
	"errors"
	"fmt"
	"io"
)

// EachLine gives use each line of a file that is not blank, without the blanks around it, until one is an error.
// It is for lists of settings, which are saved in as many ways as any other file. A line does not outlast its call.
func EachLine(in io.Reader, use func(number int, line string) error) error {
	var reader Reader
	var b Block
	var r Record
	err := reader.Open(Input{Reader: in}, &Options{Format: linesFormat})
	for err == nil {
		if err = reader.Next(&b); errors.Is(err, io.EOF) {
			return nil
		} else if err != nil {
			return err
		}
		b.Read(&r, func() bool {
			if line := trimBlanks(r.Text); r.Kind == Data && line != "" {
				r.Err = use(r.Line, line)
			}
			if r.Err != nil {
				err = fmt.Errorf("line %d: %w", r.Line, r.Err)
			}
			return err == nil
		})
	}
	return err
}
