package links

import (
	"iter"
	"strings"

	"github.com/urlparse/urlparse/internal/defang"
)

// A Link is a URL that stands in a text.
type Link struct {
	Start, End int    // text[Start:End] is the link as written
	URL        string // the same text, with "https://" or "mailto:" put before it if it had no scheme; see also [Finder.Defanged]
}

// All returns the links of text that start with a scheme and "://", in order. It allocates nothing.
func All(text string) iter.Seq[Link] {
	return func(yield func(Link) bool) {
		link, found := nextLink(text, 0)
		for found && yield(link) {
			link, found = nextLink(text, link.End)
		}
	}
}

// Replace calls f for each link that [All] finds, and returns text with the results in the links' places.
// All other bytes stay as they are.
func Replace(text string, f func(Link) string) string { return Finder{}.Replace(text, f) }

// A Finder finds more kinds of link than [All] does. The zero Finder finds the same ones.
type Finder struct {
	// BareHosts also finds links without a scheme, such as "example.com/a". The host must end in a
	// top-level domain that package domain knows. Some file names pass that test too, such as "main.py".
	BareHosts bool
	// Emails also finds addresses such as "ann@example.com". An address must end in a known
	// top-level domain, unless it is written with "mailto:".
	Emails bool
	// Defanged mends the URL of a link that was broken on purpose, so that "hxxps://a[.]example" gives
	// "https://a.example". Without it, such a link is found whole, and its URL is as it is written.
	Defanged bool

	_ struct{}
}

// All returns the links of text, in order. No two of them overlap.
func (f Finder) All(text string) iter.Seq[Link] {
	return func(yield func(Link) bool) {
		s := search{Finder: f, text: text}
		link, found := s.next(0)
		for ; found; link, found = s.next(link.End) {
			if f.Defanged {
				link.URL = defang.Refang(link.URL)
			}
			if !yield(link) {
				return
			}
		}
	}
}

// Replace returns text with replace's result in place of each link. All other bytes stay.
// To leave a link as it is, return text[link.Start:link.End], since link.URL may have gained a scheme.
func (f Finder) Replace(text string, replace func(Link) string) string {
	var replaced strings.Builder
	copied := 0
	for link := range f.All(text) {
		url := replace(link)
		if url == text[link.Start:link.End] {
			continue
		}
		if copied == 0 {
			replaced.Grow(len(text) + len(url) - (link.End - link.Start))
		}
		replaced.WriteString(text[copied:link.Start])
		replaced.WriteString(url)
		copied = link.End
	}
	if copied == 0 {
		return text
	}
	replaced.WriteString(text[copied:])
	return replaced.String()
}

// nextLink returns the first link with a scheme that starts at or after from.
func nextLink(text string, from int) (Link, bool) {
	for at := from; ; at += len("://") {
		at += defang.IndexSeparator(text[at:])
		if at == len(text) {
			return Link{}, false
		}
		if link, found := linkAround(text, from, at); found {
			return link, true
		}
	}
}

// linkAround returns the link whose "://" is at colon, and which starts at or after from.
func linkAround(text string, from, colon int) (Link, bool) {
	authority := colon + len("://")
	if colon > from && text[colon-1] == '[' && (text[colon+1] == ']' || strings.HasPrefix(text[authority:], "]")) {
		colon, authority = colon-1, colon-1+len("[://]") // or "[:]//"
	}
	start := schemeStart(text, from, colon)
	if start == colon {
		return Link{}, false
	}
	quote := quoteBefore(text, start)
	var end int
	if isWebScheme(text[start:colon]) {
		end = webLinkEnd(text, authority, quote)
	} else {
		end = tailEnd(text, authority, quote)
	}
	// Markdown's emphasis closes after the link. Unlike other marks, "_" is common inside one.
	if start > 0 && text[start-1] == '_' {
		end = max(len(strings.TrimRight(text[:end], "_")), authority)
	}
	return Link{start, end, text[start:end]}, end > authority
}
