package secret

import (
	"slices"
	"strings"

	"github.com/urlparse/urlparse/internal/syntax"
)

var flags = notation{
	signs: []string{"--", " -", `"-`, "'-", "\x01-"}, triggers: "-", read: readFlag, matters: flagMatters,
	examples: []string{
		"redis-server --requirepass ⸠abc⸡ --port 1 --token '⸠two words⸡' -password ⸠abc!⸡",
		`["redis-server", "--requirepass", "⸠abc⸡", "--port", "1"]`,
		"args:\n- --password\n- ⸠abc⸡\n- --no-password\n- shop",
		`curl -u ann:⸠pw⸡ --user "ann:⸠two words⸡" -b 'sid=⸠abc⸡' https://a.example/`,
		`["curl","-u","ann:⸠pw⸡"] mysql -uroot -p⸠abc⸡ shop; docker login -p ⸠abc⸡`,
		"docker login --password-stdin -u ann; docker run -u 1000:1000 -p 80:80 shop; docker run -u ann -p $PORT:80 shop; mysql -p shop",
		"twine upload -u ann -p ⸠abc⸡; jf add -u ann -p ⸠1a⸡; ps -u ann -p 12; mysql -u ann -p shop; docker login && mkdir -p a",
		"Use --password to set one. --token TOKEN, --password --verbose",
	},
}

// programFlags holds the flags that only some programs have for a secret.
var programFlags = [...]struct {
	program, flags string
	holds          kind // a label stands for "user:password"
}{
	{"curl", " -u --user --proxy-user ", label},
	{"curl", " -b ", cookie},
	{"sshpass", " -p ", password},
	{"sqlcmd", " -p ", password},
	{"login", " -p ", password},
	{"twine", " -p ", password},
	{"redis-cli", " -a ", password},
}

// afterFlagInProse holds the words that follow a flag in a sentence about it.
const afterFlagInProse = " and are argument as can flag for if in instead is may must not of option or parameter requires should" +
	" switch the to value was when which will with "

// flagMatters rules out a dash that stands alone, as in an access log or a list.
func flagMatters(l *line, at int) bool {
	return at+2 < len(l.text) && !notInName.Has(l.text[at+2])
}

func readFlag(l *line, at int) int {
	start := at + strings.IndexByte(l.text[at:], '-')
	end := start + notInName.Index(l.ahead(start, maxLook))
	flag := l.text[start:end]
	if !flagMatters(l, at) || start < l.valueEnd || l.isAlphanumeric(start-1) {
		return end
	}
	if flag[1] == 'p' && l.isGluedPassword(start) {
		l.advance(start)
		l.takeArgument(meaning{kind: password}, start+len("-p"))
		return end
	}
	m := l.meaningOfFlag(span{start, end})
	if m.kind == ordinary {
		return end
	}
	l.advance(end)
	next := end
	if l.startsString(start) && startsWithAny(l.text[end:], l.text[start-1:start]) {
		next = len(l.text) - len(strings.TrimPrefix(l.text[end+1:], ","))
	}
	switch value := l.skipBlanks(next); {
	case value == len(l.text) && l.startsLine(len(strings.TrimRight(l.text[:start], `"'`))):
		l.flag = m
	case value == len(l.text):
	case next == end+len(`",`) && anyQuote.Has(l.text[value]), next == end && value > end:
		l.takeArgument(m, value)
	}
	return end
}

// isGluedPassword accepts MySQL's "-pabc".
func (l *line) isGluedPassword(start int) bool {
	command := l.commandBefore(start)
	return containsAny(command, "mysql", "mariadb") && !strings.Contains(command, " run ") && start+2 < len(l.text) && !isBlank(l.text[start+2])
}

func containsAny(text string, words ...string) bool {
	return slices.ContainsFunc(words, func(word string) bool { return strings.Contains(text, word) })
}

func (l *line) commandBefore(at int) string {
	before := l.behind(at, 2*maxLook)
	return before[max(strings.LastIndexAny(before, ";|"), strings.LastIndex(before, "&&"))+1:]
}

func (l *line) meaningOfFlag(flag span) meaning {
	text := l.of(flag)
	for _, p := range &programFlags {
		if (len(text) == 2 || strings.HasSuffix(text, "user")) && hasWord(p.flags, text) {
			// A long command goes on in lines that start with a flag.
			if strings.Contains(l.commandBefore(flag.start), p.program) || p.holds == label && l.startsLine(flag.start) {
				return meaning{kind: p.holds}
			}
		}
	}
	if text == "-p" && l.followsUser(flag) {
		return meaning{kind: password}
	}
	first, _, _ := strings.Cut(strings.TrimLeft(text, "-"), "-")
	if m := l.meaningOf(text); m.kind >= key && !hasWord(" no ask skip use with without show prompt disable disabled enable generate ", first) {
		return m
	}
	return meaning{}
}

// followsUser accepts the "-p" of "-u ann -p abc", unless it is about a port, a process, a database or a priority.
func (l *line) followsUser(flag span) bool {
	command := trimBlanks(l.commandBefore(flag.start))
	beforeUser := command[:strings.LastIndexByte(command, ' ')+1]
	isOther := containsAny(command, "mysql", "mariadb", "journalctl", "docker", "podman")
	value, _, _ := strings.Cut(strings.TrimLeft(l.ahead(flag.end, maxLook), " "), " ")
	return !isOther && strings.Trim(value, `0123456789.:,;"`) != "" && (strings.HasSuffix(beforeUser, " -u ") || strings.HasSuffix(beforeUser, " --username "))
}

// word returns a value among blanks, with the "!" or "?" that many passwords end in.
func (l *line) word(start int) span {
	return span{start, len(l.text) - len(strings.TrimLeft(l.text[l.wordEnd(start, amongBlanks):], "!?"))}
}

// takeArgument takes the argument of a command that starts at the offset.
func (l *line) takeArgument(m meaning, start int) {
	value, isQuoted := l.literal(start)
	if !isQuoted {
		if l.isSource && !l.inQuotes() || startsWithAny(l.text[start:], `<>|&\[(#`) {
			return
		}
		value = l.word(start)
		text := l.of(value)
		if hasWord(afterFlagInProse, text) || !notInCapital.OccursIn(text) && l.meaningOf(text).kind != ordinary {
			return
		}
	}
	l.takeFlagValue(m, value)
}

func (l *line) takeFlagValue(m meaning, value span) {
	text := l.of(value)
	if text == "" || text[0] == '-' {
		return
	}
	if m.kind == label {
		user, secret, hasColon := strings.Cut(text, ":")
		if !hasColon || user != "" && !syntax.NotDigit.OccursIn(user+secret) || startsWithAny(secret, "/") {
			return
		}
		if m.kind = password; secret == "" {
			value.end-- // The user's name is a token.
		} else {
			value.start += len(user) + 1
		}
	}
	l.take(m, value)
}

// readFlagItem reads the line after one that held a flag and nothing else.
func (l *line) readFlagItem() {
	if m := l.flag; m.kind != ordinary {
		l.flag = meaning{}
		if value, ok := l.item(); ok && startsWithAny(l.text[l.first:], `-"'`) {
			l.takeFlagValue(m, value)
		}
	}
}
