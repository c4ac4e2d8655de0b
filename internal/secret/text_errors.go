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
		if before != "" && doubleQuotes.Has(before[len(before)-1]) {
			quote := before[len(before)-1:]
			urlEnd := len(before) - 1
			urlStart := strings.LastIndex(before[:urlEnd], quote) + 1
			found = appendRepeated(found, line, span{from + urlStart, from + urlEnd}, len(line)-len(after))
		}
		from = len(line) - len(after)
	}
}

// appendRepeated reads the complaint that starts at the given offset about the URL in quotes.
func appendRepeated(found []span, line string, quoted span, complaint int) []span {
	quote := line[quoted.end : quoted.end+1]
	scheme, authority, _ := strings.Cut(line[quoted.start:quoted.end], "://")
	name, rest, hasColon := strings.Cut(authority, ":")
	kind, repeated, _ := strings.Cut(line[complaint:min(len(line), complaint+len(`URL escape "`))], quote)
	if !hasColon || kind != "port " && kind != "URL escape " || notInUserName.OccursIn(strings.ReplaceAll(name, "@", "")) {
		return found
	}
	start := complaint + len(kind) + len(quote)
	if start > len(line) {
		return found
	}
	repeated, _, closed := strings.Cut(line[start:], quote)
	if kind == "port " {
		repeated = strings.TrimPrefix(repeated, ":")
		start++
	}
	if !closed || repeated == "" || start+len(repeated) > len(line) {
		return found
	}
	password := span{quoted.end - len(rest), quoted.end}
	if atSign := strings.LastIndexByte(rest, '@'); atSign >= 0 {
		password.end = password.start + atSign
	} else if isBadPort(scheme, name, rest) {
		return found
	}
	if !strings.Contains(line[password.start:password.end], repeated) {
		return found
	}
	return append(found, password, span{start, start + len(repeated)})
}

// isBadPort reports whether "scheme://name:rest", which has no "@", shows a host and a port rather than a user and a password.
func isBadPort(scheme, name, rest string) bool {
	isWeb := kindOf(scheme).isWeb()
	return startsWithNumber(rest) || looksLikeHost(name) && (isWeb || strings.Contains(rest, "/")) || isWeb && resemblesPort(rest)
}
