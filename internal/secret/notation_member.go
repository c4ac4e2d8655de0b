package secret

import (
	"strings"

	"github.com/urlparse/urlparse/internal/syntax"
)

var members = notation{
	signs: []string{":"}, triggers: ":", isNamed: true, read: readMember,
	examples: []string{
		"db:\n  POSTGRES_PASSWORD: ⸠two words⸡\n  API_TOKEN: \"⸠a b⸡\" # why\n  POSTGRES_PASSWORD_FILE: pw",
		"password: &db ⸠abc⸡\ntoken: *db\nsecret: !Ref Other\npwd: ⸠!abc⸡\napi_key: [⸠a, b⸡]\nauth: {user: ann, pass: ⸠abc⸡}",
		`{"password":"⸠abc⸡","token":null,"tokens":3,"auth":{"api_key":["⸠abc⸡", "⸠def⸡"]},"basic-auth":"^2.0"}`,
		`{"msg":"{\"password\": \"⸠abc⸡\"}","file":"user: ann\npassword: ⸠abc⸡\nport: 1"}`,
		"{'password': b'⸠abc⸡'} map[page:[2] token:[⸠abc⸡]] {User:ann Password:⸠two words⸡ Port:1}",
		`url.Values{"token":[]string{"⸠abc⸡"}} ${DB_PASSWORD:-⸠abc⸡} ${TOKEN:?missing}`,
		"> Authorization: Bearer ⸠abc.def⸡\n> Cookie: sid=⸠abc⸡; theme=⸠dark⸡\n< Set-Cookie: sid=⸠def⸡; Path=/; HttpOnly",
		`curl -H 'X-Api-Key: ⸠abc⸡' -H "Cookie: a=⸠b⸡; c=⸠d⸡" and sent Authorization: Basic ⸠YTpi⸡ to it`,
		`send: b'GET / HTTP/1.1\r\nAuthorization: Basic ⸠YTpi⸡\r\nHost: a\r\n'`,
		`a 5" disk {"_token":"⸠!abc⸡"}`,
		"id-token: write\nAuthorization: Bearer\nunexpected token: ';'",
		"10:00 generated password: ⸠x7Kq2v⸡\n10:01 using token: \"⸠abc⸡\" for now",
		"failed to refresh token: connection refused\nerror: read password: EOF\nEnter your password: \nauth: no such user",
		`{"err":"token: not valid"} Post "https://a.example/token": EOF [auth:debug] image: org/auth:1`,
		"--- PASS: TestLogin (0.01s)\n    --- PASS: TestA/b2 (0.00s)\nPASS: tests/test_a.sh\nXPASS: basic\n# PASS:  1200\nPASS src/a.test.js\n  PASS: tests/a.sh\nPass: 120 Fail: 2",
		"pass: ⸠swordfish⸡\nPASS: ⸠hunter2⸡\nenv:\n  PASS: ⸠swordfish⸡\n  pass: ⸠1234⸡",
		"key: kubernetes.io/hostname\ncode: ResourceNotFoundException\nkey: ⸠bXlwYXNzd29yZA==⸡",
		"- Password: $DB_PW (see .env)\n* `password`: The one to log in with\npassword:\t8 bytes",
	},
}

var membersInURL = notation{
	signs: []string{`":`}, triggers: ":", isNamed: true, read: func(l *line, at int) int { return readQuotedMember(l, at+1) },
	examples: []string{`/?state={"token":"⸠abc⸡","page":"2"}`},
}

func readQuotedMember(l *line, colon int) int {
	if n := l.nameBefore(colon); n.isSecret() {
		l.takeLiterals(n.meaning, l.skipBlanks(colon+1))
	}
	return 0
}

// mayEndName rules out the colons of "a::b", "a := b", "a://b" and "10:00".
func mayEndName(text string, colon int) bool {
	after := text[colon+1:]
	return !startsWithAny(after, ":=") && !strings.HasPrefix(after, "//") && !isInTime(text, colon)
}

func isInTime(text string, at int) bool {
	return at > 0 && at+1 < len(text) && text[at] == ':' && syntax.IsDigit(text[at-1]) && syntax.IsDigit(text[at+1])
}

