package format_test

import (
	"os"
	"os/exec"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"

	"github.com/urlparse/urlparse/cmd/urlparse/internal/command"
	"github.com/urlparse/urlparse/cmd/urlparse/internal/record"
)

// The format "arrow" has two cells a record: "from -> to". It shows that a format in one file serves every subcommand.
func init() {
	record.AddFormat(&record.Format{Name: "arrow", Open: func(*record.Reader) (record.Parser, error) { return arrowParser{}, nil }})
}

type arrowParser struct {
	record.TabbedFields
	record.EscapedCells
}

func (arrowParser) Parse(b *record.Batch) {
	for r, line := range b.Data {
		if from, to, found := strings.Cut(line, " -> "); found {
			b.AddCell(r, record.Span{Start: r.Start, End: r.Start + len(from)}, nil, false)
			b.AddCell(r, record.Span{Start: r.End - len(to), End: r.End}, nil, false)
		}
	}
}

func TestMain(m *testing.M) {
	testscript.Main(m, map[string]func(){"urlparse": func() { os.Exit(command.Main(os.Args[1:])) }})
}

func TestAFormatWithTwoCellsServesEverySubcommand(t *testing.T) {
	const from, to = "HTTP://A/?x=%31", "http://b/?y=2"
	const line = from + " -> " + to
	for args, want := range map[string]string{
		"split --get hostname":               "a\nb\n",
		"split --get hostname --keep-record": line + "\ta\n" + line + "\tb\nnone\t\n",
		"check":                              from + "\n" + to + "\n",
		"check --keep-record":                line + "\ttrue\t\n" + line + "\ttrue\t\nnone\t\t\n",
		"count --by scheme":                  "2\thttp\n",
		"query":                              "x\t1\ny\t2\n",
		"compare":                            "",
		"extract":                            from + "\n" + to + "\n",
		"encode --safe :/?%":                 "HTTP://A/?x=%31&http://b/?y=2\n",
		"filter --where scheme=http":         line + "\n",
		"filter --under b --keep-record=0":   to + "\n",
		"edit --unset query --keep-record":   "HTTP://A/ -> http://b/\nnone\n",
		"normalize --keep-record":            "http://a/?x=1 -> " + to + "\nnone\n",
		"canonical --keep-record":            "http://a/?x=1 -> " + to + "\nnone\n",
		"join http://c/ --keep-record":       "http://A/?x=%31 -> " + to + "\nnone\n",
		"unquote --keep-record":              "HTTP://A/?x=1 -> " + to + "\nnone\n",
		"quote --safe :/? --keep-record":     "HTTP://A/?x%3D%2531 -> http://b/?y%3D2\nnone\n",
	} {
		cmd := exec.Command("urlparse", append(strings.Fields(args), "--input-format", "arrow")...)
		cmd.Stdin = strings.NewReader(line + "\nnone\n")
		if got, err := cmd.CombinedOutput(); string(got) != want || err != nil {
			t.Errorf("%s: got %q, %v, want %q", args, got, err, want)
		}
	}
}
