package redact_test

import (
	"encoding/json"
	"fmt"
	"html"
	"net/url"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"github.com/urlparse/urlparse/internal/testkit/corpus"
	"github.com/urlparse/urlparse/redact"
)

// A form writes a secret into a URL or a text. With "xxxxx" for the secret, it gives what Text must return.
type form func(secret string) string

func around(before, after string) form {
	return func(s string) string { return before + s + after }
}

func (f form) then(next form) form { return func(s string) string { return next(f(s)) } }

// plantInURL returns a kind of URL or connection string, and a secret with the odd characters that its place allows.
func plantInURL(r corpus.Random) (form, string) {
	secretWith := func(oddities string) string {
		return "zq7" + r.Repeat(3, func() string { return r.Pick(strings.Split(oddities, " ")...) + "zq7" })
	}
	const inToken = "- _ . ~ %2F + ="
	const inValue = inToken + " / : @ ? ! $ é"
	const inPassword = inValue + ` # & ; , ( ) [ ] { } * ' ^ % <`
	name := r.Pick("password", "DB_PASSWORD", "user[password]", "access_token", "apiKey", "client_secret", "X-Amz-Signature", "sig")
	host := r.Pick("db", "db:5432", "a.example", "a.example:8443", "[::1]:80", "192.0.2.1")
	query := around("https://"+host+r.Pick("/?", "/a/b?c=1&", "/a_(b)?", "/#")+name+"=", r.Pick("", "", "&b=2", "&to=ann@example.com"))
	userinfo := around(r.Pick("postgres", "https", "amqps", "mongodb+srv", "jdbc:mysql")+"://"+r.Pick("ann", "", "a%40b", "ann.lee")+":", "@"+host+r.Pick("", "/", "/app?ssl=1"))
	switch r.IntN(12) {
	case 0, 1:
		return userinfo, secretWith(inPassword)
	case 2:
		return around(r.Pick("https://", "git+https://", "redis://"), "@"+host+"/0"), secretWith(inToken)
	case 3:
		return around("ann:", r.Pick("@tcp(db:3306)/app", "@unix(/run/db)/app", "@proxy.example:3128")), secretWith(r.Pick(inValue+" # & ; ( [", inToken+" , ' ) ] <"))
	case 4:
		return around(r.Pick("Server=db;Password=", "jdbc:sqlserver://db;user=ann;password=", "Driver={x}; PWD="), ";Database=app"), secretWith(inToken+" / ? # & ! ,") + r.Pick("", " zq7")
	case 5:
		return around("host=db password=", " dbname=app"), secretWith(inValue + " # & ; ( )")
	case 6:
		return around("host=db password='", "' dbname=app"), secretWith(inValue+" # & ; ( )") + " zq7"
	case 7:
		return around(r.Pick("https://hooks.slack.com/services/T1/B2/", "https://discord.com/api/webhooks/1/", "https://api.telegram.org/bot1:"), r.Pick("", "?a=b")), secretWith("- _")
	case 8:
		return around("jdbc:oracle:thin:scott/", "@db:1521/app"), secretWith(inToken)
	case 9:
		inner := []form{query, userinfo}[r.IntN(2)]
		return inner.then(url.QueryEscape).then(around("https://example.com/go?next=", r.Pick("", "&b=2"))), secretWith(inToken)
	}
	return query, secretWith(inValue)
}

func toJSON(s string) string {
	encoded, _ := json.Marshal(s) // every string can be
	return string(encoded)
}

// inFormat returns a way to write a URL into a line of some format.
func inFormat(r corpus.Random) (f form, isJSON bool) {
	prose := []form{
		around("10:00:01 cannot reach ", " for ann@example.com"), around("It is at ", "."), around("(see ", "), or ask ann@example.com"),
		around(`Get "`, `": EOF`), around("first\n", "\nsecond: ann@example.com"), around("url: ", ", owner: ann@example.com"),
	}[r.IntN(6)]
	member := form(toJSON).then(around(`{"time":"10:00:01","msg":`, `,"owner":"ann@example.com","n":[1]}`))
	switch r.IntN(10) {
	case 0:
		return prose.then(strconv.Quote).then(around("level=error msg=", " user=ann@example.com")), false
	case 1:
		return member, true
	case 2:
		return prose.then(member).then(func(s string) string { return strings.ReplaceAll(s, "/", `\/`) }), true
	case 3:
		return prose.then(member).then(member), true
	case 4:
		return []form{around("db:\n  url: ", "\n  owner: ann@example.com\n"), around("  - ", " # a comment"), form(toJSON).then(around("url: ", ""))}[r.IntN(3)], false
	case 5:
		return []form{around("URL=", "\r\nOWNER=ann@example.com"), around(`export URL="`, `" # ann@example.com`)}[r.IntN(2)], false
	case 6:
		return []form{around("[the link](", ") and more"), around("Use `", "`, or"), around("| a | ", " | b |"), around("**", "** too"), around("<", ">.")}[r.IntN(5)], false
	case 7:
		return form(html.EscapeString).then([]form{around(`<a href="`, `">ann@example.com</a>`), around("<td>", "</td><td>ann@example.com</td>")}[r.IntN(2)]), false
	}
	return prose, false
}

