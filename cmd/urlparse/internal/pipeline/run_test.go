package pipeline

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/urlparse/urlparse/cmd/urlparse/internal/field"
	_ "github.com/urlparse/urlparse/cmd/urlparse/internal/format/document"
	_ "github.com/urlparse/urlparse/cmd/urlparse/internal/format/list"
	_ "github.com/urlparse/urlparse/cmd/urlparse/internal/format/log"
	_ "github.com/urlparse/urlparse/cmd/urlparse/internal/format/table"
	"github.com/urlparse/urlparse/cmd/urlparse/internal/output"
	"github.com/urlparse/urlparse/cmd/urlparse/internal/record"
	"github.com/urlparse/urlparse/cmd/urlparse/internal/source"
	"github.com/urlparse/urlparse/cmd/urlparse/internal/value"
	"github.com/urlparse/urlparse/internal/testkit/corpus"
)

var errBad = errors.New("bad")

func describe(b *Batch) {
	b.AddTexts(func(_ int, u *record.URL) (string, error) {
		if u.Text == "bad" {
			return "", errBad
		}
		return fmt.Sprintf("%d %.20q", len(u.Text), u.Text), nil
	})
}

func testJob(o record.Options, handle Handler) Job {
	return Job{
		Input: o, Settings: new(field.Settings), Handle: handle, Columns: []string{"text"},
		Format: output.Default(output.Schema{Shape: output.Single}, output.Style{}),
	}
}

// runOn runs a job on a stream that is named "in".
func runOn(in io.Reader, job Job, console *Console) error {
	return newRun(job, console).work(slices.Values([]*inputFile{{source: &source.File{Name: "in", Content: in}}}))
}

func testConsole(out io.Writer) *Console {
	return &Console{Out: out, Errors: out, IsShared: true, Hide: func(message string) string { return message }}
}

var asLines = record.Options{Format: "lines", Verbatim: true}

func TestResultsAndMessagesStayInOrder(t *testing.T) {
	r := corpus.NewRandom(1)
	for _, isUnique := range []bool{false, true} {
		var text, want strings.Builder
		seen := map[string]bool{}
		for number := 1; number <= 30_000; number++ {
			line := r.Pick("bad", "", strconv.Itoa(r.IntN(5000)), strings.Repeat("x", r.IntN(200)))
			if r.OneIn(3000) {
				line = strings.Repeat("y", r.IntN(1_000_000))
			}
			text.WriteString(line + "\n")
			if line == "bad" {
				fmt.Fprintf(&want, "in:%d: bad\n", number)
			} else if !isUnique || !seen[line] {
				fmt.Fprintf(&want, "%d %.20q\n", len(line), line)
			}
			seen[line] = true
		}

		job := testJob(asLines, describe)
		if isUnique {
			job.Seen = NewSet()
		}
		var got strings.Builder
		console := testConsole(&got)
		if err := runOn(strings.NewReader(text.String()), job, console); err != nil || got.String() != want.String() || console.Status() != 1 {
			t.Errorf("unique %v: got %.200q, %v and status %d, want %.200q", isUnique, got.String(), err, console.Status(), want.String())
		}
	}
}

// If a record were held back for more input, this would never end.
func TestEachRecordIsAnsweredAtOnce(t *testing.T) {
	for _, c := range []struct {
		options record.Options
		lines   []string
	}{
		{asLines, []string{"a\n", "b\r\n", "c\n"}},
		{record.Options{Column: "url"}, []string{"url\na\n", "b\r\n", "c\n"}},
		{record.Options{Column: "request"}, []string{"starting\nGET /\n", "GET /\n", "GET /\n"}},
		{record.Options{}, []string{"a://b\n", "a://c\n", "a://d\n"}},
		{record.Options{Find: true}, []string{"{\"a\":\"a://b\"}\n", "See a://b\n", "a://b\n"}},
		{record.Options{Column: "url"}, []string{"[\n{\"url\":\"a\"},\n", "{\"url\":\"b\"},\n", "{\"url\":\"c\"}\n"}},
		{record.Options{Column: "href"}, []string{"<!doctype html>\n<a href=a>\n", "<a href=b>\n", "<a href=c>\n"}},
	} {
		in, typist := io.Pipe()
		screen, out := io.Pipe()
		ended := make(chan error)
		go func() { ended <- runOn(in, testJob(c.options, describe), testConsole(out)) }()
		for _, line := range c.lines[:2] {
			_, _ = io.WriteString(typist, line)
			answer := make([]byte, 100)
			if n, _ := screen.Read(answer); !strings.HasPrefix(string(answer[1:n]), ` "`) {
				t.Errorf("got %q", answer[:n])
			}
		}
		_ = screen.Close()
		_, _ = io.WriteString(typist, c.lines[2])
		if err := <-ended; !errors.Is(err, io.ErrClosedPipe) {
			t.Errorf("a closed output ended the run with %v", err)
		}
	}
}

