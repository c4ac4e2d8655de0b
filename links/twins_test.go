package links

import (
	"net/netip"
	"testing"

	"github.com/urlparse/urlparse/internal/testkit/corpus"
)

func TestFastTailEndMatchesPlain(t *testing.T) {
	r := corpus.NewRandom(3)
	cases, taken := corpus.Size(20_000), 0
	for range cases {
		text := r.Repeat(12, func() string {
			return r.Pick("a", "/b", "?", ".", "!", ",", ";", "c://", "(", ")", "*", r.Oddity(), r.Oddity())
		})
		quote := "\x00\x00\"'*|"[r.IntN(6)]
		if end, ok := fastTailEnd(text, 0, quote); ok {
			taken++
			if want := plainTailEnd(text, 0, quote); end != want {
				t.Fatalf("%q after %q ends at %d, want %d", text, quote, end, want)
			}
		}
	}
	if taken == 0 || taken == cases {
		t.Error("one of the paths was never taken")
	}
}

func TestIsIPv6MatchesNetip(t *testing.T) {
	r := corpus.NewRandom(4)
	valid := 0
	for range corpus.Size(20_000) {
		address := r.Repeat(8, func() string {
			return r.Pick("1:", "1:", "1:", "1:", "abcd:", "0:", ":", "::", "12345:", "g:", "1.2.3.4:")
		}) +
			r.Pick("", "1", "1", "1.2.3.4", "1.2.3.256", "1.2..4", "1.2.3.", "1.2.3")
		ip, err := netip.ParseAddr(address)
		want := err == nil && ip.Is6()
		if isIPv6(address) != want {
			t.Fatalf("isIPv6(%q) is not %v", address, want)
		}
		if want {
			valid++
		}
	}
	if valid == 0 {
		t.Error("no address was valid")
	}
}
