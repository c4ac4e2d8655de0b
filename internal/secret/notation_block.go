package secret

import "strings"

var blocks = notation{examples: []string{
	"- password: |\n    ⸠one: 1⸡\n\n    ⸠two⸡\n  user: ann",
	"token: \"⸠one⸡\n  ⸠two⸡\" # why\nuser: ann",
	"api_key:\n- ⸠abc⸡\n- \"⸠def⸡\"\nusers:\n- ann",
	"\"token\": [\n  \"⸠abc⸡\",\n  \"⸠def⸡\"\n],\n\"users\": [\n  \"ann\"",
	"password:\n  ⸠abc⸡\nsecret:\n  secretName: db\n  optional",
}}

// below says what the lines hold that are indented further than a secret's name.
type below struct {
	meaning
	holds  content
	quote  byte // that closes a block, or 0
	indent int
}

type content uint8

const (
	block content = iota + 1 // lines of one secret
	items                    // a secret each, unless they have names of their own
)

func (l *line) noteBelow(n name, holds content) {
	if n.isSecret() && !l.inQuotes() {
		l.below = below{meaning: n.meaning, holds: holds, indent: n.start - l.margin}
	}
}

// noteOpenQuote looks at a quoted value that starts at the offset, and notes if it goes on in the next line.
func (l *line) noteOpenQuote(n name, start int) {
	if n.isSecret() && l.valueEnd == len(l.text) && l.valueEnd > start && startsWithAny(l.text[start:], `"'`) && l.startsLine(n.start) {
		l.below = below{meaning: n.meaning, holds: block, indent: n.start - l.margin, quote: l.text[start]}
	}
}

func (l *line) readBelow() {
	b, start := l.below, l.first
	if b.holds == 0 || start == len(l.text) {
		return
	}
	isItem := b.holds == items && strings.HasPrefix(l.text[start:], "- ")
	switch {
	case start-l.margin < b.indent || start-l.margin == b.indent && !isItem:
		l.below = below{}
	case b.holds == block:
		end := len(trimBlanks(l.text))
		if b.quote != 0 {
			var isClosed bool
			if end, isClosed = l.closingMark(start, end, b.quote); isClosed {
				l.below = below{}
			}
		}
		l.hide(span{start, end})
		l.at, l.valueEnd = end, end
	case l.text[start] != '#':
		if value, ok := l.item(); ok {
			l.take(b.meaning, value)
		} else {
			l.below = below{}
		}
	}
}

// item returns the value of a line that holds nothing else: a word or a quoted string, perhaps as an item of a list.
func (l *line) item() (value span, ok bool) {
	start := l.first
	if strings.HasPrefix(l.text[start:], "- ") {
		start = l.skipBlanks(start + 1)
	}
	if value, isQuoted := l.literal(start); isQuoted {
		return value, value != nowhere && value.end < len(l.text) && !startsWithAny(l.text[l.skipBlanks(value.end+1):], ":")
	}
	value = span{start, l.lineEnd(start)}
	text := l.of(value)
	isJSON := endsWithAny(text, ",]}") || strings.Trim(text, "0123456789.eE+-") == ""
	return value, !l.isSource && !isJSON && !startsWithAny(text, "{[]}<*&!|>") && !endsWithAny(text, ":") && !strings.ContainsAny(text, " \t\"")
}
