package secret

import (
	"strings"
	"testing"

	"github.com/urlparse/urlparse/internal/testkit/corpus"
)

func TestHidePasswords(t *testing.T) {
	for url, want := range map[string]string{
		"https://ann:secret@example.com:8/a@b":        "https://ann:*@example.com:8/a@b",
		"https://ann:se@cret/x@example.com/":          "https://ann:*@example.com/",
		"https://ann:12/secret@example.com/":          "https://ann:*@example.com/",
		"https://ann.lee:/secret@example.com/":        "https://ann.lee:*@example.com/",
		"https://ann@example.org:secret@example.com/": "https://ann@example.org:*@example.com/",
		"https://ann:secret%40example.com/":           "https://ann:*%40example.com/",
		`https://DOMAIN\ann:secret@example.com/`:      `https://DOMAIN\ann:*@example.com/`,
		`https://ann.lee:1\secret@example.com/`:       "https://ann.lee:*@example.com/",
		"https:ann:secret@example.com":                "https:*@example.com",
		"ann:secret@host":                             "ann:*@host",
		"--flag=https://ann:secret@host":              "--flag=https://ann:*@host",
		"//a:b@example.com/?to=ftp://c:d@example.org": "//a:*@example.com/?to=ftp://c:*@example.org",
		"/?db_password=a&pass=b&user.pass=c":          "/?db_password=*&pass=*&user.pass=*",
		"--set=password=secret":                       "--set=password=*",
	} {
		if got := HidePasswords(url, func(string) string { return "*" }); got != want {
			t.Errorf("%s: got %s, want %s", url, got, want)
		}
	}
	for _, url := range []string{
		"https://example.com:8080/?next=https://x/&user=a@b.c", "http://[::1]/@ann", `http://a.example:80\@b.example/`,
		"https://example.com/File:a@2x.png", "/?compass=north", "mailto:ann@example.com",
	} {
		if got := HidePasswords(url, func(string) string { return "*" }); got != url {
			t.Errorf("%s has no password, but became %s", url, got)
		}
	}
}

func TestHideArguments(t *testing.T) {
	for _, c := range []struct {
		args          []string
		message, want string
	}{
		{[]string{"/?pwd=se&pass=secret"}, "bad /?pwd=se&pass=secret", "bad /?pwd=xxxxx&pass=xxxxx"},
		{[]string{"//a:se@h", "//a:secret@h"}, "bad //a:secret@h", "bad //a:xxxxx@h"},
		{[]string{`//a:se"cret@h`}, `bad "//a:se\"cret@h"`, `bad "//a:xxxxx@h"`},
		{[]string{"//a@h", "//a:@h"}, "bad: //a@h", "bad: //a@h"},
		{[]string{"https://a@h/?token=b"}, "a bad https://a@h/?token=b", "a bad https://xxxxx@h/?token=xxxxx"},
	} {
		if got := HideArguments(c.message, c.args); got != c.want {
			t.Errorf("%q: got %s, want %s", c.args, got, c.want)
		}
	}
}

// In each case the passwords stand in «» and the tokens in ‹›.
var marked = []string{
	// Passwords in userinfo.
	"oracle+cx_oracle://ann:«pw»@db/app", "ann:«pw»@proxy:8080", "ann:«pw»@tcp(db:3306)/app", "ann:«/pw»@tcp(db:3306)/app",
	"jdbc:postgresql://ann:«pw»@db/app", "jdbc:oracle:thin:ann/«pw»@db:1521:orcl", "ann:«p://w»@db", "https://ann:«//pw»@example.com/",
	"postgres://ann:«p@ss/x»@db/app", "postgres://ann:«p@s.s/x»@db/app", "postgres://ann.lee:«12/pw»@db/app", "ann.lee:«12/pw»@db",
	"https://ann:«12/pw»@example.com/", "https://ann.lee:«65536/pw»@example.com/", "https://ann:«p@s.s!?x»@example.com/",
	`https://ann.lee:«80\»@example.com/`, `https:\\ann:«pw»@example.com`, "https:/\t/ann:«pw»@example.com", " redis://:«pw»@cache",
	"http://corp/ann:«pw»@proxy.example", "redis://ann:«»@cache", "mongodb://ann:«pw»@a.example:1,b.example:2/db", "https://ann:«pw»@[::1]:8/@ann", "//[ann:«pw]/x»@h",
	"postgres://ann:«pw»@db.example/app?user=a%40b", "https://example.com/?to=ftp://ann:«pw»@example.org/&b=@",
	"smb://corp/ann:«pw»@files/share", "postgres://ann#ext:«pw»@db/app", "https://who?:«pw»@example.com/",

	// Tokens in userinfo.
	"https://‹ghp_1›@git.example/r", "GIT+HTTPS://‹ghp_1›@git.example:8/r@v1", "https://example.com/?u=http://‹t›@h",

	// Parameters.
	"/?password=«a;b=c»&x=1", "/?a=1&DB_PASSWORD=«a b»#top", "/?user[password]=«a»", "/?user%5Bpassword%5D=«a»", "/?pass%77ord2=«a»",
	"/?dbPass=«a»", "password=«a»&user=ann", "Server=db;Password=«a&b#c d=e»;Database=app", "Server=db; Pwd =« a;b»;",
	"Driver={x};PWD=«{a}};b=c}»;UID=ann", `Password=«"a"";b=c"»;User Id=ann`, "host=db password=«a b» dbname=app",
	`host=db password=«'a\' b=c'» dbname=app`, "Password=«'a;b=c»", "cache:6379,password=«a»", "/?token=‹a›&passwd=«b»",
	"/cb#access_token=‹a›&state=1", "/?api_key=‹a›&apiKey=‹b›&x-api-key=‹c›&client_secret=‹d›", "/?X-Amz-Signature=‹a›&sig=‹b›",
	"AccountName=a;AccountKey=‹a+b/c==›;EndpointSuffix=x", "/?key=‹01234567890123456789›", "/a;jsessionid=‹1›",
	"/a;jsessionid=‹1›?b=c", "db;password=«a?b=c»", "/?token[]=‹a›&password%5B0%5D=«b»",

	// Both searches find a part.
	"sqlserver://db:«1433;password=p@ss»;user=ann",

	// A URL that was cut short, and one that is percent-encoded three times.
	"redis://:«pw»", "amqp://ann:«p/w»", "https://ann:«pw»", "/?a=%25253Fpw%25253D«a»%252526b", "/?a=%2F%2Fann%3A«pw»%40db",

	"/?tok%65n=‹a›", "Server=db;Access Key=‹a›", "https://hooks.slack.com/services/T1/B2/‹a+b=›",

	// A port that is unusual may start a password.
	"http://ann:«81/pw»@db", "http://ann:«0999/pw»@db", "http://ann:«65536/pw»@db", "http://ann:«8080#pw»@db", "http://:«8080/pw»@db",
	"host=db password=«a;b=c&d=e» dbname=app", "wss://‹01234567890123456789›:«pw»@a.example", "ssh://01234567890123456789:«pw»@a.example",
	"https://0123456789012345678:«pw»@a.example", "rediss://‹t›@cache", "https://HOOKS.slack.com:443/triggers/T1/2/‹a›?b",

	// None.
	"http://db:80/@ann", "http://db:443?@ann", "http://db:22/@ann", "http://db:1000/@ann", "http://db:abc/a", "http://a.example:abc", "x://ann:pw",
	"app:1@sha512:0a", "sqlite:///C:/a/@b", "/?tok%6z=a&p%5zw=a",
	"", "https://example.com:8080/@ann", "http://LOCALHOST:80/@ann", "http://127.0.0.1:80/a@b", "https://[::1]:x/a@b", "wss://a.example:1/@",
	"git@git.example:ann/r.git", "ssh://git@git.example/r@v1", "ftp://ann@example.com/", "mailto:ann@example.com", "file:///C:/a/@b",
	"/wiki/File:a@2x.png", "file:/a/b@c", "https://@example.com", "/?password=&token", "/?key=value&monkey=01234567890123456789&bypass=1&design=1&tokens=1",
	"sqlite:///data/a:b@c", "wiki/File:a@2x.png", "http://wiki?at=12:30&by=a@b", "oci://ghcr.io/app:1@sha256:2", "x://a@b",
}

