package format_test

import (
	"encoding/csv"
	"io"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/urlparse/urlparse/cmd/urlparse/internal/record"
	"github.com/urlparse/urlparse/cmd/urlparse/internal/source"
	"github.com/urlparse/urlparse/internal/testkit/corpus"
)

var urlColumn = record.Options{Column: "url"}

func TestTheHeaderIsFound(t *testing.T) {
	expect(t, "id,url\n1,a\n", urlColumn, "1:header 2:a")
	expect(t, "\uFEFFsep=;\nExport, March\n\n;;\nid; \"x\" ; URL \r\n1;2;a,b\r\n", urlColumn, "1:title 2:title 3:title 4:title 5:header 6:a,b")
	expect(t, "\"a\nb\"\t\"url\"\n1\ta\n", urlColumn, "1:header 3:a")
	expect(t, "URL|url\rx|a\r\"y\nz\"|b\r|c", urlColumn, "1:header 2:a 3:b 4:c")
	expect(t, "url\na,b;c\n\"d\"\n", urlColumn, "1:header 2:a,b;c 3:d")
	expect(t, "id::url\n1::\"a::b\"\n\"c\"::d\n", record.Options{Column: "url", Delimiter: "::"}, "1:header 2:a::b 3:d")
	expect(t, "# it's \"url\n#url\nid,url\n#,\"\n1,a\n", record.Options{Column: "url", Comment: "#"}, "1:comment 2:comment 3:header 4:comment 5:a")
	expect(t, "id,url\n1,a\nid,url\n2,b\n", urlColumn, "1:header 2:a 3:header 4:b")
	expect(t, "\n\n", urlColumn, "1:blank 2:blank")

	if records, err := readAll(strings.NewReader(strings.Repeat("t\n", 99)+"url\na\n"), urlColumn); err != nil || records[100].URL != "a" {
		t.Errorf("a header in row 100: %v", err)
	}
	expectRefusal(t, strings.Repeat("t\n", 100)+"url\na\n", urlColumn, `no column "url"`)
	expectRefusal(t, "Title\nid;link\n1;http://a/\n", urlColumn, `the columns are "id", "link"`)
	expectRefusal(t, "url,id,url\n", urlColumn, `more than one column is named "url"`)
	expectRefusal(t, "URL,Url\n", urlColumn, `the columns are "URL", "Url"`)
	expectRefusal(t, "url,a;url\n", urlColumn, "choose with --delimiter")
	expectRefusal(t, "http://ann:secret@a/\n", urlColumn, "no header")
	expectRefusal(t, "url,id\n", record.Options{Column: "url", OtherColumns: []string{"page"}}, `no column "page"`)
}

func TestTablesWithoutAHeader(t *testing.T) {
	expect(t, "1;\"a\nb\"\n2;c,d\n", record.Options{Format: "csv", Field: 2}, "1:a\nb 3:c,d")
	expect(t, "sep=|\n1,2,3|a\n", record.Options{Format: "csv", Field: 2}, "1:title 2:a")
	expect(t, "\"http://a/x,y\"\nhttp://b/x,y\n", record.Options{Format: "csv"}, "1:http://a/x,y 2:http://b/x,y")
	expect(t, "1,http://a/\n", record.Options{Format: "csv"}, "1:http://a/")
}

func TestRows(t *testing.T) {
	for rows, want := range map[string]string{
		"1,a\"b\n2\",\"c\"\"\"\n":        `2:a"b 3:c"`,
		"\n,\n1,\"\"\n1\n2, a \r\r\n3,b": "2:blank 3:blank 4:blank 5:blank 6:a 7:b",
		"1,GET /a?b HTTP/1.1\n2,GET /a":  "2:/a?b 3:GET /a",

		"1,\"a\"b\n2,c\n":                 "2:bad 3:c",
		"1,\"a\n2,b\n3,c":                 "2:bad 3:b 4:c",
		"1,\"a\n2,b\n3,\"c\"\n4,d\n":      "2:bad 3:b 4:c 5:d",
		"\"x\ny\",\"a\" \n2,b\n":          "2:bad 4:b",
		"1,\"a\r\n2,\"\"\r\n3,\"\"x\r\n4": "2:bad 3:blank 4:bad 5:blank",
	} {
		expect(t, "id,url\n"+rows, urlColumn, "1:header "+want)
	}
}

func TestTheLimitOnARow(t *testing.T) {
	long := strings.Repeat("x", source.MaxRecord/2)
	expect(t, "id,url\n1,\"a\n"+long+",b\n"+long+",c\n\",d\n", urlColumn, "1:header 2:bad 3:b 4:c 5:bad")
	expect(t, "id,url\n1,\""+long+long+long+"\"\n2,a\n", urlColumn, "1:header 2:bad 3:a")
}

