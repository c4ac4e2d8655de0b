package secret

import "strings"

// In these notations the words of a command say that one of its arguments is a secret.
var (
	setters = notation{
		signs: []string{"set ", "setx ", "setenv ", "config ", "ENV "}, triggers: "tgV", isNamed: true, read: readSetter,
		examples: []string{
			"aws configure set aws_secret_access_key ⸠wJal/K7+x⸡ --profile ci && aws configure set region eu-west-1",
			"npm config set //registry.example/:_authToken ⸠3f2a-7b4d⸡\ngit config --global github.token ⸠abc1⸡",
			"redis-cli config set requirepass ⸠swordfish⸡\nsetx API_TOKEN \"⸠a b⸡\"\nENV DB_PASSWORD ⸠abc⸡",
			"failed to set password for ann\ncannot set token again.\nset cookie 3 times\nnpm config set token $TOKEN\nreset password 2",
		},
	}
	phrases = notation{
		signs: []string{"IDENTIFIED BY '", "PASSWORD '", "vault login ", "::add-mask::"}, triggers: "'v-", read: readPhrase,
		examples: []string{
			"CREATE USER ann IDENTIFIED BY '⸠abc⸡'; ALTER ROLE bo PASSWORD '⸠abc⸡';",
			"vault login ⸠s.abc1⸡\nvault login -no-print ⸠s.abc1⸡\nvault login -method=ldap username=ann\nvault login failed",
			"::add-mask::⸠abc⸡\necho \"::add-mask::⸠a b⸡\"\necho \"::add-mask::$KEY\"",
		},
	}
	pipes = notation{
		signs: []string{"-stdin", "--with-token"}, triggers: "-", isNamed: true, read: readPipe,
		examples: []string{
			"echo ⸠abc⸡ | docker login -u ann --password-stdin\nprintf '%s' \"⸠a b⸡\"|gh auth login --with-token",
			"echo \"$PW\" | docker login --password-stdin; cat pw.txt | docker login --password-stdin; echo a | b --c-stdin",
		},
	}
)

// readSetter reads a name and a value after a word such as "set".
func readSetter(l *line, at int) int {
	if at > 0 && !notInName.Has(l.text[at-1]) {
		return 0
	}
	start := l.skipFlags(at + strings.IndexByte(l.text[at:], ' '))
	length := strings.IndexByte(l.ahead(start, maxLook), ' ')
	if length <= 0 || strings.Contains(l.text[start:start+length], "=") {
		return 0
	}
	if n := l.nameBefore(start + length); n.isSecret() || n.isSure {
		before := l.text[:at]
		isCommand := l.text[at] == 'E' || strings.HasSuffix(before, "config ") || strings.HasSuffix(before, "configure ")
		if value := l.skipBlanks(start + length); !startsWithAny(l.text[value:], "=:") && (isCommand || l.isLastArgument(value)) {
			l.takeArgument(n.meaning, value)
		}
	}
	return 0
}

// skipFlags returns the offset of the next word that is no flag.
func (l *line) skipFlags(at int) int {
	rest := l.ahead(at, maxLook)
	end := at + len(rest)
	for rest = strings.TrimLeft(rest, " "); startsWithAny(rest, "-"); rest = strings.TrimLeft(rest, " ") {
		_, rest, _ = strings.Cut(rest, " ")
	}
	return end - len(rest)
}

// isLastArgument tells an argument from the rest of a sentence. It is quoted, or is the command's last word and no word of a language.
func (l *line) isLastArgument(start int) bool {
	word := l.word(start)
	next := l.skipBlanks(word.end)
	isLast := next == len(l.text) || startsWithAny(l.text[next:], "-&|;#>\x1a") || l.endsString(next)
	return startsWithAny(l.text[start:], "\"'\x01") || isLast && isUnlikeWord(l.of(word))
}

// readPhrase reads what follows words that only a secret follows.
func readPhrase(l *line, at int) int {
	l.advance(at)
	switch m := (meaning{kind: password}); l.text[at] {
	case ':':
		if start := at + len("::add-mask::"); !l.isSource {
			l.take(m, span{start, l.lineEnd(start)})
		}
	case 'v':
		if start := l.skipFlags(at + len("vault login")); !startsWithSetting(l.ahead(start, maxLook), false) && l.isLastArgument(start) {
			l.takeArgument(m, start)
		}
	default:
		l.takeLiterals(m, at+strings.IndexByte(l.text[at:], '\''))
	}
	return 0
}

// readPipe reads what is echoed to a command whose flag says that its input is a secret.
func readPipe(l *line, at int) int {
	before := l.behind(at, maxReach)
	pipe := strings.LastIndexByte(before, '|')
	if pipe < 0 || l.isSource || l.text[at+1] == 's' && !l.meaningOf(before).isSecret() {
		return 0
	}
	source := trimBlanks(before[:pipe])
	verb := max(strings.LastIndex(source, "echo "), strings.LastIndex(source, "printf "))
	if verb < 0 {
		return 0
	}
	start, end := strings.LastIndexByte(source, ' ')+1, len(source)
	if inside, quote := cutQuote(source); quote != 0 {
		start, end = strings.LastIndexByte(inside, quote)+1, len(inside)
	}
	if start > verb && !strings.ContainsAny(source[verb:start], ";|&") && !doubleQuotes.OccursIn(source[start:end]) {
		l.hide(span{at - len(before) + start, at - len(before) + end})
	}
	return 0
}
