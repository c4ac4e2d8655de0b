package secret

import (
	"strings"

	"github.com/urlparse/urlparse/internal/scan"
	"github.com/urlparse/urlparse/internal/syntax"
)

// appendBarePasswords appends the passwords of a part of the line that has no scheme: "ann:secret@tcp(db)" or "ann:secret@proxy:3128".
func appendBarePasswords(found []span, line string, part span) []span {
	if !strings.Contains(line[part.start:part.end], "@") {
		return found
	}
	start := 0         // of the password, if the word has had a colon
	doubtful := false  // whether a mark after that colon may have ended a field, so that a later colon is a better start
	bracketed := false // whether the word opened a bracket before that colon
	for at := part.start; at < part.end; at++ {
		switch b := line[at]; {
		case b == ':' && (start == 0 || doubtful) && mayStartPassword(line[:at], line[at+1:]):
			start, doubtful = at+1, false
		case b == '@' && start > 0 && startsWithServer(line[at+1:]):
			found = append(found, span{start, at})
			start = 0
		case b == writtenBreak || b == '\'' || b == ',' || b == '|' || bracketed && strings.IndexByte(closers, b) >= 0:
			doubtful = true
		case b <= ' ' || b == '"' || b == '<' && startsWithTag(line[at:]):
			start, bracketed = 0, b == '<'
		case start == 0 && strings.IndexByte(openers, b) >= 0:
			bracketed = true
		}
	}
	return found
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
		if !startsWithIPv6(s[:min(len(s), maxLookAhead)]) {
			return false
		}
		end = strings.IndexByte(s, ']') + 1
	}
	port, hasColon := strings.CutPrefix(s[end:], ":")
	digits := syntax.NotDigit.Index(port[:min(len(port), len("655350"))])
	return hasColon && !startsWithDigest(s) && startsWithNumber(port) && isPort(s[end:end+1+digits]) && !strings.HasPrefix(port[digits:], "@")
}

// appendOneWord handles a line that is a single word without quotes, such as "ann:secret@db".
// Such a line is likely a connection string, so its userinfo is searched even though it has no scheme or port.
func (r reading) appendOneWord(found []span, line string) []span {
	word := strings.Trim(line, " \t")
	name, rest, hasColon := strings.Cut(word, ":")
	if !hasColon || notInOneWord.OccursIn(word) || strings.ContainsAny(name, ",|<{([") || strings.Contains(rest, "</") || !mayStartPassword(name, rest) {
		return found
	}
	known := len(found)
	found = r.appendUserinfo(found, word)
	shift(found[known:], len(line)-len(strings.TrimLeft(line, " \t")))
	return found
}

var notInOneWord = scan.NewClass(func(b byte) bool { return b <= ' ' && b != writtenBreak || b == '"' || apostrophes.Has(b) })
