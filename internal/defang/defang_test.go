package defang

import (
	"strings"
	"testing"
)

func TestRefang(t *testing.T) {
	for _, c := range []struct {
		url, want  string
		isDefanged bool
	}{
		{"hxxps://a[.]example/b", "https://a.example/b", true},
		{"hXXp[:]//192.0.2(.)7[:]80/", "http://192.0.2.7:80/", true},
		{"https[://]a[DOT]b(dot)c{.}d", "https://a.b.c.d", true},
		{"HXXPS://a/", "https://a/", true},
		{"a[.]example/b", "a.example/b", true},
		{"https://a/b[.]exe", "https://a/b.exe", false},
		{"https://[::1]/?a[]=(b)", "https://[::1]/?a[]=(b)", false},
		{"hxxp.example/", "hxxp.example/", false},
		{"", "", false},
	} {
		if got := Refang(c.url); got != c.want || IsDefanged(c.url) != c.isDefanged {
			t.Errorf("%s: got %s, %t", c.url, got, IsDefanged(c.url))
		}
	}
}

func TestIndexSeparator(t *testing.T) {
	for _, separator := range []string{"://", "[:]//", "[://]"} {
		for size := 4085; size < 4100; size++ {
			text := strings.Repeat("a", size) + separator + "b://c[:]//"
			if got, want := IndexSeparator(text), strings.IndexByte(text, ':'); got != want {
				t.Errorf("%s after %d bytes: got %d", separator, size, got)
			}
		}
	}
}
