package scan

import (
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"
)

func indexPlain(s string, member func(byte) bool) int {
	for i := range len(s) {
		if member(s[i]) {
			return i
		}
	}
	return len(s)
}

func oneOf(chars string) func(byte) bool {
	return func(b byte) bool { return strings.IndexByte(chars, b) >= 0 }
}

// checkClass compares the vector, portable and plain answers for the class of chars or of all else.
func checkClass(t *testing.T, s, chars string, negate bool) {
	t.Helper()
	member := func(b byte) bool { return (b < 0x80 && oneOf(chars)(b)) != negate }
	var wantMask uint64
	wantCount, wantLast := 0, -1
	var wantOffsets []int32
	for i := range len(s) {
		if member(s[i]) {
			wantMask |= 1 << i
			wantCount, wantLast = wantCount+1, i
			wantOffsets = append(wantOffsets, int32(i))
		}
	}
	c := NewClass(member)
	if got, portable := c.Mask(s), maskPortable(c, s); got != wantMask || portable != wantMask {
		t.Fatalf("Mask(%q) of %q, %v = %b, portable %b, want %b", s, chars, negate, got, portable, wantMask)
	}
	if got, portable, want := c.Index(s), c.indexPortable(s), indexPlain(s, member); got != want || portable != want {
		t.Fatalf("Index(%q) of %q, %v = %d, portable %d, want %d", s, chars, negate, got, portable, want)
	}
	if got := c.LastIndex(s); got != wantLast {
		t.Fatalf("LastIndex(%q) of %q, %v = %d, want %d", s, chars, negate, got, wantLast)
	}
	if got := c.Offsets(nil, s); !slices.Equal(got, wantOffsets) {
		t.Fatalf("Offsets(%q) of %q, %v = %d, want %d", s, chars, negate, got, wantOffsets)
	}
	copied := make([]byte, len(s))
	if want := wantCount > 0; c.OccursIn(s) != want || c.OccursInShort(s) != want || c.CopyShort(copied, s) != want || string(copied) != s {
		t.Fatalf("In, OccursInShort or CopyShort(%q) of %q, %v is not %v, or the copy is %q", s, chars, negate, want, copied)
	}
	if got, portable := c.Count(s), c.countPortable(s); got != wantCount || portable != wantCount {
		t.Fatalf("Count(%q) of %q, %v = %d, portable %d, want %d", s, chars, negate, got, portable, wantCount)
	}
}

func checkPairs(t *testing.T, s string, keepsBlanks bool) {
	t.Helper()
	var want []Pair
	var wantEscaped uint32
	wantRest := s
	for wantRest != "" && len(want) < mostPairs {
		var field string
		field, wantRest, _ = strings.Cut(wantRest, "&")
		if name, value, _ := strings.Cut(field, "="); value != "" || keepsBlanks && field != "" {
			if strings.ContainsAny(field, "%+") {
				wantEscaped |= 1 << len(want)
			}
			want = append(want, Pair{name, value})
		}
	}
	var room PairBuffer
	if got, escaped, rest := Pairs(s, keepsBlanks, &room); !slices.Equal(got, want) || escaped != wantEscaped || rest != wantRest {
		t.Fatalf("Pairs(%q, %v) = %q, %b, %q, want %q, %b, %q", s, keepsBlanks, slices.Clone(got), escaped, rest, want, wantEscaped, wantRest)
	}
	if count, _, escaped := pairsPortable(s, keepsBlanks, &room); !slices.Equal(room[:count], want) || escaped != wantEscaped {
		t.Fatalf("pairsPortable(%q, %v) = %q, %b, want %q, %b", s, keepsBlanks, slices.Clone(room[:count]), escaped, want, wantEscaped)
	}
}

var webURLPattern = regexp.MustCompile(`^(https?)://([^/?#\[\]\t\n\r[:^ascii:]]*)(/[^?#\t\n\r]*)?(?:\?([^#\t\n\r]*))?(?:#([^\t\n\r]*))?$`)

