package locate

import (
	"strings"
	"sync"
	"unicode"

	"github.com/urlparse/urlparse/internal/alias"
	"github.com/urlparse/urlparse/internal/defang"
	"github.com/urlparse/urlparse/internal/scan"
)

// AppendText appends the links of a text of whole lines. It allocates only for a link that has escapes.
func AppendText(dst []Link, text string, o *Options) []Link {
	return appendFound(dst, text, o, (*search).lines)
}

// AppendCell is like [AppendText] for a table's cell or a decoded JSON string. A link that is all of it has a sure end.
func AppendCell(dst []Link, text string, o *Options) []Link {
	if !o.mayHoldLink(text) {
		return dst
	}
	return appendFound(dst, text, o, (*search).cell)
}

var searches = sync.Pool{New: func() any { return new(search) }}

func appendFound(dst []Link, text string, o *Options, find finder) []Link {
	s := searches.Get().(*search)
	s.Finder, s.links = o.Finder, dst
	find(s, text)
	s.finish(text, len(dst))
	dst, s.links = s.links, nil
	searches.Put(s)
	return dst
}

var lineFeeds = scan.AnyOf("\n")

// lines searches each line by itself.
func (s *search) lines(text string) {
	if s.findsBare() {
		s.plainLines(text)
	} else {
		s.fastLines(text)
	}
}

func (s *search) plainLines(text string) {
	for start := 0; start < len(text); {
		end := index(text, start, "\n")
		s.line(text, start, end)
		start = end + 1
	}
}

// line reads a JSON object that ends the line as JSON, since its strings give sure ends. Logs put a time before one.
func (s *search) line(text string, start, end int) {
	first, last := len(s.links), end-1
	for last > start && blanks.Has(text[last]) {
		last--
	}
	if last > start && text[last] == '}' && s.depth < maxDepth {
		object := index(text[:end], start, `{"`)
		if text[start] == '{' {
			object = start
		}
		if object < end {
			s.prose(text, start, object)
			if s.jsonStrings(text[:end], object) {
				return
			}
			s.links = s.links[:first]
		}
	}
	s.prose(text, start, end)
}

var (
	endsJSONString  = scan.AnyOf(`"\`)
	endsJSONLiteral = scan.AnyOf(`"\/'()=<&@`)
)

// jsonStrings searches each string from an offset on, and reports whether what is around them could be JSON.
func (s *search) jsonStrings(text string, at int) bool {
	for {
		start := at + endsJSONLiteral.Index(text[at:]) + 1
		if start > len(text) {
			return true
		}
		if text[start-1] != '"' {
			return false
		}
		end := start + endsJSONString.Index(text[start:])
		for end+1 < len(text) && text[end] == '\\' {
			end += 2 + endsJSONString.Index(text[end+2:])
		}
		at = skipBlanks(text, end+1)
		if at >= len(text) || strings.IndexByte(",:}]", text[at]) < 0 {
			return false
		}
		s.jsonString(text, start, end)
	}
}

func (s *search) jsonString(text string, start, end int) {
	if s.mayHoldLink(text[start:end]) {
		s.in(jsonString, text, start, end, (*search).cell)
	}
}

// cell finds the links of a value. One link and then only punctuation is no sentence, so its last "." belongs to the URL.
func (s *search) cell(text string) {
	first := len(s.links)
	if s.lines(text); len(s.links) != first+1 {
		return
	}
	l := &s.links[first]
	if start, end := withoutPadding(text); l.Start == start && l.End <= end {
		l.isSure = l.End == end || strings.Contains(text[start:l.End], "://") && l.extend(text, end)
	}
}

// extend moves the link's end on to a later offset if only punctuation is between, and reports whether it did.
func (l *Link) extend(text string, end int) bool {
	rest := text[l.End:end]
	if strings.ContainsFunc(rest, func(r rune) bool { return !unicode.IsPunct(r) || r == '"' || r == '\\' || r == '&' }) {
		return false
	}
	if l.URL == text[l.Start:l.End] {
		l.URL = text[l.Start:end]
	} else {
		l.URL += rest
	}
	l.End = end
	return true
}

// prose searches a part of a line, through whatever escapes it has.
func (s *search) prose(text string, start, end int) {
	if !fastHasNoEscape(text[start:end]) {
		s.in(prose, text, start, end, (*search).words)
		return
	}
	first := len(s.links)
	s.words(text[start:end])
	s.place(first, prose, start)
}

// words searches text that has no escapes left. A link goes on through a placeholder with blanks, such as "{{ a }}":
// that is overwritten in a copy of the text, and the search starts again.
func (s *search) words(text string) {
	searched, masks, lastEnd := text, 0, 0
	masked := maskHosts(text)
	if masked != nil {
		searched = alias.View(masked)
	}
	for at := 0; at >= 0; {
		from := at
		at = -1
		for found := range s.Finder.All(searched[from:]) {
			start, end := from+found.Start, from+found.End
			if open, closed := cutPlaceholder(searched, start, end); open < closed && masks < maxPlaceholders {
				if masked == nil {
					masked = []byte(text)
				}
				copy(masked[open:closed], strings.Repeat("x", closed-open))
				searched, masks, at = alias.View(masked), masks+1, max(start-1, lastEnd)
				break
			}
			if masked != nil {
				scheme, isAsWritten := strings.CutSuffix(found.URL, searched[start:end])
				if found.URL = scheme + text[start:end]; !isAsWritten {
					found.URL = defang.Refang(text[start:end])
				}
			}
			l := s.add(found.URL, start, end)
			l.from, l.to, masks, lastEnd = 0, len(text), 0, end
			if end < len(text) && text[end] != '"' && isAfterURLAttribute(text[:start]) {
				const mostPunctuation = 8
				near := text[:min(end+mostPunctuation, len(text))]
				if quote := index(near, end, `"`); quote < len(near) {
					l.extend(text, quote)
				}
			}
		}
	}
}

func isAfterURLAttribute(before string) bool {
	return strings.HasSuffix(before, ` href="`) || strings.HasSuffix(before, ` src="`)
}

// asciiDoc is text in which a link ends at the "[" of its label.
func (s *search) asciiDoc(text string) {
	start := 0
	for at := index(text, 0, "["); start < len(text); at = index(text, min(at+1, len(text)), "[") {
		if size, _ := defang.Mark(text[at:]); at < len(text) && (size > 0 || strings.HasSuffix(text[:at], "://")) {
			continue
		}
		end := at
		if at < len(text) && strings.HasSuffix(text[start:at], "++") { // as in link:++https://a.example/a_b++[label]
			end -= len("++")
		}
		found := s.in(asciiDocText, text, start, end, (*search).lines)
		if last := len(found) - 1; last >= 0 && at < len(text) {
			found[last].isSure = found[last].End == end || found[last].to == end && found[last].extend(text, end)
		}
		start = at
	}
}
