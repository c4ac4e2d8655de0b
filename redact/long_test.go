package redact_test

import (
	"strings"
	"testing"

	"github.com/urlparse/urlparse/internal/testkit/corpus"
	"github.com/urlparse/urlparse/redact"
)

// A long line is read only around its suspects, and a short one whole.
func TestALongLineGivesWhatItsPartsGive(t *testing.T) {
	r := corpus.NewRandom(1)
	parts := []string{
		`postgres://ann:hunter2@db/shop`, `Get "https://h/?a=1&token=abc": EOF`, `host=db password='a b c' user=ann`,
		`parse "postgres://ann:pw": invalid port ":pw" after host`, `{"u":"https:\/\/h\/?a=1\u0026token=abc"}`,
		`https://h/?` + strings.Repeat("a=1&", 400) + `token=` + strings.Repeat("x", 2000), `ann@example.com`,
	}
	for range 5 {
		var line, want strings.Builder
		for line.Len() < 900<<10 {
			part, gap := r.Pick(parts...), " "+strings.Repeat("word ", r.IntN(400))
			line.WriteString(part + gap)
			want.WriteString(redact.Text(part) + gap)
		}
		if got := redact.Text("first\n" + line.String() + "\nlast"); got != "first\n"+want.String()+"\nlast" || got == line.String() {
			t.Fatal("the long line is redacted differently from its parts")
		}
	}
}
