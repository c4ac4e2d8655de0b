package field

import (
	"cmp"
	"strings"
	"testing"

	_ "github.com/urlparse/urlparse/cmd/urlparse/internal/format/list"
	"github.com/urlparse/urlparse/cmd/urlparse/internal/record"
	"github.com/urlparse/urlparse/cmd/urlparse/internal/source"
	"github.com/urlparse/urlparse/internal/testkit/corpus"
)

// get returns a field of the last URL, in a batch that may have been used before.
func get(t *testing.T, b *Batch, name string, urls ...string) string {
	t.Helper()
	f, err := b.Lookup("get", name)
	var reader record.Reader
	var block record.Block
	err = cmp.Or(err, reader.Open(&source.File{Content: strings.NewReader(strings.Join(urls, "\n") + "\n")}, &record.Options{Format: record.Lines}, &block))
	if err = cmp.Or(err, reader.Next(&block)); err != nil {
		t.Fatal(err)
	}
	b.Start(&block)
	b.Next()
	if v := b.Column(f.Get)[len(urls)-1]; b.URLs[len(urls)-1].Err == nil {
		return v.Text
	}
	return "error"
}

func TestFields(t *testing.T) {
	const url = "https://ann:secret@www.example.co.uk:8080/docs/7/%CE%B1.PDF;v=1?q=a+b#top"
	b := &Batch{Settings: new(Settings)}
	for name, want := range map[string]string{
		"scheme": "https", "netloc": "ann:secret@www.example.co.uk:8080", "username": "ann", "password": "secret",
		"hostname": "www.example.co.uk", "port": "8080", "path": "/docs/7/%CE%B1.PDF;v=1", "params": "v=1",
		"query": "q=a+b", "fragment": "top", "query:q": "a b", "raw-query:q": "a+b", "url": url,
		"filename": "%CE%B1.PDF", "extension": "pdf", "segment:1": "docs", "segment:-2": "7", "route": "/docs/:id/%CE%B1.PDF;v=1",
		"domain": "example.co.uk", "suffix": "co.uk", "subdomain": "www", "site": "example.co.uk",
		"unicode-hostname": "www.example.co.uk", "origin": "https://www.example.co.uk:8080",
		"key":      "https://ann:secret@www.example.co.uk:8080/docs/7/%CE%B1.PDF;v=1?q=a+b",
		"readable": "https://ann:secret@www.example.co.uk:8080/docs/7/α.PDF;v=1?q=a+b#top",
		"redacted": "https://ann:xxxxx@www.example.co.uk:8080/docs/7/%CE%B1.PDF;v=1?q=a+b#top",
	} {
		if got := get(t, b, name, url); got != want {
			t.Errorf("%s: got %q, want %q", name, got, want)
		}
	}
}

func TestRoutes(t *testing.T) {
	for path, want := range map[string]string{
		"/7//08/": "/:id//:id/", "/v2/7a/-1/1.5": "/v2/7a/-1/1.5", "/0123456789abcde/0123456789ABCDEF": "/0123456789abcde/:id",
		"/123e4567-e89b-12d3-a456-426614174000": "/:id", "/123e4567-e89b-12d3-a456-42661417400g": "/123e4567-e89b-12d3-a456-42661417400g",
		"tel:5550100": "5550100", "": "",
	} {
		c, err := Read(&record.URL{Text: path}, Python)
		if got := c.route(); got != want || err != nil {
			t.Errorf("%s: got %q, %v, want %q", path, got, err, want)
		}
	}
}

func TestNoReadingOutlivesItsURL(t *testing.T) {
	s := new(Settings)
	if err := s.Patterns.Add("/books/:id"); err != nil {
		t.Fatal(err)
	}
	s.Patterns.Finish()
	reused := &Batch{Settings: s}
	urls := []string{"https://a.example/books/7?q=1", "http://[bad/", "/other", "mailto:ann@b.example", "https://c.example/books/8"}
	for i, url := range urls {
		for _, name := range []string{"hostname", "query:q", "site", "origin", "pattern", "group:id"} {
			if got, want := get(t, reused, name, urls[(i+1)%len(urls)], url), get(t, &Batch{Settings: s}, name, url); got != want {
				t.Errorf("%s of %s: got %q, want %q", name, url, got, want)
			}
		}
	}
}

func TestAPlainHostIsOnlyOne(t *testing.T) {
	r := corpus.NewRandom(1)
	plain, double := 0, 0
	for range corpus.Size(50_000) {
		url := r.Pick("http://", "https://", "http:", "//") + r.Repeat(6, func() string { return r.Pick("a", "B", "1", "0x", ".", "-", "xn--", ":", "@", `\`, "%41", "/", "é") })
		switch isPlain, isDouble := hasPlainHost(url), hasTwoHosts(url); {
		case isPlain && isDouble:
			t.Fatalf("%s passes for plain, but has two hosts", url)
		case isPlain:
			plain++
		case isDouble:
			double++
		}
	}
	if plain < 1000 || double < 1000 {
		t.Errorf("only %d URLs were plain, and %d had two hosts", plain, double)
	}
}
