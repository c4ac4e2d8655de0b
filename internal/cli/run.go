package cli

import (
	"compress/gzip"
	"errors"
	"fmt"
	"io"
	"os"
	"strings"

	"github.com/urlparse/urlparse/internal/lines"
)

// run applies a job to each item: the arguments, or else the lines of the input.
func (a *app) run(in *input, args []string, job lines.Job) error {
	if err := in.validate(len(args) > 0); err != nil {
		return err
	}
	runner := lines.Runner{Job: in.feed(job, len(args) > 0), Out: a.out, Aligned: in.aligned}
	if len(args) > 0 {
		runner.Fault = func(n int, err error) { a.badLine("argument", n, err) }
		return runner.RunItems(args)
	}
	if len(in.files) == 0 {
		in.files = []string{"-"}
	}
	for _, name := range in.files {
		err := a.runFile(runner, name)
		if _, fatal := errors.AsType[lines.WriteError](err); fatal {
			return err
		} else if err != nil {
			a.trouble(err)
		}
	}
	return nil
}

func (a *app) runFile(runner lines.Runner, name string) (err error) {
	file := os.Stdin
	if name == "-" {
		name = "stdin"
	} else if file, err = os.Open(name); err != nil {
		return err
	} else {
		defer func() { _ = file.Close() }() // it was only read
	}

	bar := newProgress(file, a.errorTerminal && !a.style.terminal)
	defer bar.clear()
	runner.Tick = bar.update
	runner.Fault = func(line int, err error) {
		bar.clear()
		a.badLine(name, line, err)
	}

	var text io.Reader = file
	if strings.HasSuffix(strings.ToLower(name), ".gz") {
		if text, err = gzip.NewReader(file); err != nil {
			return fmt.Errorf("%s cannot be read as gzip: %w", name, err)
		}
	}
	err = runner.Run(text)
	if _, namesFile := errors.AsType[*os.PathError](err); err != nil && !namesFile {
		return fmt.Errorf("read %s: %w", name, err)
	}
	return err
}

func (a *app) badLine(source string, line int, err error) {
	a.foundBadInput()
	complain(fmt.Sprintf("%s:%d: %v", source, line, err))
}