// readMember reads "name: value", as YAML, JSON, HTTP, Python and Go write it.
func readMember(l *line, colon int) int {
	if !mayEndName(l.text, colon) {
		return 0
	}
	n := l.nameBefore(colon)
	if n.kind == ordinary {
		return 0
	}
	start := l.skipBlanks(colon + 1)
	isTight := start == colon+1 && start < len(l.text) && n.quote == 0
	switch {
	case l.takeLiterals(n.meaning, start):
		l.noteOpenQuote(n, start)
	case l.isSource && !l.inQuotes():
		// A type may come first, as in `password: str = "abc"`.
		if end := start + notInName.Index(l.ahead(start, maxLook)); strings.HasPrefix(l.text[end:], " = ") {
			l.takeLiterals(n.meaning, end+len(" = "))
		}
	case isTight:
		l.takePrinted(n, start)
	case n.quote == '`':
		l.takeInSentence(n, start)
	case l.startsLine(n.start) && !l.isSource:
		l.takeScalar(n, start)
	case n.quote != 0 || (l.isOpen('}') && endsWithAny(trimBlanks(l.text[:n.start]), "{,")):
		l.takeInBraces(n, start)
	default:
		l.takeInSentence(n, start)
	}
	return 0
}

// takeScalar takes the value of a name that starts its line, with YAML's anchors, tags and blocks.
func (l *line) takeScalar(n name, start int) {
	text := l.text[start:l.lineEnd(start)]
	first, rest, hasMore := strings.Cut(text, " ")
	isAnchor := len(first) > 1 && first[0] == '&' && !notInName.OccursIn(first[1:])
	switch {
	case isAnchor && !hasMore:
		l.noteBelow(n, items)
	case isAnchor || hasMore && strings.HasPrefix(first, "!!"):
		if start = l.skipBlanks(start + len(first)); !l.takeLiterals(n.meaning, start) && !startsWithAny(rest, "&!") {
			l.takeScalar(n, start)
		}
	case hasMore && len(first) > 1 && first[0] == '!' && !notLetter.OccursIn(first[1:]):
		// A tag of the file's own makes the value a reference.
	case len(text) > 1 && text[0] == '*' && !notInName.OccursIn(text[1:]):
	case startsWithAny(text, "|>") && len(text) <= len("|+2") && strings.Trim(text[1:], "+-123456789") == "":
		l.noteBelow(n, block)
	case n.kind == token && n.start == l.margin && !notLetter.OccursIn(l.of(n.span)) &&
		(isPhrase(text[schemeLength(n.meaning, text):]) || l.margin > 0 && len(text) < 12 && !notLetter.OccursIn(text)):
		// It is a Go error, such as "jwt: token is expired", or a log's "auth: ok".
	case n.quote != 0 && startsWithNumber(text):
		l.takeInBraces(n, start)
	case n.quote != 0 && (startsWithAny(text, "[{-") && text != "[" || hasWord(keywords, text[:notLetter.Index(text)])):
		// It is more of JSON.
	default:
		l.takeRestOfLine(n, start)
	}
}

// takeRestOfLine takes a value without quotes that runs to the line's end.
func (l *line) takeRestOfLine(n name, start int) {
	text := strings.TrimRight(l.text[start:l.lineEnd(start)], ",;")
	if strings.HasSuffix(text, " }") || strings.HasSuffix(text, " ]") {
		if !startsWithAny(text, "{[$") {
			text = trimBlanks(text[:len(text)-1]) // The bracket was opened on an earlier line.
		}
	}
	first, _, _ := strings.Cut(text, " ")
	switch {
	case startsWithAny(first, "$") && isPlaceholder(first, false), strings.HasSuffix(text, " bytes") && startsWithNumber(first):
	case text == "" || text == "[":
		l.noteBelow(n, items)
	case text[0] == '[' && endsWithAny(text, "]"):
		l.takeBracketed(n, start)
	case text[0] == '{' && (len(text) == 1 || text[1] == ' ' || endsWithAny(text, "}") || strings.Contains(text, ": ")), text == "[{", text == "(":
	default:
		l.take(n.meaning, span{start, start + len(text)})
	}
}

// takeBracketed takes all of "[a b]", unless the list holds more than words.
func (l *line) takeBracketed(n name, start int) {
	rest := l.text[start+1:]
	end := strings.IndexAny(rest, "[]{\"\x01\x02\x03\x04")
	if l.work += max(end, 0); end >= 0 && rest[end] == ']' && !hasWord(keywords, l.text[start:start+end+2]) && (n.quote == 0 || l.inQuotes()) {
		l.take(n.meaning, span{start + 1, start + 1 + end})
	}
}

