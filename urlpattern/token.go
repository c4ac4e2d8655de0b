package urlpattern

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

type tokenKind uint8

const (
	endToken      tokenKind = iota
	charToken               // a
	escapedToken            // \a
	nameToken               // :name
	regexpToken             // (a|b)
	starToken               // *, a wildcard or a modifier
	modifierToken           // ? or +
	openToken               // {
	closeToken              // }
	badToken                // a \, : or ( that starts nothing; between parts, a colon is right
)

// A token is small and holds no pointer, since a long pattern has one for nearly every byte.
type token struct {
	kind       tokenKind
	start, end int32
}

func (t token) offset() int { return int(t.start) }

// value returns the token's text without its backslash, colon or parentheses.
func (t token) value(pattern string) string {
	switch t.kind {
	case escapedToken, nameToken:
		return pattern[t.start+1 : t.end]
	case regexpToken:
		return pattern[t.start+1 : t.end-1]
	}
	return pattern[t.start:t.end]
}

// tokenize cuts a pattern into tokens, of which the last is an endToken.
func tokenize(pattern string) []token {
	tokens := make([]token, 0, len(pattern)+1)
	var start int32
	for int(start) < len(pattern) {
		kind, size, _ := firstToken(pattern[start:])
		end := start + int32(size)
		tokens = append(tokens, token{kind, start, end})
		start = end
	}
	return append(tokens, token{endToken, start, start})
}

// firstToken reads the token that s starts with. For a badToken it also returns what is wrong.
func firstToken(s string) (kind tokenKind, size int, cause string) {
	switch s[0] {
	case '*':
		return starToken, 1, ""
	case '?', '+':
		return modifierToken, 1, ""
	case '{':
		return openToken, 1, ""
	case '}':
		return closeToken, 1, ""
	case '\\':
		if _, n := utf8.DecodeRuneInString(s[1:]); n > 0 {
			return escapedToken, 1 + n, ""
		}
		return badToken, 1, "a backslash has nothing to escape"
	case ':':
		if name := leadingName(s[1:]); name != "" {
			return nameToken, 1 + len(name), ""
		}
		return badToken, 1, `a ":" has no name after it; write \: for a colon`
	case '(':
		end, cause := regexpEnd(s)
		if cause != "" {
			return badToken, 1, cause
		}
		return regexpToken, end + 1, ""
	}
	_, size = utf8.DecodeRuneInString(s)
	return charToken, size, ""
}

// regexpEnd returns the offset of the ")" that closes the "(" at the start of s, or why none does.
func regexpEnd(s string) (end int, cause string) {
	if strings.HasPrefix(s, "()") || strings.HasPrefix(s, "(?") {
		return 0, `a regular expression is empty, or starts with "?"`
	}
	depth, isEscaped := 1, false
	for i := 1; i < len(s); i++ {
		switch b := s[i]; {
		case b >= utf8.RuneSelf:
			return 0, "a regular expression holds a character that is not ASCII"
		case isEscaped || b == '\\':
			isEscaped = !isEscaped
		case b == '(' && !strings.HasPrefix(s[i:], "(?"):
			return 0, `a regular expression holds a capturing group; write "(?:"`
		case b == '(':
			depth++
		case b == ')':
			if depth--; depth == 0 {
				return i, ""
			}
		}
	}
	return 0, `a "(" is not closed`
}

// leadingName returns the JavaScript identifier that s starts with, or "".
func leadingName(s string) string {
	for i, r := range s {
		if !startsName(r) && (i == 0 || !continuesName(r)) {
			return s[:i]
		}
	}
	return s
}

func startsName(r rune) bool {
	return r == '$' || r == '_' || unicode.In(r, unicode.L, unicode.Nl, unicode.Other_ID_Start) && !unicode.Is(unicode.Pattern_Syntax, r)
}

func continuesName(r rune) bool {
	return startsName(r) || unicode.In(r, unicode.Mn, unicode.Mc, unicode.Nd, unicode.Pc, unicode.Other_ID_Continue, unicode.Join_Control)
}
