package format_test

import (
	"testing"

	"github.com/urlparse/urlparse/cmd/urlparse/internal/record"
)

const (
	logPrefix    = `192.0.2.1 - - [03/Mar/2026:10:00:01 +0000] `
	combinedLine = logPrefix + `"GET /a?b HTTP/1.1" 200 5 "http://r/" "Agent \"x\""`
)

func TestCommonAndCombinedLogs(t *testing.T) {
	for line, want := range map[string][2]string{
		combinedLine: {"/a?b", "http://r/"},
		"[::1]:443 " + combinedLine + ` "more" 7`:                            {"/a?b", "http://r/"},
		`::1 - a] b [03/Mar/2026:10:00:01 +0000] "GET / HTTP/1.0" 401 - "-"`: {"/", "blank"},
		`::1 - "" [03/Mar/2026:10:00:01 +0000] "GET / HTTP/1.0" 401 -`:       {"/", "blank"},
		logPrefix + `"GET /a b\"\\\xc3\xA9 HTTP/1.1" 400 0 "/\x22" "-"`:      {`/a b"\é`, `/"`},
		logPrefix + `"GET /old" 200 1`:                                       {"/old", "blank"},
		logPrefix + `"M-SEARCH  *  HTTP/1.1" 400 1`:                          {"*", "blank"},
		logPrefix + `"-" 408 0 "-" "-"`:                                      {"blank", "blank"},
		logPrefix + `"" 400 0 "" "-"`:                                        {"blank", "blank"},
		logPrefix + `"\x16\x03\x01\x02" 400 0 "-" "-"`:                       {"blank", "blank"},
		logPrefix + `"SSH-2.0-Go" 400 0 "-" "-"`:                             {"blank", "blank"},
		logPrefix + `"GET /cut`:                                              {"bad", "blank"},
		logPrefix + `"GET / HTTP/1.1" 200 1 "http://cut`:                     {"/", "bad"},
		"http://example.com/":                                                {"blank", "blank"},
		logPrefix + `"- - -" 400 0 "-" "-"`:                                  {"blank", "blank"},
		`app[7] "starting" at "GET /a HTTP/1.1" 200 1 "x"`:                   {"/a", "blank"},
		"a request='GET /b?c' ok":                                            {"/b?c", "blank"},
		"10:00|GET /b|200|5":                                                 {"/b", "blank"},
		"a [GET /b?c[]=1]:":                                                  {"/b?c[]=1", "blank"},
		`[2026-03-03T10:00:01Z] "GET /?q="x"&a HTTP/1.1" 200 - 0`:            {`/?q="x"&a`, "blank"},
		"TARGET /a, GET it, GET /b c":                                        {"/b", "blank"},

		// These are nginx's escape=json and escape=none.
		logPrefix + `"GET /\u0001\"é HTTP/1.1" 200 1 "" "-"`:                {"/\x01\"é", "blank"},
		logPrefix + `"GET /?q=" or "1 HTTP/1.1" 200 1 "/?a="b" "Agent"`:     {`/?q=" or "1`, `/?a="b`},
		logPrefix + `"GET /..\windows\temp HTTP/1.1" 200 1 "/a\" "Agent x"`: {`/..\windows\temp`, `/a\`},
	} {
		expect(t, line, record.Options{Format: "log"}, "1:"+want[0])
		expect(t, line, record.Options{Format: "log", Column: "Referrer"}, "1:"+want[1])
	}
	expect(t, "example.com:80 "+combinedLine, record.Options{Column: "referer"}, "1:http://r/")
	expect(t, `192.0.2.1, 192.0.2.2 - - [2026-03-03T10:00:01+00:00] "GET /a HTTP/2.0" 200 1`, record.Options{Column: "request"}, "1:/a")
	expectRefusal(t, combinedLine, urlColumn, `the columns are "request", "referer"`)
}

func TestW3CLogs(t *testing.T) {
	const log = `#Software: Microsoft Internet Information Services 10.0
#Fields: date cs-uri-stem cs-uri-query cs(User-Agent) cs(Referer)
2026-03-03 /a b=1 "A ""B"" c" http://r/
2026-03-03  /c - - -
2026-03-03 /cut
#Fields: cs(Referrer) cs-uri
"http://s/ t" http://h/d?e
#Fields: x-edge cs-uri-stem cs(Referer)
A B	/f g	-
`
	expect(t, "#Fields: cs-uri-stem cs-uri-query\n/c#/what?.html a=1\tadded\n", record.Options{Format: "log"}, "1:title 2:/c%23/what%3F.html?a=1")
	expect(t, "#Date: 1\n#Fields: cs-uri\n/a\n", record.Options{Column: "request", Comment: "#"}, "1:comment 2:title 3:/a")
	expect(t, log, record.Options{Column: "request"}, "1:title 2:title 3:/a?b=1 4:/c 5:bad 6:title 7:http://h/d?e 8:title 9:/f g")
	expect(t, log, record.Options{Column: "referer"}, "1:title 2:title 3:http://r/ 4:blank 5:bad 6:title 7:http://s/ t 8:title 9:blank")
	expect(t, log, record.Options{Column: "CS(user-agent)"}, `1:title 2:title 3:A "B" c 4:blank 5:bad 6:title 7:blank 8:title 9:blank`)
}
