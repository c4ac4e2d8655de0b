package urlparse_test

import (
	"errors"
	"strings"
	"testing"

	. "github.com/urlparse/urlparse"
	"github.com/urlparse/urlparse/internal/testkit/corpus"
)

func TestAllocations(t *testing.T) {
	const url, query = "https://ann:pw@example.com:8080/a/b;c?d=e#f", "a=1&b=x+y&c=%C3%A9&d=%E9"
	raw, long := []byte(url), strings.Repeat("a b/é ", 1000)
	buffer, pairs := make([]byte, 0, 4*len(long)), make(Pairs, 0, 4)
	short, many := PairsOf("a", "b c", "d", "é"), PairsOf("a", long, "b", long)
	split, _ := Split(url)
	flood := strings.Repeat("a=b&", 5000)
	var text string
	for _, c := range []struct {
		name string
		want float64
		call func()
	}{
		{"Split", 0, func() { split, _ = Split(url) }},
		{"Split of a relative URL", 0, func() { _, _ = Split("../a?b") }},
		{"Split with brackets", 0, func() { _, _ = Split(" https://[::1%eth0]/é") }},
		{"Parser.Parse", 0, func() { _, _ = Parser{MissingAsNone: true}.Parse(url) }},
		{"SplitBytes", 0, func() { _, _ = SplitBytes(raw) }},
		{"Defrag", 0, func() { _, _ = Defrag(url) }},
		{"Hostname and Port", 0, func() { text = split.Hostname(); _, _, _ = split.Port() }},
		{"String", 1, func() { text = split.String() }},
		{"AppendTo", 0, func() { split.AppendTo(buffer) }},
		{"Join", 1, func() { text, _ = Join(url, "../x") }},
		{"Join by the plain path", 1, func() { text, _ = Join(url, "x/../../..//y") }},
		{"Join of an absolute URL", 0, func() { text, _ = Join(url, "https://example.org/") }},
		{"AppendJoin", 0, func() { _, _ = Parser{}.AppendJoin(buffer, url, "x/../../..//y") }},
		{"Quote, unchanged", 0, func() { text = Quote("a/b:c", ":/") }},
		{"QuotePlus, unchanged", 0, func() { text = QuotePlus("0123456789-0123456789", "") }},
		{"QuotePlus", 1, func() { text = QuotePlus(long, "/") }},
		{"QuoteFromBytes", 1, func() { text = QuoteFromBytes(raw, "") }},
		{"AppendQuote", 0, func() { AppendQuote(buffer, raw, "@"); AppendQuotePlus(buffer, long, "") }},
		{"UnquotePlus, unchanged", 0, func() { text = UnquotePlus("100% sure") }},
		{"UnquotePlus", 1, func() { text = UnquotePlus(query) }},
		{"AppendUnquote on the stack", 0, func() { AppendUnquote(make([]byte, 0, 64), query); AppendUnquotePlus(buffer, raw) }},
		{"ParseQSL", 2, func() { pairs = ParseQSL(query) }},
		{"ParseQSL, nothing to decode", 1, func() { _ = ParseQSL(flood) }},
		{"ParseQSL, only separators", 0, func() { _ = ParseQSL("&&&&") }},
		{"AppendQSL", 0, func() { _, _ = QueryParser{}.AppendQSL(pairs[:0], "a=1&b=2") }},
		{"MaxNumFields", 0, func() {
			if _, err := (QueryParser{MaxNumFields: 10}).ParseQSL(flood); !errors.Is(err, ErrTooManyFields) {
				t.Error(err)
			}
		}},
		{"Redact, no secret", 0, func() { text = Redact("https://example.com:8080/@ann?" + query) }},
		{"Redact", 1, func() { text = Redact(url) }},
		{"URLEncode", 1, func() { text = URLEncode(short) }},
		{"AppendURLEncode", 0, func() { AppendURLEncode(buffer, short) }},
		{"URLEncode, long", 1, func() { text = URLEncode(many) }},
	} {
		if got := testing.AllocsPerRun(10, c.call); got > c.want && (!strings.HasPrefix(c.name, "Redact") || !corpus.HasRaceDetector()) {
			t.Errorf("%s allocates %v times, want %v", c.name, got, c.want)
		}
	}
	_ = text
}

// Go converts a few bytes to a string on the stack if it sees no part of that outlive the call, and it cannot see into assembly.
func TestResultsOutliveTheCallersStack(t *testing.T) {
	var kept []string
	for name, keep := range map[string]func(text []byte){
		"Split":        func(text []byte) { r, _ := Split(string(text)); kept = append(kept, r.Fragment) },
		"Parser.Split": func(text []byte) { r, _ := Parser{}.Split(string(text)); kept = append(kept, r.Fragment) },
		"ParseQSL":     func(text []byte) { kept = append(kept, ParseQSL(string(text))[0].Value) },
		"RawQuery.All": func(text []byte) {
			for _, value := range RawQuery(text).All() {
				kept = append(kept, value)
			}
		},
	} {
		kept = nil
		keep([]byte("https://example.com/?a=one#one"))
		keep([]byte("https://example.com/?a=two#two"))
		if !strings.HasSuffix(kept[0], "one") || !strings.HasSuffix(kept[1], "two") {
			t.Errorf("%s gave %q", name, kept)
		}
	}
}
