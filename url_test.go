package urlparse_test

import (
	"bytes"
	"database/sql/driver"
	"encoding/gob"
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"log/slog"
	"strings"
	"testing"

	. "github.com/urlparse/urlparse"
	"github.com/urlparse/urlparse/internal/testkit/sqlecho"
)

const (
	dsn         = "Postgres://ann:s3cret@db/app?"
	redactedDSN = "Postgres://ann:xxxxx@db/app?"
)

func TestURLIsExact(t *testing.T) {
	for _, text := range []string{dsn, "mongodb://a:1,b:2/db", "sqlite:///a.db", " a\tb\xff#", ""} {
		u := must(NewURL(text))
		expect(t, "Text", u.Text(), text)
		expect(t, "MarshalText", string(must(u.MarshalText())), text)
		expect(t, "AppendText", string(must(u.AppendText([]byte("<")))), "<"+text)
		expect(t, "Parts", u.Parts(), must(exact.Split(text)))
		expect(t, "IsZero", u.IsZero(), text == "")
		expect(t, "another of the same text", u, must(NewURL(strings.Clone(text))))
	}
}

func TestURLRefusesWhatSplitDoes(t *testing.T) {
	u := must(NewURL(dsn))
	for _, err := range []error{u.UnmarshalText([]byte("//ann:s3cret@[db")), u.Scan("//ann:s3cret@[db")} {
		if !errors.Is(err, ErrNetloc) || strings.Contains(err.Error(), "s3cret") {
			t.Errorf("got %v", err)
		}
	}
	expect(t, "after the errors", u.Text(), dsn)
}

func TestURLInJSONAndFlags(t *testing.T) {
	var config, back struct {
		DB    URL `json:"db"`
		Cache URL `json:"cache,omitzero"`
	}
	flags := flag.NewFlagSet("", flag.ContinueOnError)
	flags.TextVar(&config.DB, "db", URL{}, "")
	expect(t, "flags", flags.Parse([]string{"-db", dsn}), nil)
	text := must(json.Marshal(config))
	expect(t, "JSON", string(text), `{"db":"`+dsn+`"}`)
	expect(t, "reading it", json.Unmarshal(text, &back), nil)
	expect(t, "read back", back, config)
}

func TestURLInGob(t *testing.T) {
	sent := [2]URL{must(NewURL(dsn + "\xff"))}
	var received [2]URL
	var wire bytes.Buffer
	expect(t, "encoding", gob.NewEncoder(&wire).Encode(sent), nil)
	expect(t, "decoding", gob.NewDecoder(&wire).Decode(&received), nil)
	expect(t, "read back", received, sent)
}

func TestURLInADatabase(t *testing.T) {
	db, u := sqlecho.Open(t), must(NewURL(dsn))
	for _, c := range []struct {
		stored any
		want   URL
	}{{u, u}, {&u, u}, {[]byte(dsn), u}, {URL{}, URL{}}, {(*URL)(nil), URL{}}, {"", URL{}}} {
		got := must(NewURL("earlier"))
		expect(t, "error", db.QueryRow("", c.stored).Scan(&got), nil)
		expect(t, "read back", got, c.want)
	}
	expect[driver.Value](t, "the zero URL", must(URL{}.Value()), nil)
	if db.QueryRow("", 1).Scan(&u) == nil {
		t.Error("a number was read as a URL")
	}
	reused := []byte(dsn)
	expect(t, "error", u.Scan(reused), nil)
	clear(reused)
	expect(t, "after the driver reuses its bytes", u.Text(), dsn)
}

func TestURLIsSafeToPrint(t *testing.T) {
	u := must(NewURL(dsn))
	for _, format := range []string{"%v", "%s", "%q", "%#v", "%x", "%-40s|", "%.20s"} {
		expect(t, format, fmt.Sprintf(format, u), fmt.Sprintf(format, redactedDSN))
	}
	config := struct {
		Exported, unexported URL
		pointer              *URL
		Map                  map[URL][]URL
	}{u, u, &u, map[URL][]URL{u: {u}}}
	for verb := 'A'; verb <= 'z'; verb++ {
		for _, format := range []string{"%" + string(verb), "%+" + string(verb), "%#" + string(verb)} {
			for _, value := range []any{u, &u, config, &config} {
				if got := fmt.Sprintf(format, value); strings.Contains(got, "s3cret") {
					t.Errorf("%s prints %s", format, got)
				}
			}
		}
	}
}

func TestLogValues(t *testing.T) {
	const text = "https://ann:s3cret@example.com/a;b?token=s3cret"
	for _, value := range []any{must(NewURL(text)), must(Split(text)), must(Parse(text))} {
		var log bytes.Buffer
		slog.New(slog.NewJSONHandler(&log, nil)).Info("", "url", value)
		slog.New(slog.NewTextHandler(&log, nil)).Info("", "url", value)
		if strings.Count(log.String(), `"https://ann:xxxxx@example.com/a;b?token=xxxxx"`) != 2 {
			t.Errorf("a %T logs %s", value, &log)
		}
	}
}