func TestMarkedSecrets(t *testing.T) {
	unmark := strings.NewReplacer("«", "", "»", "", "‹", "", "›", "")
	masked := func(text, opener, closer string) string {
		for strings.Contains(text, opener) {
			before, rest, _ := strings.Cut(text, opener)
			_, after, _ := strings.Cut(rest, closer)
			text = before + Mask + after
		}
		return text
	}
	for _, c := range marked {
		text, want := unmark.Replace(c), masked(masked(c, "«", "»"), "‹", "›")
		if got, all := Redact(text), HideAll(text, func(string) string { return Mask }); got != want || all != want {
			t.Errorf("%q: got %q and %q, want %q", text, got, all, want)
		}
		if n := testing.AllocsPerRun(5, func() { Redact(want) }); n != 0 && !corpus.HasRaceDetector() {
			t.Errorf("%q has nothing left to hide, but takes %v allocations", want, n)
		}
	}
}

func TestRedact(t *testing.T) {
	for text, want := range map[string]string{
		"https://sk_1:@api.example/":               "https://xxxxx@api.example/",
		"https://ghp_1:x-oauth-basic@git.example/": "https://xxxxx@git.example/",
		"https://ghp_1@git:8/a@b":                  "https://xxxxx@b",
		"x://db;token=a/b;u=ann:pw@h":              "x://db;token=xxxxx;u=ann:xxxxx@h", // in two rounds
		"x://ann:a%40b@db/?pw=c;d":                 "x://ann:xxxxx@db/?pw=xxxxx",
		"//ann:pw@db/?q=a b://c":                   "//ann:xxxxx@db/?q=a b://c",
		"ht\ttp://ann:a b@db":                      "ht\ttp://ann:xxxxx@db",
		"https:ann:pw@db/ x://":                    "https:xxxxx@db/ x://",
		"see: a:b@c or https://a.example/?pw=a, b": "see: a:b@c or https://a.example/?pw=xxxxx, b",
		" https://a.example/?pw=a, b":              " https://a.example/?pw=xxxxx",
	} {
		if got := Redact(text); got != want {
			t.Errorf("%q: got %q, want %q", text, got, want)
		}
	}
}

func TestOrdinaryURLsStay(t *testing.T) {
	for _, url := range corpus.Lines(t, "web.txt") {
		if got := Redact(url); got != url {
			t.Errorf("%s became %s", url, got)
		}
	}
}

func TestLastAtSign(t *testing.T) {
	r := corpus.NewRandom(9)
	for range corpus.Size(20_000) {
		text := r.Repeat(80, func() string { return r.Pick("%", "%2F", "4", "0", "a", "abc", "%2F", r.Pick("@", "%40", "", "", "")) })
		s, lastAt := searchUserinfo(text, false), strings.LastIndex(text, "@")
		if s.lastAt != lastAt || s.lastAtOrEscape != max(lastAt, strings.LastIndex(text, "%40")) {
			t.Fatalf("%q gives %d and %d", text, s.lastAt, s.lastAtOrEscape)
		}
	}
}
