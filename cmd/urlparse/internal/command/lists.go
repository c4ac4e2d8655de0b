package command

import (
	"errors"
	"fmt"
	"io"
	"os"
	"strings"

	"github.com/urlparse/urlparse/cmd/urlparse/internal/record"
	"github.com/urlparse/urlparse/cmd/urlparse/internal/source"
	"github.com/urlparse/urlparse/domain"
)

// readEntries gives add each line of a file of settings, without blanks around it or comments. A comment
// starts with "#", at the start of a line or after a blank. Such a file is saved in as many ways as any other.
func readEntries(name string, add func(line int, entry string) error) error {
	return withFile(name, func(file io.Reader) error {
		return eachLine(file, func(number int, line string) error {
			for _, start := range []string{" #", "\t#"} {
				line, _, _ = strings.Cut(line, start)
			}
			if line[0] == '#' {
				return nil
			}
			return add(number, strings.TrimSpace(line))
		})
	})
}

// readSuffixList keeps the blank lines in their places, so that an error has the file's line.
func readSuffixList(name string) (list domain.List, err error) {
	err = withFile(name, func(file io.Reader) error {
		var text strings.Builder
		last := 1
		err := eachLine(file, func(number int, line string) error {
			text.WriteString(strings.Repeat("\n", number-last) + line)
			last = number
			return nil
		})
		if err == nil {
			list, err = domain.ParseList(strings.NewReader(text.String()))
		}
		return err
	})
	return list, err
}

func withFile(name string, read func(io.Reader) error) error {
	file, err := os.Open(name)
	if err != nil {
		return err
	}
	defer func() { _ = file.Close() }() // It was only read.
	if err := read(file); err != nil {
		return fmt.Errorf("%s: %w", name, err)
	}
	return nil
}

// eachLine gives use each line of a file that is not blank, without the blanks around it, until one is an error. A line does not outlast its call.
func eachLine(in io.Reader, use func(number int, line string) error) error {
	var reader record.Reader
	var block record.Block
	var b record.Batch
	err := reader.Open(&source.File{Content: in}, &record.Options{Format: record.Lines}, &block)
	for err == nil {
		if err = reader.Next(&block); errors.Is(err, io.EOF) {
			return nil
		}
		for b.Start(&block); err == nil && b.Next(); {
			for i := range b.URLs {
				u := &b.URLs[i]
				if u.Err == nil {
					u.Err = use(b.Line(u), u.Text)
				}
				if u.Err != nil {
					return fmt.Errorf("line %d: %w", b.Line(u), u.Err)
				}
			}
		}
	}
	return err
}
