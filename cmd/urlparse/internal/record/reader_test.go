package record

import (
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"testing"
	"testing/iotest"

	"golang.org/x/text/encoding/unicode"

	"github.com/urlparse/urlparse/internal/testkit/corpus"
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
	reader Reader
	block  Block
)

// eachRecord returns why reading ended, unless at the end.
func eachRecord(in io.Reader, o Options, use func(*Record)) error {
	var r Record
	err := reader.Open(Input{Reader: in, IsStream: true}, &o)
	for b := &block; err == nil; {
		if err = reader.Next(b); err == nil {
			b.Read(&r, func() bool {
				use(&r)
				return true
			})
		}
	}
	if errors.Is(err, io.EOF) {
		return nil
	}
	return err
}

// A savedRecord has strings of its own.
type savedRecord struct {
	Kind         Kind
	Line         int
	Err          error
	Text, Ending string
	Value        string   // of its first cell
	URL          string   // all of them, with blanks between
	Found        []string // each URL after its line
}

func readAll(in io.Reader, o Options) (records []savedRecord, err error) {
	err = eachRecord(in, o, func(r *Record) {
		saved := savedRecord{Kind: r.Kind, Line: r.Line, Err: r.Err, Text: strings.Clone(r.Text), Ending: strings.Clone(r.Ending)}
		if len(r.Cells) > 0 {
			saved.Value = strings.Clone(r.Cells[0].Text)
		}
		var urls []string
		r.EachURL(func(u *URL) bool {
			urls = append(urls, strings.Clone(u.Text))
			if u.Err != nil {
				urls[len(urls)-1] = "bad"
			}
			saved.Found = append(saved.Found, fmt.Sprintf("%d:%s", u.Line(), urls[len(urls)-1]))
			return true
		})
		saved.URL = strings.Join(urls, " ")
		records = append(records, saved)
	})
	return records, err
}

// summary gives each record's line, and its URL or what else it is.
func summary(records []savedRecord) string {
	var parts []string
	for _, r := range records {
		what := [...]string{Data: r.URL, Bad: "bad", Header: "header", Title: "title", Comment: "comment", Overflow: ""}[r.Kind]
		if r.Kind == Data && r.Found == nil {
			what = "blank"
		}
		if r.Kind != Overflow {
			parts = append(parts, fmt.Sprintf("%d:%.80s", r.Line, what))
		}
	}
	return strings.Join(parts, " ")
}

