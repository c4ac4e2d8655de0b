package secret

import "strings"

// afterJSONString holds the marks that can follow a string in JSON.
const afterJSONString = ",:]}"

// quotedValue returns what stands inside the quotes or braces that open at start.
func (e *enclosure) quotedValue(start int, n style) (value span, isQuoted bool) {
	rest := e.text[start:]
	switch {
	case rest == "":
		return nowhere, false
	case rest[0] == '{' && n != inQuery && !strings.HasPrefix(rest, "{{"):
		end, closed := e.closingMark(start+1, min(len(e.text), start+maxLook), '}')
		return span{start + 1, end}, closed
	case !anyQuote.Has(rest[0]):
		return nowhere, false
	}
	quote := rest[0]
	if e.isOpen(quote) && len(rest) > 2 && rest[1] == quote && isAlphanumeric(rest[2]) {
		// CSV and YAML double the quotes inside a quoted string.
		length := anyQuote.Index(rest[2:])
		return span{start + 2, start + 2 + length}, true
	}
	startsLikeWord := e.isAlphanumeric(start + 1)
	if e.isOpen(quote) && !startsLikeWord {
		return nowhere, true // the quote closes a string that ends in "="
	}
	end, closed := e.closingMark(start+1, len(e.text), quote)
	e.work += end - start
	inside := strings.Trim(e.text[start+1:end], " \t")
	// A line that was cut may start inside a string, and then we do not know that a quote is open. If the
	// supposed value starts with JSON's punctuation, as in `","`, the quote closed a string and opens no value.
	isBetweenStrings := startsWithAny(inside, afterJSONString) && (!closed || strings.IndexByte(",:[{", inside[len(inside)-1]) >= 0)
	if isBetweenStrings && doubleQuotes.Has(quote) {
		return nowhere, true
	}
	return span{start + 1, end}, true
}

// closingMark returns where a quoted value ends: at its closer, or else where the string or the line around it does.
func (e *enclosure) closingMark(from, limit int, closer byte) (end int, closed bool) {
	for at := from; at < limit; at++ {
		b := e.text[at]
		switch {
		case b == closer && at+1 < limit && e.text[at+1] == closer && (closer != '}' || !e.isOpen('}')):
			at++ // doubling escapes it
		case b == closer && (doubleQuotes.Has(b) || !e.isAlphanumeric(at+1)):
			return at, true
		case doubleQuotes.Has(b) && (e.isOpen(b) || encloses(b, closer) || b == '"' && startsWithAny(e.text[at+1:], afterJSONString)):
			return at, false
		}
	}
	return from + len(strings.TrimRight(e.text[from:limit], `\`)), false
}
