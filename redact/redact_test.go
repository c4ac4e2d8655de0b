package redact_test

import (
	"io/fs"
	"os"
	"os/exec"
	"regexp"
	"strings"
	"testing"

	"github.com/urlparse/urlparse"
	"github.com/urlparse/urlparse/internal/testkit/corpus"
	"github.com/urlparse/urlparse/redact"
)

var (
	unmark       = strings.NewReplacer("⸠", "", "⸡", "")
	markedSecret = regexp.MustCompile("⸠[^⸡]*⸡")
)

// expect checks that hide replaces what stands between ⸠ and ⸡, and nothing else, and leaves its own result alone.
func expect(t *testing.T, hide func(string) string, marked ...string) {
	t.Helper()
	for _, c := range marked {
		text, want := unmark.Replace(c), markedSecret.ReplaceAllString(c, "xxxxx")
		if got := hide(text); got != want {
			t.Errorf("\n  in %s\n got %s\nwant %s", text, got, want)
		} else if again := hide(want); again != want {
			t.Errorf("%s changes again, to %s", want, again)
		}
	}
}

// cases returns the lines of a file in testdata that are neither blank nor comments.
func cases(tb testing.TB, name string) (lines []string) {
	file, err := os.ReadFile("testdata/" + name)
	if err != nil {
		tb.Fatal(err)
	}
	for line := range strings.Lines(string(file)) {
		line = strings.TrimRight(line, "\r\n")
		if line != "" && !strings.HasPrefix(line, "# ") {
			lines = append(lines, line)
		}
	}
	return lines
}

func TestCases(t *testing.T) {
	lines := cases(t, "secrets.txt")
	expect(t, redact.Text, lines...)
	expect(t, redact.Text, strings.Join(lines, "\n"), strings.Join(lines, "\r\n"))
}

func TestRedactAgrees(t *testing.T) {
	for _, marked := range cases(t, "secrets.txt") {
		before, _, hasScheme := strings.Cut(marked, "://")
		if !strings.ContainsAny(marked, ` "`) || hasScheme && strings.ContainsAny(before, ` "`) {
			expect(t, urlparse.Redact, marked)
		}
	}
}

func TestMoreCases(t *testing.T) {
	expect(t, redact.Text, cases(t, "more.txt")...)
	expect(t, redact.Text, "", "\n", "caf\xe9 /?token=⸠a\xff⸡\x00b", "password='⸠a⸡\rb'\tpassword=⸠c⸡\td", "/?token=⸠a⸡\u2028b",
		"password=⸠a⸡\x01user=b\x04pw=⸠c⸡\x1ad\x7fpw=⸠e⸡\x7f")
}

func TestNames(t *testing.T) {
	rules := redact.Rules{Names: []string{"SSN", "x-*-id", "ключ", ""}}
	expect(t, rules.Text,
		"/?ssn=⸠1⸡&Ssn=⸠2⸡&lessn=3&ssn2=4&X-Trace-ID=⸠5⸡&x-id=6&token=⸠7⸡&=8",
		"/?user[ssn]=⸠1⸡&user%5Bssn%5D=⸠2⸡&ssn[]=⸠3⸡&%73sn=⸠4⸡&КЛЮЧ=⸠5⸡&%D0%BA%D0%BB%D1%8E%D1%87=⸠6⸡",
		`{"a":"/?a=1\u0026ssn=⸠1⸡"}`, `{"a":"b\nssn=⸠1⸡"}`, "run --ssn=⸠1⸡ now", "/?next=%2F%3Fssn%3D⸠1⸡%26b", "/?next=%2F%3Fa%3D1%26ssn%3D⸠1⸡", "Server=db; SSN = ⸠1⸡;",
	)
	expect(t, redact.Rules{Names: []string{"*"}}.Text, "/?a=⸠1⸡&b=⸠c⸡ and 1 = 2")
	expect(t, redact.Rules{Names: []string{"code"}}.Text, "/?code=⸠1⸡")
	expect(t, redact.Text, "/?ssn=1")
}

func TestOrdinaryTextStays(t *testing.T) {
	t.Run("corpus", func(t *testing.T) {
		for _, name := range []string{"corpus/web.txt", "text/page.har", "text/bookmarks.html", "text/manual.md"} {
			expectUnchanged(t, name, corpus.Read(t, name))
		}
	})
	t.Run("Go", func(t *testing.T) {
		root, err := exec.Command("go", "env", "GOROOT").Output()
		if err != nil {
			t.Skip("cannot ask the go command for its folder:", err)
		}
		files := os.DirFS(strings.TrimSpace(string(root)))
		docs, _ := fs.Glob(files, "doc/*.*") // the patterns are valid
		lists, _ := fs.Glob(files, "api/*.txt")
		if len(docs)+len(lists) == 0 {
			t.Skip("this Go has no doc or api folder")
		}
		for _, name := range append(docs, lists...) {
			file, err := fs.ReadFile(files, name)
			if err != nil {
				t.Fatal(err)
			}
			expectUnchanged(t, name, file)
		}
	})
}

func expectUnchanged(t *testing.T, name string, file []byte) {
	t.Helper()
	for line := range strings.Lines(string(file)) {
		if got := redact.Text(line); got != line {
			t.Errorf("%s: %.200q became %.200q", name, line, got)
		}
	}
}
