package secret

import (
	"strings"

	"github.com/urlparse/urlparse/internal/scan"
	"github.com/urlparse/urlparse/internal/syntax"
)

var settings = notation{
	signs: []string{"="}, triggers: "=", isNamed: true, read: readSetting,
	examples: []string{
		"GET /a?api_key=⸠abc⸡&page=2 HTTP/1.1",
		`level=error password="⸠two words⸡" token=⸠abc⸡ tries=3`,
		"Server=db; Password = ⸠two words⸡; User=ann",
		"DB_PASSWORD=⸠correct horse battery!⸡ # for the shop",
		"export DB_PASSWORD_PROD=⸠abc⸡ && ./deploy",
		"API_TOKEN=⸠abc⸡ ./deploy --now",
		`{"Env":["DB_PASSWORD=⸠two words⸡","PATH=/bin"],"Cmd":["--password=⸠two words⸡"]}`,
		"spring.datasource.password=⸠two words⸡",
		"docker run -e DB_PASSWORD=⸠abc!⸡ shop",
		"DBPASS=⸠abc⸡\nrootpw=⸠abc⸡\nBYPASS=abc\nminipass=abc\nmvn -Dsonar.login=⸠abc⸡",
		"- JWT_SECRET=⸠$$SEKRET33⸡\n- PASSWORD=$$DB_PASSWORD\n- TOKEN=$${A}",
		"pass=10 fail=2\nDone. PASS=120 WARN=0\ntests_pass=1200 tests_fail=0\nPASS=⸠swordfish⸡\nDB_PASS=⸠12⸡\nuser=ann pass=⸠1234⸡ failed",
		"PASSWORD='⸠$ECRET⸡'",
		"authorization=Bearer ⸠abc⸡ status=200",
		"PASSWORD_MIN_LENGTH=12\nTOKEN=$(cat /run/token)\nPASSWORD=`pass show db`\nSECRET=$OTHER\nPWD=/srv",
		"get(url, auth=(user, pw), password=None) key=sessions/0123456789abcdef",
	},
}

// mayBeKey rules out the many short values of "key" and "code". It is given the start of one.
func (l *line) mayBeKey(start int) bool {
	value := l.ahead(start, minKeyLength)
	end := 0
	for end < len(value) && !shortValueEnds.Has(value[end]) {
		end++
	}
	return end == 0 || end == minKeyLength || value[end-1] == '=' || end < len(value) && anyQuote.Has(value[end])
}

var shortValueEnds = scan.NewClass(func(b byte) bool { return b <= ' ' || b == '&' || anyQuote.Has(b) })

// readSetting reads "name=value", whose neighbours tell where the value ends.
func readSetting(l *line, equals int) int {
	n := l.nameBefore(equals)
	if n.kind == ordinary || n.quote != 0 || n.kind == key && !l.mayBeKey(equals+1) {
		return 0
	}
	before, text, start := l.behind(n.start, 2*maxLook), l.of(n.span), equals+1
	s := styleOf(before, text, l.text[start:])
	if s == amongSemicolons {
		start = l.skipBlanks(start)
	}
	rest := l.text[start:]
	if n.kind == key {
		n.isSure = n.isSure || s == inQuery || looksLikeKey(before, rest, s)
	}
	isDoubled := startsWithAny(rest, "=>") && !l.isAlphanumeric(start+1) // as in a comparison, or the padding of base64
	if s != inQuery && (isDoubled || n.end < equals && s != amongSemicolons || isWorkingDirectory(before, text, rest, s)) {
		return 0
	}
	if value, isQuoted := l.literal(start); isQuoted {
		if value != nowhere && (n.kind != key || n.isSure || len(l.of(value)) < minKeyLength || !isRandom(l.of(value))) {
			l.take(n.meaning, value)
		}
		return 0
	}
	isCode := l.isSource && !l.inQuotes() || isProgram(before, text, rest, n.meaning)
	if !n.isSecret() && !n.isSure || s != inQuery && isCode || l.isSource && startsWithAny(rest, "{$") {
		return 0
	}
	l.take(n.meaning, l.settingValue(n, start, s))
	return 0
}

// settingValue returns a value without quotes.
func (l *line) settingValue(n name, start int, s style) span {
	text := l.of(n.span)
	if s == amongSemicolons {
		// ODBC puts a value in braces, and a template its name.
		if value, isBraced := l.quotedValue(start, s); isBraced && !l.meaningOf(l.of(value)).isSecret() {
			return value
		}
	}
	isVariable := !notInCapital.OccursIn(text) && (text != "PWD" || !strings.Contains(l.ahead(start, maxLook), ";"))
	if s != inQuery && ((isVariable || strings.HasPrefix(text, "--")) && l.startsString(n.start) || (isVariable || strings.Contains(text, ".")) && l.startsLine(n.start)) {
		return span{start, l.variableEnd(start)}
	}
	if s == amongSemicolons && n.kind != password {
		s = alone // It may be in a path, as in "/a;jsessionid=1?b=c".
	}
	end := l.wordEnd(start+schemeLength(n.meaning, l.ahead(start, maxLook)), s)
	switch {
	case n.kind == cookie && s != inQuery:
		end = l.cookiesEnd(start)
	case s == amongSemicolons || s == alone && text == "Password":
		end = l.endAfterBlanks(end)
	}
	// Many passwords end in such a mark, and few sentences do.
	for n.kind == password && end > start && startsWithAny(l.text[end:], "!?") && !startsWithNextValue(l.text[end:], s) {
		end++
	}
	return span{start, end}
}

