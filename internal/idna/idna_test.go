package idna

import (
	"strings"
	"testing"

	"github.com/urlparse/urlparse/internal/testkit/corpus"
)

// checkTwins reports whether the fast path took the name.
func checkTwins(t *testing.T, name string) bool {
	t.Helper()
	fast, size := FastAppend(make([]byte, 0, 8), name)
	if size == 0 || !strings.ContainsFunc(name[:size], func(r rune) bool { return r > 0x7F }) {
		return false
	}
	if plain, ok := plainToASCII(name[:size]); !ok || plain != string(fast) {
		t.Fatalf("%+q: the fast path gives %q, and the plain one %q, %v", name[:size], fast, plain, ok)
	}
	return true
}

func TestEveryCharacterBesideOthers(t *testing.T) {
	for r := range rune(len(blockOf) * blockSize) {
		for _, around := range []string{"*", "a*", "*1.-", "א*", "가*ا.b", "가*"} {
			checkTwins(t, strings.ReplaceAll(around, "*", string(r)))
		}
	}
}

func TestGeneratedNames(t *testing.T) {
	r, taken, n := corpus.NewRandom(1), 0, corpus.Size(50_000)
	for range n {
		script := r.IntN(0xD700) >> r.IntN(6)
		name := r.Repeat(1+r.IntN(70), func() string {
			if r.OneIn(4) {
				return r.Pick(".", ".", "a", "Z", "1", "-", "_", "xn--", "ß", "ς", "א", "ب", "۱", "١", "\u0301", "\u200c", r.Rune())
			}
			return string(rune(script + r.IntN(20)))
		})
		if checkTwins(t, name) {
			taken++
		}
	}
	if taken < n/10 {
		t.Errorf("the fast path takes only %d of %d", taken, n)
	}
}

func TestUsualNamesAreFast(t *testing.T) {
	for _, label := range []string{"Bücher", "пример", "例え", "παράδειγμα", "مثال", "דוגמה-1", "실례", strings.Repeat("\uD7A3é", 31), strings.Repeat("a", 2000) + ".é"} {
		if !checkTwins(t, "www."+label+".example") {
			t.Errorf("the fast path leaves %q", label)
		}
	}
}

func FuzzToASCII(f *testing.F) {
	f.Add("www.Bücher.例え")
	f.Add("a1.مثال-2.דוגמה")
	f.Fuzz(func(t *testing.T, name string) { checkTwins(t, name) })
}
