package secret

import "strings"

// appendParseErrors appends the parts of a password that an error of net/url repeats after the URL:
//
//	parse "postgres://ann:se/cret@db": invalid port ":se" after host
//	parse "postgres://ann:se%cret@db": invalid URL escape "%cr"
func appendParseErrors(found []span, line string) []span {
	const sign = ": invalid "
	for from := 0; ; {
		before, after, ok := strings.Cut(line[from:], sign)
		if !ok {
			return found
		}
		if url, isQuoted := lastQuoted(before); isQuoted {
			found = appendRepeated(found, line, span{from + url.start, from + url.end}, len(line)-len(after))
		}
		from = len(line) - len(after)
	}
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
// The complaint is the offset of the text after ": invalid ". Nothing is appended if the piece is not from a password.
func appendRepeated(found []span, line string, url span, complaint int) []span {
	repeated := quotedInComplaint(line, complaint, line[url.end:url.end+1])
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
	if !isQuoted || !isPort && !isEscape {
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
