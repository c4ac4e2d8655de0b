package redact_test

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"runtime"
	"strings"
	"sync"
	"testing"

	"github.com/urlparse/urlparse/internal/secret"
	"github.com/urlparse/urlparse/internal/testkit/corpus"
	"github.com/urlparse/urlparse/redact"
)

func write(t *testing.T, w io.Writer, text string) {
	t.Helper()
	if n, err := w.Write([]byte(text)); n != len(text) || err != nil {
		t.Errorf("a write of %d bytes gives %d and %v", len(text), n, err)
	}
}

// throughWriter writes text in parts of the sizes that size gives.
func throughWriter(t *testing.T, text string, size func() int) string {
	t.Helper()
	var out strings.Builder
	w := redact.NewWriter(&out)
	for text != "" {
		n := min(size(), len(text))
		write(t, w, text[:n])
		text = text[n:]
	}
	if err := w.Flush(); err != nil {
		t.Error(err)
	}
	return out.String()
}

func TestWriterInAnyParts(t *testing.T) {
	r := corpus.NewRandom(3)
	for range corpus.Size(2000) {
		text := r.Repeat(4, func() string {
			line, _, _ := plant(r)
			return line + r.Pick("\n", "\r\n", "\r", "")
		})
		most := 1 + r.IntN(300)
		if got, want := throughWriter(t, text, func() int { return r.IntN(most + 1) }), redact.Text(text); got != want {
			t.Fatalf("%q gives %q, want %q", text, got, want)
		}
	}
}

// The first piece of a long line is written up to one place, and its signs are read up to another.
func TestNoSecretIsCutWherePiecesMeet(t *testing.T) {
	r := corpus.NewRandom(4)
	for _, marked := range []string{"/?token=⸠a1⸡", `"x://a:⸠pw⸡@db"`, `{"name":"pw","value":"⸠a1⸡"}`} {
		text, want := unmark.Replace(marked), markedSecret.ReplaceAllString(marked, "xxxxx")
		// Each shift moves both places to another byte of the text.
		for shift := range len(text) {
			line := func(s string) string {
				const sixteenth = secret.MaxPiece / 16
				return strings.Repeat(".", 14*sixteenth-shift) + " " + s + " " + strings.Repeat(".", sixteenth-len(text)-2) + " " + s + " " + strings.Repeat(".", sixteenth+100)
			}
			expectLong(t, r, line(text), line(want))
		}
	}
}

func TestWriterHoldsBackOnlyAnUnfinishedLine(t *testing.T) {
	var out strings.Builder
	names := []string{"ssn"}
	w := redact.Rules{Names: names}.NewWriter(&out)
	names[0] = "changed later"
	expectOutput := func(want string) {
		t.Helper()
		if out.String() != want {
			t.Errorf("got %.40q, want %.40q", out.String(), want)
		}
		out.Reset()
	}
	write(t, w, "a\n/?ssn=1")
	expectOutput("a\n")
	write(t, w, "2\r50%")
	expectOutput("/?ssn=xxxxx\r")
	if err := errors.Join(w.Flush(), w.Flush()); err != nil {
		t.Error(err)
	}
	expectOutput("50%")
	write(t, w, strings.Repeat("a", secret.MaxPiece))
	expectOutput("")
	write(t, w, "b")
	if out.Len() < secret.MaxPiece/2 {
		t.Errorf("only %d bytes of a long line have been written", out.Len())
	}
}

func TestOnlyAValueWaitsForItsName(t *testing.T) {
	var out strings.Builder
	w := redact.NewWriter(&out)
	for _, step := range [][2]string{
		{"10:00:00 value: 42\n", "10:00:00 value: 42\n"},
		{`{"value":42}` + "\n", `{"value":42}` + "\n"},
		{"- value: abc\n", ""},
		{"  name: TOKEN\n", "- value: xxxxx\n  name: TOKEN\n"},
		{"- value: abc\n", ""},
		{"done\n- value: 1\n", "- value: abc\ndone\n"},
	} {
		if write(t, w, step[0]); out.String() != step[1] {
			t.Errorf("after %q comes %q, want %q", step[0], &out, step[1])
		}
		out.Reset()
	}
	if err := w.Flush(); err != nil || out.String() != "- value: 1\n" {
		t.Errorf("Flush writes %q, with the error %v", &out, err)
	}
}

func TestAZeroWriterReturnsAnError(t *testing.T) {
	for _, w := range []*redact.Writer{{}, redact.NewWriter(nil)} {
		if n, err := w.Write([]byte("a\n")); n != 0 || err == nil || w.Flush() == nil {
			t.Errorf("Write gives %d and %v, and Flush %v", n, err, w.Flush())
		}
	}
}

type writerFunc func(p []byte) (int, error)

func (f writerFunc) Write(p []byte) (int, error) { return f(p) }

func TestWriterReportsErrors(t *testing.T) {
	for failure, want := range map[error]error{io.ErrClosedPipe: io.ErrClosedPipe, nil: io.ErrShortWrite} {
		w := redact.NewWriter(writerFunc(func([]byte) (int, error) { return 0, failure }))
		if n, err := w.Write([]byte("a\n")); n != 0 || !errors.Is(err, want) {
			t.Errorf("Write gives %d and %v, want %v", n, err, want)
		}
		write(t, w, "b")
		if err := w.Flush(); !errors.Is(err, want) {
			t.Errorf("Flush gives %v, want %v", err, want)
		}
	}
}

func TestWriterLeavesItsInputAlone(t *testing.T) {
	const line = "/?token=abcde\n"
	p := []byte(line)
	if _, err := redact.NewWriter(io.Discard).Write(p); err != nil || string(p) != line {
		t.Errorf("the input is now %q, with the error %v", p, err)
	}
}

func TestWriterIsSafeForConcurrentUse(t *testing.T) {
	var out bytes.Buffer
	w := redact.NewWriter(writerFunc(func(p []byte) (int, error) {
		held := out.Len()
		runtime.Gosched() // without a lock, another write would come between
		out.Truncate(held)
		return out.Write(p)
	}))
	var writers sync.WaitGroup
	for range 4 {
		writers.Go(func() {
			for i := range 200 {
				write(t, w, fmt.Sprintf("/?a=1&token=%d\n", i))
			}
		})
	}
	writers.Wait()
	if out.String() != strings.Repeat("/?a=1&token=xxxxx\n", 800) {
		t.Errorf("got %.200q", out.String())
	}
}
