package locate

import (
	"encoding/json"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"golang.org/x/net/html"

	"github.com/urlparse/urlparse"
	"github.com/urlparse/urlparse/internal/testkit/corpus"
	"github.com/urlparse/urlparse/links"
)

// commonMarkProgram prints each example of the specification, and then each file, with the destinations that commonmark finds.
const commonMarkProgram = `
const [modules, ...files] = process.argv.slice(1);
const {Parser} = require(modules + "/commonmark");
const examples = require(modules + "/commonmark-spec").tests.map(test => test.markdown.replaceAll("→", "\t"));
for (const text of [...examples, ...files.map(name => require("fs").readFileSync(name, "utf8"))]) {
  const urls = [], walker = new Parser().parse(text).walker();
  for (let event; event = walker.next();) {
    if (event.entering && event.node.destination) urls.push(event.node.destination);
  }
  console.log(JSON.stringify({text, urls}));
}`

type answer struct {
	Text string
	URLs []string
}

func answersOf(t *testing.T, program string, arguments ...string) (answers []answer) {
	out, err := exec.Command(program, arguments...).Output()
	if err != nil {
		t.Fatal(err)
	}
	for line := range strings.Lines(string(out)) {
		var a answer
		if err := json.Unmarshal([]byte(line), &a); err != nil {
			t.Fatal(err)
		}
		answers = append(answers, a)
	}
	return answers
}

func outsideFiles(pattern string) []string {
	text, _ := filepath.Glob(corpus.Path("text/" + pattern))
	samples, _ := filepath.Glob(corpus.Path("samples/" + pattern))
	return append(text, samples...)
}

func TestCommonMark(t *testing.T) {
	node, modules := os.Getenv("URLPARSE_NODE"), os.Getenv("URLPARSE_NODE_MODULES")
	if node == "" || modules == "" {
		t.Skip("set URLPARSE_NODE, and URLPARSE_NODE_MODULES to a folder with npm's commonmark and commonmark-spec")
	}
	answers, count := answersOf(t, node, append([]string{"-e", commonMarkProgram, modules}, outsideFiles("*.md")...)...), 0
	for _, a := range answers {
		// The reference percent-escapes what it finds.
		for i, url := range a.URLs {
			a.URLs[i] = urlparse.Unquote(url)
		}
		var got []string
		for _, l := range linksOf(Markdown, a.Text) {
			url := urlparse.Unquote(l.URL)
			got = append(got, url)
			// It does not give raw HTML's links, or a definition that is not used.
			isExtra := l.layers.has(htmlValue) || l.layers.has(htmlBareValue) || strings.HasSuffix(strings.TrimRight(a.Text[:l.Start], "< \n"), "]:")
			if l.IsReference && !isExtra && !slices.Contains(a.URLs, url) {
				t.Errorf("%.200q: %q is no destination", a.Text, l.URL)
			}
		}
		for _, url := range a.URLs {
			if count++; !slices.Contains(got, url) {
				t.Errorf("%.200q: %q was not found", a.Text, url)
			}
		}
	}
	if t.Logf("%d destinations in %d documents", count, len(answers)); len(answers) < 600 {
		t.Error("examples are missing")
	}
}

// pythonProgram prints each page with its hrefs and srcs, and each JSON file with its strings.
const pythonProgram = `
import html.parser, json, sys

class Page(html.parser.HTMLParser):
    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        urls.extend(value.strip() for name, value in attrs if name in ("href", "src") and value and value.strip())

def walk(value: object) -> None:
    if isinstance(value, str):
        urls.append(value)
    elif isinstance(value, (list, tuple)):
        for item in value:
            walk(item)

for name in sys.argv[1:]:
    text, urls = open(name, encoding="utf-8", newline="").read(), []
    if name.endswith(".html"):
        Page().feed(text)
    else:
        walk(json.loads(text, object_pairs_hook=list))
    print(json.dumps({"text": text, "urls": urls}))
`

func TestPythonsParsers(t *testing.T) {
	python, files := os.Getenv("URLPARSE_PYTHON"), append(outsideFiles("*.html"), outsideFiles("*.har")...)
	if python == "" || len(files) == 0 {
		t.Skip("set URLPARSE_PYTHON and URLPARSE_TESTDATA")
	}
	for i, a := range answersOf(t, python, append([]string{"-c", pythonProgram}, files...)...) {
		format, _ := FormatOfName(files[i])
		var got, want []string
		for _, l := range linksOf(format, a.Text) {
			if format == JSON || l.Attribute == "href" || l.Attribute == "src" {
				got = append(got, l.URL)
			}
		}
		if want = a.URLs; format == JSON {
			want = nil
			for _, text := range a.URLs {
				for link := range links.All(text) {
					want = append(want, link.URL)
				}
			}
		}
		if t.Logf("%s: %d links", filepath.Base(files[i]), len(want)); !slices.Equal(got, want) || len(want) == 0 {
			t.Errorf("%s:\n got %q\nwant %q", files[i], got, want)
		}
	}
}

func TestHTMLTokensAreThoseOfTheTokenizer(t *testing.T) {
	r := corpus.NewRandom(7)
	for range corpus.Size(30_000) {
		text := r.Repeat(24, func() string {
			return r.Pick("<a ", "<a ", "<a href=b>", "href", "href=", "c", "=", " ", " ", "/", `"`, "'", "\n", ">", ">", "<", "</", "<!", "<?", "<!--", "-->", "--!>", "-",
				"<script>", "</script>", "<style>", "</style ", "<title>", "</title>", "&amp;", "&copy", "&notit;", "&#65", "&#x42;", "&#128;", "&", ";")
		})
		var got, want []string
		for _, l := range linksOf(HTML, text) {
			if l.Attribute == "href" {
				got = append(got, l.URL)
			}
		}
		z, hasTwo := html.NewTokenizer(strings.NewReader(text)), false
		for kind := z.Next(); kind != html.ErrorToken; kind = z.Next() {
			hasTwo = hasTwo || kind != html.TextToken && strings.Count(string(z.Raw()), "href") > 1
			for _, a := range z.Token().Attr {
				if value := strings.Trim(a.Val, blankBytes); a.Key == "href" && value != "" {
					want = append(want, value)
				}
			}
		}
		// The tokenizer keeps only the first of two attributes with one name.
		if !hasTwo && !slices.Equal(got, want) {
			t.Fatalf("%q: got %q, want %q", text, got, want)
		}
	}
}
