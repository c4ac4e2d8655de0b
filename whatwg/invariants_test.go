package whatwg

import (
	"errors"
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/urlparse/urlparse/internal/testkit/corpus"
)

// checkOffsets holds that each part is where the offsets say, and is of its own kind.
func checkOffsets(t *testing.T, u URL) {
	t.Helper()
	if !slices.IsSorted([]int{1, u.schemeEnd, u.hostStart, u.hostEnd, u.pathStart, u.pathEnd, u.queryEnd, len(u.href)}) {
		t.Fatalf("the offsets are out of order: %#v", u)
	}
	r := u.record()
	if r.url("") != u || strings.Index(u.href, ":")+1 != u.schemeEnd ||
		strings.ContainsAny(u.href[:u.pathEnd], "?#") || strings.ContainsAny(r.username+r.password+r.host, "/@") ||
		strings.Trim(r.port, "0123456789") != "" || r.hasHost && r.path != "" && r.path[0] != '/' ||
		r.query != "" && r.query[0] != '?' || strings.Contains(r.query, "#") || r.fragment != "" && r.fragment[0] != '#' {
		t.Fatalf("the offsets do not fit the text: %#v", u)
	}
}

var setterNames = slices.Sorted(maps.Keys(setters))

func checkInvariants(t *testing.T, base, input string, setter uint8, value string) {
	t.Helper()
	from, _ := Parse(base)
	u, err := from.Parse(input)
	record := from.record()
	if plain, plainErr := plainParse(input, &record); u != plain || (err == nil) != (plainErr == nil) {
		t.Fatalf("%q against %q: the fast path gives %#v, %v, the general one %#v, %v", input, base, u, err, plain, plainErr)
	}
	if value != "" {
		fast, _ := ParseHost(value)
		if plain, _ := canonicalHost(value, true); fast != plain {
			t.Fatalf("the host %q: ParseHost gives %q, the general path %q", value, fast, plain)
		}
	}
	faults := Validate(input, from)
	if fatal, failed := errors.AsType[ValidationError](err); failed != (err != nil) || failed && !slices.Contains(faults, fatal) || slices.Contains(faults, 0) {
		t.Fatalf("%q against %q: Parse gives %v, and Validate %v", input, base, err, faults)
	}
	if err != nil {
		return
	}
	checkOffsets(t, u)
	if again, err := Parse(u.Href()); again != u {
		t.Fatalf("%q against %q gives %#v, which parses as %#v, %v", input, base, u, again, err)
	}
	name := setterNames[int(setter)%len(setterNames)]
	_ = setters[name](&u, value)
	checkOffsets(t, u)
	// The standard lets a URL that has become a file URL keep "localhost" or "C|", which parsing changes.
	if again, err := Parse(u.Href()); again != u && (name != "protocol" || u.scheme() != "file") {
		t.Fatalf("setting %s to %q gives %#v, which parses as %#v, %v", name, value, u, again, err)
	}
}

// nearlyCanonical returns input for the edges of the fast paths.
func nearlyCanonical(r corpus.Random) string {
	url := r.Pick("http://", "https://", "HTTP://", " hTTpS://") + r.Pick("example.com", "A.example.", "Bücher.مثال", "例え", "a.0X1", r.Host()) +
		r.Pick("", "", ":", ":80", ":443", ":0443", ":8080", ":0", ":65535", ":65536") + r.Pick("", "/", "/./") + r.Path() +
		r.Pick("", "?", "?"+r.Escaped()) + r.Pick("", "#", "#"+r.Escaped())
	return r.Mutate(url, 2, r.Oddity)
}

func TestInvariants(t *testing.T) {
	r := corpus.NewRandom(2)
	for range corpus.Size(50_000) {
		checkInvariants(t, r.URL(), r.URL(), uint8(r.Uint32()), r.Pick(r.Host(), r.Path(), r.URL(), r.Oddity()))
		checkInvariants(t, "", nearlyCanonical(r), 0, "")
	}
}

func TestCorpusIsMostlyCanonical(t *testing.T) {
	urls, recognized := append(corpus.Lines(t, "web.txt"), corpus.Lines(t, "long.txt")...), 0
	for i, url := range urls {
		checkInvariants(t, "", url, uint8(i), "x")
		if new(URL).fastParse(url) {
			recognized++
		}
	}
	if recognized*100 < len(urls)*99 {
		t.Errorf("the fast path takes only %d of %d", recognized, len(urls))
	}
}

func FuzzWHATWG(f *testing.F) {
	f.Add("", "https://example.com/a/%2e/b?c#d", uint8(1), "[::1]:80")
	f.Add("file:///C:/a", "../b", uint8(5), "/.//x")
	f.Add("s3://u:p@h:1/", "//0x7f.1/é", uint8(7), "http")
	f.Fuzz(checkInvariants)
}

// The fast path finds dot segments by their first byte, a window of bytes at a time.
func TestPathsOfAwkwardPieces(t *testing.T) {
	r := corpus.NewRandom(7)
	for range corpus.Size(20_000) {
		path := r.Repeat(1+r.IntN(40), func() string {
			return r.Pick("/", "/", "/", `\`, ".", ".", "..", "%2e", "%2E", "%2", "a", "abcdefg", " ", "é", r.Pick("?", "#", "\t", "'", "/"))
		})
		checkInvariants(t, "", r.Pick("HTTP://a.example", "https://A.example:443", "http://é:8")+path, 0, "")
	}
}
