package secret

import (
	"strings"

	"github.com/urlparse/urlparse/internal/scan"
	"github.com/urlparse/urlparse/internal/syntax"
)

var netlocs = notation{
	signs: []string{"@"}, triggers: "@", read: readNetloc, matters: netlocMatters,
	examples: []string{
		"open ann:⸠pw⸡@tcp(db:3306)/app through ann:⸠pw⸡@proxy:3128 or sip:ann:⸠pw⸡@pbx.example",
		`{"netloc":"ann:⸠pw⸡@db","dsn":'user:⸠pass⸡@db.example/app'}`,
		"ann:⸠pw⸡@db/app",
		"open dsn=ann:⸠pw⸡@db/app, {DSN:ann:⸠pw⸡@db} or db_url: ann:⸠pw⸡@db",
		`["mailto:ann@example.com","npm:react@18","serviceAccount:ci@a.example","user:ann@example.com","a:b@1.2.3","12:30@home"]`,
		"login failed:ann@example.com, git@git.example:a/b.git@v1.0 sip:ann@pbx.example",
	},
}

var (
	netlocEnds   = scan.NewClass(func(b byte) bool { return b == ' ' || b == '\t' || b == '"' })
	colonOrEnd   = scan.AnyOf(": \t\"\r\n")
	notInOneWord = scan.NewClass(func(b byte) bool { return b <= ' ' && b != writtenBreak || anyQuote.Has(b) })
)

// netlocMatters rules out a mail address: an "@" with no colon before it in its word.
func netlocMatters(l *line, at int) bool {
	before := l.behind(at, scan.Window)
	start := colonOrEnd.LastIndex(before)
	return start < 0 || before[start] == ':'
}

// readNetloc reads the word around an "@", for a user and a password that have no scheme before them.
func readNetloc(l *line, at int) int {
	if at < l.urlEnd || !netlocMatters(l, at) {
		return l.urlEnd
	}
	start := l.urlEnd + netlocEnds.LastIndex(l.text[l.urlEnd:at]) + 1
	l.work += at - start
	if colon := start + scan.IndexColonSlashes(l.text[start:at]); colon < at {
		for ; colon < at; colon = min(l.urlEnd, at) + scan.IndexColonSlashes(l.text[min(l.urlEnd, at):at]) {
			l.readURLAt(colon)
		}
		return l.urlEnd
	}
	rest := l.text[at:]
	rest = rest[:scan.IndexColonSlashes(rest[:netlocEnds.Index(rest)])]
	word := span{start, at + len(rest)}
	l.hideBeforeServers(word)
	for next := at; next < word.end; next += 1 + atSigns.Index(l.text[next+1:word.end]) {
		next = max(l.hideWholeNetloc(next, word), next)
	}
	return word.end
}

var atSigns = scan.AnyOf("@")

// hideBeforeServers hides the passwords that come before an address with a port, or one such as "tcp(db)".
func (l *line) hideBeforeServers(word span) {
	start := 0         // of the password, if the word has had a colon
	doubtful := false  // whether a mark after that colon may have ended a field, so that a later colon is a better start
	bracketed := false // whether the word opened a bracket before that colon
	for at := word.start; at < word.end; at++ {
		switch b := l.text[at]; {
		case b == ':' && (start == 0 || doubtful) && mayStartPassword(l.text[:at], l.text[at+1:]):
			start, doubtful = at+1, false
		case b == '@' && start > 0 && startsWithServer(l.text[at+1:]):
			l.hide(span{start, at})
			start = 0
		case b == writtenBreak || b == '\'' || b == ',' || b == '|' || bracketed && strings.IndexByte(closers, b) >= 0:
			doubtful = true
		case b <= ' ' || b == '"' || b == '<' && startsWithTag(l.text[at:]):
			start, bracketed = 0, b == '<'
		case start == 0 && strings.IndexByte(openers, b) >= 0:
			bracketed = true
		}
	}
}

