package secret

import (
	"strings"

	"github.com/urlparse/urlparse/internal/percent"
	"github.com/urlparse/urlparse/internal/scan"
)

var parameters = notation{
	signs: []string{"="}, triggers: "=", isNamed: true, read: readParameter,
	examples: []string{"/?password=⸠a b;c=d⸡&page=2", "Server=db; Pwd =⸠{a;b}⸡;User=ann", "/?token_type=bearer&auth=true&code=404"},
}

var queryEnds = scan.AnyOf("&#")

// readParameter reads "name=value" in one URL or connection string, where nothing but the next parameter ends a value.
func readParameter(l *line, equals int) int {
	m := l.meaningOf(trimBlanks(l.text[:equals]))
	if m.kind < key || m.kind == key && !l.mayBeKey(equals+1) {
		return 0
	}
	m.isSure = true
	value := span{equals + 1, equals + 1 + valueLength(l.behind(equals, 2*maxLook), l.text[equals+1:], m)}
	l.work += value.end - value.start
	// A URL is no template, so what looks like a placeholder is hidden too.
	if !m.allows(l.of(value)) {
		return 0
	}
	l.found = append(l.found, value)
	return value.end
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
			(b == ';' || b == '&' || b == '?' && m.kind != password) && startsWithSetting(rest[i+1:], true):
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