// largestWrite notes the most that was written at once.
type largestWrite struct{ most, total int }

func (w *largestWrite) Write(p []byte) (int, error) {
	w.most, w.total = max(w.most, len(p)), w.total+len(p)
	return len(p), nil
}

func TestResultsInFlightAreBounded(t *testing.T) {
	const columns, rows = 16_384, 4000
	job := testJob(record.Options{Column: "url", NeedsRecords: true}, describe)
	job.Keeping = Adding
	out, console := new(largestWrite), testConsole(io.Discard)
	console.Out, console.IsShared = out, false
	err := runOn(strings.NewReader("url"+strings.Repeat(",c", columns)+"\n"+strings.Repeat("a\n", rows)), job, console)
	if err != nil || out.total < columns*rows || out.most > 3*flushSize {
		t.Errorf("got %v after %d bytes, %d of them at once", err, out.total, out.most)
	}
}

func TestARecordIsNotRepeatedWithoutEnd(t *testing.T) {
	job := testJob(record.Options{Find: true, NeedsRecords: true}, describe)
	job.Keeping = Adding
	var messages strings.Builder
	line, out, console := strings.Repeat("a://b ", 20_000), new(largestWrite), testConsole(&messages)
	console.Out, console.IsShared = out, false
	if err := runOn(strings.NewReader(line), job, console); err != nil || out.total > 300*len(line) || !strings.Contains(messages.String(), "too many URLs") {
		t.Errorf("got %v and %q after %d bytes", err, messages.String(), out.total)
	}
}

func TestACounterAndASetAgreeWithAMap(t *testing.T) {
	r := corpus.NewRandom(2)
	counter, set, want := NewCounter(), NewSet(), map[string]int{}
	workers := []*Results{{run: new(run)}, {run: new(run)}}
	for range 100 {
		out := workers[r.IntN(2)]
		texts := []string{"", "\x00", strings.Repeat("k", r.IntN(3)<<chunkBits/2)}
		for range r.IntN(1000) {
			texts = append(texts, strconv.Itoa(r.IntN(20_000)))
		}
		for _, text := range texts {
			var key keyList
			key.add(text)
			had, wasNew := set.Has(text), false
			if err := set.keys.addAll(&key, func(_ []byte, isNew bool) { wasNew = isNew }); err != nil || had != (want[text] > 0) || wasNew == had {
				t.Fatalf("the set is wrong about %.20q, which was added %d times (%v)", text, want[text], err)
			}
			want[text]++
			out.keys.addRow([]value.Value{value.String(text)})
		}
		counter.count(out)
	}
	var rows [][]value.Value
	for some := range counter.Rows(0, 777) {
		rows = slices.AppendSeq(rows, slices.Chunk(slices.Clone(some), 2))
	}
	for i, row := range rows {
		text := row[1].Text
		if row[0] != value.Int(want[text]) || i > 0 && cmp.Or(want[text]-want[rows[i-1][1].Text], strings.Compare(rows[i-1][1].Text, text)) >= 0 {
			t.Fatalf("place %d has %.20q %s times, want %d and in order", i, text, row[0].Text, want[text])
		}
	}
	if len(rows) != len(want) {
		t.Errorf("got %d keys, want %d", len(rows), len(want))
	}
}

func TestSmallAndLargeFilesStayInOrder(t *testing.T) {
	r, folder := corpus.NewRandom(3), t.TempDir()
	var want strings.Builder
	for i := range 200 {
		line, count := strconv.Itoa(i), 1+r.IntN(3)
		if r.OneIn(20) {
			count = 100_000
		}
		if err := os.WriteFile(filepath.Join(folder, fmt.Sprintf("%03d", i)), []byte(strings.Repeat(line+"\n", count)), 0o600); err != nil {
			t.Fatal(err)
		}
		want.WriteString(strings.Repeat(fmt.Sprintf("%d %q\n", len(line), line), count))
	}
	var got strings.Builder
	if err := Run(testJob(asLines, describe), testConsole(&got), []Input{{folder, true}}); err != nil || got.String() != want.String() {
		t.Errorf("got %d bytes and %v, want %d", got.Len(), err, want.Len())
	}
}
