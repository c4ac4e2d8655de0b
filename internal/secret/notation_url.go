package secret

import (
	"strings"

	"github.com/urlparse/urlparse/internal/scan"
	"github.com/urlparse/urlparse/internal/syntax"
)

var urls = notation{
	signs: []string{"://", oracleScheme}, triggers: ":", read: readURLInText, matters: urlMatters,
	examples: []string{
		"dial postgres://ann:⸠p@ss/w#r(d⸡@db/shop, then nats://⸠abc⸡@mq:4222 and redis-sentinel://⸠pw⸡@h:26379/0",
		`jdbc:oracle:thin:scott/⸠tiger⸡@db jdbc:oracle:thin:scott/"⸠p@ss⸡"@db:1521/s`,
		"AIRFLOW_CONN='azure://app-7:⸠Fake~pw_9-x⸡?tenantId=t1'",
		"jdbc:postgresql://db.example:5432/app?user=ann@corp jdbc:sqlserver://db:1433;user=ann@corp docker://node:lts",
	},
}

// These are its two parts, for a URL whose end is known.
var (
	userinfo = notation{
		signs: []string{"@", "%40"}, triggers: "@%",
		read: func(l *line, _ int) int {
			l.found = l.appendUserinfo(l.found, l.text)
			return len(l.text)
		},
		examples: []string{"ann:⸠two words⸡@db", "https://⸠abc⸡@git.example/r", "https://example.com/@ann"},
	}
	cutURLs = notation{
		signs: []string{"://"}, triggers: ":", matters: urlMatters,
		read: func(l *line, colon int) int {
			l.found = l.appendCutPassword(l.found, l.text, colon)
			return 0
		},
		examples: []string{"postgres://ann:⸠pw⸡", "http://db:port/"},
	}
)

// urlMatters rules out a URL whose authority is a name alone. If it has an "@" later on, [readNetloc] comes back to it.
func urlMatters(l *line, at int) bool {
	host, isURL := strings.CutPrefix(l.text[at:], "://")
	end := notInName.Index(host)
	return !isURL || end < len(host) && !startsWithAny(host[end:], "/?# \"\r\n")
}

func readURLInText(l *line, at int) int {
	switch {
	case l.text[at] != ':':
		return l.readOracleURL(at)
	case urlMatters(l, at):
		return l.readURLAt(at)
	}
	return 0
}

// readURLAt reads the URL whose "://" stands at the offset, and returns its end.
func (l *line) readURLAt(colon int) int {
	if colon < l.urlEnd {
		return l.urlEnd
	}
	start := colon
	for start > l.urlEnd && !syntax.NotScheme.Has(l.text[start-1]) {
		start--
	}
	l.advance(start)
	return l.hideInURL(span{start, l.endOfURL(start, colon+len("://"))})
}

func (l *line) readOracleURL(start int) int {
	l.advance(start)
	end := l.wordEnd(start+len(oracleScheme), inURL)
	if slash := start + strings.LastIndexByte(l.text[start:end], '/'); slash > start && slash+1 < len(l.text) {
		if value, _ := l.literal(slash + 1); value != nowhere && strings.HasPrefix(l.text[min(value.end+1, len(l.text)):], "@") {
			l.hide(value)
			l.urlEnd = value.end + len(`"@`)
			return l.urlEnd
		}
	}
	return l.hideInURL(span{start, end})
}

// hideInURL hides the secrets in the userinfo of a part of the line, and returns that part's end.
func (l *line) hideInURL(url span) int {
	text, known := l.of(url), len(l.found)
	l.found = l.appendUserinfo(l.found, text)
	if colon := strings.LastIndex(text, "://"); colon >= 0 {
		l.found = l.appendCutPassword(l.found, text, colon)
	}
	found := l.found[known:]
	shift(found, url.start)
	l.found = l.found[:known]
	for _, s := range found {
		l.hide(s)
	}
	if len(l.found) > known && !strings.Contains(l.text[url.start:l.found[known].end], "=") {
		l.at = max(l.at, l.found[known].end) // A quote or a bracket inside a password opens nothing.
	}
	l.urlEnd = url.end
	return url.end
}

// appendCutPassword reads "scheme://name:rest" with no "@", and appends rest if it is more likely a password than a bad port.
// That happens when a password holds a "#": a parser cuts the URL there, and quotes the first part in its error.
func (l *line) appendCutPassword(found []span, url string, colon int) []span {
	scheme, authority := url[:colon], url[colon+len("://"):]
	name := authority[:notInUserName.Index(authority)]
	rest, hasColon := strings.CutPrefix(authority[len(name):], ":")
	if !hasColon || resemblesPort(rest) || strings.HasPrefix(rest, Mask+";") || looksLikeHost(name) {
		return found
	}
	if scan.IndexColonSlashes(rest) < len(rest) || strings.Contains(rest, "@") || strings.Contains(rest, "%40") {
		return found
	}
	secret, query, hasQuery := strings.Cut(rest, "?")
	if hasQuery = hasQuery && startsWithSetting(query, false); !hasQuery {
		secret = rest
	}
	switch {
	case kindOf(scheme).isWeb() && syntax.AuthorityEnds.OccursIn(rest):
	case namesServer(scheme), hasQuery && !strings.Contains(secret, "/"), l.isCut && len(rest) > MaxPiece/32:
		start := len(url) - len(rest)
		return append(found, span{start, start + len(secret)})
	}
	return found
}

// afterUserName holds the bytes at which a user name or a host ends.
var afterUserName = scan.NewClass(func(b byte) bool { return b <= ' ' || strings.IndexByte(`:/?#"<>,;|`, b) >= 0 })

// endOfURL returns where a URL with "://" ends.
func (e *enclosure) endOfURL(start, authority int) int {
	nameEnd := authority + afterUserName.Index(e.text[authority:])
	name, rest := e.text[authority:nameEnd], e.text[nameEnd:]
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
	if hostEnd < len(e.text) && strings.IndexByte(",;|", e.text[hostEnd]) >= 0 {
		host := e.text[authority:hostEnd]
		if looksLikeHost(host) || isNameWithUsualPort(host) {
			return hostEnd
		}
	}
	return e.wordEnd(authority, inURL)
}

// passwordEnd returns the offset of the first "@" after start, where a password begins. If the URL has none, it returns start.
// Brackets and other punctuation before that "@" belong to the password, and do not end the URL.
func (e *enclosure) passwordEnd(start int, mayHoldBlanks bool) int {
	for at := start; at < len(e.text); at++ {
		b := e.text[at]
		switch {
		case b == '@':
			return at
		case strings.HasPrefix(e.text[at:], "://"), strings.HasPrefix(e.text[at:], "</") && startsWithTag(e.text[at:]):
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
