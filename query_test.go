package urlparse_test

import (
	"errors"
	"fmt"
	"iter"
	"maps"
	"math"
	"net"
	"net/url"
	"strings"
	"testing"
	"time"

	. "github.com/urlparse/urlparse"
)

func TestEditingPairsAndFields(t *testing.T) {
	const query = "a=1&b=2&a=3"
	type editor interface {
		Set(name, value string)
		Add(name, value string)
		Del(name string)
	}
	for _, c := range []struct {
		edit          func(editor)
		pairs, fields string
	}{
		{func(e editor) { e.Set("a", "x") }, "a=x&b=2", "a=x&b=2"},
		{func(e editor) { e.Set("c", "x") }, "a=1&b=2&a=3&c=x", "a=1&a=3&b=2&c=x"},
		{func(e editor) { e.Add("b", "x"); e.Add("c", "") }, "a=1&b=2&a=3&b=x&c=", "a=1&a=3&b=2&b=x&c="},
		{func(e editor) { e.Del("a"); e.Del("c") }, "b=2", "b=2"},
	} {
		pairs, fields := ParseQSL(query), ParseQS(query)
		c.edit(&pairs)
		c.edit(&fields)
		expect(t, "pairs", URLEncode(pairs), c.pairs)
		expect(t, "fields", URLEncode(fields.Pairs()), c.fields)
	}
	pairs, fields := ParseQSL(query), ParseQS(query)
	expect(t, "Get", pairs.Get("a")+fields.Get("a")+pairs.Get("c")+fields.Get("c"), "11")
	expect(t, "GetAll", fmt.Sprint(pairs.GetAll("a"), fields.GetAll("a"), fields.GetAll("c")), "[1 3] [1 3] []")
	expect(t, "Map", url.Values(fields.Map()).Encode(), "a=1&a=3&b=2")
	expect(t, "PairsOf", URLEncode(PairsOf("a", "1", "b")), "a=1&b=")
}

func TestEditsLeaveCopiesAlone(t *testing.T) {
	const query = "utm_a=1&utm_b=2&utm_c=3&id=4&utm_a=5"
	original := ParseQSL(query + "&blank=")
	dropped, changed, first, second := original, original, original, original
	for _, pair := range dropped {
		if strings.HasPrefix(pair.Name, "utm_") {
			dropped.Del(pair.Name)
		}
	}
	changed.Set("utm_a", "x")
	first.Add("page", "1")
	second.Add("page", "2")
	expect(t, "Del in a loop", URLEncode(dropped), "id=4")
	expect(t, "the first of two Adds", first.Get("page"), "1")
	expect(t, "the original", URLEncode(original), query)
}

func TestEncodeAnyOfGoTypes(t *testing.T) {
	type name string
	for _, c := range []struct {
		query       any
		want, doSeq string
	}{
		{map[string][]string{"b": {"1", "2"}, "a": nil}, "a=[]&b=['1', '2']", "b=1&b=2"},
		{ParseQS("b=1&a=2"), "b=['1']&a=['2']", "b=1&a=2"},
		{map[name]any{"f": float32(0.1), "n": []uint16{7}}, "f=0.1&n=[7]", "f=0.1&n=7"},
		{[][2]any{{time.Second, net.IPv4(192, 0, 2, 1)}, {nil, (*url.URL)(nil)}}, "1s=192.0.2.1&None=None", "1s=192.0.2.1&None=None"},
		{[][2]any{{true, []any{[]byte("b"), 1e16, []int{1}}}}, "True=[b'b', 1e+16, [1]]", "True=b&True=1e+16&True=[1]"},
		{[][2]any{{"a", []Component{Path, Query}}}, "a=['path', 'query']", "a=path&a=query"},
		{PairsOf("a", "b"), "a=b", "a=b"},
		{map[int]string{10: "a", 9: "b", -1: "c"}, "-1=c&9=b&10=a", "-1=c&9=b&10=a"},
		{map[uint64]int{1<<63 + 1: 1, 1 << 63: 2}, "9223372036854775808=2&9223372036854775809=1", "9223372036854775808=2&9223372036854775809=1"},
		{map[any]any{"a": 1, 2.5: 2, 10: 3, nil: 4, true: 5, int8(10): 0}, "2.5=2&10=0&10=3&None=4&True=5&a=1", "2.5=2&10=0&10=3&None=4&True=5&a=1"},
		{map[float64]int{math.NaN(): 2, math.NaN(): 1}, "nan=1&nan=2", "nan=1&nan=2"},
		{[][2]string{{"b", "1"}, {"a", "2"}}, "b=1&a=2", "b=1&a=2"},
		{[...][2]any{{"a", [2]int{1, 2}}, {"b", [2]byte{'x', 'y'}}}, "a=[1, 2]&b=xy", "a=1&a=2&b=xy"},
		{[]any{Pair{"a", "1"}, [2]int{2, 3}}, "a=1&2=3", "a=1&2=3"},
		{RawQuery("b=1&a").All(), "b=1&a=", "b=1&a="},
		{maps.All(url.Values{"a": {"1"}}), "a=['1']", "a=1"},
		{func(yield func(string, any) bool) { yield("a", 1.0) }, "a=1.0", "a=1.0"},
		{iter.Seq2[string, string](nil), "", ""},
	} {
		asIs := func(s, _ string) string { return s }
		expect(t, "without DoSeq", must(QueryEncoder{QuoteVia: asIs}.EncodeAny(c.query)), c.want)
		expect(t, "with DoSeq", must(QueryEncoder{QuoteVia: asIs, DoSeq: true}.EncodeAny(c.query)), c.doSeq)
	}

	loop := []any{nil, nil}
	loop[0], loop[1] = loop, loop
	for i, query := range []any{nil, "a=b", []string{"a"}, [][]string{{"a", "b"}}, [][3]int{{}}, []any{nil}, map[struct{}]int{{}: 1}, [][2]any{{"a", struct{}{}}}, [][2]any{{"a", []any{1i}}}, [][2]any{{"a", loop}}} {
		if _, err := (QueryEncoder{}).EncodeAny(query); !errors.Is(err, ErrField) {
			t.Errorf("query %d: got %v, want ErrField", i, err)
		}
	}
}

