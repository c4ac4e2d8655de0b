package secret

import (
	"strings"

	"github.com/urlparse/urlparse/internal/scan"
)

// This file holds what the notations of a name and a value share.

// A name is one that has a meaning, and its place in a line.
type name struct {
	meaning
	span       // with its opening quote, and without its closing one
	quote byte // or 0
}

var notInBareName = scan.NewClass(func(b byte) bool { return notInUserName.Has(b) && b != ']' })

// nameBefore returns the name that ends at the offset, blanks and quotes aside. Its kind is ordinary if it has no meaning.
func (l *line) nameBefore(end int) (n name) {
	if end < l.valueEnd {
		return n
	}
	var text string
	text, n.quote = cutQuote(trimBlanks(l.text[:end]))
	if n.meaning = l.meaningOf(text); n.kind == ordinary {
		return n
	}
	n.span = span{nameStart(text), len(text)}
	if n.quote != 0 {
		near := l.behind(n.end, maxLook)
		inside := near[strings.LastIndexByte(near, n.quote)+1:]
		if len(inside) == len(near) || strings.Count(inside, " ") > 2 {
			return name{} // It is the end of a sentence.
		}
		n.start = n.end - len(inside) - 1
		// A stray quote before the name must not turn the rest of the line inside out.
		l.advance(n.end + 1)
		l.open[n.quote] = 0
	}
	l.advance(end)
	n.meaning = l.resolve(n.meaning, n.start)
	return n
}

// cutQuote removes the quote that text ends in, as `"name"` and `a["name"]` do.
func cutQuote(text string) (rest string, quote byte) {
	rest = strings.TrimSuffix(text, "]")
	if last := len(rest) - 1; last >= 0 && anyQuote.Has(rest[last]) {
		return rest[:last], rest[last]
	}
	return text, 0
}

// nameStart returns where the name that text ends in starts, as in "db.password" or "user[password]".
func nameStart(text string) int {
	at, isBracketed := len(text), false
	for ; at > 0 && len(text)-at < maxLook; at-- {
		b := text[at-1]
		if notInBareName.Has(b) && (b != '[' || !isBracketed) {
			break
		}
		isBracketed = b == ']' || isBracketed && b != '['
	}
	return at
}

// startsString reports whether a quote opens right before the offset.
func (l *line) startsString(at int) bool {
	return at > 0 && anyQuote.Has(l.text[at-1]) && l.isOpen(l.text[at-1])
}

// take hides a value if its name and the judge of values say so.
func (l *line) take(m meaning, value span) {
	text := l.of(value)
	l.work += len(text)
	if m.kind == label || m.kind == key {
		l.noteLabel(value)
	}
	if m.kind == cookie && l.takeCookies(value) {
		return
	}
	value.start += schemeLength(m, text)
	if !m.allows(l.of(value)) || m.mayBeVerdict && l.isVerdict(value) || l.isSource && l.isConstant(m, l.of(value)) {
		return
	}
	l.advance(value.start)
	known := len(l.found)
	if l.hide(value); len(l.found) > known {
		// A quote or a bracket inside a secret opens nothing.
		l.at, l.valueEnd = max(l.at, value.end), value.end
	}
}

// isConstant accepts the literals of source code that are no secret: a character, a message, the name of a header, or a kind of token.
func (l *line) isConstant(m meaning, value string) bool {
	isWord := !digits.OccursIn(value) && len(value) < minKeyLength
	isText := isPhrase(value) || isWord && (strings.Contains(value, " ") || l.meaningOf(value).isSecret())
	return len(value) < 2 || m.isVague && !digits.OccursIn(value) || m.kind != password && isText
}

const schemes = " bearer basic token digest negotiate ntlm oauth apikey bot dpop aws4-hmac-sha256 "

// schemeLength measures the "Bearer " that a value starts with. The scheme stays, since it is no secret and tells much.
func schemeLength(m meaning, value string) int {
	end := notInName.Index(value)
	if m.kind == password || !startsWithAny(value[end:], " ") || !hasWord(schemes, value[:end]) {
		return 0
	}
	return len(value) - len(strings.TrimLeft(value[end:], " "))
}

const cookieAttributes = " path domain expires max-age samesite priority version comment "

var cookieEnds = scan.AnyOf("; \x1a")

// takeCookies hides the values in "sid=abc; theme=dark", and reports whether the text starts with one.
func (l *line) takeCookies(list span) (isList bool) {
	for at := list.start; at < list.end; {
		rest := l.text[at:list.end]
		pair := rest[:cookieEnds.Index(rest)]
		name, _, hasValue := strings.Cut(pair, "=")
		if !hasValue && !isList {
			break
		}
		if hasValue && (!isList || !hasWord(cookieAttributes, name)) {
			l.hide(span{at + len(name) + 1, at + len(pair)})
		}
		isList, at = true, at+len(pair)+1
	}
	return isList
}

// literal returns what stands in the quotes at the offset, which may have a prefix as in b'abc'.
// It is empty if the quote closes a string, or does not open a value for some other reason.
func (l *line) literal(start int) (value span, isQuoted bool) {
	if rest := l.text[start:]; len(rest) > 2 && startsWithAny(rest, "bur@") && startsWithAny(rest[1:], `"'`) && !l.isOpen(rest[1]) {
		start++
	}
	if start == len(l.text) || !anyQuote.Has(l.text[start]) {
		return nowhere, false
	}
	l.advance(start)
	value, _ = l.quotedValue(start, alone)
	isCommand := l.text[start] == '`' && !l.isSource && endsWithAny(l.text[:start], "=")
	if isCommand || l.isSource && !startsWithAny(l.text[value.end:], l.text[start:start+1]) {
		return nowhere, true
	}
	return value, true
}

// takeLiterals takes a quoted value, or each one in a list. It reports whether there is such a thing at the offset.
func (l *line) takeLiterals(m meaning, start int) bool {
	rest := l.ahead(start, maxLook)
	if m.kind == cookieList {
		l.inCookies = startsWithAny(rest, "[")
		return true
	}
	for _, opener := range [...]string{"[]string{", "[", "{"} {
		if strings.HasPrefix(rest, opener) && (opener != "{" || l.isSource) {
			return l.takeItems(m, l.skipBlanks(start+len(opener)))
		}
	}
	value, isQuoted := l.literal(start)
	if value != nowhere {
		l.take(m, value)
		start = min(value.end+1, len(l.text))
	} else if old, _, found := strings.Cut(rest, ` -> "`); found && (old == "null" || old == "(sensitive value)") {
		start += len(old)
	}
	// A plan of changes has the new value after the old.
	if arrow := l.ahead(start, len(" -> ")); arrow == " -> " || arrow == " => " {
		if value, isQuoted := l.literal(start + len(arrow)); isQuoted {
			l.take(m, value)
			return true
		}
	}
	return isQuoted
}

func (l *line) takeItems(m meaning, at int) (isList bool) {
	for {
		value, isQuoted := l.literal(at + len(l.text[at:]) - len(strings.TrimLeft(l.text[at:], " \t\x1a")))
		after := l.text[min(value.end+1, len(l.text)):]
		if value == nowhere || startsWithAny(after, ":") {
			return isList || isQuoted
		}
		l.take(m, value)
		if isList = true; !startsWithAny(after, ",") {
			return true
		}
		at = value.end + len(`",`)
	}
}
