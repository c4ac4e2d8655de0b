package links_test

import (
	"strings"
	"testing"

	"github.com/urlparse/urlparse/internal/testkit/corpus"
	"github.com/urlparse/urlparse/links"
)

// The standard leaves a link with a user name unlinked. We find the whole line.
var detectionDepartures = []string{
	"http://john.smith@example.com",
	"http://john.smith@example.com/foo/bar",
	"http://john..smith@example.com",
	"http://john..smith@example.com/foo/bar",
}

// These sources do not escape a "/", "#", "&" or "=" that their results take for data. We take it for a delimiter.
var formattingDepartures = map[string]string{
	"https://example.com/%CE%B1#%CE%B2?%CE%B3=%CE%B4#%CE%B5":                         "https://example.com/α#β?γ=δ#ε",
	"https://example.com/%CE%B1/%CE%B2/%CE%B3":                                       "https://example.com/α/β/γ",
	"https://example.com?%CE%B1&=%CE%B2&%CE%B3=&%CE%B4":                              "https://example.com?α&=β&γ=&δ",
	"https://example.com?%CE%B1=%CE%B2=%CE%B3=%CE%B4":                                "https://example.com?α=β=γ=δ",
	"https://example.com/%CE%B1/b/%3F#c?%CE%B1%CE%B2=%CE%B3&%CE%B6=#%CE%9E&k=v#frag": "https://example.com/α/b/%3F#c?αβ=γ&ζ=#Ξ&k=v#frag",
}

func TestUnicodeDetection(t *testing.T) {
	lines := caseLines(corpus.Read(t, "uts58/LinkDetectionTest.txt"))
	departures := 0
	for _, want := range lines {
		for _, departure := range detectionDepartures {
			if want == departure {
				want = "⸠" + want + "⸡"
				departures++
			}
		}
		expectLinks(t, everything, want)
	}
	if len(lines) < 340 || departures != len(detectionDepartures) {
		t.Errorf("%d lines hold %d of the %d departures", len(lines), departures, len(detectionDepartures))
	}
}

func TestUnicodeFormatting(t *testing.T) {
	lines := caseLines(corpus.Read(t, "uts58/LinkFormattingTest.txt"))
	departures := 0
	for i := 0; i < len(lines); i += 2 {
		source, want := lines[i], lines[i+1]
		if ours, departs := formattingDepartures[source]; departs && ours != want {
			// The standard's result is still one that we leave as it is.
			expectReadable(t, want, want)
			want = ours
			departures++
		}
		expectReadable(t, source, want)
	}
	if len(lines) < 100 || departures != len(formattingDepartures) {
		t.Errorf("%d lines hold %d of the %d departures", len(lines), departures, len(formattingDepartures))
	}
}

// caseLines returns the lines that are neither blank nor comments.
func caseLines(file []byte) (lines []string) {
	for line := range strings.Lines(string(file)) {
		if strings.TrimSpace(line) != "" && line[0] != '#' {
			lines = append(lines, strings.TrimRight(line, "\r\n"))
		}
	}
	return lines
}

func expectReadable(t *testing.T, url, want string) {
	t.Helper()
	if got := links.Readable(url); got != want {
		t.Errorf("Readable(%q) = %q, want %q", url, got, want)
	}
}
