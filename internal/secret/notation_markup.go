package secret

import (
	"strings"

	"github.com/urlparse/urlparse/internal/scan"
	"github.com/urlparse/urlparse/internal/syntax"
)

var markup = notation{
	signs: []string{"*", "</", "|"}, triggers: "*<|", isNamed: true, read: readMarkup,
	examples: []string{
		"**Password:** ⸠swordfish⸡\n- **Admin password**: `⸠a b⸡`\n*Token:* ⸠abc123!⸡ (for now)",
		"<p><b>Password:</b> ⸠hunter2⸡<br><strong>Token</strong>: <code>⸠abc⸡</code></p><tr><th>Password</th><td>⸠hunter2⸡</td></tr>",
		"| password | ⸠swordfish⸡ |\n| db | **API key** | `⸠abc123⸡` | ann |",
		"**password**: The one to log in with\n**Password** rules\n<th>Password</th><th>Role</th><b>Password:</b> <input>",
		"| id | password | created_at |\n| password | varchar(255) | NO |\n| `token` | `str` | Who you are |\n| test_token | 0.012s |\n| test_pw | PASS |\ncat token | base64 | wc",
	},
}

var notInWords = scan.NewClass(func(b byte) bool { return notInName.Has(b) && b != ' ' })

// readMarkup reads a name that is in bold or in a table's cell, and the value after it.
func readMarkup(l *line, at int) int {
	end := len(strings.TrimSuffix(trimBlanks(l.text[:at]), ":"))
	if l.isSource || l.text[at] != '|' && endsWithAny(l.text[:at], " \t") {
		return 0
	}
	n := l.nameBefore(end)
	if !n.isSecret() {
		return 0
	}
	start := l.skipMarkup(at)
	lead, between := l.text[max(n.start-24, min(l.margin, n.start)):n.start], l.text[end:start]
	hasOpener := endsWithAny(lead[:notInWords.LastIndex(lead)+1], "*>|")
	isCell := strings.Count(between, "|") == 1 && strings.Contains(lead, "|")
	if !hasOpener || !isCell && (strings.Contains(between, "|") || !strings.Contains(between, ":") && !strings.Contains(between, "<td>")) {
		return 0
	}
	value, isQuoted := l.literal(start)
	after := min(value.end+1, len(l.text))
	if !isQuoted {
		value = span{start, start + len(strings.TrimRight(l.of(l.word(start)), "*|"))}
		after = value.end
	}
	text, next := l.of(value), l.skipMarkup(after)
	isLast := next == len(l.text) || startsWithAny(l.text[next:], "<\x1a") || l.endsString(next)
	isPlain := !digits.OccursIn(text) || len(text) < 6 || endsWithAny(text, ")")
	switch {
	case value == nowhere || startsWithAny(text, "<[") || syntax.StartsWithScheme(text) || text == "PASS" || text == "FAIL":
	case isCell && isPlain && (!isLast || n.start > l.first+len("| **")):
		// It may be the next header of a row, or a type.
	case isCell && !strings.Contains(l.text[after:next], "|"):
	case isQuoted || isLast || !isPlain || strings.Contains(l.text[after:next], "</"):
		l.take(n.meaning, value)
	}
	return 0
}

// skipMarkup returns the offset of the next text after emphasis, colons and the borders of cells.
func (l *line) skipMarkup(at int) int {
	rest := l.ahead(at, maxLook)
	for end := at + len(rest); ; {
		rest = strings.TrimLeft(rest, "*|: \t")
		tag, after, isClosed := strings.Cut(rest, ">")
		if !isClosed || !startsWithAny(tag, "<") || !hasWord(" b strong i em code span td ", strings.TrimLeft(tag, "</")) && tag != "</th" {
			return end - len(rest)
		}
		rest = after
	}
}
