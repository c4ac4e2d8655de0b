package locate

import (
	"slices"
	"strings"

	"github.com/urlparse/urlparse/internal/syntax"
)

// markup is what the readers of HTML and XML share.
type markup struct {
	room      []attribute
	base      string
	inColumn  int // how many elements with the column's name are open
	hasColumn bool
}

// attributes finds the links of the tag that starts at an offset. Its values are written in the given layer.
func (m *markup) attributes(s *search, t *tag, offset int, values layer) {
	for _, a := range t.attributes {
		if s.Column != "" && !is(a.name, s.Column) {
			continue
		}
		m.hasColumn = s.Column != ""
		name, element, one := a.name, t.name, values
		if values == htmlValue {
			name = lower(name)
		}
		find := finderOfAttribute(t, lower(name))
		switch {
		case !a.isQuoted && strings.HasPrefix(t.text[a.start:], "{"): // an expression of JSX
			find, one = (*search).lines, verbatim
		case s.Column != "" && !s.Search && (find == nil || name == "style" || name == "srcdoc"):
			find = (*search).value
		case find == nil && strings.HasPrefix(t.text[a.start:], "//") && schemeless().MatchString(t.text[a.start:a.end]):
			find = (*search).reference
		case find == nil && !s.mayHoldLink(t.text[a.start:a.end]):
			continue
		case find == nil:
			find = (*search).cell
		}
		if values == htmlValue {
			element = lower(element)
		}
		found := s.in(one, t.text, a.start, a.end, find)
		for i := range found {
			l := &found[i]
			if one == htmlValue && !a.isQuoted && l.Start == a.start && l.End == a.end {
				l.layers = (l.layers >> 8).inside(htmlBareValue)
			}
			if l.tag == "" { // Otherwise it is in a srcdoc.
				l.Element, l.Attribute, l.tag = element, name, t.text
			}
			l.shift(offset)
		}
	}
}

// schemeless is a link wherever it stands, as in data-src, and unlike an XPath such as "//a/b".
var schemeless = pattern(`^//[\w-]+(?:\.[\w-]+)+(?:[:/?#]\S*)?$`)

func lower(name string) string {
	if syntax.Capitals.OccursInShort(name) {
		return syntax.LowerASCII(name)
	}
	return name
}

// finderOfAttribute returns nil for an attribute whose value is ordinary text.
func finderOfAttribute(t *tag, name string) finder {
	referenceOn := func(elements ...string) finder {
		if slices.ContainsFunc(elements, func(element string) bool { return is(t.name, element) }) {
			return (*search).reference
		}
		return nil
	}
	switch name {
	case "href", "src", "xlink:href", "formaction", "poster", "longdesc", "itemid":
		return (*search).reference
	case "srcset", "imagesrcset":
		return (*search).imageCandidates
	case "ping":
		return func(s *search, text string) { s.list(text, 1) }
	case "xsi:schemalocation":
		return func(s *search, text string) { s.list(text, 2) } // It has pairs of a namespace and a URL.
	case "style":
		return (*search).css
	case "srcdoc":
		return (*search).innerPage
	case "content":
		// A tag with very many attributes is not searched through for each.
		few := tag{text: t.text, attributes: t.attributes[:min(len(t.attributes), 32)]}
		if header, _ := few.find("http-equiv"); is(header, "refresh") {
			return (*search).refresh
		}
	// XML has other uses for these words.
	case "action":
		return referenceOn("form")
	case "data":
		return referenceOn("object")
	case "cite":
		return referenceOn("blockquote", "q", "del", "ins")
	case "background":
		return referenceOn("body", "table", "tr", "td", "th")
	case "manifest":
		return referenceOn("html")
	}
	return nil
}

// list finds every nth word.
func (s *search) list(text string, nth int) {
	for start, count := skipBlanks(text, 0), 1; start < len(text); count++ {
		end := start + blanks.Index(text[start:])
		if count%nth == 0 {
			s.in(listItem, text, start, end, (*search).reference)
		}
		start = skipBlanks(text, end)
	}
}

// imageCandidates finds the URLs of "a.png 1x, b.png 2x". One may hold commas, but does not end with one.
func (s *search) imageCandidates(text string) {
	for start := 0; start < len(text); {
		if blanks.Has(text[start]) || text[start] == ',' {
			start++
			continue
		}
		end := start + blanks.Index(text[start:])
		for masks := 0; masks < maxPlaceholders; masks++ {
			_, closed := cutPlaceholder(text, start, end)
			if closed == 0 {
				break
			}
			end = closed + blanks.Index(text[closed:])
		}
		end = start + len(strings.TrimRight(text[start:end], ","))
		s.in(listItem, text, start, end, (*search).reference)
		start = index(text, end, ",")
	}
}

var refreshDelay = pattern(`(?i)^\s*[\d.]+(?:\s*[;,]\s*|\s+)(?:url\s*=\s*)?`)

// refresh finds the URL of "3; url=/next".
func (s *search) refresh(text string) {
	start, end := len(refreshDelay().FindString(text)), len(text)
	if start == 0 {
		s.lines(text)
		return
	}
	if start < end && (text[start] == '"' || text[start] == '\'') {
		start, end = start+1, index(text, start+1, text[start:start+1])
	}
	s.in(verbatim, text, start, end, (*search).reference)
}

// setBase gives the base to the links from first on, but for those that have their own.
func (m *markup) setBase(s *search, first int) {
	for i := first; i < len(s.links) && m.base != ""; i++ {
		if s.links[i].Base == "" {
			s.links[i].Base = m.base
		}
	}
}

// finderOfText returns the finder for text that usually has the given one, or nil if it is outside the column.
func (m *markup) finderOfText(s *search, usual finder) finder {
	switch {
	case s.Column == "":
		return usual
	case m.inColumn == 0:
		return nil
	case s.Search:
		return (*search).cell
	}
	return (*search).value
}
