package redact_test

import (
	"encoding/base64"
	"encoding/json"
	"encoding/pem"
	"fmt"
	"strings"
	"testing"

	"github.com/urlparse/urlparse"
	"github.com/urlparse/urlparse/internal/secret"
	"github.com/urlparse/urlparse/internal/testkit/corpus"
	"github.com/urlparse/urlparse/redact"
)

// Tokens and keys are made at run time, so that no scanner flags this file.

func randomBytes(r corpus.Random, n int) []byte {
	b := make([]byte, n)
	for i := range b {
		b[i] = byte(r.IntN(256))
	}
	return b
}

func randomWord(r corpus.Random, n int) string {
	const alphabet = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789"
	b := randomBytes(r, n)
	for i := range b {
		b[i] = alphabet[int(b[i])%len(alphabet)]
	}
	return string(b)
}

func namelessToken(r corpus.Random) string {
	encode := base64.RawURLEncoding.EncodeToString
	return r.Pick(
		encode([]byte(`{"alg":"HS256"}`))+"."+encode([]byte(`{"sub":"ann"}`))+"."+encode(randomBytes(r, 32)),
		r.Pick("ghp", "gho", "ghu", "ghs", "ghr", "npm")+"_"+randomWord(r, 36),
		"github"+"_pat_"+randomWord(r, 22)+"_"+randomWord(r, 59),
		"gl"+r.Pick("pat", "rt", "dt", "ptt")+"-"+randomWord(r, 9)+"_"+randomWord(r, 10),
		r.Pick("xoxb", "xoxp", "xapp")+"-1234567890-1234567890-"+randomWord(r, 24),
		r.Pick("sk_live", "rk_test", "whsec")+"_"+randomWord(r, 24),
		"pypi"+"-AgE"+randomWord(r, 70),
		"AI"+"za"+randomWord(r, 20)+"-"+randomWord(r, 14),
	)
}

// privateKey returns a key in PEM, and what it must become.
func privateKey(r corpus.Random) (key, want string) {
	block := &pem.Block{Type: r.Pick("", "RSA ", "EC ", "OPENSSH ", "ENCRYPTED ") + "PRIVATE" + " KEY", Bytes: randomBytes(r, 100+r.IntN(200))}
	if r.IntN(4) == 0 {
		block.Headers = map[string]string{"Proc-Type": "4,ENCRYPTED"}
	}
	key = string(pem.EncodeToMemory(block))
	for line := range strings.Lines(key) {
		if line != "\n" && !strings.Contains(line, "-") {
			line = "xxxxx\n"
		}
		want += line
	}
	return key, want
}

// plantNamed returns a way to write a name and a value, and a secret with the odd characters that it allows.
// If isAnywhere, it need not start a line.
func plantNamed(r corpus.Random) (f form, value string, isAnywhere bool) {
	const inWord = "- _ . ~ + / @ ^ é"
	const inLine = inWord + " = : ; , ! ? # & $ % * ( ) [ ] { } |"
	kinds := []struct {
		template, oddities string
		isAnywhere         bool
	}{
		{"NAME=VALUE", inLine, false},
		{"export NAME='VALUE'", inLine, false},
		{"a:\n  NAME: VALUE # why\n  user: ann", inLine, false},
		{"[a]\nNAME = VALUE\nuser = ann", inLine, false},
		{"NAME: |\n  VALUE\n  VALUE\nuser: ann", inLine, false},
		{"- name: NAME\n  value: VALUE\n- name: USER\n  value: ann", inLine, false},
		{"{\n \"name\": \"NAME\",\n \"value\": \"VALUE\"\n}", inLine, false},
		{"- value: VALUE\n  name: NAME\n- value: ann\n  name: USER", inLine, false},
		{"{\n \"value\": \"VALUE\",\n \"name\": \"NAME\"\n}", inLine, false},
		{"Content-Disposition: form-data; name=\"NAME\"\n\nVALUE\n--b--", inLine, false},
		{"**NAME:** VALUE\n| NAME | VALUE |", inWord + " ! # $", false},
		{"aws configure set NAME VALUE", inWord + " = : !", true},
		{"> Authorization: Bearer VALUE\n> Accept: */*", inWord, false},
		{"Cookie: a=VALUE; b=VALUE", inWord + " = :", false},
		{"machine a.example\n login ann\n password VALUE", inLine, false},
		{"args:\n- --NAME\n- VALUE", inLine, false},
		{`{"user":"ann","NAME":"VALUE","n":1}`, inLine + " ' <", true},
		{`{"NAME": ["VALUE", "VALUE"]}`, inLine, true},
		{`{'NAME': 'VALUE', 'user': 'ann'}`, inLine, true},
		{"map[NAME:[VALUE] page:[2]]", inWord, true},
		{"{User:ann NAME:VALUE Port:1}", inWord + " = ! #", true},
		{`[{"name":"NAME","value":"VALUE"},{"name":"a","value":"b"}]`, inLine, true},
		{`{"cookies":[{"name":"a","value":"VALUE"}],"value":"b"}`, inLine, true},
		{"run --NAME VALUE --port 1", inWord + " = : !", true},
		{`["run","--NAME","VALUE"]`, inLine, true},
		{"curl -u ann:VALUE https://a.example/", inWord + " : !", true},
		{"curl -H 'NAME-X: VALUE' https://a.example/", inWord, true},
		{"<NAME>VALUE</NAME><user>ann</user>", inLine, true},
		{`<add key="NAME" value="VALUE"/>`, inLine, true},
		{`define('NAME', 'VALUE');`, inLine, true},
		{`{"netloc":"ann:VALUE@db"}`, inWord + " ! #", true},
	}
	k := kinds[r.IntN(len(kinds))]
	name := r.Pick("DB_PASSWORD", "API_TOKEN", "CLIENT_SECRET", "DB_PASSWORD_PROD", "SECRET_KEY_BASE")
	value = "zq7" + r.Repeat(3, func() string { return r.Pick(strings.Split(k.oddities, " ")...) + "zq7" })
	return func(s string) string { return strings.NewReplacer("NAME", name, "VALUE", s).Replace(k.template) }, value, k.isAnywhere
}

