package output

import (
	"bytes"
	"encoding/csv"
	"encoding/json"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/urlparse/urlparse/cmd/urlparse/internal/value"
	"github.com/urlparse/urlparse/internal/testkit/corpus"
)

func awkward(r corpus.Random) string {
	return r.Repeat(8, func() string {
		return r.Pick(",", ";", `"`, `\`, "\n", "\t", " ", "=", "é", "😀", "\x1b", "\u202e", `\x22`, "%", strings.Repeat("x", 30))
	})
}

func TestReadersGetTheValuesBack(t *testing.T) {
	r := corpus.NewRandom(1)
	schema := Schema{Shape: Table, Columns: []string{"a", `b"`, "c"}}
	asCSV, _ := newCSV(schema, Style{Quoting: value.Quoting{NoFormulaGuard: true}}) // only rows can be refused
	asJSON, asTabs := newJSON(schema, Style{}), Default(schema, Style{})
	unescape := strings.NewReplacer(`\\`, `\`, `\t`, "\t", `\n`, "\n")
	for range corpus.Size(3000) {
		want := []string{awkward(r), awkward(r), awkward(r)}
		values := []value.Value{value.String(want[0]), value.Optional(want[1]), value.String(want[2])}

		rows, err := csv.NewReader(bytes.NewReader(asCSV.Append([]byte(asCSV.Frame().Header), values))).ReadAll()
		if err != nil || !slices.Equal(rows[0], schema.Columns) || !slices.Equal(rows[1], want) {
			t.Fatalf("CSV gives %q, %v, want %q", rows, err, want)
		}
		var members map[string]string
		err = json.Unmarshal(asJSON.Append(nil, values), &members)
		if got := []string{members["a"], members[`b"`], members["c"]}; err != nil || !slices.Equal(got, want) {
			t.Fatalf("JSON gives %q, %v, want %q", got, err, want)
		}
		fields := strings.Split(strings.TrimSuffix(string(asTabs.Append(nil, values)), "\n"), "\t")
		if !slices.EqualFunc(fields, want, func(field, value string) bool { return unescape.Replace(field) == value }) {
			t.Fatalf("the fields are %q, want %q", fields, want)
		}
	}
}

func TestNoFormatSteersATerminal(t *testing.T) {
	const hostile = "\x1b[2J\u009b\u202e\xff\a"
	st, total := Style{Terminal: true}, 1
	var written [][]byte
	for _, shape := range []Shape{Single, Table, Components, Parameters, Query, Counts} {
		schema, values := Schema{Shape: shape, Columns: []string{"count", "a"}, Total: &total}, []value.Value{value.Int(1), value.String(hostile)}
		if shape == Single {
			schema.Columns = schema.Columns[1:]
		}
		written = append(written, Default(schema, st).Append(nil, values))
		for _, choice := range Choices {
			format, _ := choice.New(schema, st) // it is not aligned
			written = append(written, format.Append(nil, values))
		}
	}
	written = append(written, st.MakeSafe([]byte(hostile), 0))
	for _, text := range append(written, AppendMessage(nil, hostile)) {
		if !utf8.Valid(text) || bytes.ContainsAny(text, "\x1b\u009b\u202e\a") || !bytes.Contains(text, []byte("[2J")) {
			t.Errorf("got %q: a format must escape with Style.escaped or Style.MakeSafe", text)
		}
	}
}

func TestFastRowsEqualPlainOnes(t *testing.T) {
	r := corpus.NewRandom(2)
	for range corpus.Size(5000) {
		width := 1 + r.IntN(3)
		var values []value.Value
		var columns, lines []byte
		for i := range width * r.IntN(4) {
			text := r.Repeat(4, func() string {
				return r.Pick("a", "é", "long enough to need a vector or two", "a", "b", "c", r.Pick("\t", "\n", "\r", `\`))
			})
			values, lines = append(values, value.String(text)), append(value.AppendLine(lines, text), '\n')
			columns = append(value.AppendColumn(columns, text), "\n\t"[min((i+1)%width, 1)])
		}
		for shape, want := range map[Shape][]byte{Table: columns, Single: lines} {
			if got := Default(Schema{Shape: shape, Columns: make([]string, width)}, Style{}).Append([]byte("\t"), values); string(got[1:]) != string(want) {
				t.Fatalf("%q: got %q, want %q", values, got[1:], want)
			}
		}
	}
}
