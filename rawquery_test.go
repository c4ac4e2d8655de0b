package urlparse_test

import (
	"maps"
	"slices"
	"strings"
	"testing"

	. "github.com/urlparse/urlparse"
	"github.com/urlparse/urlparse/internal/testkit/corpus"
)

func TestRawQuery(t *testing.T) {
	const q RawQuery = "z=a%20b&flag&&%61=1&x=%7e;y&a=2"
	expect(t, "Set", q.Set("a", "é ~"), "z=a%20b&flag&&a=%C3%A9+~&x=%7e;y")
	expect(t, "Set of a new name", q.Set("", ""), q+"&=")
	expect(t, "Add to nothing", RawQuery("").Add("a b", "&"), "a+b=%26")
	expect(t, "Add after a separator", RawQuery("a=1&").Add("b", "2"), "a=1&b=2")
	expect(t, "Set after a separator", RawQuery("a=1&").Set("b", "2"), "a=1&b=2")
	expect(t, "Sort", q.Sort(), "%61=1&a=2&flag&x=%7e;y&z=a%20b")
	expect(t, "Sort of empty fields", RawQuery("&b=2&&a=1&").Sort(), "a=1&b=2")
	expect(t, "GetAll", strings.Join(q.GetAll("a"), " "), "1 2")
	expect(t, "Del of the first", q.Del("z"), "flag&&%61=1&x=%7e;y&a=2")
	expect(t, "Del of the only one", RawQuery("a=1").Del("a"), "")
	expect(t, "Del of bytes", RawQuery("%FF=1&b").Del("\xff"), "b")
	expect(t, "DelFunc", q.DelFunc(func(_, value string) bool { return value == "" || value == "a b" }), "&%61=1&x=%7e;y&a=2")
	for name, want := range map[string]string{"z": "a b", "flag": "", "a": "1", "x": "~;y"} {
		if got, ok := q.Get(name); got != want || !ok {
			t.Errorf("Get(%q) = %q, %v, want %q", name, got, ok, want)
		}
	}
	expect(t, "allocations", testing.AllocsPerRun(10, func() { q.Get("a"); q.Get("absent"); q.Del("absent") }), 0)
}

func TestRawQueryWithItsDelimiter(t *testing.T) {
	const q RawQuery = "?token=x&a=1"
	value, _ := q.Get("token")
	expect(t, "Get", value, "x")
	expect(t, "GetAll", len(q.GetAll("token")), 1)
	expect(t, "All", maps.Collect(q.All())["token"], "x")
	expect(t, "Del", q.Del("token"), "?a=1")
	expect(t, "Del of the second", q.Del("a"), "?token=x")
	expect(t, "Set", q.Set("token", "y"), "?token=y&a=1")
	expect(t, "Sort", q.Sort(), "?a=1&token=x")
	expect(t, "Add to nothing", q.Del("token").Del("a").Add("b", ""), "?b=")
	expect(t, "a second one is a name's", RawQuery("??a=1&a=2").Del("a"), "??a=1")
	expect(t, "so is one that comes to be first", RawQuery("a=1&?b=2").Del("a").Del("b"), "&?b=2")
}

func TestRawQueryAll(t *testing.T) {
	all := RawQuery("a=%31&b=+&c").All()
	for range 2 {
		var seen []string
		for name, value := range all {
			seen = append(seen, name, value)
			if name == "b" {
				break
			}
		}
		expect(t, "up to a break", strings.Join(seen, ","), "a,1,b, ")
	}
	for q, want := range map[RawQuery]float64{"a=1&b&&c=": 0, "a=%31&%62=+": 1} {
		expect(t, "allocations", testing.AllocsPerRun(10, func() {
			for range q.All() {
			}
		}), want)
	}
}

// checkWholeQuery compares All and Sort with the parsed pairs.
func checkWholeQuery(t *testing.T, q RawQuery) {
	t.Helper()
	all := func(q RawQuery) (pairs Pairs) {
		for name, value := range q.All() {
			pairs.Add(name, value)
		}
		return pairs
	}
	fields := func(q RawQuery) []string {
		return slices.Sorted(strings.FieldsFuncSeq(string(q[len("?"):]), func(r rune) bool { return r == '&' }))
	}
	pairs := must(QueryParser{KeepBlankValues: true}.ParseQSL(string(q[len("?"):])))
	if !slices.Equal(all(q), pairs) {
		t.Fatalf("All of %q = %q", q, all(q))
	}
	slices.SortStableFunc(pairs, func(a, b Pair) int { return strings.Compare(a.Name, b.Name) })
	if sorted := q.Sort(); !slices.Equal(all(sorted), pairs) || !slices.Equal(fields(sorted), fields(q)) {
		t.Fatalf("Sort of %q = %q", q, sorted)
	}
}

// checkRawQuery holds that an edit of one name leaves the other fields, byte for byte.
func checkRawQuery(t *testing.T, query, name string) {
	t.Helper()
	if strings.HasPrefix(query, "?") || strings.Contains(query, "&?") {
		return // TestRawQueryWithItsDelimiter has these.
	}
	name = strings.ToValidUTF8(name, "?")
	others := func(q RawQuery) string {
		return strings.Join(slices.DeleteFunc(strings.Split(string(q), "&"), func(field string) bool {
			written, _, _ := strings.Cut(field, "=")
			return field != "" && UnquotePlus(written) == name
		}), "&")
	}
	q := RawQuery(query)
	pairs := must(QueryParser{KeepBlankValues: true}.ParseQSL(query))
	if got, ok := q.Get(name); got != pairs.Get(name) || ok != (pairs.GetAll(name) != nil) {
		t.Fatalf("Get(%q) of %q = %q, %v", name, q, got, ok)
	}
	if got := q.GetAll(name); !slices.Equal(got, pairs.GetAll(name)) {
		t.Fatalf("GetAll(%q) of %q = %q", name, q, got)
	}
	set := q.Set(name, "new & old")
	if values := ParseQSL(string(set)).GetAll(name); len(values) != 1 || values[0] != "new & old" {
		t.Fatalf("Set(%q) of %q = %q", name, q, set)
	}
	deleted := q.DelFunc(func(decoded, _ string) bool { return decoded == name })
	// A field that is added takes the place of an empty one at the end.
	want, beforeAdded := others(q), others(RawQuery(strings.TrimSuffix(query, "&")))
	if string(q.Del(name)) != want || string(deleted) != want || others(set) != want && others(set) != beforeAdded || others(q.Add(name, "")) != beforeAdded {
		t.Fatalf("an edit of %q in %q touches other bytes", name, q)
	}
}

func checkEachName(t *testing.T, query string) {
	t.Helper()
	checkWholeQuery(t, RawQuery("?"+query))
	checkRawQuery(t, query, "absent")
	for _, pair := range ParseQSL(query) {
		checkRawQuery(t, query, pair.Name)
	}
}

func TestRawQueryOnGeneratedInput(t *testing.T) {
	r := corpus.NewRandom(3)
	for range corpus.Size(10_000) {
		checkEachName(t, r.Escaped()+r.Escaped())
	}
}

func TestRawQueryOnTheCorpus(t *testing.T) {
	for _, url := range corpus.Lines(t, "long.txt") {
		checkEachName(t, must(Split(url)).Query)
	}
}

func FuzzRawQuery(f *testing.F) {
	f.Add("a=1&&%61&b=%FF", "a")
	f.Fuzz(checkRawQuery)
}
