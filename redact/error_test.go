package redact_test

import (
	"errors"
	"fmt"
	"log"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"net/url"
	"strings"
	"testing"

	"github.com/urlparse/urlparse/redact"
)

func TestError(t *testing.T) {
	if redact.Error(nil) != nil {
		t.Error("nil does not give nil")
	}
	cause := &url.Error{Op: "Get", URL: "/?token=zq7&ssn=zq7", Err: errors.ErrUnsupported}
	names := []string{"ssn"}
	err := redact.Rules{Names: names}.Error(cause)
	names[0] = "changed later"

	const want = `Get "/?token=xxxxx&ssn=xxxxx": unsupported operation`
	for _, format := range []string{"%v", "%+v", "%#v", "%s", "%q", "%x", "%d", "%60.50s"} {
		if got := fmt.Sprintf(format, err); got != fmt.Sprintf(format, want) {
			t.Errorf("%s gives %s", format, got)
		}
	}
	var found *url.Error
	if err.Error() != want || !errors.Is(err, errors.ErrUnsupported) || !errors.As(err, &found) || found != cause {
		t.Errorf("%v hides its cause", err)
	}
}

// Package fmt prints by reflection where it cannot call a method.
func TestErrorShowsNothingToReflection(t *testing.T) {
	err := redact.Error(url.EscapeError("/?token=zq7"))
	for _, format := range []string{"%+v", "%#v", "%s", "%w", "%p"} {
		if got := fmt.Sprintf(format+format, err, struct{ err error }{err}); strings.Contains(got, "zq7") {
			t.Errorf("%s gives %s", format, got)
		}
	}
}

// realErrors returns errors of net/url and net/http, each of which quotes the marker "zq7" in a secret.
func realErrors(t *testing.T) (errs []error) {
	for _, password := range []string{"zq7#zq7", "zq7/zq7", "zq7?zq7", "zq7/zq7#zq7", "zq7 zq7", "zq7%zq7", "zq7^zq7", "zq7\tzq7", `zq7"zq7`, `zq7\zq7`, "zq7<zq7>"} {
		_, err := url.Parse("postgres://ann:" + password + "@db/app")
		errs = append(errs, err)
	}

	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		switch r.URL.Path {
		case "/once":
			http.Redirect(w, r, "/drop?a=1&X-Amz-Signature=zq7&next="+url.QueryEscape("/?token=zq7"), http.StatusFound)
		case "/loop":
			http.Redirect(w, r, "/loop?access_token=zq7", http.StatusFound)
		case "/bad":
			w.Header().Set("Location", "/%zz?token=zq7")
			w.WriteHeader(http.StatusFound)
		default:
			panic(http.ErrAbortHandler)
		}
	}))
	defer server.Close()
	withToken := strings.Replace(server.URL, "://", "://zq7@", 1)
	for _, target := range []string{server.URL + "/once", server.URL + "/loop", server.URL + "/bad", withToken + "/drop?api_key=zq7"} {
		response, err := server.Client().Get(target)
		if err == nil {
			t.Fatal(target, "gave no error", response.Body.Close())
		}
		errs = append(errs, err)
	}
	return errs
}

func TestRealErrorsInLogs(t *testing.T) {
	for _, err := range realErrors(t) {
		var urlError *url.Error
		if !errors.As(err, &urlError) || !strings.Contains(err.Error(), "zq7") {
			t.Fatalf("%v is no test", err)
		}
		var out strings.Builder
		w := redact.NewWriter(&out)
		wrapped := fmt.Errorf("fetching for ann@example.com: %w", err)
		log.New(w, "", log.LstdFlags).Print(wrapped)
		for _, handler := range []slog.Handler{slog.NewTextHandler(w, nil), slog.NewJSONHandler(w, nil)} {
			slog.New(handler).Error(wrapped.Error(), "err", wrapped, "job", struct{ Failure *url.Error }{urlError})
		}
		fmt.Fprintf(&out, "%v\n", redact.Error(wrapped))
		// In a struct, the bad escape is marshalled as a member of its own, which is not found.
		if strings.Contains(strings.Replace(out.String(), `"Err":"%zq"`, "", 1), "zq") || strings.Count(out.String(), "for ann@example.com") != 6 {
			t.Errorf("%v is logged as:\n%s", err, &out)
		}
	}
}
