package redact_test

import (
	"log/slog"
	"net/http"
	"net/url"
	"strings"
	"testing"

	"github.com/urlparse/urlparse"
	"github.com/urlparse/urlparse/redact"
)

func TestSlogShowsNoSecret(t *testing.T) {
	values := []any{
		url.Values{"token": {"zq7", "zq7"}, "page": {"2"}},
		map[string]string{"password": "zq7 zq7", "user": "ann"},
		http.Header{"Authorization": {"Bearer zq7"}, "Cookie": {"a=zq7; b=zq7"}, "X-Api-Key": {"zq7"}},
		struct{ User, Password, DSN string }{"ann", "zq7 zq7", "ann:zq7@tcp(db:3306)/app"},
		struct{ DSN string }{"ann:zq7@db/app"},
	}
	for _, text := range []string{
		"postgres://ann:zq7@db/app?password=zq7", "https://zq7@a.example/?a=1&token=zq7#access_token=zq7", "ann:zq7@tcp(db:3306)/app",
		"https://hooks.slack.com/services/T1/B2/zq7", "redis://:zq7@cache", "postgres://ann:zq7/zq7@db", "postgres://ann:zq7#zq7@db", "postgres://ann:a%zq7@db",
	} {
		parts, _ := urlparse.Split(text)
		values = append(values, parts, struct{ U urlparse.SplitResult }{parts})
		if u, err := url.Parse(text); err == nil {
			values = append(values, u, *u, u.Query())
		} else {
			values = append(values, err, struct{ Err error }{err})
		}
	}
	for _, value := range values {
		var out strings.Builder
		w := redact.NewWriter(&out)
		slog.New(slog.NewJSONHandler(w, nil)).Info("a", "value", value, "token", "zq7")
		slog.New(slog.NewTextHandler(w, nil)).Info("a", "value", value, "token", "zq7")
		if strings.Contains(out.String(), "zq") {
			t.Errorf("a secret shows in\n%s", &out)
		}
	}
}