func plant(r corpus.Random) (text, want string, isJSON bool) {
	inURL, secret := plantInURL(r)
	inText, isJSON := inFormat(r)
	return inText(inURL(secret)), inText(inURL("xxxxx")), isJSON
}

func TestPlantedSecrets(t *testing.T) {
	r, failures := corpus.NewRandom(1), 0
	for range corpus.Size(20_000) {
		text, want, isJSON := plant(r)
		got := redact.Text(text)
		if got != want || isJSON && !json.Valid([]byte(got)) {
			t.Errorf("\n  in %s\n got %s", text, got)
			if failures++; failures == 25 {
				t.FailNow()
			}
		}
	}
}

// syntaxOfText returns something that a URL or a secret can start or end at.
func syntaxOfText(r corpus.Random) string {
	return r.Pick("password=", "token=", "pw=", "://", "a:", "@", "%40", "%3D", "%25", `"`, "'", `\`, `\"`, `\n`, `\u0026`, "&amp;", "&#34;", "&", ";", " ",
		"(", ")", "{", "}", "<", ">", "</a>", ",", ":", "\n", "\r", "tcp(", `": invalid port ":`, "''", `""`, "|", "é", "。",
		"password:", "password: ", `"token":`, `"name":"pw"`, `"value":`, " --pw ", "<pw>", "</pw>", "Cookie: ", "[", "]", "1234", "- ", " = ",
		"\n value: ", "\n name: pw", "form-data; name=pw", " set pw ", "**", "<b>", " -> ", "echo ", " --pw-stdin", "::add-mask::", "PASS: ", "a | ", r.Oddity())
}

// checkText tests what Text promises for any input.
func checkText(t *testing.T, text string) {
	t.Helper()
	got := redact.Text(text)
	if again := redact.Text(got); again != got {
		t.Fatalf("%q becomes %q, and then %q", text, got, again)
	}
	if strings.Count(got, "\n") != strings.Count(text, "\n") || !quotedNumber.MatchString(text) && !isWithRunsReplaced(text, got) {
		t.Fatalf("%q becomes %q, which is more than replacing runs", text, got)
	}
	source := redact.Rules{Source: true}
	if code := source.Text(text); source.Text(code) != code {
		t.Fatalf("as source, %q becomes %q, and then %q", text, code, source.Text(code))
	}
	if json.Valid([]byte(text)) && !json.Valid([]byte(got)) {
		t.Fatalf("%s becomes %s, which is not JSON", text, got)
	}

	inner := fmt.Sprintf(`{"a":%s,"b":[%[1]s,1]}`, toJSON(text))
	var outer string
	if err := json.Unmarshal([]byte(redact.Text(toJSON(inner))), &outer); err != nil || !json.Valid([]byte(outer)) || !json.Valid([]byte(redact.Text(inner))) {
		t.Fatalf("%s becomes %s, and inside JSON %s", inner, redact.Text(inner), outer)
	}
}

// isWithRunsReplaced reports whether got is text with "xxxxx" for some runs, none of which holds a line break or a double quote.
func isWithRunsReplaced(text, got string) bool {
	for {
		end, gotEnd := strings.IndexAny(text+"\n", "\r\n\""), strings.IndexAny(got+"\n", "\r\n\"")
		if !wildcardOf(got[:gotEnd], text[:end]) {
			return false
		}
		if end == len(text) || gotEnd == len(got) {
			return end == len(text) && gotEnd == len(got)
		}
		if text[end] != got[gotEnd] {
			return false
		}
		text, got = text[end+1:], got[gotEnd+1:]
	}
}

// wildcardOf reports whether text matches masked, in which a row of "x" as long as a mask or longer stands for anything.
func wildcardOf(masked, text string) bool {
	pieces := masks.Split(masked, -1)
	if len(pieces) == 1 {
		return masked == text
	}
	text, ok := strings.CutPrefix(text, pieces[0])
	for _, piece := range pieces[1 : len(pieces)-1] {
		_, rest, found := strings.Cut(text, piece)
		text, ok = rest, ok && found
	}
	return ok && strings.HasSuffix(text, pieces[len(pieces)-1])
}

var (
	masks = regexp.MustCompile("x{5,}")
	// The mask of a number of JSON gets quotes.
	quotedNumber = regexp.MustCompile(`:\s*\d`)
)

func TestGeneratedText(t *testing.T) {
	r := corpus.NewRandom(2)
	for range corpus.Size(3000) {
		text, _, _ := plantAny(r)
		checkText(t, r.Mutate(text, 4, func() string { return syntaxOfText(r) }))
		// Two strings of JSON must not be read as one.
		pair, _ := json.Marshal([]string{r.Repeat(6, func() string { return syntaxOfText(r) }), text[r.IntN(len(text)):]}) // strings always can be
		checkText(t, string(pair))
		checkText(t, r.Repeat(12, func() string { return syntaxOfText(r) }))
	}
}

func FuzzText(f *testing.F) {
	for _, marked := range append(cases(f, "secrets.txt"), cases(f, "more.txt")...) {
		f.Add(unmark.Replace(marked))
	}
	r := corpus.NewRandom(17)
	for range 150 {
		text, _, _ := plantAny(r)
		f.Add(text)
	}
	f.Fuzz(checkText)
}
