// Package manual_test checks the README and the pages in docs against the product.
package manual_test

import (
	"cmp"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

const docs = "../../../docs"

func read(t *testing.T, page string) string {
	t.Helper()
	text, err := os.ReadFile(filepath.Join(docs, page))
	if err != nil {
		t.Fatal(err)
	}
	return strings.ReplaceAll(string(text), "\r\n", "\n")
}

func pages() []string {
	names, _ := fs.Glob(os.DirFS(docs), "*.md") // the pattern is valid
	return append(names, "../README.md")
}

func captures(pattern, text string) (found []string) {
	for _, match := range regexp.MustCompile(pattern).FindAllStringSubmatch(text, -1) {
		found = append(found, match[1])
	}
	return found
}

func eachListing(t *testing.T, language string, check func(t *testing.T, page, listing string)) {
	count := 0
	for _, page := range pages() {
		for _, listing := range captures("(?ms)^```"+language+"\n(.*?)^```$", read(t, page)) {
			t.Run(filepath.Base(page), func(t *testing.T) { check(t, page, listing) })
			count++
		}
	}
	if count == 0 {
		t.Errorf("the manual has no %s listing", language)
	}
}

// downloads matches what the go tool says when it first needs a module.
var downloads = regexp.MustCompile(`(?m)^go: downloading .*`)

func expectOutput(t *testing.T, cmd *exec.Cmd, want []string) {
	t.Helper()
	got, err := cmd.CombinedOutput()
	got = downloads.ReplaceAll(got, nil)
	// By words, since sort and uniq pad differently from one system to another.
	words := func(s string) string { return strings.Join(strings.Fields(s), " ") }
	if words(string(got)) != words(strings.Join(want, "\n")) {
		t.Errorf("%v printed (%v):\n%s\nwant:\n%s", cmd, err, got, strings.Join(want, "\n"))
	}
}

func goRun(t *testing.T, program string) *exec.Cmd {
	t.Helper()
	file := filepath.Join(t.TempDir(), "main.go")
	if err := os.WriteFile(file, []byte(program), 0o600); err != nil {
		t.Fatal(err)
	}
	return exec.Command("go", "run", file)
}

func python(t *testing.T, program string) *exec.Cmd {
	t.Helper()
	path := os.Getenv("URLPARSE_PYTHON")
	if path == "" {
		t.Skip("set URLPARSE_PYTHON to the path of a CPython 3.15")
	}
	return exec.Command(path, "-I", "-X", "utf8", "-c", program)
}

// packages are those that a listing of bare statements may use without importing them.
var packages = []string{
	"cmp", "encoding/json", "errors", "fmt", "net", "net/http", "net/http/httptest", "net/http/httputil", "path", "slices", "strings",
	module, module + "/canonical", module + "/domain", module + "/httpurl", module + "/urlpattern", module + "/whatwg",
}

const module = "github.com/urlparse/urlparse"

func aroundStatements(listing string) string {
	imports := fmt.Sprintf("import _ %q\n", module+"/codecs")
	for _, name := range packages {
		if regexp.MustCompile(`\b` + path.Base(name) + `\.[A-Z]`).MatchString(listing) {
			imports += fmt.Sprintf("import %q\n", name)
		}
	}
	return "package main\n" + imports + "func main() {\n" + listing + "}"
}

func TestGoListings(t *testing.T) {
	eachListing(t, "go", func(t *testing.T, _, listing string) {
		if !strings.HasPrefix(listing, "package ") {
			listing = aroundStatements(listing)
		}
		expectOutput(t, goRun(t, listing), captures(`fmt\.Println\(.*\) +// (.*)`, listing))
	})
}

func TestPythonListings(t *testing.T) {
	eachListing(t, "python", func(t *testing.T, _, listing string) {
		expectOutput(t, python(t, listing), captures(`print\(.*\)  # (.*)`, listing))
	})
}

func installCommand(t *testing.T) {
	bin := t.TempDir()
	expectOutput(t, exec.Command("go", "build", "-o", bin, docs+"/../cmd/urlparse"), nil)
	t.Setenv("PATH", bin+string(os.PathListSeparator)+os.Getenv("PATH"))
}

func TestConsoleListings(t *testing.T) {
	if _, err := exec.LookPath("sh"); err != nil {
		t.Skip("the commands need a POSIX shell")
	}
	installCommand(t)
	eachListing(t, "console", func(t *testing.T, page, listing string) {
		for _, step := range strings.Split("\n"+listing, "\n$ ")[1:] {
			lines := strings.Split(step, "\n")
			cmd := exec.Command("sh", "-c", lines[0])
			cmd.Dir = docs + "/samples"
			if page == "../README.md" {
				cmd.Dir = docs + "/.."
			}
			expectOutput(t, cmd, lines[1:])
		}
	})
}

func TestLinks(t *testing.T) {
	for _, page := range pages() {
		for _, link := range captures(`\]\(([\w./#-]+)\)`, read(t, page)) {
			name, anchor, _ := strings.Cut(link, "#")
			target := filepath.Join(filepath.Dir(page), cmp.Or(name, filepath.Base(page)))
			if _, err := os.Stat(filepath.Join(docs, target)); err != nil {
				t.Errorf("%s: %v", page, err)
			} else if anchor != "" && !strings.Contains(strings.ToLower(read(t, target)), "# "+strings.ReplaceAll(anchor, "-", " ")+"\n") {
				t.Errorf("%s: %s leads to no heading", page, link)
			}
		}
	}
}