// mayStartPassword rules out the colons of times, ports, tags and mail addresses, and those next to a quote.
func mayStartPassword(before, after string) bool {
	if after == "" || apostrophes.Has(after[0]) || before != "" && apostrophes.Has(before[len(before)-1]) || kindOf(before) == mailScheme {
		return false
	}
	nameStart := len(before)
	for nameStart > 0 && !notInName.Has(before[nameStart-1]) {
		nameStart--
	}
	lead, name := before[:nameStart], before[nameStart:]
	number := syntax.NotDigit.Index(after)
	isTime := name != "" && syntax.IsDigit(name[len(name)-1]) && number == 2 && (strings.HasSuffix(lead, ":") || strings.HasPrefix(after[number:], ":"))
	isPort := startsWithNumber(after) && (strings.HasSuffix(lead, "@") || strings.HasSuffix(lead, "tcp("))
	isTag := (strings.HasSuffix(lead, "<") || strings.HasSuffix(lead, "</")) && strings.HasPrefix(after[notInName.Index(after):], ">")
	return !isTime && !isPort && !isTag
}

// startsWithServer accepts a host with a port, and the addresses of Go's driver for MySQL.
func startsWithServer(s string) bool {
	end := notInName.Index(s)
	switch s[:end] {
	case "tcp", "tcp4", "tcp6", "unix":
		return strings.HasPrefix(s[end:], "(")
	case "":
		if !startsWithIPv6(s[:min(len(s), maxLook)]) {
			return false
		}
		end = strings.IndexByte(s, ']') + 1
	}
	port, hasColon := strings.CutPrefix(s[end:], ":")
	length := syntax.NotDigit.Index(port[:min(len(port), len("655350"))])
	return hasColon && !startsWithDigest(s) && startsWithNumber(port) && isPort(s[end:end+1+length]) && !strings.HasPrefix(port[length:], "@")
}

// addressLabels holds the words that come before a colon and an address or a package, and so are no user's name.
const addressLabels = " mailto xmpp acct sip sips tel smtp email mail from to cc bcc author owner group serviceaccount principal" +
	" npm jsr pkg github gitlab patch workspace file git ssh docker "

// hideWholeNetloc hides the password of a string, or a line, that is nothing but "ann:secret@db" and perhaps a path.
// It is given an "@" and the word around it, and returns the last offset that it has read.
func (l *line) hideWholeNetloc(at int, word span) int {
	s := span{word.start + notInOneWord.LastIndex(l.text[word.start:at]) + 1, at + notInOneWord.Index(l.text[at:word.end])}
	s, isNamed := l.afterAddressName(s)
	text, before, after := l.of(s), l.text[:s.start], l.text[s.end:]
	user, rest, hasColon := strings.Cut(text, ":")
	last := strings.LastIndexByte(rest, '@')
	if !hasColon || last < 0 || !mayStartPassword(user, rest) || strings.Contains(rest, "</") {
		return s.end - 1
	}
	secret, host := rest[:last], rest[last+1:]
	isLine := s.start == l.first && l.skipBlanks(s.end) == len(l.text) && !strings.ContainsAny(user, ",|<{([") && !l.isSource
	isString := after != "" && anyQuote.Has(after[0]) && endsWithAny(before, after[:1]) && !notInUserName.OccursIn(strings.Replace(user, "@", "", 1))
	isAddress := hasWord(addressLabels, user) || user == "user" && looksLikeHost(host) && !digits.OccursIn(secret) && !l.meaningOf(secret).isSecret()
	name := host[:notInName.Index(host)]
	isVersion := startsWithNumber(strings.TrimLeft(host, "v^~")) && strings.Count(name, ".") != 3 || name == "latest"
	switch colon := strings.IndexByte(secret, ':'); {
	case hasWord(" sip sips ", user) && colon >= 0:
		start := s.start + len(user) + 1
		l.hide(span{start + colon + 1, start + last})
	case isAddress || isVersion || startsWithNumber(user) && startsWithNumber(secret):
	case isLine || isNamed || isString && (name != "" || startsWithAny(host, "[/(")) && !strings.Contains(secret, "\x1a"):
		l.hideInURL(s)
	}
	return s.end - 1
}

// afterAddressName returns the part of a word after a name such as "dsn=" or "{DSN:", and whether such a name comes before it.
func (l *line) afterAddressName(word span) (rest span, isNamed bool) {
	isName := func(end int) bool {
		return hasWord(" dsn url uri netloc proxy addr address ", l.text[wordStart(l.text[:end]):end])
	}
	if strings.HasSuffix(l.text[:word.start], ": ") && isName(word.start-len(": ")) {
		return word, true
	}
	colon := word.start + strings.IndexByte(l.of(word), ':')
	for _, end := range [...]int{word.start + strings.LastIndexByte(l.text[word.start:max(colon, word.start)], '='), colon} {
		if end > word.start && isName(end) {
			return span{end + 1, word.end}, true
		}
	}
	return word, false
}
