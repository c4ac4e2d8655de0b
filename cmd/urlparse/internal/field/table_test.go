package field

import (
	"slices"
	"testing"

	"github.com/urlparse/urlparse/cmd/urlparse/internal/record"
	"github.com/urlparse/urlparse/internal/testkit/corpus"
)

func get(t *testing.T, s *Settings, u *URL, name string) string {
	t.Helper()
	f, err := s.Lookup("get", name)
	if err != nil {
		t.Fatal(err)
	}
	v, err := f.Get(u)
	if err != nil {
		return "error"
	}
	return v.Text
}

func TestFields(t *testing.T) {
	const url = "https://ann:secret@www.example.co.uk:8080/docs/7/%CE%B1.PDF;v=1?q=a+b#top"
	s := new(Settings)
	u := s.NewURL()
	u.Set(&record.URL{Text: url})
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
		if got := get(t, s, u, name); got != want {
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
		c, err := Read(path, Python)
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
	reused := s.NewURL()
	for _, text := range []string{"https://a.example/books/7?q=1", "http://[bad/", "/other", "mailto:ann@b.example", "https://c.example/books/8"} {
		for _, name := range []string{"hostname", "query:q", "site", "origin", "pattern", "group:id"} {
			fresh := s.NewURL()
			fresh.Set(&record.URL{Text: text})
			reused.Set(&record.URL{Text: text})
			if got, want := get(t, s, reused, name), get(t, s, fresh, name); got != want {
				t.Errorf("%s of %s: got %q, want %q", name, text, got, want)
			}
		}
	}
}

func TestAppendComponentsEqualsTheGetters(t *testing.T) {
	r := corpus.NewRandom(1)
	for _, standard := range []Standard{Python, Browser, RFC} {
		s := &Settings{Standard: standard}
		getters, _ := s.Getters("get", Names()[:ComponentCount]) // They are all in the table.
		u := s.NewURL()
		for range corpus.Size(5000) {
			u.Set(&record.URL{Text: r.Pick("http://", "x://", "//", "") + r.Repeat(6, func() string { return r.Pick("a", "B", "1", ":", "@", "[::1]", "/", "?", "#") })})
			got, err := u.AppendComponents(nil)
			want, wantErr := u.AppendValues(nil, getters)
			if (err == nil) != (wantErr == nil) || err == nil && !slices.Equal(got, want) {
				t.Fatalf("%s by %s: got %v, %v, want %v, %v", u.Text, standard, got, err, want, wantErr)
			}
		}
	}
}
