package log

import (
	"net/netip"
	"regexp"
	"strings"

	"github.com/urlparse/urlparse/cmd/urlparse/internal/record"
	"github.com/urlparse/urlparse/cmd/urlparse/internal/value"
	"github.com/urlparse/urlparse/internal/syntax"
)

func (p *parser) FindColumn(b *record.Batch, u *record.URL, name string) (value.Value, error) {
	line, name := u.Record.In(b.Text), columnNamed(name)
	if layout := layoutOf(b, u); layout != nil {
		return layout.value(line, name), nil
	}
	request, _ := findRequest(line) // A record with a URL has one.
	return value.Optional(column(line, request, name)), nil
}

// otherStatus finds that of HAProxy, AWS's load balancers, Squid, uWSGI and Gin, in a line whose request has been cut out.
var otherStatus = regexp.MustCompile(`(?: -?\d+(?:/-?\d+){3}/\+?\d+|(?: (?:\d+\.\d{3,}|-1)){3}) (\d{3}) | [A-Z_]+/(\d{3}) |\(HTTP/[\d.]+ (\d{3})\)|^\[GIN\][^|]*\| (\d{3}) \|`)

func column(line string, request request, name string) string {
	status := record.NextWord(line, request.End)
	bytes := record.NextWord(line, status.End)
	refererStart, hasReferer := findReferer(line, request)
	switch time := request.time(line); name {
	case requestColumn:
		return request.text(line)
	case methodColumn:
		method, _, _ := strings.Cut(request.text(line), " ")
		return method
	case statusColumn:
		if word := status.In(line); len(word) == len("200") && !syntax.NotDigit.OccursIn(word) {
			return word
		} else if match := otherStatus.FindStringSubmatch(line[:request.Start] + "\n" + line[request.End:]); match != nil {
			return strings.Join(match[1:], "")
		}
	case timeColumn:
		return time.In(line)
	case clientColumn:
		if request.isCommon && (hasReferer || bytes.End == len(line)) {
			return client(line[:max(time.Start-1, 0)])
		}
	case bytesColumn:
		if request.isCommon && (hasReferer || bytes.End == len(line)) {
			return bytes.In(line)
		}
	case refererColumn, agentColumn:
		span, isClosed := refererAt(line, refererStart)
		if name == agentColumn && isClosed {
			span, isClosed = refererAt(line, record.SkipBlanks(line, span.End))
		}
		if hasReferer && isClosed && line[span.Start] == '"' {
			return escapesOf(span.Inside().In(line)).Unescape(span.Inside().In(line))
		}
	}
	return ""
}

// client is given what stands before the time. It takes the last address there, or the
// first of a list such as "192.0.2.1, 192.0.2.2", and else the word before the two for the user.
func client(before string) string {
	words := strings.Fields(before)
	at := len(words) - 3
	for i, word := range words {
		if _, err := netip.ParseAddr(word); err == nil {
			at = i
		}
	}
	for at > 0 && strings.HasSuffix(words[at-1], ",") {
		at--
	}
	if at < 0 {
		return ""
	}
	return strings.TrimSuffix(words[at], ",")
}
