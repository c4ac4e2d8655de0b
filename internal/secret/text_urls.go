package secret

import (
	"strings"

	"github.com/urlparse/urlparse/internal/scan"
	"github.com/urlparse/urlparse/internal/syntax"
)

// appendURLsOfLine appends the secrets in the userinfo and the path of each URL in the line.
func (r reading) appendURLsOfLine(found []span, line string) []span {
	e := enclosure{line: line}
	for from := 0; from < len(line); {
		start, authority := nextURL(line, from)
		found = appendBarePasswords(found, line, span{from, start})
		if start == len(line) && from == 0 {
			return r.appendOneWord(found, line)
		} else if start == len(line) {
			break
		}
		e.advance(start)
		if line[authority-1] == '/' {
			from = e.urlEnd(start, authority)
		} else {
			from = e.wordEnd(authority, inURL)
		}
		known := len(found)
		found = r.appendAfterSchemes(r.appendUserinfo(found, line[start:from]), line[start:from])
		shift(found[known:], start)
		e.at = from
	}
	return found
}

// nextURL returns where the first URL at or after from starts, and where its authority does. Both are len(line) if there is none.
func nextURL(line string, from int) (start, authority int) {
	for colon := from; ; colon++ {
		colon += colons.Index(line[colon:])
		switch {
		case colon == len(line):
			return colon, colon
		case strings.HasPrefix(line[colon:], "://"):
			start = colon
			for start > from && !syntax.NotScheme.Has(line[start-1]) {
				start--
			}
			return start, colon + len("://")
		case colon-from >= len("jdbc") && strings.HasPrefix(line[colon-len("jdbc"):], oracleScheme):
			start = colon - len("jdbc")
			return start, start + len(oracleScheme)
		}
	}
}

var (
	colons = scan.AnyOf(":")
	// afterUserName holds the bytes at which a user name or a host ends.
	afterUserName = scan.NewClass(func(b byte) bool { return b <= ' ' || strings.IndexByte(`:/?#"<>,;|`, b) >= 0 })
)

// urlEnd returns where a URL with "://" ends.
func (e *enclosure) urlEnd(start, authority int) int {
	nameEnd := authority + afterUserName.Index(e.line[authority:])
	name, rest := e.line[authority:nameEnd], e.line[nameEnd:]
	afterColon, hasColon := strings.CutPrefix(rest, ":")
	if hasColon && !startsWithNumber(afterColon) && !strings.HasPrefix(name, "[") {
		mayHoldBlanks := start > 0 && start == e.afterQuote && !looksLikeHost(name) && !resemblesPort(afterColon)
		return e.wordEnd(e.passwordEnd(nameEnd+1, mayHoldBlanks), inURL)
	}
	// In "https://example.com,ann@example.com" the host is no user name.
	hostEnd := nameEnd
	if hasColon {
		hostEnd += 1 + syntax.NotDigit.Index(afterColon)
	}
	if hostEnd < len(e.line) && strings.IndexByte(",;|", e.line[hostEnd]) >= 0 {
		host := e.line[authority:hostEnd]
		if looksLikeHost(host) || isNameWithUsualPort(host) {
			return hostEnd
		}
	}
	return e.wordEnd(authority, inURL)
}

// passwordEnd returns the offset of the first "@" after start, where a password begins. If the URL has none, it returns start.
// Brackets and other punctuation before that "@" belong to the password, and do not end the URL.
func (e *enclosure) passwordEnd(start int, mayHoldBlanks bool) int {
	for at := start; at < len(e.line); at++ {
		b := e.line[at]
		switch {
		case b == '@':
			return at
		case strings.HasPrefix(e.line[at:], "://"), strings.HasPrefix(e.line[at:], "</") && startsWithTag(e.line[at:]):
			return start
		case apostrophes.Has(b) && e.isOpen(b) && mayHoldBlanks && !e.isAlphanumeric(at+1):
			mayHoldBlanks = false
		case b == ' ' && mayHoldBlanks, b == writtenBreak && at > start:
		case doubleQuotes.Has(b) && (!e.isOpen(b) && e.isOpen('"') || e.isAlphanumeric(at-1) && e.isAlphanumeric(at+1)):
		case b <= ' ' || b == '"':
			return start
		}
	}
	return start
}
