package secret

import "strings"

// A URL that is printed as its components has no "://". Most of its secrets are found anyway, but not a user's name that is a token,
// or a password that a parser has cut up.
var components = notation{
	signs: []string{`etloc":`, `"Path":"`, `"path":"`, `"Opaque":"`, " User:"}, triggers: ":UOPp", read: readComponent, matters: componentMatters,
	examples: []string{
		"{Scheme:postgres Opaque: User:ann:⸠pw⸡ Host:db} {Scheme:https Opaque: User:⸠abc⸡ Host:a.example} {Scheme:ssh Opaque: User:git Host:a}",
		`{"scheme":"https","netloc":"⸠abc⸡@a.example","path":"/","username":"⸠abc⸡"} {"scheme":"ssh","netloc":"git@a.example"}`,
		`{"scheme":"postgres","netloc":"ann:⸠se⸡","path":"⸠/c⸡","query":"","fragment":"⸠ret⸡@db"} {"scheme":"http","netloc":"db:80","path":"/@a"}`,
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
	case !found && l.text[at] == 'e' && colon >= 0 && !resemblesPort(user[colon+1:]) && namesServer(name) && !looksLikeHost(user[:colon]):
		l.hideCutPassword(span{start + colon + 1, start + len(user)})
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

// hideCutPassword hides a password that a "/", "?" or "#" has ended early, and the rest of it in the next three components.
func (l *line) hideCutPassword(first span) {
	l.hide(first)
	known, at := len(l.found), first.end
	for range 3 {
		colon := strings.Index(l.ahead(at, len(`", "fragment":`)), `":`)
		if colon < 0 {
			break
		}
		value, _ := l.literal(l.skipBlanks(at + colon + len(`":`)))
		if sign := strings.LastIndexByte(l.of(value), '@'); sign >= 0 {
			l.hide(span{value.start, value.start + sign})
			return
		}
		l.hide(value)
		at = max(value.end, at)
	}
	l.found = l.found[:known]
}