// variableEnd returns the end of the value in a line such as "NAME=two words # why". If a command follows, the value is one word.
func (l *line) variableEnd(start int) int {
	end := l.lineEnd(start)
	first, others, _ := strings.Cut(l.text[start:end], " ")
	if first == "" || startsWithAny(first, "$") && isPlaceholder(first, false) {
		return start
	}
	for word := range strings.FieldsSeq(others) {
		if startsWithAny(word, `-\`) || strings.Contains(word, "=") || word == "&&" || word == "|" {
			return start + len(strings.TrimSuffix(first, ";"))
		}
	}
	return end
}

// isProgram reports whether a setting is plainly a statement or an argument of source code.
func isProgram(before, name, value string, m meaning) bool {
	isDeclared := strings.HasSuffix(before, "var ") || strings.HasSuffix(before, "let ") || strings.HasSuffix(before, "const ")
	isTuple := startsWithAny(value, "(") && strings.HasPrefix(value[1+notInName.Index(value[1:]):], ", ")
	return isDeclared || isTuple || strings.HasPrefix(name, "this.") || strings.HasPrefix(name, "self.") || startsWithCall(value, m)
}

// startsWithCall accepts "read()" and `env("`, which no password looks like, and "reader.next(", which no token does.
func startsWithCall(s string, m meaning) bool {
	callee := s[:notInName.Index(s[:min(len(s), maxLook)])]
	rest := s[len(callee):]
	if callee == "" || !startsWithAny(rest, "([") {
		return false
	}
	return startsWithAny(rest[1:], `)"'`) && !startsWithNumber(callee) || m.kind != password && (callee == "function" || strings.Contains(callee, "."))
}

// looksLikeKey reports whether a value named "key" or "code" outside a query is a secret. The value starts rest.
// A "key=" that stands as a word in a log is not, since it is mostly a cache key or an error code.
func looksLikeKey(before, rest string, s style) bool {
	isWord := s != amongSemicolons && (before == "" || before[len(before)-1] <= ' ')
	if rest != "" && anyQuote.Has(rest[0]) {
		rest = rest[1:]
	}
	rest = rest[:min(len(rest), 2*maxLook)]
	length := 0
	for length < len(rest) && (!notInUserName.Has(rest[length]) || rest[length] == '+' || rest[length] == '/') {
		length++
	}
	return length >= minKeyLength && (!isWord || strings.HasPrefix(rest[length:], "&"))
}

// styleOf works out how a setting is written. It goes by the text before the name, or else by the text after the "=".
func styleOf(before, name, rest string) style {
	lead := byte(' ')
	if before != "" {
		lead = before[len(before)-1]
	}
	startsComment := lead == '#' && (len(before) == 1 || before[len(before)-2] <= ' ')
	switch {
	case lead == '?' || lead == '&' || lead == '#' && !startsComment:
		return inQuery
	case lead == ';' || lead == ' ' && followsSemicolon(before):
		return amongSemicolons
	case lead == ' ' && followsSetting(before):
		return amongBlanks
	case name == "password" && (lead <= ' ' || doubleQuotes.Has(lead)) && precedesSetting(rest):
		return amongBlanks
	}
	return alone
}

// followsSemicolon accepts "Server=db; " and, since a name may have two words, "Server=db; Proxy ".
func followsSemicolon(before string) bool {
	semicolon := strings.LastIndexByte(before, ';')
	if semicolon < 0 || strings.Contains(before[semicolon:], "=") || strings.Count(strings.TrimLeft(before[semicolon+1:], " "), " ") > 1 {
		return false
	}
	return strings.LastIndexByte(before[:semicolon], '=') > strings.LastIndexByte(before[:semicolon], ';')
}

// followsSetting accepts "host=db ".
func followsSetting(before string) bool {
	before = trimBlanks(before)
	return strings.Contains(before[strings.LastIndexByte(before, ' ')+1:], "=")
}

// precedesSetting accepts "secret dbname=app", but not "secret;User Id=ann".
func precedesSetting(rest string) bool {
	end := blanksAndQuotes.Index(rest[:min(len(rest), maxLook)])
	next, hasBlank := strings.CutPrefix(rest[end:], " ")
	return hasBlank && startsWithSetting(next, false) && !syntax.Capitals.Has(next[0])
}

// isWorkingDirectory reports whether PWD is the shell's working directory, and not ODBC's password.
// Settings between semicolons are ODBC's, except that sudo logs the directory after " ; ".
func isWorkingDirectory(before, name, value string, s style) bool {
	isSetting := s == amongSemicolons && !strings.HasSuffix(before, " ; ")
	return !isSetting && strings.HasPrefix(value, "/") && (strings.EqualFold(name, "PWD") || name == "OLDPWD")
}

// endAfterBlanks extends a password that holds spaces, as in "Password=two words;User=ann". It is given the end of the
// first word. Later words belong to the password if a semicolon follows them, or the quote that closes the connection string.
func (l *line) endAfterBlanks(end int) int {
	rest := l.ahead(end, maxLook)
	if !strings.HasPrefix(strings.TrimLeft(rest, "!?"), " ") {
		return end
	}
	for i := range len(rest) {
		b := rest[i]
		switch {
		case b == ';':
			return end + len(trimBlanks(rest[:i]))
		case anyQuote.Has(b) && l.isOpen(b):
			if startsWithSetting(l.ahead(l.afterQuote, len("Initial Catalog=")), true) {
				return end + len(trimBlanks(rest[:i]))
			}
			return end
		case b == ' ' && endsWithAny(rest[:i], ".,:"), b != ' ' && startsWithBreak(rest[i:]):
			return end
		}
	}
	return end
}
