package main

import (
	"bytes"
	"compress/gzip"
	"errors"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"

	"github.com/urlparse/urlparse/cmd/urlparse/internal/command"
	"github.com/urlparse/urlparse/internal/testkit/corpus"
)

func TestMain(m *testing.M) {
	testscript.Main(m, map[string]func(){"urlparse": func() { os.Exit(runWithoutWarnings(os.Args[1:])) }})
}

// counts are the only messages that may come with status 0.
var counts = regexp.MustCompile(`\A(?:urlparse: (?:(?:changed|would change) \d+ of \d+ files?|skipped \d+ bad records?|(?:.*: )?passed over \d+ .*)\n)*\z`)

// runWithoutWarnings gives status 99 for a run that says anything else, and ends with status 0.
func runWithoutWarnings(args []string) int {
	stderr := os.Stderr
	out, _ := os.Stdout.Stat()
	if info, err := stderr.Stat(); err != nil || info.Mode()&os.ModeNamedPipe == 0 || os.SameFile(info, out) || slices.Contains(args, "warn") ||
		slices.Contains(args, "__complete") {
		return command.Main(args)
	}
	r, w, err := os.Pipe()
	if err != nil {
		panic(err)
	}
	os.Stderr = w
	messages := make(chan []byte)
	go func() {
		text, _ := io.ReadAll(io.TeeReader(r, stderr))
		messages <- text
	}()
	status := command.Main(args)
	_ = w.Close()
	if text := <-messages; status == 0 && !counts.Match(text) {
		return 99
	}
	return status
}

type scriptCommand = func(ts *testscript.TestScript, negated bool, args []string)

var commands = map[string]scriptCommand{
	// exits STATUS COMMAND... runs a command that must end with that status.
	"exits": func(ts *testscript.TestScript, _ bool, args []string) {
		status := 0
		err := ts.Exec(args[1], args[2:]...)
		if exit, ok := errors.AsType[*exec.ExitError](err); ok {
			status = exit.ExitCode()
		} else {
			ts.Check(err)
		}
		if strconv.Itoa(status) != args[0] {
			ts.Fatalf("the exit status is %d, want %s", status, args[0])
		}
	},
	// write FILE [COUNT] TEXT... writes text with Go's escapes, repeating any that follows a count.
	"write": func(ts *testscript.TestScript, _ bool, args []string) {
		var content bytes.Buffer
		count := 1
		for _, arg := range args[1:] {
			if n, err := strconv.Atoi(arg); err == nil {
				count = n
				continue
			}
			content.WriteString(strings.Repeat(unescape(ts, arg), count))
			count = 1
		}
		data := content.Bytes()
		if strings.HasSuffix(args[0], ".gz") {
			var packed bytes.Buffer
			w := gzip.NewWriter(&packed)
			_, err := w.Write(data)
			ts.Check(errors.Join(err, w.Close()))
			data = packed.Bytes()
		}
		ts.Check(os.WriteFile(ts.MkAbs(args[0]), data, 0o600))
	},
	// prints TEXT holds that standard output is exactly this text, with Go's escapes.
	"prints": func(ts *testscript.TestScript, _ bool, args []string) {
		if got, want := ts.ReadFile("stdout"), unescape(ts, args[0]); got != want {
			ts.Fatalf("got %q, want %q", got, want)
		}
	},
}

func unescape(ts *testscript.TestScript, s string) string {
	text, err := strconv.Unquote(`"` + strings.ReplaceAll(s, `"`, `\"`) + `"`)
	ts.Check(err)
	return text
}

func TestScripts(t *testing.T) {
	testscript.Run(t, testscript.Params{Dir: "testdata", Cmds: commands})
}

func TestAnEditThatMatchesNothingReturnsTheCorpus(t *testing.T) {
	want := corpus.Read(t, "corpus/long.txt")
	got, err := exec.Command("urlparse", "edit", "--drop-param", "absent_*", "-i", corpus.Path("corpus/long.txt")).Output()
	if err != nil || !bytes.Equal(got, want) {
		t.Errorf("got %d bytes and %v, want the file's %d", len(got), err, len(want))
	}
}

func TestAnEditThatMatchesNothingReturnsEachTable(t *testing.T) {
	names, _ := filepath.Glob(corpus.Path("files/csv-spectrum/*.csv")) // the pattern is valid
	for _, name := range append(names, corpus.Path("files/portals.csv")) {
		want, err := os.ReadFile(name)
		if err != nil {
			t.Skip("the tables are missing: set URLPARSE_TESTDATA to the folder that holds them")
		}
		header, _, _ := strings.Cut(string(want), "\n")
		column := strings.Split(header, ",")[1]
		got, err := exec.Command("urlparse", "edit", "--keep-record", "--drop-param", "absent", "--column", column, "-i", name).Output()
		if err != nil || !bytes.Equal(got, want) {
			t.Errorf("%s: got %d bytes and %v, want the file's %d", name, len(got), err, len(want))
		}
	}
}
