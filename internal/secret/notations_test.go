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
	for _, s := range []*search{&textSearch, &urlSearch, &scout} {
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

// checkSkip compares Text with reading every line.
func checkSkip(t *testing.T, text string) {
	t.Helper()
	for _, names := range [][]string{nil, {"b", "x*"}} {
		s := NewStream(names, false, nil)
		var want strings.Builder
		for rest := text; rest != ""; {
			end := lineEnds.Index(rest)
			next := min(end+1, len(rest))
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

func TestFastIsOrdinaryMatchesMeaningOf(t *testing.T) {
	r, ruledOut := corpus.NewRandom(8), 0
	for range corpus.Size(50_000) {
		name := "a long start" + r.Mutate(r.Pick("?db_password", "&pw", " x-sig", " apikey", "&jwt", " sessid", " to%6ben", " token_a", " tokenA", " pass", " level"), 2, r.Oddity)
		if len(name) >= 9 && fastIsOrdinary(name[len(name)-9:]) {
			if text, _ := cutQuote(name); new(rules).meaningOf(text).kind != ordinary {
				t.Fatalf("%q is ruled out", name)
			}
			ruledOut++
		}
	}
	if ruledOut == 0 {
		t.Error("the fast path was never taken")
	}
}
