package secret

import (
	"strings"

	"github.com/urlparse/urlparse/internal/syntax"
)

// isVerdict reports whether the "pass" before a value is a test's result, so that the value is a count or the test's name.
func (l *line) isVerdict(value span) bool {
	text, before := l.of(value), l.behind(value.start, maxLook)
	name := strings.TrimRight(before, " \t:=\"*|")
	start := value.start - len(before) + nameStart(name)
	name = name[nameStart(name):]
	if count := syntax.NotDigit.Index(text); count > 0 && (count == len(text) || startsWithAny(text[count:], " ,/")) {
		isSmall := count <= 2 && hasWord(" pass xpass ", name) && !endsWithAny(l.text[:start], "?&")
		if isSmall || startsWithTally(l.ahead(value.start+count, maxLook)) {
			return true
		}
	}
	if name != "PASS" && name != "XPASS" || endsWithAny(before, `="'`) {
		return false
	}
	isTest := strings.HasPrefix(text, "test_") || strings.HasPrefix(text, "tests/") || strings.HasSuffix(text, "s)")
	if isTest || start == l.first && start > l.margin+1 {
		return isTest // An indented name is mostly a setting's.
	}
	isName := !notInName.OccursIn(text) && (!digits.OccursIn(text) || !syntax.NotDigit.OccursIn(text))
	return isName || strings.ContainsAny(text, " /.")
}

// startsWithTally accepts the " fail=2" that follows a count of passes.
func startsWithTally(text string) bool {
	text = strings.TrimLeft(text, ` ,|"`)
	end := notInName.Index(text)
	return hasWord(" fail failed warn skip skipped total ", text[wordStart(text[:end]):end]) && startsWithNumber(strings.TrimLeft(text[end:], ` :="`))
}
