package command

import (
	"os"
	"strings"
	"testing"

	"github.com/urlparse/urlparse/cmd/urlparse/internal/output"
	"github.com/urlparse/urlparse/cmd/urlparse/internal/record"
)

func TestTheManualNamesEveryCommandAndFormat(t *testing.T) {
	var manual []byte
	for _, page := range []string{"cli.md", "cli-input.md", "cli-output.md"} {
		text, err := os.ReadFile("../../../../docs/" + page)
		if err != nil {
			t.Fatal(err)
		}
		manual = append(manual, text...)
	}
	var names []string
	for _, cmd := range Tree().Commands() {
		if cmd.Runnable() && cmd.Name() != "help" && cmd.Name() != "completion" {
			names = append(names, cmd.Name())
		}
	}
	for _, choice := range output.Choices {
		names = append(names, "--"+choice.Name)
	}
	for _, name := range append(names, record.FormatNames()...) {
		if !strings.Contains(string(manual), "`"+name+"`") {
			t.Errorf("no page docs/cli*.md names %s", name)
		}
	}
}
