package secret

import "strings"

// Directives are names and values with only blanks between them. Since any two words look like that, few count.
var directives = notation{
	examples: []string{
		"machine a.example login ann password ⸠abc⸡\nmachine b.example\n  login bo\n  password ⸠pw⸡\ndefault password \"⸠a b⸡\"",
		"requirepass ⸠abc⸡\npassword ⸠hunter2⸡",
		"machine learning is fun\npassword changed\nlogin failed password wrong\ntoken 12 expired",
	},
}

// readDirective reads a line of a .netrc file, or one that is a name and a value.
func (l *line) readDirective() {
	start, inNetrc := l.first, l.inNetrc
	if l.isSource || start == len(l.text) || l.text[start] == '#' {
		return
	}
	word, value, end := l.directive(start)
	if l.inNetrc = (inNetrc || word == "machine" || word == "default") && l.readNetrc(start); l.inNetrc || value == nowhere {
		return
	}
	if l.skipBlanks(end) == len(l.text) && !startsWithAny(l.of(value), "=:{(") {
		isPlain := !notLetter.OccursIn(strings.TrimRight(l.of(value), ".!:,;")) && end == value.end
		m := l.meaningOf(word)
		if m.kind == password && !m.isVague && !isPlain || word == "requirepass" || word == "masterauth" {
			l.take(m, value)
		}
	}
}

// directive returns a word, the value after it, and the end of that with its quotes.
func (l *line) directive(start int) (word string, value span, end int) {
	end = start + notInName.Index(l.text[start:])
	word, start = l.text[start:end], l.skipBlanks(end)
	if start == end || start == len(l.text) {
		return word, nowhere, end
	}
	if startsWithAny(l.text[start:], `"'`) {
		end, _ = l.closingMark(start+1, len(l.text), l.text[start])
		return word, span{start + 1, end}, min(end+1, len(l.text))
	}
	end = start + blanksAndTags.Index(l.text[start:])
	for end < len(l.text) && l.text[end] == '<' && !startsWithTag(l.text[end:]) {
		end += 1 + blanksAndTags.Index(l.text[end+1:])
	}
	return word, span{start, end}, end
}

// readNetrc reports whether the line is made of a .netrc file's words, and takes its passwords.
func (l *line) readNetrc(at int) bool {
	for ; at < len(l.text) && l.text[at] != '#'; at = l.skipBlanks(at) {
		word, value, end := l.directive(at)
		switch {
		case word == "default":
			end = at + len(word)
		case value == nowhere || !hasWord(" machine login password account port protocol ", word):
			return false
		case word == "password" || word == "account":
			l.take(meaning{kind: password}, value)
		}
		at = end
	}
	return true
}

// A line of PostgreSQL's .pgpass is known by its port.
var passwordFiles = notation{
	signs: []string{"5432:"}, triggers: ":", read: readPasswordFile,
	examples: []string{"localhost:5432:shop:ann:⸠a:b⸡", "ports: 127.0.0.1:5432:5432\nssh -L 1:5432:db:ann:22"},
}

func readPasswordFile(l *line, at int) int {
	host, isLine := strings.CutSuffix(l.text[min(l.margin, at):at], ":")
	_, rest, _ := strings.Cut(l.text[at+len("5432:"):], ":")
	if _, secret, found := strings.Cut(rest, ":"); found && isLine && !notInOneWord.OccursIn(l.text[l.margin:]) && !strings.ContainsAny(host, ":/[") {
		l.hide(span{len(l.text) - len(secret), len(l.text)})
	}
	return len(l.text)
}
