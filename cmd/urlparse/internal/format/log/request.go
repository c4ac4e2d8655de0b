package log

import (
	"regexp"
	"slices"
	"strings"

	"github.com/urlparse/urlparse/cmd/urlparse/internal/record"
	"github.com/urlparse/urlparse/internal/escape"
	"github.com/urlparse/urlparse/internal/scan"
	"github.com/urlparse/urlparse/internal/syntax"
)

// A request is where a log's line has its request.
type request struct {
	record.Span // a request line with its quotes, or else a bare target
	isQuoted    bool
	isCommon    bool // a time in brackets stands before it, as in the Common format
	isCut       bool // the line ends before its closing quote
	start       int  // of a bare request's method
}

// text returns the method, the target and any version.
func (q request) text(line string) string {
	if q.isQuoted {
		return q.escapes(line).Unescape(q.Inside().In(line))
	}
	return line[q.start:q.End]
}

// isHAProxy is given what stands before a request. HAProxy ends that with the lengths of its queues, "0/0 ", or with captured headers in braces.
func isHAProxy(before string) bool {
	before = strings.TrimSuffix(before, " ")
	waiting, queued, isPair := strings.Cut(before[strings.LastIndexByte(before, ' ')+1:], "/")
	return strings.HasSuffix(before, "}") || isPair && !syntax.NotDigit.OccursIn(waiting) && !syntax.NotDigit.OccursIn(queued)
}

// escapes returns those of a quoted request.
func (q request) escapes(line string) *escape.Syntax {
	if q.Start > 1 && line[q.Start-2] != ']' && isHAProxy(line[:q.Start]) {
		return haproxy
	}
	return escapesOf(q.Inside().In(line))
}

// time returns what is inside the first brackets before the request that hold a time.
func (q request) time(line string) record.Span {
	for start := 0; ; {
		size := strings.IndexByte(line[start:q.Start], '[')
		if size < 0 {
			return record.Span{}
		}
		start += size + 1
		if end := start + brackets.Index(line[start:q.Start]); end < q.Start && isTime(line[start:end]) {
			return record.Span{Start: start, End: end}
		}
	}
}

var brackets = scan.AnyOf("[]")

// isTime is true of "03/Mar/2026:10:00:01 +0000" and "2026-03-03T10:00:01Z", but not of an IPv6 address.
func isTime(text string) bool {
	return text != "" && syntax.IsDigit(text[0]) && strings.Contains(text, ":") && strings.ContainsAny(text, "/-")
}

// findRequest looks for the request of the Common format, then for any in quotes, and then for a bare one.
func findRequest(line string) (request, bool) {
	if span, found := findCommonRequest(line); found {
		return request{Span: span, isQuoted: true, isCommon: true}, true
	}
	if span, found := findQuotedRequest(line); found {
		q := request{Span: span, isQuoted: true}
		q.isCommon = q.time(line).End > 0
		return q, true
	}
	return findBareRequest(line)
}

