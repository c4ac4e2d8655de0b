package secret

import (
	"math/bits"
	"strings"

	"github.com/urlparse/urlparse/internal/percent"
	"github.com/urlparse/urlparse/internal/scan"
)

var (
	equalsSign = scan.AnyOf("=")
	queryEnds  = scan.AnyOf("&#")
)

// appendParameters appends the values whose names say that they are secret.
func (r reading) appendParameters(found []span, url string) []span {
	valueEnd := 0
	for window := 0; window < len(url); window = max(window+scan.Window, valueEnd) {
		for marks := equalsSign.Mask(url[window:]); marks != 0; marks &= marks - 1 {
			equals := window + bits.TrailingZeros64(marks)
			if equals < valueEnd || len(r.names) == 0 && fastRuleOut(url[:equals]) {
				continue
			}
			m, ok := r.meaningOf(url[:equals])
			if !ok {
				continue
			}
			start := equals + 1
			if length := valueLength(url[:equals], url[start:], m); length > 0 && length >= int(m.minLength) {
				valueEnd = start + length
				found = append(found, span{start, valueEnd})
			}
		}
	}
	return found
}

// valueLength measures the value that rest starts with. What stands before its name tells the notation:
//
//	?password=a;b&c=d      a query's ends at "&" or "#"
//	;Password=a&b c=d;E=f  any other ends where the next setting starts
//	a=b password=c;d=e f=g and among settings that blanks divide, only a blank starts one
//	/a;jsessionid=1?b=c    a token also ends at a "?"
func valueLength(before, rest string, m meaning) int {
	var lead byte
	at := strings.LastIndexAny(before, "?&#;=")
	if at >= 0 {
		lead = before[at]
	}
	if lead == '?' || lead == '&' || lead == '#' {
		return queryEnds.Index(rest)
	}
	amongBlanks := lead == '=' && strings.Contains(before[at:], " ")
	for i := quotedLength(rest); i < len(rest); i++ {
		switch b := rest[i]; {
		case b == ' ' && lead != ';' && startsWithSetting(rest[i+1:], false):
			return i
		case amongBlanks:
		case b == ';' && i == len(rest)-1,
			(b == ';' || b == '&' || b == '?' && m.scope == passwordsAndTokens) && startsWithSetting(rest[i+1:], true):
			return i
		}
	}
	return len(rest)
}

// quotedLength returns the length of the spaces that s starts with, plus that of any value in quotes or braces after them.
// A closing mark does not count if it is doubled or follows a backslash. A value that is never closed takes all of s.
func quotedLength(s string) int {
	start := len(s) - len(strings.TrimLeft(s, " "))
	kind := -1
	if start < len(s) {
		kind = strings.IndexByte(`'"{`, s[start])
	}
	if kind < 0 {
		return start
	}
	closer := `'"}`[kind]
	for i := start + 1; i < len(s); i++ {
		if s[i] == '\\' || s[i] == closer && i+1 < len(s) && s[i+1] == closer {
			i++
		} else if s[i] == closer {
			return i + 1
		}
	}
	return len(s)
}

// startsWithSetting reports whether s starts with a name and "=".
func startsWithSetting(s string, maySpace bool) bool {
	for i := range len(s) {
		if !percent.IsUnreserved(s[i]) && (s[i] != ' ' || !maySpace) {
			return i > 0 && s[i] == '='
		}
	}
	return false
}
