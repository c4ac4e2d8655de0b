package json

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"

	"github.com/urlparse/urlparse/cmd/urlparse/internal/record"
	"github.com/urlparse/urlparse/internal/testkit/corpus"
)

func randomJSON(r corpus.Random, depth int) string {
	space := func() string { return r.Pick("", "", "", " ") }
	members := func(member func() string) string {
		return strings.TrimSuffix(r.Repeat(4, func() string { return space() + member() + space() + "," }), ",")
	}
	switch kind := r.IntN(6); {
	case depth == 0 || kind == 0 && depth < 4:
		return "{" + members(func() string {
			return r.Pick(`"a"`, `"b"`, `"c"`, `"a.b"`, `"a"`, `"b"`, r.Pick(`"\u0061"`, `""`)) + space() + ":" + space() + randomJSON(r, depth+1)
		}) + "}"
	case kind == 1 && depth < 4:
		return "[" + members(func() string { return randomJSON(r, depth+1) }) + "]"
	case kind == 2:
		return r.Pick("null", "true", "false", "0", "-1.50", "12", "1e9")
	}
	return `"` + r.Repeat(4, func() string {
		return r.Pick("http://example.com/", "é", `\"`, `\\`, `\/`, `\n`, `\u00E9`, `\ud83d\ude00`, "}", "x")
	}) + `"`
}

func checkFastFind(t *testing.T, text string) (taken int) {
	t.Helper()
	for _, name := range []string{"a", "a.b", "b.0"} {
		if fast, ok := fastFind(text, strings.Split(name, ".")); ok {
			var plain []record.Span
			err := walkLine(text, queryOne(name), func(found []record.Span, _ bool) { plain = slices.Clone(found) })
			// Of an object or an array, the walker gives only the first token.
			if err != nil || len(plain) != 1 || plain[0] != fast && (plain[0].Start != fast.Start || !strings.ContainsAny(plain[0].In(text)[:1], "{[")) || !json.Valid([]byte(text)) {
				t.Fatalf("%s in %s: fastFind gives %v, and the walker %v, %v", name, text, fast, plain, err)
			}
			taken++
		}
	}
	return taken
}

func TestFastFindEqualsPlainFind(t *testing.T) {
	r := corpus.NewRandom(4)
	taken := 0
	for range corpus.Size(20_000) {
		text := randomJSON(r, 0)
		at := r.IntN(len(text))
		taken += checkFastFind(t, text)
		checkFastFind(t, text[:at]+r.Pick(`"`, `\`, ",", "}", "]", "0", ".", "-", "\t", `\u12`, " ")+text[at+r.IntN(2):])
	}
	if taken < 3000 {
		t.Errorf("the fast path took only %d lines", taken)
	}
}

func FuzzFastFind(f *testing.F) {
	f.Add(`{"c":[1.5,null],"a":{"b":"x\u0041"}}`)
	f.Fuzz(func(t *testing.T, text string) {
		if text != "" {
			checkFastFind(t, text)
		}
	})
}
