package scan

import (
	"math/rand/v2"
	"strings"
	"testing"
)

func TestSieveFindsEveryPatternAsPortableCodeDoes(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 2))
	patterns := []Pattern{{Text: "@"}, {Text: "://"}, {Text: "\x1b"}, {Text: "pw", IsAnyCase: true}, {Text: "token", IsAnyCase: true}}
	for range 60 {
		patterns = append(patterns, Pattern{Text: string([]byte{byte('a' + r.IntN(26)), byte('!' + r.IntN(90)), 'e', byte('0' + r.IntN(70))})})
	}
	s := NewSieve(patterns)
	for size := range Reach + 2*Window {
		var b strings.Builder
		for b.Len() < size {
			b.WriteString([]string{patterns[r.IntN(len(patterns))].Text, "pW", "TOKEN", "é", "and so on", "\x00"}[r.IntN(6)])
		}
		text := b.String()[:size]
		got, want := Marks{1, 1, 1, 1, 1, 1, 1, 1}, Marks{}
		s.Find(&got, text)
		if s.findPortable(&want, text); got != want {
			t.Fatalf("%q gives %x, and in portable code %x", text, got, want)
		}
		for at := range min(size, Reach) {
			for _, p := range patterns {
				start := text[at:min(at+len(p.Text), size)]
				if (start == p.Text || p.IsAnyCase && strings.ToLower(start) == p.Text) && got[at/Window]>>(at%Window)&1 == 0 {
					t.Fatalf("%q is missed at %d of %q", p.Text, at, text)
				}
			}
		}
	}
	var marks Marks
	if s.Find(&marks, "NOTHING HERE"); marks != (Marks{}) {
		t.Errorf("other text has the marks %x", marks)
	}
}