// takeInBraces takes a number of JSON, or a word of YAML's "{a: b, c: d}".
func (l *line) takeInBraces(n name, start int) {
	rest := l.ahead(start, maxLook)
	if n.quote != 0 {
		number := syntax.NotDigit.Index(rest)
		if number >= 4 && n.isSecret() && (number == len(rest) || startsWithAny(rest[number:], ",} \t\x1a")) {
			l.take(n.meaning, span{start, start + number})
		}
		return
	}
	if startsWithAny(rest, "[") {
		l.takeBracketed(n, start)
	} else if !startsWithAny(rest, "{*&!") && !startsWithCall(rest, n.meaning) {
		l.take(n.meaning, span{start, l.fieldEnd(start, ", ")})
	}
}

// takePrinted takes a value that follows the colon at once, as Go prints a struct or a map.
func (l *line) takePrinted(n name, start int) {
	before, rest := l.behind(n.start, 8*maxLook), l.text[start:]
	switch {
	case strings.HasSuffix(before, "${"):
		if end := strings.IndexAny(l.ahead(start, maxLook), "{}\"'\x01\x02\x03\x04"); end > 0 && rest[end] == '}' && !startsWithAny(rest, "?+") {
			l.take(n.meaning, span{start + end - len(strings.TrimPrefix(rest[:end], "-")), start + end})
		}
	case before != "" && !endsWithAny(before, "{[ ") && !l.startsString(n.start):
	case rest[0] == '[':
		l.takeBracketed(n, start)
	case startsWithAny(rest, "{&") || strings.HasPrefix(rest, "map[") || strings.HasPrefix(rest, "0xc0"):
	case l.isOpen('}') && syntax.Capitals.Has(l.text[n.start]), l.isOpen(']') && strings.Contains(before, "map["):
		l.take(n.meaning, span{start, l.fieldEnd(start, " ")})
	case n.kind == password || n.kind == authorization || strings.Contains(l.of(n.span), "-") && l.startsString(n.start):
		l.takeInSentence(n, start)
	}
}

// fieldEnd returns where a value between brackets ends: before the separator and the next "name:", or at the closing bracket.
func (l *line) fieldEnd(start int, separator string) int {
	end, nested := start, 0
	for ; end < len(l.text) && !l.endsString(end) && !startsWithTag(l.text[end:]); end++ {
		b := l.text[end]
		next, isSeparated := strings.CutPrefix(l.ahead(end, maxLook), separator[:1])
		next = strings.TrimLeft(next, ` "`)
		if isSeparated && startsWithAny(strings.TrimPrefix(next[notInName.Index(next):], `"`), ":") {
			break
		}
		if b == '{' || b == '[' {
			nested++
		} else if (b == '}' || b == ']') && !l.isAlphanumeric(end+1) {
			if nested--; nested < 0 {
				break
			}
		}
	}
	l.work += end - start
	return start + len(strings.TrimRight(l.text[start:end], " ,"))
}

// takeInSentence takes a header's value, or a last word that is no word of a language.
func (l *line) takeInSentence(n name, start int) {
	rest := l.ahead(start, maxLook)
	scheme := schemeLength(n.meaning, rest)
	switch {
	case !n.isSecret() && !n.isSure:
	case n.kind == cookie:
		l.take(n.meaning, span{start, l.cookiesEnd(start)})
	case l.startsString(n.start) && (scheme > 0 || n.kind == authorization || strings.Contains(l.of(n.span), "-")):
		l.take(n.meaning, span{start, l.lineEnd(start)})
	case scheme > 0 && n.kind == authorization:
		l.take(n.meaning, span{start, l.wordEnd(start+scheme, alone)})
	default:
		end := l.wordEnd(start, amongBlanks)
		next := len(l.text) - len(strings.TrimLeft(l.text[end:], ".!? \t"))
		isLast := next == len(l.text) || l.endsString(next) || l.text[next] == writtenBreak || strings.HasPrefix(l.text[next:], "</")
		word := l.text[start:end]
		if isLast && isUnlikeWord(word) && !startsWithCall(word, n.meaning) {
			l.take(n.meaning, span{start, start + len(strings.TrimRight(l.text[start:next], ". \t"))})
		}
	}
}

// cookiesEnd returns the end of "a=b; c=d" among other words.
func (l *line) cookiesEnd(start int) int {
	end := l.wordEnd(start, amongBlanks)
	for strings.HasPrefix(l.text[end:], "; ") && startsWithSetting(l.ahead(end+len("; "), maxLook), false) {
		end = l.wordEnd(end+len("; "), amongBlanks)
	}
	return end
}
