package secret

import (
	"strings"

	"github.com/urlparse/urlparse/internal/scan"
	"github.com/urlparse/urlparse/internal/syntax"
)

// appendValuesOfLine appends the values whose names say that they are secret.
func (r reading) appendValuesOfLine(found []span, line string) []span {
	e := enclosure{line: line}
	for equals := equalsSign.Index(line); equals < len(line); equals += equalsSign.Index(line[equals:]) {
		m, isSecret := r.meaningOf(line[:equals])
		if isSecret {
			e.advance(equals)
			if value := e.secretValue(equals, m); value.start < value.end {
				found = append(found, value)
				equals = value.end - 1
				e.skip(value)
			}
		}
		equals++
	}
	return found
}

// skip moves past a secret without reading it, since a quote or a bracket inside a secret opens nothing.
func (e *enclosure) skip(secret span) {
	e.advance(secret.start)
	e.at = secret.end
}

// appendEncodedOfLine appends the secrets of the URLs and connection strings that are percent-encoded in the line.
func (r reading) appendEncodedOfLine(found []span, line string) []span {
	e := enclosure{line: line}
	for from := 0; ; {
		start, hint := r.nextEncoded(line, from)
		if hint == len(line) {
			return found
		}
		e.advance(hint)
		from = e.wordEnd(hint, inQuery)
		found = r.appendDecoded(found, line, span{start, from})
	}
}

// secretValue returns the value after the "=" at the given offset, or nowhere if its surroundings say that it is no secret.
func (e *enclosure) secretValue(equals int, m meaning) span {
	before, name := cutName(e.line[:equals])
	start := equals + 1
	n := notationOf(before, name, e.line[start:])
	if n == amongSemicolons {
		start = len(e.line) - len(strings.TrimLeft(e.line[start:], " "))
	}
	rest := e.line[start:]
	if n != inQuery {
		isOtherKey := m.minLength > 0 && !looksLikeKey(before, name, rest, n)
		isCall := m.scope == passwordsAndTokens && startsWithCall(rest)
		if isOtherKey || isCall || isProgram(e.line[:equals], rest, n) || isWorkingDirectory(before, name, rest, n) {
			return nowhere
		}
	}
	value, isQuoted := e.quotedValue(start, n)
	if !isQuoted {
		value = span{start, e.bareValueEnd(start, name, n, m)}
	}
	// Only short values may be rejected from here on. A rejected value is searched
	// again from each "=" in it, which would take quadratic time for a long one.
	text := e.line[value.start:value.end]
	isPadding := text == "=" // of base64 that ends in "Pw"
	isSwitch := n != inQuery && m.scope == passwordsAndTokens && (text == "true" || text == "false")
	if len(text) < int(m.minLength) || isPadding || isSwitch {
		return nowhere
	}
	return value
}

// isProgram reports whether the "=" between text and rest assigns or compares in source code.
func isProgram(text, rest string, n notation) bool {
	before, name := cutName(text)
	isDeclared := strings.HasSuffix(before, "var ") || strings.HasSuffix(before, "let ") || strings.HasSuffix(before, "const ")
	isDoubled := strings.HasPrefix(rest, "=") && (len(rest) == 1 || !isAlphanumeric(rest[1]))
	return isDeclared || isDoubled || strings.HasPrefix(name, "this.") || n != amongSemicolons && strings.HasSuffix(text, " ")
}

// startsWithCall accepts "function(" and "reader.next(", which no token looks like.
func startsWithCall(s string) bool {
	end := notInName.Index(s)
	callee := s[:end]
	return strings.HasPrefix(s[end:], "(") && (callee == "function" || strings.Contains(callee, "."))
}

var notInKey = scan.NewClass(func(b byte) bool { return notInUserName.Has(b) && b != '+' && b != '/' })

// looksLikeKey reports whether a value named "key" or "code" outside a query is a secret. The value starts rest.
// A name that ends in "KEY" is an environment variable, and always counts. A "key=" that stands as a word
// in a log does not, since it is mostly a cache key or an error code.
func looksLikeKey(before, name, rest string, n notation) bool {
	if strings.HasSuffix(name, "KEY") {
		return true
	}
	if rest != "" && anyQuote.Has(rest[0]) {
		rest = rest[1:]
	}
	length := notInKey.Index(rest)
	isWord := n != amongSemicolons && (before == "" || before[len(before)-1] <= ' ') && !strings.HasPrefix(rest[length:], "&")
	return length >= minKeyLength && !isWord
}

