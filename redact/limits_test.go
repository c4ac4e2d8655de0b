package redact_test

import (
	"io"
	"strings"
	"testing"

	"github.com/urlparse/urlparse"
	"github.com/urlparse/urlparse/internal/secret"
	"github.com/urlparse/urlparse/internal/testkit/corpus"
	"github.com/urlparse/urlparse/redact"
)

// A search that took quadratic time would not finish these within the test's time limit.
func TestRepetitiveText(t *testing.T) {
	for _, unit := range []string{
		"a:", "://", "@", "%25", "%40", "password=", "key=", "pw={", "pw='a ", ";pw=a ", `\`, "&amp;", "(a://b:c)", ",a",
		"pw=/etc/", "pw:", "{pw:", "<pw>", " --pw", "'A_PW=a -b ", `"name":"`, `"value":`, "cookie=a=", "pw:[", "eyJ", "ghp_", "/services/", "a:b@c'", "-----BEGIN PRIVATE KEY" + "-----", `": invalid port "`, "pw: &a ", " ", "\npw:", "%3D", "5432:", "jdbc:oracle:a/",
		"\n value: a", "'form-data; name=pw\\n", "set pw ", "vault login ", "::add-mask::", "|pw-stdin", "*pw:*", "|pw|", `"text":"`, "$1$",
	} {
		text := "pw=a " + strings.Repeat(unit, secret.MaxPiece/2/len(unit))
		if got := redact.Text(text); !strings.HasPrefix(got, "pw=xxxxx ") {
			t.Errorf("before many of %q, Text gives %.20q", unit, got)
		}
		if got := urlparse.Redact("/?" + text); !strings.Contains(got, "xxxxx") {
			t.Errorf("before many of %q, Redact gives %.20q", unit, got)
		}
	}
}

func TestNoSecretTakesNoAllocation(t *testing.T) {
	rules := redact.Rules{Names: []string{"SSN"}}
	w := redact.NewWriter(io.Discard)
	for _, marked := range append(cases(t, "secrets.txt"), cases(t, "more.txt")...) {
		text := redact.Text(unmark.Replace(marked)) + "\n"
		p := []byte(text)
		allocations := testing.AllocsPerRun(20, func() {
			redact.Text(text)
			rules.Text(text)
			if _, err := w.Write(p); err != nil {
				t.Fatal(err)
			}
		})
		if allocations != 0 && !corpus.HasRaceDetector() {
			t.Errorf("%q takes %v allocations", text, allocations)
		}
	}
}
