package links

import (
	"strings"
	"unicode/utf8"

	"github.com/urlparse/urlparse/domain"
	"github.com/urlparse/urlparse/internal/defang"
	"github.com/urlparse/urlparse/internal/syntax"
)

// A search finds the links of a [Finder]. A link without a scheme has no "://" to look for, so it reads each word.
type search struct {
	Finder
	text    string
	wordEnd int // what the last call of startsAddress found, so that no byte is read again
}

// next returns the first link that starts at or after from.
func (s *search) next(from int) (link Link, found bool) {
	if !s.BareHosts && !s.Emails {
		return nextLink(s.text, from)
	}
	for at := from; at < len(s.text) && !found; {
		switch {
		case strings.HasPrefix(s.text[at:], "://"), at > 0 && strings.HasPrefix(s.text[at-1:], "[:]//"):
			link, found = linkAround(s.text, from, at)
			at += len("://")
		case s.text[at] == '@':
			// The name after an "@" is never a bare host.
			end, valid := nameEnd(s.text, at+1)
			if s.Emails && valid {
				link, found = s.email(from, at, end)
			}
			at = end
		default:
			end, valid := nameEnd(s.text, at)
			if s.BareHosts && valid {
				link, found = s.bareLink(at, end)
			}
			_, size := utf8.DecodeRuneInString(s.text[at:])
			at = max(end, at+size)
		}
	}
	return link, found
}

// bareLink returns the link whose host is the name from start to end.
func (s *search) bareLink(start, end int) (Link, bool) {
	before := s.text[:start]
	hasEmptyLabel := strings.HasSuffix(before, ".") && !strings.HasSuffix(before, "...")
	start += restOfEscape(before, s.text[start:end])
	if hasEmptyLabel || strings.HasPrefix(s.text[end:], "://") || !isPublicName(s.text[start:end]) {
		return Link{}, false
	}
	linkEnd := endAfterHost(s.text, end, quoteBefore(s.text, start))
	if linkEnd == end && s.startsAddress(end) {
		return Link{}, false
	}
	return Link{start, linkEnd, "https://" + s.text[start:linkEnd]}, true
}

// isPublicName reports whether a name has two labels or more, and ends in a listed top-level domain.
func isPublicName(name string) bool {
	const longest = 253 * utf8.UTFMax
	name = defang.Refang(name)
	if len(name) > longest || !strings.ContainsAny(name, ".。．｡") || syntax.IsDigit(name[len(name)-1]) && !strings.Contains(name, "--") {
		return false
	}
	parts, err := domain.Split(name)
	return err == nil && parts.Listed && !strings.Contains(name, "_")
}

// startsAddress reports whether the word that goes on at the given offset ends in an "@", as "ann.co+news@" does.
func (s *search) startsAddress(at int) bool {
	s.wordEnd = max(s.wordEnd, at)
	for s.wordEnd < len(s.text) {
		r, size := utf8.DecodeRuneInString(s.text[s.wordEnd:])
		if !classOf(r).inWord() || r == '|' {
			return r == '@'
		}
		s.wordEnd += size
	}
	return false
}

// email returns the address that has its "@" at atSign, ends at end, and starts at or after from.
func (s *search) email(from, atSign, end int) (Link, bool) {
	start := s.mailboxStart(from, atSign, end)
	mailbox := s.text[start:atSign]
	if mailbox == "" || mailbox[0] == '.' || mailbox[len(mailbox)-1] == '.' || strings.Contains(mailbox, "..") {
		return Link{}, false
	}
	const scheme = "mailto:"
	if at := start - len(scheme); at >= from && strings.EqualFold(s.text[at:start], scheme) {
		return Link{at, end, s.text[at:end]}, true
	}
	if !isPublicName(s.text[atSign+1 : end]) {
		return Link{}, false
	}
	return Link{start, end, scheme + s.text[start:end]}, true
}

// mailboxStart returns where the part of an address before its "@" starts.
func (s *search) mailboxStart(from, atSign, end int) int {
	// A mailbox may hold a quote, a "*" or a "|", but not the one that encloses the address.
	var quote rune
	if end < len(s.text) && isQuote(s.text[end]) {
		quote = rune(s.text[end])
	}
	start := atSign
	for start > from {
		r, size := utf8.DecodeLastRuneInString(s.text[from:start])
		if !classOf(r).inWord() || r == quote {
			break
		}
		start -= size
	}
	return start + restOfEscape(s.text[:start], s.text[start:atSign])
}
