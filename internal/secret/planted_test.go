package secret_test

import (
	"bytes"
	"fmt"
	"log/slog"
	"strings"
	"testing"

	"github.com/urlparse/urlparse"
	"github.com/urlparse/urlparse/httpurl"
	"github.com/urlparse/urlparse/internal/secret"
	"github.com/urlparse/urlparse/internal/testkit/corpus"
	"github.com/urlparse/urlparse/rfc3986"
	"github.com/urlparse/urlparse/whatwg"
)

// marker is in each piece of a planted secret, so that a part that shows is caught too.
const marker = "zq7"

// plant returns a URL or a connection string, valid or not, with a secret in it.
func plant(r corpus.Random) (text string, isPassword bool) {
	secretWith := func(oddities ...string) string {
		return marker + r.Repeat(3, func() string { return r.Pick(oddities...) + marker })
	}
	anything := []string{"@", "/", "?", "#", ":", "//", "[", "]", `\`, " ", "%", "%40", ";", "&", "=", "é", "℀", "\t", "\xff", `"`}
	host := r.Pick("example.com", "db", "db:5432", "a.example:8080", "[::1]:80", "a:1,b:2", "tcp(db:3306)", "", "[bad", r.Host())
	// No "..", with which a browser can remove the "@" and so the only sign of a password.
	rest := r.Pick("", "/", "/app?ssl=1", "/@ann", "/a?u=a%40b#f", "/a:b//./c;d=1", "?a b")
	passwordName := r.Pick("password", "Password", "db_password", "PWD", "passwd", "user%5Bpassword%5D")
	name := r.Pick(passwordName, "access_token", "api_key", "apiKey", "client_secret", "X-Amz-Signature", "TOKEN")
	outer := r.Pick("", "", "", "", " ", "--url=", "https://example.org/login?next=")

	switch r.IntN(7) {
	case 0:
		return outer + r.Pick("http", "HTTPS", "git+https") + "://" + secretWith("-", "_", "%2F", "@", ".") + "@" + host + rest, false
	case 1:
		return r.URL() + r.Pick("?", "#", "?a=1&", "#a=1&") + name + "=" + secretWith("@", "/", "?", ":", ";", "=", " ", "+", "%", "'") + r.Pick("", "&b=2", "#f"), name == passwordName
	case 2:
		value := r.Pick(secretWith("@", "/", "?", "#", ":", "&", " ", ";"), "{"+secretWith(";", "=", "}}")+"}", `"`+secretWith(";", "=", `""`)+`"`)
		return r.Pick("Server=db;", "Server=tcp:db,1433; User Id=ann; ", "jdbc:sqlserver://db:1433;", "") + name + "=" + value + r.Pick("", ";", ";Database=app"), name == passwordName
	case 3:
		return r.Pick("ann", "", "ann.lee", "ann@corp") + ":" + r.Pick("", "", "/", "12/", "#") + secretWith(anything...) + "@" + host + rest, true
	}
	scheme := r.Pick("https://", "http://", "//", "ftp://", "postgres://", "redis://", "oracle+cx_oracle://", "jdbc:postgresql://", "1x://")
	user := r.Pick("ann", "", "a%40b", `CORP\ann`, "é")
	return outer + scheme + user + ":" + r.Pick("", "", "", "12/", "12#") + secretWith(anything...) + "@" + host + rest, true
}

// shown returns what the library shows of text: all that must hide any secret, and all that must hide a password.
func shown(text string) (safe, redacted string) {
	var out, passwords bytes.Buffer
	logs := []*slog.Logger{slog.New(slog.NewJSONHandler(&out, nil)), slog.New(slog.NewTextHandler(&out, nil))}
	log := func(value any, err error) {
		fmt.Fprintln(&out, err)
		if err != nil {
			return
		}
		if r, ok := value.(interface{ Redacted() string }); ok {
			fmt.Fprintln(&passwords, r.Redacted())
		}
		for _, logger := range logs {
			logger.Info("", "url", value)
		}
	}
	fmt.Fprintln(&out, urlparse.Redact(text), secret.HideArguments(fmt.Sprintf("%s %q", text, text), []string{text}))
	log(urlparse.Split(text))
	log(urlparse.Parser{MissingAsNone: true}.Parse(text))
	log(urlparse.NewURL(text))
	log(whatwg.Parse(text))
	kept, _ := urlparse.NewURL(text)
	browsers, _ := whatwg.Parse(text)
	fmt.Fprintf(&out, "%v %+v %#v\n", kept, struct{ U urlparse.URL }{kept}, browsers)

	fmt.Fprintln(&out, errorOf(kept.Parts().HostPort()), errorOf(kept.Parts().WithHostname(text)), errorOf(urlparse.JoinFolder(text)),
		errorOf(urlparse.JoinWithin("https://example.com/", text)), errorOf(rfc3986.Normalize(text)), rfc3986.ValidateURI(text),
		errorOf(httpurl.Parse(text)), errorOf(httpurl.SafeRedirect("https://example.com/", text, text)), errorOf(httpurl.SafeRedirect(text, "/")))
	return out.String(), passwords.String()
}

func errorOf[T any](_ T, err error) error { return err }

func TestPlantedSecretsNeverShow(t *testing.T) {
	r, failures := corpus.NewRandom(5), 0
	for range corpus.Size(20_000) {
		text, isPassword := plant(r)
		if before, _, found := strings.Cut(text, "://"); found && strings.ContainsAny(strings.TrimSpace(before), " \t\r\n\"'`") && strings.Contains(text, " "+marker) {
			continue // Redact reads this as a text, in which a blank ends a secret
		}
		safe, redacted := shown(text)
		if strings.Contains(safe, marker) || isPassword && strings.Contains(redacted, marker) {
			t.Errorf("%q shows in:\n%s%s", text, safe, redacted)
			if failures++; failures == 5 {
				t.FailNow()
			}
		}
	}
}

// checkRedact holds for any text that a second Redact changes nothing, and that no parser finds a password left.
func checkRedact(t *testing.T, text string) {
	t.Helper()
	redacted := urlparse.Redact(text)
	if again := urlparse.Redact(redacted); again != redacted {
		t.Fatalf("%q becomes %q, and then %q", text, redacted, again)
	}
	if same := secret.HideAll(text, func(s string) string { return s }); same != text {
		t.Fatalf("a mask that changes nothing turns %q into %q", text, same)
	}
	results := []string{redacted}
	if r, err := urlparse.Split(text); err == nil {
		results = append(results, r.Redacted())
	}
	if u, err := whatwg.Parse(text); err == nil {
		results = append(results, u.Redacted())
	}
	for _, result := range results {
		python, _ := urlparse.Split(result)
		pythons, _ := python.Password()
		browser, _ := whatwg.Parse(result)
		for _, password := range []string{pythons, browser.Password()} {
			if password != "" && password != secret.Mask {
				t.Fatalf("%q becomes %q, whose password is %q", text, result, password)
			}
		}
	}
}

func TestRedactOnGeneratedInput(t *testing.T) {
	r := corpus.NewRandom(6)
	for range corpus.Size(20_000) {
		text, _ := plant(r)
		checkRedact(t, r.Mutate(text, 4, r.Oddity))
		checkRedact(t, r.URL())
	}
}

func FuzzRedact(f *testing.F) {
	r := corpus.NewRandom(7)
	for range 40 {
		text, _ := plant(r)
		f.Add(text)
	}
	f.Fuzz(checkRedact)
}
