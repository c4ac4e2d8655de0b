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

func TestTheTablesFit(t *testing.T) {
	for _, s := range []*search{&textSearch, &urlSearch} {
		if len(s.groups) > 64 || s.groups[len(s.groups)-1][0].notation >= maxNotations {
			t.Errorf("a search has %d groups of signs, or too many notations", len(s.groups))
		}
	}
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

// plainRun tries each sign at each offset.
func (s *search) plainRun(l *line) {
	signs := slices.Concat(s.groups...)
	for at := range len(l.text) {
		for _, sign := range signs {
			if start := at - sign.trigger; start >= l.next[sign.notation] && strings.HasPrefix(l.text[start:], sign.text) {
				l.next[sign.notation] = sign.read(l, start)
			}
		}
	}
}

func TestFastRunMatchesPlainRun(t *testing.T) {
	r, all := corpus.NewRandom(10), samples(t)
	for range corpus.Size(3000) {
		for _, s := range []*search{&textSearch, &urlSearch} {
			signs := slices.Concat(s.groups...)
			text := r.Mutate(r.Pick(all...), 3, func() string {
				return r.Pick(r.Oddity(), signs[r.IntN(len(signs))].text+r.Pick("", strings.Repeat("a1", 20)))
			})
			var fast, plain line
			fast.reset(text)
			plain.reset(text)
			s.fastRun(&fast, 0, len(text))
			s.plainRun(&plain)
			if !slices.Equal(fast.found, plain.found) {
				t.Fatalf("%q has the secrets %v, want %v", text, fast.found, plain.found)
			}
		}
	}
}