func checkFinders(t *testing.T, s string) {
	t.Helper()
	prefix := len(s) - len(strings.TrimLeft(s, "ahps:/t"))
	for _, from := range []int{0, min(prefix, 8), prefix} {
		want := [3]int{
			from + indexPlain(s[from:], func(b byte) bool { return b > 0x7F || oneOf("#\t\n\r?/[]")(b) }),
			from + indexPlain(s[from:], oneOf("#\t\n\r?")),
			from + indexPlain(s[from:], oneOf("#\t\n\r")),
		}
		var got, portable [3]int
		got[0], got[1], got[2] = URL(s, from)
		portable[0], portable[1], portable[2] = urlPortable(s, from)
		if got != want || portable != want {
			t.Fatalf("URL(%q, %d) = %v, portable %v, want %v", s, from, got, portable, want)
		}
	}
	checkPairs(t, s, len(s)%2 == 0)
	var parts Parts
	if WebURL(s, &parts) {
		if want := webURLPattern.FindStringSubmatch(s); want == nil || parts != (Parts{want[1], want[2], want[3], want[4], want[5]}) {
			t.Fatalf("WebURL(%q) = %q, want %q", s, parts, want)
		}
	}
	if got, want := HasOddSegment(s), strings.Contains(s, "//") || strings.Contains(s, "/."); got != want {
		t.Fatalf("HasOddSegment(%q) = %v, want %v", s, got, want)
	}
}

func TestEveryByteAtEveryPlace(t *testing.T) {
	for _, size := range []int{1, 2, 3, 4, 7, 15, 16, 17, 33, 64, 65, 97} {
		for at := range size {
			for b := range 256 {
				s := []byte(strings.Repeat("x", size))
				s[at] = byte(b)
				checkFinders(t, string(s))
				if size >= 16 && size <= 65 && at >= len("http://") {
					checkFinders(t, "http://"+string(s[len("http://"):]))
				}
				if at%8 == 0 {
					checkClass(t, string(s), "\x00&\x7f", at%16 == 0)
				}
			}
		}
	}
}

// A processor may take another path for a load that is not aligned.
func TestEveryLengthAndAlignment(t *testing.T) {
	const url = "https://example.com/a?"
	for shift := range 16 {
		for size := range 200 {
			room := []byte(strings.Repeat("#", shift) + (url + strings.Repeat("x", size))[:size] + strings.Repeat("#", Window))
			for _, last := range "x#" {
				if size > 0 {
					room[shift+size-1] = byte(last)
				}
				s := string(room)[shift : shift+size]
				checkFinders(t, s)
				checkClass(t, s, "#", false)
				checkTextSearches(t, s)
			}
		}
	}
}

// WebURL may decline anything, so the comparisons would pass if it declined everything.
func TestWebURLTakesTheUsual(t *testing.T) {
	if !vectorized && !neon {
		t.Skip("the portable code declines all")
	}
	for _, start := range []string{"http://example.c", "https://example.com/", "https://example.com?", "https://example.com/a?b#"} {
		for size := range 40 {
			for _, end := range []string{"", "/" + strings.Repeat("a", 5*size), "?" + strings.Repeat("b! ", 2*size) + "#c"} {
				url := start + strings.Repeat("x", size) + end
				var parts Parts
				if !WebURL(url, &parts) {
					t.Fatalf("WebURL declines %q", url)
				}
				checkFinders(t, url)
			}
		}
	}
}

func TestSparseStrings(t *testing.T) {
	const rare = "#\t\n\r?///..[]\x00\x01 !\x80\xff\xa3\xbf&%&=+"
	random := rand.New(rand.NewPCG(1, 2))
	for range 20000 {
		s := []byte([]string{"https://", "http://x"}[random.IntN(2)] + strings.Repeat("x", 200))[:random.IntN(209)]
		for range min(len(s), random.IntN(5)) {
			s[random.IntN(len(s))] = rare[random.IntN(len(rare))]
		}
		checkFinders(t, string(s))
		checkClass(t, string(s), rare[random.IntN(len(rare)):], random.IntN(2) == 0)
	}
}

func TestCrowdedQueries(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	for range 10000 {
		s := make([]byte, random.IntN(300))
		alphabet := "&&==%+" + strings.Repeat("x", random.IntN(20))
		for i := range s {
			s[i] = alphabet[random.IntN(len(alphabet))]
		}
		checkFinders(t, string(s))
	}
}

func TestEqualFlagsNoNeighbour(t *testing.T) {
	if got, want := Equal(Word("+*+,\xab+\x00\xff"), '+'), uint64(0x0000_8000_0080_0080); got != want {
		t.Errorf("Equal = %#x, want %#x", got, want)
	}
}

func FuzzScan(f *testing.F) {
	f.Add("https://example.com/a/./b?c=d#e", "&=", false)
	f.Add(strings.Repeat("https://[é]/", 9)+"?\t", "abc", true)
	f.Fuzz(func(t *testing.T, s, chars string, negate bool) {
		checkFinders(t, s)
		checkClass(t, s, chars, negate)
	})
}
