package record

import (
	"regexp"
	"slices"
	"strings"

	"github.com/urlparse/urlparse/internal/scan"
	"github.com/urlparse/urlparse/internal/syntax"
)

// A logRequest is where a log's line has its request.
type logRequest struct {
	Span     // a request line with its quotes, or else a bare target
	isQuoted bool
	isCommon bool // it follows a time in brackets, as in the Common format
	isCut    bool // the line ends before its closing quote
	start    int  // of a bare request's method
}

// text returns the method, the target and any version.
func (q logRequest) text(line string) string {
	if q.isQuoted {
		return unescapeLog(inQuotes(q.Span).in(line))
	}
	return line[q.start:q.End]
}

// findRequest looks for the request of the Common format, then for any in quotes, and then for a bare one.
func findRequest(line string) (logRequest, bool) {
	if span, found := findCommonRequest(line); found {
		return logRequest{Span: span, isQuoted: true, isCommon: true}, true
	}
	if span, found := findQuotedRequest(line); found {
		return logRequest{Span: span, isQuoted: true}, true
	}
	return findBareRequest(line)
}

// findCommonRequest takes the quoted text after the time. A user's name may hold brackets and spaces, but no bare quote.
func findCommonRequest(line string) (Span, bool) {
	for at := 0; ; {
		size := strings.IndexByte(line[at:], ']')
		if size < 0 {
			return Span{}, false
		}
		at += size + 1
		// Apache writes an empty name as "", and a virtual host's address may stand in brackets before it.
		if !strings.HasPrefix(line[at:], ` "`) || strings.HasPrefix(line[at:], ` "" [`) {
			continue
		}
		span, isClosed := quotedAt(line, at+1)
		if !isClosed {
			return span, false
		} else if hasVersion(line, span) {
			return span, true
		}
		// Any other text is the request only if what comes before it is a time.
		return withBareQuotes(line, span), bracketedTime.MatchString(line[strings.LastIndexByte(line[:at], '[')+1 : at])
	}
}

func hasVersion(line string, quoted Span) bool {
	text := inQuotes(quoted).in(line)
	return isVersion(text[strings.LastIndexByte(text, ' ')+1:])
}

var (
	bracketedTime      = regexp.MustCompile(`^\d.*:`)
	statusAfterRequest = regexp.MustCompile(`^ (?:\d{3}|-)(?: |$)`)
	endOfRequest       = regexp.MustCompile(` HTTP/[\d.]+" \d{3}\b`)
)

// withBareQuotes extends a request that was cut short by a quote in it, which nginx leaves bare under escape=none.
func withBareQuotes(line string, request Span) Span {
	rest := line[request.End:]
	if statusAfterRequest.MatchString(rest) {
		return request
	}
	if end := endOfRequest.FindStringIndex(rest); end != nil {
		request.End += end[1] - len(" 200")
	}
	return request
}

func findQuotedRequest(line string) (Span, bool) {
	for start := strings.IndexByte(line, '"'); start >= 0; {
		span, isClosed := quotedAt(line, start)
		if !isClosed {
			break
		}
		text := inQuotes(span).in(line)
		if _, isRequest := requestTarget(text); isRequest || strings.HasPrefix(text, "- ") && strings.HasSuffix(trimBlanks(text), " -") {
			return span, true
		}
		start = span.End - 1 // A stray quote before the request must not hide it.
	}
	return Span{}, false
}

// isNoRequest is true of the "- - -" of load balancers, and of a TLS handshake that was sent to a port for plain text.
func isNoRequest(text string) bool {
	return strings.HasPrefix(text, "- ") || !isGraphic(text[0]) && text[0] != ' '
}

// Without quotes and a version, only a well-known method marks a request.
var methods = []string{
	"GET", "POST", "HEAD", "PUT", "DELETE", "OPTIONS", "PATCH", "CONNECT", "TRACE", "QUERY",
	"PROPFIND", "PROPPATCH", "MKCOL", "COPY", "MOVE", "LOCK", "UNLOCK", "REPORT", "PURGE",
}

var (
	notCapital     = scan.NewClass(func(b byte) bool { return !syntax.Capitals.Has(b) })
	endsBareTarget = scan.NewClass(func(b byte) bool { return b <= ' ' || b == '"' })
)

// findBareRequest finds "GET /a", as Squid and uWSGI write it.
func findBareRequest(line string) (logRequest, bool) {
	for start := syntax.Capitals.Index(line); start < len(line); {
		end := start + notCapital.Index(line[start:])
		startsWord := start == 0 || strings.IndexByte(" \t\"'[(|=:", line[start-1]) >= 0
		if at := skipBlanks(line, end); startsWord && at > end && slices.Contains(methods, line[start:end]) {
			if strings.HasPrefix(line[at:], `"`) {
				at++ // Rails and Gin put the target alone in quotes.
			}
			target := Span{at, at + endsBareTarget.Index(line[at:])}
			opener := line[max(start-1, 0)]
			target.End = at + bareTargetEnd(target.in(line), opener)
			if isBareTarget(line[start:end], target.in(line)) {
				return logRequest{Span: target, start: start, isCut: opener == '"' && target.End == len(line)}, true
			}
		}
		start = end + syntax.Capitals.Index(line[end:])
	}
	return logRequest{}, false
}

// bareTargetEnd ends a word at the mark that matches the one before the method, as in [GET /a] or |GET /a|200.
func bareTargetEnd(word string, opener byte) int {
	end := -1
	if opener == '|' {
		end = strings.IndexByte(word, '|')
	} else if i := strings.IndexByte("'[(", opener); i >= 0 {
		end = strings.LastIndexByte(word, "'])"[i])
	}
	if end < 0 {
		return len(word)
	}
	return end
}

func isBareTarget(method, word string) bool {
	port := word[strings.LastIndexByte(word, ':')+1:]
	isHostAndPort := port != "" && port != word && !syntax.NotDigit.OccursIn(port)
	return strings.HasPrefix(word, "/") || syntax.StartsWithScheme(word) || method == "OPTIONS" && word == "*" || method == "CONNECT" && isHostAndPort
}

// findReferer passes over the status and the size.
func findReferer(line string, request logRequest) (start int, ok bool) {
	at := request.End
	for range 2 {
		for at = skipBlanks(line, at); at < len(line) && !blanks.Has(line[at]); {
			at++
		}
	}
	at = skipBlanks(line, at)
	return at, request.isCommon && at < len(line) && line[at] == '"'
}

// refererAt also reads one with bare quotes in it, or a backslash at its end, as under nginx's escape=none.
func refererAt(line string, start int) (Span, bool) {
	span, isClosed := quotedAt(line, start)
	endsWell := isClosed && (span.End == len(line) || blanks.Has(line[span.End]))
	if endsWell && (span.End == len(line) || strings.HasPrefix(line[span.End:], ` "`)) {
		return span, true
	}
	if size := strings.Index(line[min(start+1, len(line)):], `" "`); size >= 0 && (!endsWell || start+size+len(`""`) < span.End) {
		return Span{start, start + size + len(`""`)}, true
	}
	return span, isClosed
}

var quotesAndBackslashes = scan.AnyOf(`"\`)

// quotedAt returns the text from the quote at start to the next that is not escaped.
func quotedAt(line string, start int) (_ Span, isClosed bool) {
	for at := start + 1; at < len(line); at += 2 {
		at += quotesAndBackslashes.Index(line[at:])
		if at < len(line) && line[at] == '"' {
			return Span{start, at + 1}, true
		}
	}
	return Span{}, false
}
