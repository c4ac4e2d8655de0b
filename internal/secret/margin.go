package secret

import (
	"strings"

	"github.com/urlparse/urlparse/internal/scan"
	"github.com/urlparse/urlparse/internal/syntax"
)

var notInTimestamp = scan.NewClass(func(b byte) bool { return !syntax.IsDigit(b) && strings.IndexByte("-/:.,+TZ[]", b) < 0 })

// marginOf measures what a log puts before each line of a program's output: a time, and the "web-1  | " of Docker Compose.
// A notation that must start a line may start there.
func marginOf(text string) int {
	text = text[:min(len(text), maxLook)]
	rest := strings.TrimPrefix(text, "\uFEFF")
	if service := notInName.Index(rest); service > 0 && startsWithAny(rest[service:], " ") {
		if after, found := strings.CutPrefix(strings.TrimLeft(rest[service:], " "), "|"); found {
			rest = strings.TrimPrefix(after, " ")
		}
	}
	// The date may be a word of its own.
	for after, words := rest, 0; words < 2; words++ {
		word := after[:notInTimestamp.Index(after)]
		if after = after[len(word):]; len(word) < len("10:00:00") || after != "" && !isBlank(after[0]) {
			break
		}
		if after = after[min(1, len(after)):]; strings.Count(word, ":") >= 2 {
			return len(text) - len(after)
		}
	}
	return len(text) - len(rest)
}

// mayStartLine is the scout's guess at whether only a margin and blanks come before the offset.
func mayStartLine(l *line, at int) bool {
	before := trimBlanks(l.text[:at])
	return before == "" || endsWithAny(before, "\r\n|\xBF") || !notInTimestamp.Has(before[len(before)-1])
}

// startsLine reports whether only indentation, or the marks of a list, a comment, a trace or a diff, come before the offset.
// A line may also start at the "\n" of a string.
func (l *line) startsLine(at int) bool {
	before := l.behind(at, min(max(at-l.margin, 0), 2*maxLook))
	if endsWithAny(before, " ") {
		before = trimBlanks(before)
		for _, word := range [...]string{"export", "ENV", "ARG", "set", "//"} {
			before = strings.TrimSuffix(before, word)
		}
		before = strings.TrimRight(before, " \t-<>*+~;")
	}
	before = strings.TrimRight(before, " \t#")
	return before == "" || before[len(before)-1] == writtenBreak
}
