package whatwg_test

import (
	"bytes"
	"encoding/gob"
	"encoding/json"
	"flag"
	"fmt"
	"log/slog"
	"strings"
	"testing"

	"github.com/urlparse/urlparse/internal/testkit/sqlecho"
	"github.com/urlparse/urlparse/whatwg"
)

const withSecrets = "https://ann:s3cret@example.com/?token=t0ken"

func urlOf(t *testing.T, text string) whatwg.URL {
	t.Helper()
	u, err := whatwg.Parse(text)
	if err != nil {
		t.Fatal(err)
	}
	return u
}

func TestRedactedByEveryReading(t *testing.T) {
	for text, want := range map[string]string{
		withSecrets:                           "https://ann:xxxxx@example.com/?token=xxxxx",
		"ann:s3cret@proxy:8080":               "ann:xxxxx@proxy:8080",
		"jdbc:postgresql://ann:s3cret@db/app": "jdbc:postgresql://ann:xxxxx@db/app",
		"postgres://ann:p@ss/x@db/app":        "postgres://ann:xxxxx@db/app",
		"https://ann:12/s3cret@example.com/":  "https://ann:xxxxx@example.com/",
		"https://example.com:8080/@ann":       "https://example.com:8080/@ann",
		"file:///C:/modules/@types":           "file:///C:/modules/@types",
	} {
		if got := urlOf(t, text).Redacted(); got != want {
			t.Errorf("%s: got %s, want %s", text, got, want)
		}
	}
}

func TestLogsAndGoSyntaxHideSecrets(t *testing.T) {
	u := urlOf(t, withSecrets)
	var out bytes.Buffer
	slog.New(slog.NewJSONHandler(&out, nil)).Info("", "url", u)
	slog.New(slog.NewTextHandler(&out, nil)).Info("", "url", &u)
	fmt.Fprintf(&out, "%#v %#v", u, struct{ URL whatwg.URL }{u})
	if strings.Count(out.String(), `"https://ann:xxxxx@example.com/?token=xxxxx"`) != 4 || u.String() != withSecrets {
		t.Errorf("%v gives %s", u, &out)
	}
}

func TestURLAsAField(t *testing.T) {
	var config, back struct{ Site, Unset whatwg.URL }
	flags := flag.NewFlagSet("", flag.ContinueOnError)
	flags.TextVar(&config.Site, "site", whatwg.URL{}, "")
	if err := flags.Parse([]string{"-site", withSecrets}); err != nil {
		t.Fatal(err)
	}
	text, _ := json.Marshal(config)
	if err := json.Unmarshal(text, &back); err != nil || back != config || back.Site.Href() != withSecrets {
		t.Errorf("%s is read as %v, %v", text, back, err)
	}
}

func TestURLInADatabase(t *testing.T) {
	db, u := sqlecho.Open(t), urlOf(t, withSecrets)
	for _, c := range []struct {
		stored any
		want   whatwg.URL
	}{{u, u}, {[]byte(withSecrets), u}, {whatwg.URL{}, whatwg.URL{}}, {"", whatwg.URL{}}} {
		got := urlOf(t, "https://earlier.example/")
		if err := db.QueryRow("", c.stored).Scan(&got); err != nil || got != c.want {
			t.Errorf("%v is read as %v, %v", c.stored, got, err)
		}
	}
	if value, err := (whatwg.URL{}).Value(); value != nil || err != nil {
		t.Errorf("the zero URL is stored as %#v, %v", value, err)
	}
	for _, bad := range []any{1, "https://ann:s3cret@"} {
		if err := db.QueryRow("", bad).Scan(&u); err == nil || strings.Contains(err.Error(), "s3cret") || u.Href() != withSecrets {
			t.Errorf("%v is read as %v, %v", bad, u, err)
		}
	}
}

func TestGob(t *testing.T) {
	type message struct{ Set, Zero whatwg.URL }
	sent := message{Set: urlOf(t, withSecrets)}
	var wire bytes.Buffer
	if err := gob.NewEncoder(&wire).Encode(sent); err != nil {
		t.Fatal(err)
	}
	var received message
	if err := gob.NewDecoder(&wire).Decode(&received); err != nil || received != sent {
		t.Errorf("got %v, %v, want %v", received, err, sent)
	}
}