func TestAppendingInPlace(t *testing.T) {
	b := []byte(strings.Repeat("a%20b+c%C3%A9", 5))
	expect(t, "AppendUnquotePlus", string(AppendUnquotePlus(b[:0], b)), strings.Repeat("a b cé", 5))
	b = append(make([]byte, 0, 64), "a b c d e f g h i"...)
	expect(t, "AppendQuote", string(AppendQuote(b[:0], b, "")), "a%20b%20c%20d%20e%20f%20g%20h%20i")
}

func failure[T any](_ T, err error) error { return err }

func TestErrorsSayWhatAndWhere(t *testing.T) {
	strict := Codec{Errors: "strict"}
	_, _, portErr := must(Split("https://ann:secret#@host")).Port()
	for _, c := range []struct {
		err, is error
		says    string
	}{
		{portErr, ErrPort, "not a number"},
		{failure(Split("//ann:[secret]@host")), ErrNetloc, "brackets outside the host"},
		{failure(Join("//ann:secret℀@host", "a")), ErrNetloc, "base URL: invalid netloc: the character at its offset 10"},
		{failure(SplitBytes([]byte("//ann:secreté@host"))), ErrCodec, "offset 12"},
		{failure(must(Split("//ann:secreté@host")).Encode(Codec{})), ErrCodec, `netloc: codec error: "ascii" cannot encode the character at offset 10`},
		{failure(strict.Quote("secret\xff", "")), ErrCodec, "offset 6"},
		{failure(strict.Unquote("é%41secret%FF")), ErrCodec, "offset 11"},
		{failure(strict.UnquoteFromBytes([]byte("%41secret\xff"))), ErrCodec, "offset 9"},
		{failure(QueryParser{Codec: strict}.ParseQS("a=b&pw=secret%FF")), ErrCodec, "offset 13"},
		{failure(QueryParser{StrictParsing: true}.ParseQS("a=b&secret")), ErrField, "offset 4"},
		{failure(QueryEncoder{Codec: Codec{Encoding: "l1"}}.Encode(PairsOf("a", "b", "pw", "secret€"))), ErrCodec, "value at index 1"},
		{failure(Codec{Encoding: "klingon"}.Quote("", "")), ErrCodec, `unknown encoding "klingon"`},
		{failure(Codec{Errors: "shrug"}.Unquote("")), ErrCodec, `unknown error handler "shrug"`},
		{failure(Codec{Encoding: "Base64"}.Unquote("")), ErrCodec, `"Base64" is not supported`},
		{failure(Codec{Encoding: "X-CP1251"}.Unquote("")), ErrCodec, `unknown encoding "X-CP1251": Python calls it "cp1251"`},
		{failure(Codec{}.Encode("secret\xff")), ErrCodec, "offset 6"},
		{failure(Codec{}.Decode([]byte("secret\xff"))), ErrCodec, "offset 6"},
		{failure(Codec{Errors: "surrogatepass"}.Unquote("secret%ED%A0%80")), ErrCodec, "offset 6: a Go string cannot hold the lone surrogate"},
		{failure(Codec{Encoding: "cp1251"}.Unquote("")), ErrCodec, `import _ "github.com/urlparse/urlparse/codecs"`},
		{failure(Codec{Errors: "namereplace"}.Quote("", "")), ErrCodec, `import _ "github.com/urlparse/urlparse/codecs"`},
	} {
		if text := fmt.Sprint(c.err); !errors.Is(c.err, c.is) || !strings.Contains(text, c.says) || strings.Contains(text, "secret") {
			t.Errorf("got %q, want a %q that says %q and shows no secret", text, c.is, c.says)
		}
	}
}

func TestEncodeAnyOfURLValues(t *testing.T) {
	values := url.Values{"b": {"x y"}, "a": {"1", "2"}, "none": nil}
	expect(t, "url.Values", must(QueryEncoder{}.EncodeAny(values)), values.Encode())
	expect(t, "a dict of lists", must(QueryEncoder{}.EncodeAny(map[string][]string{"a": {"1"}})), "a=%5B%271%27%5D")
}