// If each of these lines had the rest of the file searched for its quote, this would not end.
func TestUnclosedQuotesTakeLinearTime(t *testing.T) {
	for line, want := range map[string]int{"a\",\"b\n": 1, "1,\"a\n": 100_000, "1,\"\"\"a\n": 100_000} {
		records, err := readAll(strings.NewReader("id,url\n"+strings.Repeat(line, 100_000)), urlColumn)
		if bad := len(slices.DeleteFunc(records, func(r savedRecord) bool { return r.Kind != record.Bad })); bad != want || err != nil {
			t.Errorf("%q: got %d bad records and %v, want %d", line, bad, err, want)
		}
	}
}

func TestGeneratedTablesAtEveryBoundary(t *testing.T) {
	r := corpus.NewRandom(2)
	for range corpus.Size(25) {
		var text strings.Builder
		w := csv.NewWriter(&text)
		w.Comma, w.UseCRLF = rune(r.Pick(",", "\t", ";", "|")[0]), r.OneIn(2)
		width := 2 + r.IntN(3)
		column, rows := r.IntN(width), [][]string{make([]string, width)}
		rows[0][column] = "url"
		for range r.IntN(6) {
			row := make([]string, width)
			for i := range row {
				row[i] = r.Repeat(5, func() string {
					return r.Pick(",", ";", "\t", "|", `"`, "\n", " ", "é", "http://example.com/a/long/path")
				})
			}
			rows = append(rows, row)
		}
		if err := w.WriteAll(rows); err != nil {
			t.Fatal(err)
		}
		for boundary := 1; boundary <= text.Len(); boundary++ {
			in := io.MultiReader(strings.NewReader(text.String()[:boundary]), strings.NewReader(text.String()[boundary:]))
			records, err := readAll(in, urlColumn)
			if err != nil || rejoined(records) != text.String() || !slices.EqualFunc(records[1:], rows[1:], func(r savedRecord, row []string) bool {
				return record.Trim(strings.ReplaceAll(r.Value, "\r\n", "\n")) == record.Trim(row[column]) || r.Kind == record.Bad && strings.Contains(r.URL, "spans lines")
			}) {
				t.Fatalf("%q, cut at %d: got %q, %v, want column %d of %q", text.String(), boundary, summary(records), err, column, rows)
			}
		}
	}
}

func TestSavedTables(t *testing.T) {
	names, _ := filepath.Glob(corpus.Path("files/csv-spectrum/*.csv")) // the pattern is valid
	for i, name := range names {
		names[i] = "files/csv-spectrum/" + filepath.Base(name)
	}
	for _, name := range append(names, "files/portals.csv") {
		text := string(corpus.Read(t, name))
		rows, err := csv.NewReader(strings.NewReader(text)).ReadAll()
		if err != nil {
			t.Fatal(err)
		}
		for column, header := range rows[0] {
			records, err := readAll(strings.NewReader(text), record.Options{Column: header})
			if err != nil || rejoined(records) != text || !slices.EqualFunc(records[1:], rows[1:], func(r savedRecord, row []string) bool {
				return record.Trim(strings.ReplaceAll(r.Value, "\r\n", "\n")) == record.Trim(row[column]) // as encoding/csv does
			}) {
				t.Errorf("%s: column %s differs from encoding/csv's (%v)", name, header, err)
			}
		}
	}
}

func TestEachCellIsSearched(t *testing.T) {
	o := record.Options{Format: "csv", Find: true}
	expectURLs(t, "Export\nid;page;note\n1;http://a/x,y.;\"See http://b/.\nAnd http://c/\"\n", o, "3:http://a/x,y. 3:http://b/ 4:http://c/")
	expectURLs(t, "http://a/,7\nhttp://b/,8\n", o, "1:http://a/ 2:http://b/")
	expectURLs(t, "\"see\" http://a/,1\nfoo,bar\nhttp://b/,2\n", o, "1:(a quoted cell is not closed, or text follows its closing quote) 3:http://b/")
	expectURLs(t, "url\nhttp://a/?x=1,2\n", o, "2:http://a/?x=1,2")
}

func TestTSV(t *testing.T) {
	o := record.Options{Format: "tsv", Column: "url"}
	expect(t, "id\turl\n\"1\t\"a\\tb\\\\\n2\t\\N\n\n3\\\n4\\\t5\tc\r\n6\t\\\\N", o, "1:header 2:\"a\tb\\ 3:blank 4:blank 5:c 7:\\N")
	expect(t, "1\ta\n", record.Options{Format: "tsv", Field: 2}, "1:a")
	expectURLs(t, "1\tSee http://a/\\nand\thttp://b/.\n", record.Options{Format: "tsv", Find: true}, "1:http://a/ 1:http://b/.")
	expectRefusal(t, "1\thttp://a/\n", o, "no header")
	expectRefusal(t, "id\tlink\n", o, `the columns are "id", "link"`)
	expect(t, "1\thttp://a/\n", record.Options{Format: "tsv"}, "1:http://a/")
	expect(t, "id\turl\n1\ta\tb\n2\tc\t\n", o, "1:header 2:bad 3:c")
}
