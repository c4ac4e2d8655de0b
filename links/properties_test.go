package links_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/urlparse/urlparse/internal/testkit/corpus"
	"github.com/urlparse/urlparse/links"
)

// fragmentOfText returns something that a link can start or end at.
func fragmentOfText(r corpus.Random) string {
	return r.Pick("https://", "http://", "a://", "://", "mailto:", "example.com", "a.io", "ann", "@", ":80", "/", "?", "#", "=", "&", ".", ",", ";",
		"(", ")", "[", "]", "[::1]", `"`, "'", "*", "|", "<", ">", `\n`, "-", " ", "\n", "\r", "。", "（", "）", "京", "é", ":~:", "\xff", "%3D", "\x1b[1m",
		"[.]", "[:]//", "[://]", "│")
}

// linksOfPieces cuts text before each of the delimiters, and searches each piece.
func linksOfPieces(f links.Finder, text, delimiters string) (found []links.Link) {
	for start := 0; start < len(text); {
		end := len(text)
		if next := strings.IndexAny(text[start+1:], delimiters); next >= 0 {
			end = start + 1 + next
		}
		for link := range f.All(text[start:end]) {
			found = append(found, links.Link{Start: start + link.Start, End: start + link.End, URL: link.URL})
		}
		start = end
	}
	return found
}

func checkText(t *testing.T, text string) {
	t.Helper()
	for _, f := range []links.Finder{{}, {BareHosts: true}, {Emails: true}, everything} {
		found := slices.Collect(f.All(text))
		end := 0
		for _, link := range found {
			if link.Start < end || link.End <= link.Start || !strings.HasSuffix(link.URL, text[link.Start:link.End]) {
				t.Fatalf("%+v: %q has the links %v", f, text, found)
			}
			end = link.End
		}
		if got := f.Replace(text, func(link links.Link) string { return text[link.Start:link.End] }); got != text {
			t.Fatalf("%+v: replacing each link of %q by itself gives %q", f, text, got)
		}
		for _, delimiters := range []string{"\n", "\r\n \t<>"} {
			if inPieces := linksOfPieces(f, text, delimiters); !slices.Equal(inPieces, found) {
				t.Fatalf("%+v: %q has the links %v, but cut at %q it has %v", f, text, found, delimiters, inPieces)
			}
		}
	}
	if all, zero := slices.Collect(links.All(text)), slices.Collect(links.Finder{}.All(text)); !slices.Equal(all, zero) {
		t.Fatalf("%q: All gives %v, and the zero Finder %v", text, all, zero)
	}
}

func TestGeneratedText(t *testing.T) {
	r := corpus.NewRandom(2)
	for range corpus.Size(5000) {
		checkText(t, r.Repeat(30, func() string { return fragmentOfText(r) }))
	}
}

// A search that took quadratic time would not finish these within the test's time limit.
func TestRepetitiveText(t *testing.T) {
	const size = 1 << 17
	for _, unit := range []string{"a://", "http://", "http://a@", "(", "@", "a.", "a@", "a.io+", "'a.io/x://y'", ",a", "-", "1;", "a://.,"} {
		text := strings.Repeat(unit, size/len(unit))
		for _, text := range []string{text, "http://" + text, "http://a/" + text} {
			if got := everything.Replace(text, func(link links.Link) string { return text[link.Start:link.End] }); got != text {
				t.Errorf("many of %q changed", unit)
			}
		}
	}
}

func FuzzAll(f *testing.F) {
	for _, marked := range sharedCases(f) {
		f.Add(unmark.Replace(marked))
	}
	f.Fuzz(checkText)
}