// findCommonRequest takes the quoted text after the time. A user's name may hold brackets and spaces, but no bare quote.
func findCommonRequest(line string) (record.Span, bool) {
	for at := 0; ; {
		size := strings.IndexByte(line[at:], ']')
		if size < 0 {
			return record.Span{}, false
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
		return withBareQuotes(line, span), isTime(line[strings.LastIndexByte(line[:at], '[')+1 : at])
	}
}

func hasVersion(line string, quoted record.Span) bool {
	text := quoted.Inside().In(line)
	return record.IsVersion(text[strings.LastIndexByte(text, ' ')+1:])
}

var (
	statusAfterRequest = regexp.MustCompile(`^ (?:\d{3}|-)(?: |$)`)
	endOfRequest       = regexp.MustCompile(` HTTP/[\d.]+" \d{3}\b`)
)

// withBareQuotes extends a request that was cut short by a quote in it, which nginx leaves bare under escape=none.
func withBareQuotes(line string, request record.Span) record.Span {
	rest := line[request.End:]
	if statusAfterRequest.MatchString(rest) {
		return request
	}
	if end := endOfRequest.FindStringIndex(rest); end != nil {
		request.End += end[1] - len(" 200")
	}
	return request
}

func findQuotedRequest(line string) (record.Span, bool) {
	for start := strings.IndexByte(line, '"'); start >= 0; {
		span, isClosed := quotedAt(line, start)
		if !isClosed {
			break
		}
		text := span.Inside().In(line)
		if _, isRequest := record.RequestTarget(text); isRequest || strings.HasPrefix(text, "- ") && strings.HasSuffix(record.Trim(text), " -") {
			return span, true
		}
		start = span.End - 1 // A stray quote before the request must not hide it.
	}
	return record.Span{}, false
}

// Without quotes and a version, only a well-known method marks a request.
var methods = []string{
	"GET", "POST", "HEAD", "PUT", "DELETE", "OPTIONS", "PATCH", "CONNECT", "TRACE", "QUERY",
	"PROPFIND", "PROPPATCH", "MKCOL", "COPY", "MOVE", "LOCK", "UNLOCK", "REPORT", "PURGE",
}

var (
	notCapital = scan.NewClass(func(b byte) bool { return !syntax.Capitals.Has(b) })
	endsWord   = scan.NewClass(func(b byte) bool { return b <= ' ' })
)

// findBareRequest finds "GET /a", as Squid and uWSGI write it.
func findBareRequest(line string) (request, bool) {
	for start := syntax.Capitals.Index(line); start < len(line); {
		end := start + notCapital.Index(line[start:])
		startsWord := start == 0 || strings.IndexByte(" \t\"'[(|=:", line[start-1]) >= 0
		if at := record.SkipBlanks(line, end); startsWord && at > end && slices.Contains(methods, line[start:end]) {
			opener := line[max(start-1, 0)]
			if strings.HasPrefix(line[at:], `"`) {
				at, opener = at+1, '"' // Rails and Gin put the target alone in quotes.
			}
			target := record.Span{Start: at, End: at + endsWord.Index(line[at:])}
			target.End = at + bareTargetEnd(target.In(line), opener)
			if isBareTarget(line[start:end], target.In(line)) {
				return request{Span: target, start: start, isCut: opener == '"' && target.End == len(line)}, true
			}
		}
		start = end + syntax.Capitals.Index(line[end:])
	}
	return request{}, false
}

// bareTargetEnd ends a word at the mark that matches the one before the method, as in [GET /a] or |GET /a|200.
func bareTargetEnd(word string, opener byte) int {
	end := -1
	if opener == '|' || opener == '"' {
		end = strings.IndexByte(word, opener)
	} else if i := strings.IndexByte("'[(", opener); i >= 0 {
		end = strings.LastIndexByte(word, "'])"[i])
	} else if at := strings.IndexByte(word, '"'); strings.Count(word, `"`) == 1 {
		end = at // It closes a message that the request is part of. Squid leaves a URL's own quotes, which come in pairs.
	}
	if end < 0 {
		return len(word)
	}
	return end
}

func isBareTarget(method, word string) bool {
	return strings.HasPrefix(word, "/") || syntax.StartsWithScheme(word) || method == "OPTIONS" && word == "*" || method == "CONNECT" && record.IsHostAndPort(word)
}

// findReferer passes over the status and the size.
func findReferer(line string, q request) (start int, ok bool) {
	at := q.End
	for range 2 {
		for at = record.SkipBlanks(line, at); at < len(line) && !record.Blanks.Has(line[at]); {
			at++
		}
	}
	at = record.SkipBlanks(line, at)
	return at, q.isCommon && at < len(line) && line[at] == '"'
}

// refererAt also reads one with bare quotes in it, or a backslash at its end, as under nginx's escape=none.
func refererAt(line string, start int) (record.Span, bool) {
	span, isClosed := quotedAt(line, start)
	endsWell := isClosed && (span.End == len(line) || record.Blanks.Has(line[span.End]))
	if endsWell && (span.End == len(line) || strings.HasPrefix(line[span.End:], ` "`)) {
		return span, true
	}
	if size := strings.Index(line[min(start+1, len(line)):], `" "`); size >= 0 && (!endsWell || start+size+len(`""`) < span.End) {
		return record.Span{Start: start, End: start + size + len(`""`)}, true
	}
	return span, isClosed
}

var quotesAndBackslashes = scan.AnyOf(`"\`)

// quotedAt returns the text from the quote at start to the next that is not escaped.
func quotedAt(line string, start int) (_ record.Span, isClosed bool) {
	for at := start + 1; at < len(line); at += 2 {
		at += quotesAndBackslashes.Index(line[at:])
		if at < len(line) && line[at] == '"' {
			return record.Span{Start: start, End: at + 1}, true
		}
	}
	return record.Span{}, false
}