// cutName cuts text before the name that it ends in, blanks aside.
func cutName(text string) (before, name string) {
	text = strings.TrimRight(text, " ")
	start := len(text)
	for start > 0 && !beforeName.Has(text[start-1]) {
		start--
	}
	return text[:start], text[start:]
}

// notationOf works out how a setting is written. It goes by the text before the name, or else by the text after the "=".
func notationOf(before, name, rest string) notation {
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
	semicolon := strings.LastIndexAny(before, "=;")
	if semicolon < 0 || before[semicolon] != ';' || strings.Count(strings.TrimLeft(before[semicolon+1:], " "), " ") > 1 {
		return false
	}
	equals := strings.LastIndexAny(before[:semicolon], "=;")
	return equals >= 0 && before[equals] == '='
}

// followsSetting accepts "host=db ".
func followsSetting(before string) bool {
	before = strings.TrimRight(before, " ")
	equals := strings.LastIndexAny(before, "= ")
	return equals >= 0 && before[equals] == '='
}

// precedesSetting accepts "secret dbname=app", but not "secret;User Id=ann".
func precedesSetting(rest string) bool {
	end := blanksAndQuotes.Index(rest[:min(len(rest), maxLookAhead)])
	next, hasBlank := strings.CutPrefix(rest[end:], " ")
	return hasBlank && startsWithSetting(next, false) && !syntax.Capitals.Has(next[0])
}

// isWorkingDirectory reports whether PWD is the shell's working directory, and not ODBC's password.
// Settings between semicolons are ODBC's, except that sudo logs the directory after " ; ".
func isWorkingDirectory(before, name, value string, n notation) bool {
	isSetting := n == amongSemicolons && !strings.HasSuffix(before, " ; ")
	return !isSetting && strings.HasPrefix(value, "/") && (strings.EqualFold(name, "PWD") || name == "OLDPWD")
}

// maxLookAhead limits how far a search looks ahead when it may find nothing. That keeps the time linear.
const maxLookAhead = 128

// bareValueEnd returns where a value without quotes ends.
func (e *enclosure) bareValueEnd(start int, name string, n notation, m meaning) int {
	isPassword := m.scope < passwordsAndTokens
	if n == amongSemicolons && !isPassword {
		n = alone // it may be in a path, as in "/a;jsessionid=1?b=c"
	}
	end := e.wordEnd(start, n)
	// In "authorization=Bearer abc", to hide the first word alone would make the line look clean.
	if word := e.line[start:end]; (word == "Bearer" || word == "Basic") && end+1 < len(e.line) && e.line[end] == ' ' && isAlphanumeric(e.line[end+1]) {
		return e.wordEnd(end+1, n)
	}
	if n == amongSemicolons || n == alone && name == "Password" {
		return e.endAfterBlanks(end)
	}
	return end
}

// endAfterBlanks extends a password that holds spaces, as in "Password=two words;User=ann". It is given the end of the
// first word. Later words belong to the password if a semicolon follows them, or the quote that closes the connection string.
func (e *enclosure) endAfterBlanks(end int) int {
	rest := e.line[end:min(len(e.line), end+maxLookAhead)]
	if !strings.HasPrefix(strings.TrimLeft(rest, "!?"), " ") {
		return end
	}
	for i := range len(rest) {
		b := rest[i]
		switch {
		case b == ';':
			return end + len(strings.TrimRight(rest[:i], " "))
		case anyQuote.Has(b) && e.isOpen(b):
			if startsWithSetting(e.line[e.afterQuote:min(e.at+1, e.afterQuote+len("Initial Catalog="))], true) {
				return end + len(strings.TrimRight(rest[:i], " "))
			}
			return end
		case b == ' ' && i > 0 && strings.IndexByte(".,:", rest[i-1]) >= 0, b != ' ' && startsWithBreak(rest[i:]):
			return end
		}
	}
	return end
}
