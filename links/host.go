package links

import (
	"strings"
	"unicode/utf8"

	"github.com/urlparse/urlparse/internal/defang"
	"github.com/urlparse/urlparse/internal/syntax"
)

// webLinkEnd returns where a link ends whose authority starts at the given offset, or that offset if it has no valid host.
func webLinkEnd(text string, authority int, quote byte) int {
	host := authority
	end := hostEnd(text, host)
	if end < len(text) && text[end] != '/' {
		if userinfo := userinfoEnd(text, authority, quote); userinfo > authority {
			host = userinfo
			end = hostEnd(text, host)
		}
	}
	// In "http://https://example.com" the link is the second one.
	if end == host || strings.HasPrefix(text[end:], "://") {
		return authority
	}
	return endAfterHost(text, end, quote)
}

// userinfoEnd returns the offset after the last "@" of the authority, or the authority's own if nothing follows an "@".
func userinfoEnd(text string, authority int, quote byte) int {
	end := authority
	w := walker{quote: quote}
	for at := authority; at < len(text) && !syntax.AuthorityEnds.Has(text[at]); {
		effect, size := w.step(text[:at], text[at:])
		if effect == hard {
			break
		}
		if at > authority && text[at-1] == '@' {
			end = at
		}
		at += size
	}
	return end
}

// hostEnd returns where the name or address that starts at start ends, or start if it is not valid.
func hostEnd(text string, start int) int {
	if strings.HasPrefix(text[start:], "[") {
		return start + bracketedAddressLength(text[start:])
	}
	end, valid := nameEnd(text, start)
	if !valid || isBadIPv4(text[start:end]) {
		return start
	}
	return end
}

// endAfterHost returns where a link ends whose host ends at the given offset: after any port, path, query and fragment.
func endAfterHost(text string, end int, quote byte) int {
	at := end + dotLength(text, end)
	if port := at + markLength(text[at:], ":"); port > at && port < len(text) && syntax.IsDigit(text[port]) {
		end = port + syntax.NotDigit.Index(text[port:])
		at = end
	} else if strings.HasPrefix(text[at:], ":/") {
		at++ // an empty port
	}
	if at < len(text) && syntax.AuthorityEnds.Has(text[at]) {
		if tail := tailEnd(text, at, quote); tail > at {
			return tail
		}
	}
	return end
}

// nameEnd returns where the labels that start at start end, before any last dot.
// They are not valid if one is empty, or starts or ends with a hyphen.
func nameEnd(text string, start int) (end int, valid bool) {
	end = labelEnd(text, start)
	if end == start {
		return start, false
	}
	valid = text[start] != '-'
	for {
		next := end + dotLength(text, end)
		if next == end {
			break
		}
		// Two dots are an empty label, but three are an ellipsis.
		secondDot := dotLength(text, next)
		next += secondDot
		nextEnd := labelEnd(text, next)
		if nextEnd == next {
			break
		}
		valid = valid && secondDot == 0 && text[end-1] != '-' && text[next] != '-'
		end = nextEnd
	}
	if valid && text[end-1] == '-' {
		// A dash may follow a link, but cannot stand between its host and its path.
		valid = !strings.HasPrefix(text[end:], "/")
		end = start + len(strings.TrimRight(text[start:end], "-"))
	}
	return end, valid
}

// signsInLabels are no letters, but IDNA allows them in a name (RFC 5892). Tibetan has one between any two syllables.
const signsInLabels = "\u0375\u05F3\u05F4\u06FD\u06FE\u0F0B"

// labelEnd skips the letters, digits, hyphens and underscores of any script.
func labelEnd(text string, at int) int {
	for at < len(text) {
		if inLabel.Has(text[at]) {
			at++
			continue
		}
		if text[at] < utf8.RuneSelf {
			break
		}
		r, size := utf8.DecodeRuneInString(text[at:])
		if !classOf(r).inWord() && !strings.ContainsRune(signsInLabels, r) || endsLinkAfterASCII(text[:at], r) {
			break
		}
		at += size
	}
	return at
}

// dotLength measures the dot at the given offset, which may be a Chinese or Japanese one. It is 0 if there is none.
func dotLength(text string, at int) int {
	if at == len(text) || text[at] < utf8.RuneSelf {
		return markLength(text[at:], ".")
	}
	r, size := utf8.DecodeRuneInString(text[at:])
	if (r == '。' || r == '．' || r == '｡') && !endsLinkAfterASCII(text[:at], r) {
		return size
	}
	return 0
}

// markLength measures the dot or colon that s starts with, which may be defanged. It is 0 if there is none.
func markLength(s, mark string) int {
	if s != "" && s[0] == mark[0] {
		return 1
	}
	if size, meaning := defang.Mark(s); meaning == mark {
		return size
	}
	return 0
}
