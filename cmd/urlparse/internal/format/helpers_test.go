// Package format_test reads files of every format, as the command does.
package format_test

import (
	"errors"
	"fmt"
	"io"
	"strings"
	"testing"

	_ "github.com/urlparse/urlparse/cmd/urlparse/internal/command" // It links in every format.
	"github.com/urlparse/urlparse/cmd/urlparse/internal/record"
	"github.com/urlparse/urlparse/cmd/urlparse/internal/source"
)

// pieces hands over its text a few bytes at a time, so that blocks end everywhere.
type pieces struct {
	text string
	size func() int
}

func (p *pieces) Read(b []byte) (int, error) {
	if p.text == "" {
		return 0, io.EOF
	}
	n := copy(b, p.text[:min(p.size(), len(p.text))])
	p.text = p.text[n:]
	return n, nil
}

func inPieces(text string, size int) io.Reader { return &pieces{text, func() int { return size }} }

// These serve every test, as they serve all the files of a run.
var (
	reader record.Reader
	block  record.Block
)

// eachRecord returns why reading ended, unless at the end.
func eachRecord(in io.Reader, o record.Options, use func(*record.Batch, *record.Record, []record.URL)) error {
	var b record.Batch
	err := reader.Open(&source.File{Content: in}, &o, &block)
	for err == nil {
		if err = reader.Next(&block); err != nil {
			break
		}
		for b.Start(&block); b.Next(); {
			urls := b.URLs
			for i := range b.Records {
				count := 0
				for count < len(urls) && urls[count].Record == &b.Records[i] {
					count++
				}
				use(&b, &b.Records[i], urls[:count])
				urls = urls[count:]
			}
		}
	}
	if errors.Is(err, io.EOF) {
		return nil
	}
	return err
}

// A savedRecord has strings of its own.
type savedRecord struct {
	Kind         record.Kind
	Line         int
	Text, Ending string
	Value        string   // of its first URL's cell
	URL          string   // all of them, with blanks between
	Found        []string // each URL or error after its line
}

func readAll(in io.Reader, o record.Options) (records []savedRecord, err error) {
	err = eachRecord(in, o, func(b *record.Batch, r *record.Record, urls []record.URL) {
		saved := savedRecord{Kind: r.Kind, Line: b.Line(&record.URL{Cell: r.Span}), Text: strings.Clone(r.In(b.Text)), Ending: strings.Clone(b.Text[r.End:r.Next])}
		var texts []string
		for i, u := range urls {
			text := strings.Clone(u.Text)
			if u.Err != nil {
				text = "(" + u.Err.Error() + ")"
			} else if i == 0 && u.Link == nil {
				saved.Value = strings.Clone(u.Escapes.Unescape(u.Cell.In(b.Text)))
			}
			texts, saved.Found = append(texts, text), append(saved.Found, fmt.Sprintf("%d:%s", b.Line(&u), text))
		}
		saved.URL = strings.Join(texts, " ")
		records = append(records, saved)
	})
	return records, err
}

// summary gives each record's line, and its URL or what else it is.
func summary(records []savedRecord) string {
	var parts []string
	for _, r := range records {
		what := [...]string{record.Data: r.URL, record.Bad: "bad", record.Header: "header", record.Title: "title", record.Comment: "comment", record.Aside: ""}[r.Kind]
		if r.Kind == record.Data && r.Found == nil {
			what = "blank"
		}
		if r.Kind != record.Aside {
			parts = append(parts, fmt.Sprintf("%d:%.80s", r.Line, what))
		}
	}
	return strings.Join(parts, " ")
}

// found gives each URL and each error, after its line.
func found(records []savedRecord) string {
	var parts []string
	for _, r := range records {
		parts = append(parts, r.Found...)
	}
	return strings.Join(parts, " ")
}

func rejoined(records []savedRecord) string {
	var text strings.Builder
	for _, r := range records {
		text.WriteString(r.Text + r.Ending)
	}
	return text.String()
}

// expect reads text whole and, if it is short, a byte at a time. No byte may be lost.
func expect(t *testing.T, text string, o record.Options, want string) {
	t.Helper()
	expectDescribed(t, summary, text, o, want)
}

// expectURLs is expect for the formats in which it does not matter where a record ends.
func expectURLs(t *testing.T, text string, o record.Options, want string) {
	t.Helper()
	expectDescribed(t, found, text, o, want)
}

func expectDescribed(t *testing.T, describe func([]savedRecord) string, text string, o record.Options, want string) {
	t.Helper()
	sizes := []int{source.ReadSize, 1, 7}
	if len(text) > 1000 {
		sizes = sizes[:1]
	}
	for _, size := range sizes {
		records, err := readAll(inPieces(text, size), o)
		if got := describe(records); err != nil || got != want || rejoined(records) != strings.TrimPrefix(text, source.ByteOrderMark) {
			t.Errorf("%.200q in pieces of %d: got %.300q, %v, want %.300q and every byte", text, size, got, err, want)
		}
	}
}

func expectRefusal(t *testing.T, text string, o record.Options, want string) {
	t.Helper()
	if _, err := readAll(strings.NewReader(text), o); !strings.Contains(fmt.Sprint(err), want) {
		t.Errorf("%.100q: got %v, want %q", text, err, want)
	}
}
