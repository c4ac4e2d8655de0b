package format_test

import (
	"errors"
	"io"
	"slices"
	"strings"
	"testing"
	"testing/iotest"

	"golang.org/x/text/encoding/unicode"

	"github.com/urlparse/urlparse/cmd/urlparse/internal/record"
	"github.com/urlparse/urlparse/cmd/urlparse/internal/source"
	"github.com/urlparse/urlparse/internal/testkit/corpus"
)

func TestLines(t *testing.T) {
	expect(t, "a\n\n b \r\nc\r\r\nd", asLines, "1:a 2:blank 3:b 4:c 5:d")
	expect(t, "a\rb\r\rc\r", asLines, "1:a 2:b 3:blank 4:c")
	expect(t, "a\nb\rc\nd\n", asLines, "1:a 2:bad 3:d")
	expect(t, "\uFEFF\u00A0a\u200B\n\uFEFFb\n\xe9\xff\n", asLines, "1:a 2:b 3:\xe9\xff")
	expect(t, " a \n\n", record.Options{Format: "lines", Verbatim: true}, "1: a  2:")
	expect(t, "//x\n a\n //y\n", record.Options{Comment: "//"}, "1:comment 2:a 3:comment")
	expect(t, "", asLines, "")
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
			records, err := readAll(in, record.Options{Format: "lines", Verbatim: true})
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
	if records, err := readAll(inPieces("\xff\xfea\x00\n\x00b\x00", 1), asLines); summary(records) != "1:a 2:b" || err != nil {
		t.Errorf("got %q, %v", summary(records), err)
	}
}

func TestTheLimitOnALine(t *testing.T) {
	longest := strings.Repeat("x", source.MaxRecord)
	expect(t, "a\n"+longest+"\r\nb\n", asLines, "1:a 2:"+longest[:80]+" 3:b")
	expect(t, "a\n"+longest+"x\nb\n", asLines, "1:a 2:bad 3:b")
	expect(t, longest+longest+"\nb\n"+longest+"0123", asLines, "1:bad 2:b 3:bad")
}

func TestAFailedReadKeepsWholeRecordsOnly(t *testing.T) {
	failure := errors.New("failure")
	records, err := readAll(io.MultiReader(strings.NewReader("a\nunfinished"), iotest.ErrReader(failure)), asLines)
	if summary(records) != "1:a" || !errors.Is(err, failure) {
		t.Errorf("got %q, %v", summary(records), err)
	}
}

var asLines = record.Options{Format: "lines"}

func TestTheFormatIsToldFromTheStart(t *testing.T) {
	for text, want := range map[string]string{
		`{"url":"http://a/"}`:                                "text",
		"[\n {\"url\":1}":                                    "json",
		"id,URL\n1,http://a/":                                "csv",
		"Report\n\nid;Landing Url\n1;http://a/":              "csv",
		"url\nhttp://a/":                                     "csv",
		"a,b\n1,2":                                           "csv",
		"7,http://a/":                                        "csv",
		"http://a/\tTitle":                                   "csv",
		"http://a,b\nhttp://c,d":                             "csv",
		`"http://a/"`:                                        "csv",
		"#Software: IIS":                                     "log",
		combinedLine:                                         "log",
		"<?xml version=\"1.0\"?>\n<urlset>":                  "markup",
		"Subject: a\nMIME-Version: 1.0":                      "mail",
		"See https://a.example/?b for more":                  "text",
		"Notes, a\n\n[a](https://a.example/)":                "text",
		"Try it:\nGET /a\nGET https://a.example/":            "text",
		"10:00:01,5 GET it from https://a/\n10:00:02,7 done": "text",

		"# a list\nhttp://a/":                      "lines",
		"http://a/?x=1,http://b/\nhttp://c/;d|e,f": "lines",
		"example.com/a,b\nexample.org/a,b":         "lines",
		"a=1;b=2\nc=3;d=4":                         "lines",
		"q=a b&next=http://a/":                     "lines",
		"[::1]/a":                                  "lines",
		"{host}/a":                                 "lines",
		"#top\n#end":                               "lines",
		"http://a/my file.pdf":                     "lines",
		"/go?to=(http://a/)":                       "lines",
		"view-source:http://a/":                    "lines",
		"curl.example":                             "lines",
	} {
		var r record.Reader
		err := r.Open(&source.File{Content: strings.NewReader(text + "\n")}, new(record.Options), &block)
		if got, _, _ := strings.Cut(r.Layout, `"`); err != nil || got != want {
			t.Errorf("%q: got %s, %v, want %s", text, got, err, want)
		}
	}
}
