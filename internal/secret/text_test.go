package secret

import (
	"os"
	"strings"
	"testing"

	"github.com/urlparse/urlparse/internal/testkit/corpus"
)

// markedLines returns the cases of package redact, without their marks.
func markedLines(tb testing.TB) (lines []string) {
	for _, name := range []string{"secrets.txt", "more.txt"} {
		file, err := os.ReadFile("../../redact/testdata/" + name)
		if err != nil {
			tb.Fatal(err)
		}
		lines = append(lines, strings.Split(strings.NewReplacer("⸠", "", "⸡", "").Replace(string(file)), "\n")...)
	}
	return lines
}

// checkSuspects compares Text with reading every line in full.
func checkSuspects(t *testing.T, text string) {
	t.Helper()
	for _, names := range [][]string{nil, {"b", "x*"}} {
		r := reading{within: passwordsAndTokens, names: names}
		var want strings.Builder
		for rest := text; rest != ""; {
			end := lineEnds.Index(rest)
			next := min(end+1, len(rest))
			want.WriteString(r.plainRedactLine(rest[:end]) + rest[end:next])
			rest = rest[next:]
		}
		if got := Text(text, names); got != want.String() {
			t.Fatalf("with the names %q, %q gives %q, want %q", names, text, got, &want)
		}
	}
}

func TestFastSuspectsMatchesPlain(t *testing.T) {
	r, lines := corpus.NewRandom(10), markedLines(t)
	piece := func() string {
		return r.Pick(r.Oddity(), `\n`, `\u0026`, `\u003d`, `\/`, "&#61;", "&amp;", "%3D", "sig=", "key=", "=", "\n", " ", `"`, ":", "@", "://")
	}
	for range corpus.Size(20_000) {
		// A whole line would mostly be suspect for some other reason than the one that a mutation adds.
		line := r.Pick(lines...)
		line = line[r.IntN(len(line)+1):]
		checkSuspects(t, r.Mutate(line[:min(len(line), r.IntN(80))], 2, piece))
	}
	const ordinary = `{"time":"10:00:01","msg":"code=200 user=ann@example.com \"b\"","url":"https://example.com:8443/a?b=%2F\u0026c#d"}`
	suspects := reading{within: passwordsAndTokens}.fastSuspects(ordinary + "\n/?pw=a\n" + ordinary)
	line, _ := suspects.next()
	if _, more := suspects.next(); more || line != (span{len(ordinary) + 1, len(ordinary) + len("\n/?pw=a")}) {
		t.Errorf("the first suspect is %v, and that there are more is %v", line, more)
	}
}

func FuzzSuspects(f *testing.F) {
	for _, line := range markedLines(f) {
		f.Add(line)
	}
	f.Fuzz(checkSuspects)
}

func TestPieceEnd(t *testing.T) {
	for start, want := range map[string]int{"": MaxPiece, " ": MaxPiece, "ab cd\tef": 5, `a b"c`: 4, `a b'c`: 4, `ab c=\"d`: 2, `ab c="d`: 2} {
		if got := PieceEnd(start + strings.Repeat("-", MaxPiece+1-len(start))); got != want {
			t.Errorf("a line that starts with %q is cut at %d, want %d", start, got, want)
		}
	}
	if got := PieceEnd(strings.Repeat(" ", MaxPiece+1)); got != MaxPiece {
		t.Errorf("blanks are cut at %d", got)
	}
}
