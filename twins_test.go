package urlparse

import (
	"fmt"
	"reflect"
	"slices"
	"testing"

	"github.com/urlparse/urlparse/internal/percent"
	"github.com/urlparse/urlparse/internal/scan"
	"github.com/urlparse/urlparse/internal/testkit/corpus"
)

// checkTwins compares each fast path with its plain twin.
func checkTwins(t *testing.T, a, b string) {
	t.Helper()
	same := func(name string, fast any, fastErr error, plain any, plainErr error) {
		t.Helper()
		if fast != plain || fmt.Sprint(fastErr) != fmt.Sprint(plainErr) {
			t.Fatalf("%s of %q, %q:\n fast %#v, %v\nplain %#v, %v", name, a, b, fast, fastErr, plain, plainErr)
		}
	}
	for _, p := range []Parser{{MissingAsNone: true}, {NoFragments: true, DefaultScheme: b}} {
		fast, fastErr := p.Split(a)
		plain, plainErr := p.plainSplit(a)
		same("Parser.Split", fast, fastErr, plain, plainErr)
	}
	split, splitErr := Split(a)
	plainParts, plainErr := Parser{}.plainSplit(a)
	same("Split", split, splitErr, plainParts, plainErr)
	same("Hostname", netloc(a).hostname(), nil, netloc(a).loweredHost(lowerText), nil)

	joined, joinErr := Join(a, b)
	plainJoined, plainErr := Parser{}.plainJoin(a, b)
	same("Join", joined, joinErr, plainJoined, plainErr)

	utf8, _ := Codec{}.forUnquoting()
	for _, d := range []*percent.Decoder{percent.Plain, percent.Form} {
		plain, err := utf8.plainUnquote(a, 0, d)
		same("unquote", unquote(a, d), nil, plain, err)
		same("appendMended", string(appendMended(nil, a, d)), nil, plain, err)
	}

	p := QueryParser{Separator: "&", KeepBlankValues: len(b)%2 == 0}
	pairs, err := p.plainAppendQSL(nil, a, utf8)
	same("ParseQSL", slices.Equal(p.fastAppendQSL(nil, a), pairs), nil, true, err)
	var fields Fields
	for _, pair := range pairs {
		fields.Add(pair.Name, pair.Value)
	}
	same("ParseQS", reflect.DeepEqual(pairs.fields(), fields), nil, true, nil)
	pairs.Add(a, b)
	encoded, encodeErr := QueryEncoder{Safe: b}.Encode(pairs)
	plainEncoded, plainErr := QueryEncoder{Safe: b}.plainEncode(pairs)
	same("Encode", encoded, encodeErr, plainEncoded, plainErr)
	plainEncoded, plainErr = QueryEncoder{}.plainEncode(pairs)
	for _, room := range []int{0, len(plainEncoded), 2 * len(plainEncoded), 3*len(plainEncoded) + 64} {
		dst := append(make([]byte, 0, 1+room), '?')
		got := AppendURLEncode(dst, pairs)
		same("AppendURLEncode", string(got), nil, "?"+plainEncoded, plainErr)
		same("AppendURLEncode in place", room == 0 || &got[0] == &dst[0], nil, true, nil)
	}
}

func TestFastPathsMatchPlainOnes(t *testing.T) {
	r := corpus.NewRandom(2)
	for range corpus.Size(10000) {
		checkTwins(t, r.URL(), r.URL())
		checkTwins(t, "https://example.com/"+r.Path(), r.Path()+r.Pick("", "?q", "#f"))
		checkTwins(t, r.Repeat(r.IntN(4)*r.IntN(20), r.Escaped), r.Pick("", "/", "\xa9"))
	}
}

func TestSplitResultStartsWithScanParts(t *testing.T) {
	for want := range reflect.TypeFor[scan.Parts]().Fields() {
		got, _ := reflect.TypeFor[SplitResult]().FieldByName(want.Name)
		if got.Type != want.Type || got.Offset != want.Offset {
			t.Errorf("%s is a %v at offset %d, and scan.WebURL writes a %v at %d", want.Name, got.Type, got.Offset, want.Type, want.Offset)
		}
	}
}

func FuzzFastPaths(f *testing.F) {
	f.Add("https://u:p@example.com:80/a/b/c;d?e=f+g&h=%C3%A9%E2%82#i", "../x/./y?z")
	f.Add("http://[::1]/a\t//b", "//example.org")
	f.Fuzz(checkTwins)
}
