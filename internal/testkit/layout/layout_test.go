// Package layout_test checks that imports run one way, and what they link in.
package layout_test

import (
	"cmp"
	"os"
	"os/exec"
	"path"
	"regexp"
	"slices"
	"strings"
	"testing"
)

const module = "github.com/urlparse/urlparse"

// A package may import only from the layers above its own here, and internal ones from their own too.
var layers = [][]string{
	{"internal"},
	{"."},
	{"whatwg", "rfc3986", "codecs", "redact", "fileurl"},
	{"domain"},
	{"internal/redirector"},
	{"canonical", "httpurl", "urlpattern", "links"},
	{"internal/locate"},
	{"document"},
	{"cmd/urlparse/internal/value", "cmd/urlparse/internal/source"},
	{"cmd/urlparse/internal/record", "cmd/urlparse/internal/output"},
	{"cmd/urlparse/internal/format"},
	{"cmd/urlparse/internal/format/document"},
	{"cmd/urlparse/internal/format/mail"},
	{"cmd/urlparse/internal/field"},
	{"cmd/urlparse/internal/pipeline"},
	{"cmd/urlparse/internal/command"},
	{"cmd/urlparse/internal/tools", "cmd/urlparse"},
	{"internal/testkit"},
}

// layerOf goes by the nearest folder that is listed, but the root stands only for itself.
func layerOf(t *testing.T, importPath string) int {
	for folder := cmp.Or(strings.TrimPrefix(importPath[len(module):], "/"), "."); ; {
		if layer := slices.IndexFunc(layers, func(names []string) bool { return slices.Contains(names, folder) }); layer >= 0 {
			return layer
		} else if folder = path.Dir(folder); folder == "." {
			t.Fatalf("%s has no layer", importPath)
		}
	}
}

// list returns, for each of the module's packages, the packages in one of its fields for "go list".
func list(t *testing.T, field string) map[string][]string {
	out, err := exec.Command("go", "list", "-f", `{{.Dir}}|{{.ImportPath}} {{join .`+field+` " "}}`, module+"/...").Output()
	if err != nil {
		t.Fatal(err)
	}
	packages := map[string][]string{}
	for line := range strings.Lines(string(out)) {
		dir, line, _ := strings.Cut(line, "|")
		if _, err := os.ReadDir(dir); err != nil { // which tells "go test" not to reuse a result after a change there
			t.Fatal(err)
		}
		words := strings.Fields(line)
		packages[words[0]] = words[1:]
	}
	return packages
}

func TestImportsRunOneWay(t *testing.T) {
	for importer, imports := range list(t, "Imports") {
		own := layerOf(t, importer)
		for _, imported := range imports {
			if !strings.HasPrefix(imported, module) {
				continue
			}
			if other := layerOf(t, imported); other > own || other == own && !strings.HasPrefix(imported, module+"/internal/") {
				t.Errorf("%s imports %s", importer, imported)
			}
		}
	}
}

func TestWhatIsLinked(t *testing.T) {
	linked := list(t, "Deps")
	for _, name := range linked[module] {
		if regexp.MustCompile(`^(html|net|net/http|regexp)$|idna|golang.org/x/text|/codecs$|/domain$`).MatchString(name) {
			t.Errorf("the root package links %s", name)
		}
	}
	for _, small := range []string{"/redact", "/fileurl"} {
		for _, name := range linked[module+small] {
			if name != module && !slices.Contains(linked[module], name) && !strings.HasPrefix(name, module+"/internal/") {
				t.Errorf("%s links %s, which the root package does not", small[1:], name)
			}
		}
	}
	for importer, names := range linked {
		if slices.Contains(names, "net/http") && importer != module+"/httpurl" && !strings.Contains(importer, "/testkit/") {
			t.Errorf("%s links net/http", importer)
		}
		if slices.Contains(names, "golang.org/x/net/idna") {
			t.Errorf("%s links x/net/idna, whose answers change with the toolchain", importer)
		}
	}
	if names := linked[module+"/cmd/urlparse"]; len(names) == 0 || slices.Contains(names, "os/exec") {
		t.Errorf("the command is missing, or can start a program: it links %v", names)
	}
}
