package record

import (
	"strings"

	"github.com/urlparse/urlparse/internal/syntax"
)

// RequestTarget finds the target of a line such as "GET /a b HTTP/1.1", which is empty if the
// line is no request. Only a method in capitals can do without the version, as in HTTP/0.9.
func RequestTarget(line string) (target Span, hasVersion bool) {
	method, isUpper := 0, true
	for method < len(line) && (syntax.IsLetter(line[method]) || line[method] == '-' || line[method] == '_') {
		isUpper = isUpper && line[method] < 'a'
		method++
	}
	if method == 0 || method == len(line) || line[method] != ' ' {
		return Span{}, false
	}
	target = Span{SkipBlanks(line, method), len(line)}
	if last := strings.LastIndexByte(line, ' '); last > target.Start && IsVersion(line[last+1:]) {
		target.End, hasVersion = last, true
	} else if !isUpper {
		return Span{}, false
	}
	for target.End > target.Start && line[target.End-1] == ' ' {
		target.End--
	}
	return target, hasVersion
}

// IsVersion reports whether a word is one such as "HTTP/1.1".
func IsVersion(word string) bool {
	return len(word) > len("HTTP/") && word[:len("HTTP/")] == "HTTP/" && syntax.IsDigit(word[len(word)-1])
}
