package document_test

import (
	"errors"
	"fmt"
	"io"
	"os"
	"strings"
	"testing"
	"testing/iotest"

	"github.com/urlparse/urlparse/document"
	"github.com/urlparse/urlparse/whatwg"
)

func ExampleFormat_Links() {
	page, _ := whatwg.Parse("https://example.com/docs/")
	for link, err := range document.HTML.Links(strings.NewReader(`<a rel=next href="two?a=1&amp;b=2">`)) {
		if err != nil {
			fmt.Println(err)
			break
		}
		url, _ := link.Resolve(page)
		fmt.Println(link.Element, link.Attr("rel"), url)
	}
	// Output: a next https://example.com/docs/two?a=1&b=2
}

func ExampleFormat_Rewrite() {
	const text = "See [this](/a?from=x), **https://a.example/?from=x** or https://b.example/?from=x—soon.\n"
	left, err := document.Markdown.Rewrite(os.Stdout, strings.NewReader(text), func(link document.Link) string {
		url, _, _ := strings.Cut(link.URL, "?")
		return url
	})
	fmt.Println(left[0].URL, err)
	// Output:
	// See [this](/a), **https://a.example/** or https://b.example/?from=x—soon.
	// https://b.example/?from=x—soon <nil>
}

func TestFormats(t *testing.T) {
	for name, want := range map[string]document.Format{
		"a.txt": document.Text, "a/b.md": document.Markdown, "a.adoc": document.AsciiDoc, "a.html": document.HTML,
		"a.xml": document.XML, "a.css": document.CSS, "a.json": document.JSON,
	} {
		if got := document.FormatOfName(name); got != want {
			t.Errorf("%s: got %d", name, got)
		}
	}
	for contentType, want := range map[string]document.Format{
		"": document.Text, "text/plain": document.Text, "application/x-ndjson": document.Text, "text/markdown": document.Markdown,
		"text/asciidoc": document.AsciiDoc, " Text/HTML ; charset=utf-8": document.HTML, "application/xhtml+xml": document.XML,
		"text/css": document.CSS, "application/ld+json; profile=a/b": document.JSON,
	} {
		if got := document.FormatOfType(contentType); got != want {
			t.Errorf("%s: got %d", contentType, got)
		}
	}
}

func TestLinksMayBeKept(t *testing.T) {
	const count = 5000
	var kept []document.Link
	for link, err := range document.HTML.Links(strings.NewReader(strings.Repeat("<a rel='b&amp;c'\nhref='d?e&amp;f'>\n", count))) {
		if kept = append(kept, link); err != nil {
			t.Fatal(err)
		}
	}
	for i, link := range kept {
		if link.URL != "d?e&f" || link.Line != 2*i+2 || link.Attribute != "href" || link.Attr("REL") != "b&c" || link.Attr("id") != "" || len(kept) != count {
			t.Fatalf("link %d of %d is %+v", i, len(kept), link)
		}
	}
	for range document.Text.Links(strings.NewReader("a://b a://c")) {
		break
	}
	if got := (document.Link{}).Attr("a"); got != "" {
		t.Errorf("the zero link has %q", got)
	}
}

func TestResolve(t *testing.T) {
	page, _ := whatwg.Parse("https://h/p/")
	for _, c := range []struct {
		format     document.Format
		text, want string
	}{
		{document.HTML, `<a href="..\a b">`, "https://h/a%20b"},
		{document.HTML, `<base href="v/"><a href=a>`, "https://h/p/v/a"},
		{document.HTML, `<base href="http://["><a href=a>`, "https://h/p/a"},
		{document.HTML, `<base href="` + strings.Repeat("v", 9000) + `"><a href=a>`, ""},
		{document.XML, `<f xml:base="https://b/x/"><l href="a"/></f>`, "https://b/x/a"},
	} {
		var got whatwg.URL
		for link := range c.format.Links(strings.NewReader(c.text)) {
			got, _ = link.Resolve(page)
		}
		if got.Href() != c.want {
			t.Errorf("%s: got %s", c.text, got)
		}
	}
}

func TestAFaultComesLast(t *testing.T) {
	const text = "<u><loc>a://b</loc>\n<loc>a://c"
	var got []string
	for link, err := range document.XML.Links(iotest.OneByteReader(strings.NewReader(text))) {
		got = append(got, fmt.Sprint(link.URL, " ", err))
	}
	if want := "a://b <nil>, line 2: the XML ends too early"; strings.Join(got, ",") != want {
		t.Errorf("got %q", got)
	}
	var out strings.Builder
	_, err := document.XML.Rewrite(&out, strings.NewReader(text), func(document.Link) string { return "a://d" })
	if out.String() != "<u><loc>a://d</loc>\n<loc>a://c" || err == nil {
		t.Errorf("got %q, %v", out.String(), err)
	}
}

func TestRewriteReportsFailedReadsAndWrites(t *testing.T) {
	failure, same := errors.New("failure"), func(link document.Link) string { return link.URL }
	if _, err := document.Text.Rewrite(io.Discard, iotest.ErrReader(failure), same); !errors.Is(err, failure) {
		t.Errorf("a failed read gave %v", err)
	}
	r, w := io.Pipe()
	r.CloseWithError(failure)
	if _, err := document.Text.Rewrite(w, strings.NewReader("a://b"), same); !errors.Is(err, failure) {
		t.Errorf("a failed write gave %v", err)
	}
}
