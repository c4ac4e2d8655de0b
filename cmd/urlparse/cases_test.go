package main

import (
	"bytes"
	"encoding/json"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
)

// A runCase is one run of the command, with the right result. The cases are model-labelled.
type runCase struct {
	Kind, Stdin, Encoding string
	Args                  []string
	Files                 json.RawMessage // an object, of which the first member is the one that is changed

	// Without Want, the run must refuse, with Says in its message, and lose nothing.
	Want      *string
	Status    int
	Says      string
	MayRefuse bool `json:"may_refuse"`
}

var caseEncodings = map[string]encoding.Encoding{
	"": encoding.Nop, "latin-1": charmap.ISO8859_1, "utf-16": unicode.UTF16(unicode.LittleEndian, unicode.UseBOM),
}

func TestCases(t *testing.T) {
	names, _ := filepath.Glob("testdata/cases/*.jsonl") // The pattern is valid.
	if len(names) == 0 {
		t.Fatal("there are no cases")
	}
	for _, name := range names {
		for line := range bytes.Lines(must(os.ReadFile(name))) {
			var c runCase
			if err := json.Unmarshal(line, &c); err != nil {
				t.Fatal(err)
			}
			t.Run(c.Kind, c.run)
		}
	}
}

func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

func (c runCase) run(t *testing.T) {
	t.Parallel()
	encoded := func(text string) string { return must(caseEncodings[c.Encoding].NewEncoder().String(text)) }
	var stdout, stderr strings.Builder
	cmd := exec.Command("urlparse", c.Args...)
	cmd.Dir, cmd.Stdin, cmd.Stdout, cmd.Stderr = t.TempDir(), strings.NewReader(c.Stdin), &stdout, &stderr
	given, first := c.Stdin, ""
	var files map[string]string
	if c.Files != nil && json.Unmarshal(c.Files, &files) == nil {
		first = strings.Split(string(c.Files), `"`)[1]
		given = encoded(files[first])
	}
	for name, text := range files {
		if err := os.WriteFile(filepath.Join(cmd.Dir, name), []byte(encoded(text)), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	_ = cmd.Run() // The status is checked below.
	status, got, isInPlace := cmd.ProcessState.ExitCode(), stdout.String(), slices.Contains(c.Args, "--in-place")
	if isInPlace {
		got = string(must(os.ReadFile(filepath.Join(cmd.Dir, first))))
	}
	want := "a refusal"
	if c.Want != nil {
		if want = *c.Want; isInPlace || slices.Contains(c.Args, "--keep-record") || c.Args[0] == "edit" || c.Args[0] == "redact" {
			want = encoded(want)
		}
	}
	isRight := c.Want != nil && status == c.Status && got == want
	hasRefused := (status == 1 || status == 2) && stderr.Len() > 0 && strings.Contains(stderr.String(), c.Says) && (got == given || got == "" && !isInPlace)
	if !isRight && (!hasRefused || c.Want != nil && !c.MayRefuse) {
		t.Errorf("got status %d, %q and the message %q, want %q", status, got, stderr.String(), want)
	}
}