// plantAny returns a text with secrets in any notation, and what it must become.
func plantAny(r corpus.Random) (text, want string, isAnywhere bool) {
	inString := form(toJSON).then(around(`{"msg":`, `,"n":1}`))
	switch r.IntN(8) {
	case 0:
		text, want, _ = plant(r)
		return text, want, false
	case 1:
		f := []form{around("got ", "."), inString, around("https://a.example/verify/", "?a=1"), around("q=a%20", "&b")}[r.IntN(4)]
		return f(namelessToken(r)), f("xxxxx"), true
	case 2:
		text, want = privateKey(r)
		indented := func(s string) string { return "tls: |\n" + strings.ReplaceAll("  "+s, "\n", "\n  ") + "done" }
		if kind := r.IntN(3); kind > 0 || strings.Contains(text, "Proc-Type") {
			f := []form{indented, around("", "done")}[kind%2]
			return f(text), f(want), false
		}
		return inString(text), inString(want), true
	}
	f, value, isAnywhere := plantNamed(r)
	if isAnywhere && r.IntN(3) == 0 {
		f = f.then(inString)
	}
	return f(value), f("xxxxx"), isAnywhere
}

func TestEveryNotationInAnyWrites(t *testing.T) {
	r, failures := corpus.NewRandom(12), 0
	for range corpus.Size(5000) {
		text, want, _ := plantAny(r)
		end, margin := r.Pick("\n", "\r\n"), r.Pick("", "", "2026-01-02T10:00:00.1Z ", "web-1  | ")
		text, want = margin+strings.ReplaceAll(text, "\n", end+margin)+end, margin+strings.ReplaceAll(want, "\n", end+margin)+end
		if got := redact.Text(text); got != want || redact.Text(got) != got || json.Valid([]byte(text)) != json.Valid([]byte(got)) {
			t.Errorf("\n  in %s\n got %s", text, got)
			if failures++; failures == 12 {
				t.FailNow()
			}
			continue
		}
		// Some texts are cut at every offset, and the others into random parts.
		cuts := []func() int{func() int { return 1 + r.IntN(40) }, func() int { return 1 }}
		for at := 0; at < len(text) && len(text)%8 == 0; at++ {
			size := at
			cuts = append(cuts, func() (n int) { n, size = size, len(text); return n })
		}
		for _, size := range cuts {
			if got := throughWriter(t, text, size); got != want {
				t.Fatalf("in parts, %q gives %q", text, got)
			}
		}
	}
}

func TestEveryNotationInALongLine(t *testing.T) {
	r := corpus.NewRandom(13)
	for range corpus.Size(2) {
		var line, wanted strings.Builder
		for line.Len() < 2*secret.MaxPiece {
			if text, want, isAnywhere := plantAny(r); isAnywhere {
				gap := " ; " + strings.Repeat("word ", r.IntN(9))
				line.WriteString(text + gap)
				wanted.WriteString(want + gap)
			}
		}
		expectLong(t, r, "a\n"+line.String()+"\npassword: a", "a\n"+wanted.String()+"\npassword: xxxxx")
	}
}

// expectLong checks Text, and a Writer that is given parts of any size.
func expectLong(t *testing.T, r corpus.Random, text, want string) {
	t.Helper()
	for _, got := range []string{redact.Text(text), throughWriter(t, text, func() int { return 1 + r.IntN(1<<r.IntN(23)) })} {
		if got != want {
			at := 0
			for at < min(len(got), len(want)) && got[at] == want[at] {
				at++
			}
			from := max(at-150, 0)
			t.Fatalf("at %d\n got %.300s\nwant %.300s", at, got[from:], want[from:])
		}
	}
}

