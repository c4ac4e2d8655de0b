package secret

import "strings"

var parseErrors = notation{
	signs: []string{": invalid ", `","Err":"%`}, triggers: ":E", read: readParseError,
	examples: []string{
		`parse "postgres://ann:⸠se/cret⸡@db": invalid port ":⸠se⸡" after host`,
		`parse "postgres://ann:⸠se%cret⸡@db": invalid URL escape "⸠%cr⸡"`,
		`{"Op":"parse","URL":"postgres://ann:⸠se%cret⸡@db","Err":"⸠%cr⸡"}`,
		`parse "http://example.com:abc/": invalid port ":abc" after host`,
	},
}

// readParseError reads an error of net/url, which may repeat a part of the password after the URL.
func readParseError(l *line, at int) int {
	end, repeated := at, nowhere
	if l.text[at] == '"' {
		start := at + len(`","Err":"`)
		end, repeated = at+1, span{start, start + doubleQuotes.Index(l.ahead(start, maxLook))}
	} else if at > 0 {
		repeated = quotedInComplaint(l.text, at+len(": invalid "), l.text[at-1:at])
	}
	if url, isQuoted := lastQuoted(l.text[:end]); isQuoted {
		l.work += url.end - url.start
		l.found = appendRepeated(l.found, l.text, url, repeated)
	}
	return 0
}

// lastQuoted returns what stands between the double quote that text ends in and the one that opened it.
func lastQuoted(text string) (inside span, ok bool) {
	end := len(text) - 1
	if end < 0 || !doubleQuotes.Has(text[end]) {
		return nowhere, false
	}
	for at := end - 1; at >= 0; at-- {
		if text[at] == text[end] || doubleQuotes.Has(text[at]) && encloses(text[at], text[end]) {
			return span{at + 1, end}, text[at] == text[end]
		}
	}
	return nowhere, false
}

// appendRepeated appends the URL's password, and the piece of it that the error repeats.
// Nothing is appended if the piece is not from a password.
func appendRepeated(found []span, line string, url, repeated span) []span {
	scheme, authority, _ := strings.Cut(line[url.start:url.end], "://")
	name, rest, hasColon := strings.Cut(authority, ":")
	isNoUser := strings.ContainsAny(name, " /?#") || doubleQuotes.OccursIn(name) || startsWithNumber(rest) && notInOneWord.OccursIn(rest)
	if repeated.start == repeated.end || !hasColon || isNoUser {
		return found
	}
	password := span{url.end - len(rest), url.end}
	if atSign := strings.LastIndexByte(rest, '@'); atSign >= 0 {
		password.end = password.start + atSign
	} else if isBadPort(scheme, name, rest) {
		return found
	}
	if !strings.Contains(line[password.start:password.end], line[repeated.start:repeated.end]) {
		return found
	}
	return append(found, password, repeated)
}

// quotedInComplaint returns where the port or the escape stands that a complaint quotes, or nowhere.
func quotedInComplaint(line string, complaint int, quote string) span {
	rest, isPort := strings.CutPrefix(line[complaint:], "port ")
	rest, isEscape := strings.CutPrefix(rest, "URL escape ")
	rest, isQuoted := strings.CutPrefix(rest, quote)
	if !isQuoted || !doubleQuotes.Has(quote[0]) || !isPort && !isEscape {
		return nowhere
	}
	rest = strings.TrimPrefix(rest, ":")
	start := len(line) - len(rest)
	return span{start, start + doubleQuotes.Index(rest)}
}

// isBadPort reports whether "scheme://name:rest", which has no "@", shows a host and a port rather than a user and a password.
func isBadPort(scheme, name, rest string) bool {
	isWeb := kindOf(scheme).isWeb()
	return startsWithNumber(rest) || looksLikeHost(name) && (isWeb || strings.Contains(rest, "/")) || isWeb && resemblesPort(rest)
}
