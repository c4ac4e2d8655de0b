package secret

import (
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/urlparse/urlparse/internal/testkit/corpus"
)

var (
	unmark       = strings.NewReplacer("⸠", "", "⸡", "")
	markedSecret = regexp.MustCompile("⸠[^⸡]*⸡")
)

func plainText(text string) string { return Text(text, nil, false) }

func TestExamples(t *testing.T) {
	check := func(notations []*notation, hide func(string) string) {
		for _, n := range notations {
			for _, marked := range n.examples {
				text, want := unmark.Replace(marked), markedSecret.ReplaceAllString(marked, Mask)
				if got := hide(text); got != want || hide(got) != got {
					t.Errorf("\n  in %s\n got %s\nwant %s\nthen %s", text, got, want, hide(got))
				}
			}
		}
	}
	check(textNotations, plainText)
	check(urlNotations, Redact)
}

func TestExamplesAfterAMargin(t *testing.T) {
	for _, margin := range []string{"2026-01-02T10:00:00.1Z ", "web-1  | ", "db | 2026-01-02T10:00:00+01:00 ", "[10:00:00] web-1 | ", "2026/01/02 10:00:00 "} {
		for _, n := range textNotations {
			for _, marked := range n.examples {
				marked = margin + strings.ReplaceAll(marked, "\n", "\n"+margin)
				if got, want := plainText(unmark.Replace(marked)), markedSecret.ReplaceAllString(marked, Mask); got != want {
					t.Errorf("\n got %s\nwant %s", got, want)
				}
			}
		}
	}
}

func TestEachSecretsWordHasAStem(t *testing.T) {
	var walk func(at uint16, word string)
	walk = func(at uint16, word string) {
		for _, separator := range []string{"_", " "} {
			name := strings.ReplaceAll(word, "{", separator)
			if l := (line{enclosure: enclosure{text: name + ":"}}); secretWords[at].kind >= cookieList && textSearch.scout.fastFind(&l, 0) == len(l.text) {
				t.Errorf("the scout misses %s", name)
			}
		}
		for symbol, next := range secretWords[at].next {
			if next != 0 {
				walk(next, string(rune('a'+symbol))+word)
			}
		}
	}
	walk(0, "")
}

// samples returns the notations' examples and the cases of package redact, without their marks.
func samples(tb testing.TB) (all []string) {
	for _, name := range []string{"secrets.txt", "more.txt"} {
		file, err := os.ReadFile("../../redact/testdata/" + name)
		if err != nil {
			tb.Fatal(err)
		}
		all = append(all, strings.Split(unmark.Replace(string(file)), "\n")...)
	}
	for _, n := range slices.Concat(textNotations, urlNotations) {
		for _, marked := range n.examples {
			all = append(all, unmark.Replace(marked))
		}
	}
	return all
}

// checkSkip compares the scouts with reading every URL and line.
func checkSkip(t *testing.T, text string) {
	t.Helper()
	var l line
	l.reset(text)
	urlSearch.run(&l, 0, len(text))
	if got, want := new(line).readURL(text), merge(l.found); !slices.Equal(got, want) {
		t.Fatalf("as a URL, %q has the secrets %v, want %v", text, got, want)
	}
	for _, names := range [][]string{nil, {"b", "x*"}} {
		s := NewStream(names, false, nil)
		var want strings.Builder
		for rest := text; rest != ""; {
			end := lineEnds.Index(rest)
			next := min(end+1, len(rest))
			s.line.lookAhead(rest[:end], rest[end:], true)
			want.WriteString(s.redactLine(rest[:end]))
			want.WriteString(rest[end:next])
			rest = rest[next:]
		}
		if got := Text(text, names, false); got != want.String() {
			t.Fatalf("with the names %q, %q gives %q, want %q", names, text, got, &want)
		}
	}
}

func TestFastSkipMatchesReadingEveryLine(t *testing.T) {
	r, all := corpus.NewRandom(11), samples(t)
	piece := func() string {
		return r.Pick(r.Oddity(), `\n`, `\u003d`, "&#61;", "%3D", "sig=", "key=", "name=", "=", "\n", " ", `"`, ":", "@", "://", " -")
	}
	for range corpus.Size(20_000) {
		// A whole sample would mostly be read for some other reason than the one that a mutation adds.
		text := r.Pick(all...)
		text = text[r.IntN(2)*r.IntN(len(text)+1):]
		checkSkip(t, r.Pick("", "a first line\n")+r.Mutate(text[:min(len(text), r.IntN(80))], 2, piece)+"\n")
	}
	const ordinary = `10:00:01 - code=200 user=ann@example.com [a] {"url":"https://example.com/a?b=%2F&c#d"}` + "\n"
	if got := new(line).fastSkip(ordinary + ordinary + "/?pw=a\n" + ordinary); got != 2*len(ordinary) {
		t.Errorf("%d bytes are skipped", got)
	}
}

func FuzzSkip(f *testing.F) {
	for _, text := range samples(f) {
		f.Add(text)
	}
	f.Fuzz(checkSkip)
}