func TestASecretLongerThanAPiece(t *testing.T) {
	r := corpus.NewRandom(14)
	long := strings.Repeat("zq7", 2*secret.MaxPiece/3)
	for _, f := range []form{
		around("/?token=", " next"), around(`{"password":"`, `","user":"ann"}`), around("password: ", "\nuser: ann"),
		around("<token>", "</token>"), around("run --password ", ""),
	} {
		for _, value := range []string{long, strings.Repeat(`\u00e9\/`, secret.MaxPiece/4)} {
			expectLong(t, r, f(value), f("xxxxx"))
		}
	}
	if got := redact.Text("/?token=a" + strings.Repeat(`\`, 2*secret.MaxPiece) + "zq7 b"); strings.Contains(got, "zq7") {
		t.Error("the end of a word of backslashes shows")
	}
	expectLong(t, r, "see x://ann:"+long+"@db now", "see x://ann:xxxxx now")
	expectLong(t, r, "src=data:image/png;base64,"+long+" a", "src=data:image/png;base64,"+long+" a")
}

func TestALongLineRemembersWhatIsOpen(t *testing.T) {
	r, words := corpus.NewRandom(18), strings.Repeat("word ", secret.MaxPiece/4)
	inString := around(`{"a":"`+words+`\npassword: `, `","b":1}`)
	inCookies := func(s string) string {
		return words + `"cookies":[` + strings.Repeat(`{"name":"a","value":"`+s+`"},`, 500) + `{}],"value":"b"`
	}
	for _, f := range []form{inString, inCookies} {
		expectLong(t, r, f("abc"), f("xxxxx"))
	}
}

func TestRedactFindsNamelessTokens(t *testing.T) {
	r := corpus.NewRandom(15)
	for range 100 {
		expect(t, urlparse.Redact, fmt.Sprintf("ssh://⸠%s⸡@a.example/b/⸠%s⸡?c=⸠%s⸡", namelessToken(r), namelessToken(r), namelessToken(r)))
		expect(t, redact.Text, "a"+namelessToken(r))
	}
	expect(t, redact.Text, "npm_config_registry and ghp_1, eyJhbGciOiJIUzI1NiJ9 or xoxb-your-token")
}

func TestWhatFollowsAKeyStays(t *testing.T) {
	r := corpus.NewRandom(16)
	body, begin := "⸠"+randomWord(r, 63)+"1⸡", "-----BEGIN PRIVATE"+" KEY-----"
	expect(t, redact.Text,
		begin+"\n"+body+"\nIt was cut here.\n"+randomWord(r, 64),
		"KEY_PASSWORD=\"⸠"+begin+"⸡\n"+body+"\n⸠abcd⸡\n-----END\"\nabcd",
		"10:00 web | "+begin+"\n10:00 web | "+body+"\n10:00 web | ⸠abc=⸡\n10:00 web | -----END",
		"-----BEGIN CERTIFICATE-----\n"+randomWord(r, 64),
		"Private-Lines: 1\n"+body+"\nPrivate-MAC: 0a",
	)
	expect(t, redact.Rules{Source: true}.Text,
		`if line == "`+begin+`":`+"\n    continue",
		`key = ("`+begin+`\n" +`+"\n  \""+body+`\n" +`+"\n  \"⸠abcd⸡"+`\n" +`+"\n  \"-----END\")\nrun",
	)
}

func TestSource(t *testing.T) {
	expect(t, redact.Rules{Source: true}.Text,
		"def connect(password=None, token=b''):\n    get(url, auth=(user, pw), password=pf.read(), secret=other)",
		"    password = \"⸠hunter2⸡\"\n    dsn = 'postgres://ann:⸠pw⸡@db/app'\n    password = other\n    token: Token",
		`password: str = "⸠abc⸡"; c := Config{Password: "⸠abc⸡", Token: token}; open("host=db password=⸠abc⸡")`,
		"token = 'a'; secret := `⸠abc⸡`; password = '''⸠abc⸡'''; f(f'password={p.a(1)}', \"pw=\"+pw)",
		`Header{"Authorization": {"Bearer ⸠abc⸡"}, "token": {"a": "bc"}}; sig = "at least %d"; LOOKUP_KEY = "SELECT value FROM names"`,
		`const Authorization = "Authorization"; const tokenStart = "start"; password = "open`,
		"password:\n    hunter2\npassword hunter2\n<password>{a.b}</password>\nx = a --password b",
	)
}

func TestMessagesAfterATimestamp(t *testing.T) {
	expect(t, redact.Text, "10:00:00 auth: ok\n10:00:00 token: expired\n10:00:00 jwt: token is expired\n10:00:00 token: ⸠abc1⸡\n10:00:00 password: ⸠swordfish⸡")
}

func TestNumbersOfJSON(t *testing.T) {
	for text, want := range map[string]string{
		`{"passcode":123456,"token":3}`:      `{"passcode":"xxxxx","token":3}`,
		" \"password\": 1234,\n \"a\": 1234": " \"password\": \"xxxxx\",\n \"a\": 1234",
		`"{\"password\": 1234}"`:             `"{\"password\": \"xxxxx\"}"`,
		`[":1234@tcp(db)"] password: 1234`:   `[":xxxxx@tcp(db)"] password: xxxxx`,
	} {
		if got := redact.Text(text); got != want {
			t.Errorf("%s gives %s, want %s", text, got, want)
		}
	}
}