// found gives each URL and each bad record, after its line.
func found(records []savedRecord) string {
	var parts []string
	for _, r := range records {
		parts = append(parts, r.Found...)
		if r.Kind == Bad {
			parts = append(parts, fmt.Sprintf("%d:(%v)", r.Line, r.Err))
		}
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
func expect(t *testing.T, text string, o Options, want string) {
	t.Helper()
	expectDescribed(t, summary, text, o, want)
}

// expectURLs is expect for the formats in which it does not matter where a record ends.
func expectURLs(t *testing.T, text string, o Options, want string) {
	t.Helper()
	expectDescribed(t, found, text, o, want)
}

func expectDescribed(t *testing.T, describe func([]savedRecord) string, text string, o Options, want string) {
	t.Helper()
	sizes := []int{readSize, 1, 7}
	if len(text) > 1000 {
		sizes = sizes[:1]
	}
	for _, size := range sizes {
		records, err := readAll(inPieces(text, size), o)
		if got := describe(records); err != nil || got != want || rejoined(records) != text {
			t.Errorf("%.200q in pieces of %d: got %.300q, %v, want %.300q and every byte", text, size, got, err, want)
		}
	}
}

func expectRefusal(t *testing.T, text string, o Options, want string) {
	t.Helper()
	if _, err := readAll(strings.NewReader(text), o); !strings.Contains(fmt.Sprint(err), want) {
		t.Errorf("%.100q: got %v, want %q", text, err, want)
	}
}

func TestLines(t *testing.T) {
	expect(t, "a\n\n b \r\nc\r\r\nd", Options{}, "1:a 2:blank 3:b 4:c 5:d")
	expect(t, "a\rb\r\rc\r", Options{}, "1:a 2:b 3:blank 4:c")
	expect(t, "a\nb\rc\nd\n", Options{}, "1:a 2:bad 3:d")
	expect(t, "\uFEFF\u00A0a\u200B\n\uFEFFb\n\xe9\xff\n", Options{}, "1:title 1:a 2:b 3:\xe9\xff")
	expect(t, " a \n\n", Options{Verbatim: true}, "1: a  2:")
	expect(t, "//x\n a\n //y\n", Options{Comment: "//"}, "1:comment 2:a 3:comment")
	expect(t, "", Options{}, "")
}

func TestLinesOfEverySize(t *testing.T) {
	r := corpus.NewRandom(1)
	for range 5 {
		text := "first\n" + r.Repeat(3000, func() string {
			if r.OneIn(300) {
				return strings.Repeat("中", r.IntN(300_000))
			}
			return r.Pick("#\n", "\n", "\r\n", "é😀", "a\n", strings.Repeat("x", r.IntN(500)))
		})
		utf16, _ := unicode.UTF16(unicode.BigEndian, unicode.UseBOM).NewEncoder().String(text)
		for _, in := range []io.Reader{strings.NewReader(text), &pieces{text, func() int { return 1 + r.IntN(9000) }}, iotest.DataErrReader(strings.NewReader(utf16))} {
			records, err := readAll(in, Options{Verbatim: true})
			lines := slices.Collect(strings.Lines(text))
			if err != nil || len(records) != len(lines) {
				t.Fatalf("got %d records and %v, want %d", len(records), err, len(lines))
			}
			for i, line := range lines {
				if got := records[i]; got.URL != strings.TrimRight(line, "\r\n") || got.Line != i+1 {
					t.Fatalf("line %d: got %.50q as line %d, want %.50q", i+1, got.URL, got.Line, line)
				}
			}
		}
	}
}

func TestUTF16AByteAtATime(t *testing.T) {
	if records, err := readAll(inPieces("\xff\xfea\x00\n\x00b\x00", 1), Options{}); summary(records) != "1:a 2:b" || err != nil {
		t.Errorf("got %q, %v", summary(records), err)
	}
}

func TestTheLimitOnALine(t *testing.T) {
	longest := strings.Repeat("x", MaxSize)
	expect(t, "a\n"+longest+"\r\nb\n", Options{}, "1:a 2:"+longest[:80]+" 3:b")
	expect(t, "a\n"+longest+"x\nb\n", Options{}, "1:a 2:bad 3:b")
	expect(t, longest+longest+"\nb\n"+longest+"0123", Options{}, "1:bad 2:b 3:bad")
}

func TestAFailedReadKeepsWholeRecordsOnly(t *testing.T) {
	failure := errors.New("failure")
	records, err := readAll(io.MultiReader(strings.NewReader("a\nunfinished"), iotest.ErrReader(failure)), Options{})
	if summary(records) != "1:a" || !errors.Is(err, failure) {
		t.Errorf("got %q, %v", summary(records), err)
	}
}

func TestAdvice(t *testing.T) {
	for text, want := range map[string]string{
		`{"url":"http://a/"}`:                   "JSON",
		"[\n {\"url\":1}":                       "JSON",
		"id,URL\n1,http://a/":                   "--column URL ",
		"Report\n\nid;Landing Url\n1;http://a/": "--column 'Landing Url'",
		"url\nhttp://a/":                        "--column url",
		"a,b\n1,2":                              "--column NAME",
		"7,http://a/":                           "--field N",
		"http://a/\tTitle":                      "--field N",
		`"http://a/"`:                           "--input-format csv",
		"# a list\nhttp://a/":                   "--comment",
		"#Software: IIS":                        "--input-format log",
		combinedLine:                            "--input-format log",
		"<?xml version=\"1.0\"?>\n<urlset>":     "--column NAME",
		"{\n  \"log\": {":                       "--find",
		"See https://a.example/?b for more":     "--find",
		"Notes\n\n[a](https://a.example/)":      "--find",
		"h\x00t\x00t\x00p\x00":                  "NUL",

		"http://a/?x=1,http://b/\nhttp://c/;d|e,f": "",
		"example.com/a,b\nexample.org/a,b":         "",
		"a=1;b=2\nc=3;d=4":                         "",
		"[::1]/a":                                  "",
		"{host}/a":                                 "",
		"#top\n#end":                               "",
		"http://a/my file.pdf":                     "",
		"/go?to=(http://a/)":                       "",
		"curl.example":                             "",
	} {
		var r Reader
		err := r.Open(Input{Reader: strings.NewReader(text + "\n")}, new(Options))
		if err != nil || !strings.Contains(r.Advice, want) || want == "" && r.Advice != "" {
			t.Errorf("%q: got %q, %v, want %q", text, r.Advice, err, want)
		}
	}
}
