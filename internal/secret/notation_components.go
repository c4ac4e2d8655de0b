package secret

import "strings"

// A URL that is printed as its components has no "://". Most of its secrets are found anyway, but not a user's name that is a token.
var components = notation{
	signs: []string{`etloc":`, " User:", `"Opaque":"`, `"Path":"`, `"path":"`}, triggers: ":", read: readComponent, matters: componentMatters,
	examples: []string{
		"{Scheme:postgres Opaque: User:ann:⸠pw⸡ Host:db} {Scheme:https Opaque: User:⸠abc⸡ Host:a.example} {Scheme:ssh Opaque: User:git Host:a}",
		`{"scheme":"https","netloc":"⸠abc⸡@a.example","path":"/","username":"⸠abc⸡"} {"scheme":"ssh","netloc":"git@a.example"}`,
		`{"Scheme":"ann","Opaque":"⸠pw⸡@tcp(db)/app"}`,
	},
}

func componentMatters(l *line, at int) bool {
	return strings.Contains(l.behind(at, maxLook/2), "cheme")
}

func readComponent(l *line, at int) int {
	start := at + strings.IndexByte(l.text[at:], ':') + 1
	before := l.behind(at, maxLook/2)
	scheme := strings.LastIndex(before, "cheme")
	if scheme < 0 {
		return 0
	}
	name := strings.TrimLeft(before[scheme+len("cheme"):], `": `)
	name = name[:notInName.Index(name)]

	end := " Host:"
	if l.text[at] != ' ' {
		start, end = len(l.text)-len(strings.TrimPrefix(l.text[l.skipBlanks(start):], `"`)), "@"
	}
	rest := l.ahead(start, 8*maxLook)
	user, host, found := strings.Cut(rest[:doubleQuotes.Index(rest)], end)
	colon := strings.IndexByte(user, ':')
	switch {
	case !found:
	case l.text[at] == '"':
		// A parser takes the user of "ann:secret@tcp(db)" for a scheme.
		if name != "" && !startsWithAny(user, "/") && startsWithServer(host) {
			l.hide(span{start, start + len(user)})
		}
	case isToken(kindOf(name), user):
		l.hide(span{start, start + len(user)})
		if _, again, ok := strings.Cut(rest, `"username":`); ok && strings.HasPrefix(strings.TrimLeft(again, " "), `"`) {
			l.takeLiterals(meaning{kind: token}, l.skipBlanks(start+len(rest)-len(again)))
		}
	case colon >= 0 && end != "@":
		l.hide(span{start + colon + 1, start + len(user)})
	}
	return 0
}
