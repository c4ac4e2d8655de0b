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
	rest := cutTime(cutService(cutTime(strings.TrimPrefix(text, "\uFEFF"))))
	return len(text) - len(rest)
}

func cutService(text string) string {
	end := notInName.Index(text)
	if rest, found := strings.CutPrefix(strings.TrimLeft(text[end:], " "), "|"); found && end > 0 && text[end] == ' ' {
		return strings.TrimPrefix(rest, " ")
	}
	return text
}

// cutTime removes a timestamp and one blank. The date may be a word of its own.
func cutTime(text string) string {
	for rest, words := text, 0; words < 2; words++ {
		word := rest[:notInTimestamp.Index(rest)]
		if rest = rest[len(word):]; len(word) < len("10:00:00") || rest != "" && !isBlank(rest[0]) {
			break
		}
		if rest = rest[min(1, len(rest)):]; strings.Count(word, ":") >= 2 {
			return rest
		}
	}
	return text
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
