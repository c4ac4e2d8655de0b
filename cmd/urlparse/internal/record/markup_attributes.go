package record

import (
	"iter"
	"strings"

	"github.com/urlparse/urlparse/internal/scan"
	"github.com/urlparse/urlparse/internal/syntax"
)

// The tokenizer gives no offsets for attributes, so these read a tag again, by the rules of HTML.

const markupBlankBytes = " \t\n\f\r"

var (
	markupBlanks      = scan.AnyOf(markupBlankBytes)
	endsTagName       = scan.AnyOf(markupBlankBytes + "/>")
	endsAttributeName = scan.AnyOf(markupBlankBytes + "/>=")
	endsBareValue     = scan.AnyOf(markupBlankBytes + ">")
)

func skipMarkupBlanks(text string, at int) int {
	for at < len(text) && markupBlanks.Has(text[at]) {
		at++
	}
	return at
}

// tagName is given a start tag or an end tag.
func tagName(tag string) string {
	name := strings.TrimPrefix(tag[len("<"):], "/")
	end := 0
	for end < len(name) && !endsTagName.Has(name[end]) { // Names are too short for a search to pay.
		end++
	}
	return name[:end]
}

type attribute struct {
	name     string
	value    Span // without quotes
	escaping *escaping
}

// attributes gives those of a start tag that have a value.
func attributes(tag string) iter.Seq[attribute] {
	return func(yield func(attribute) bool) {
		for at := len("<") + len(tagName(tag)); at < len(tag); {
			if endsTagName.Has(tag[at]) {
				at++
				continue
			}
			nameEnd := at + 1 + endsAttributeName.Index(tag[at+1:])
			a := attribute{name: tag[at:nameEnd]}
			at = skipMarkupBlanks(tag, nameEnd)
			if at == len(tag) || tag[at] != '=' {
				continue
			}
			at = skipMarkupBlanks(tag, at+1)
			a.value, a.escaping, at = attributeValue(tag, at)
			if !yield(a) {
				return
			}
		}
	}
}

func attributeValue(tag string, start int) (value Span, e *escaping, next int) {
	if start == len(tag) || tag[start] != '"' && tag[start] != '\'' {
		end := start + endsBareValue.Index(tag[start:])
		return Span{start, end}, bareEscaping, end
	}
	inside, _, _ := strings.Cut(tag[start+1:], tag[start:start+1])
	value, e = Span{start + 1, start + 1 + len(inside)}, doubleQuotedEscaping
	if tag[start] == '\'' {
		e = singleQuotedEscaping
	}
	return value, e, value.End + 1
}

func findAttribute(tag, name string) (text string, found bool) {
	for a := range attributes(tag) {
		if strings.EqualFold(a.name, name) {
			return strings.Trim(a.escaping.unescape(a.value.in(tag)), markupBlankBytes), true
		}
	}
	return "", false
}

// An attributeKind says what an attribute's value is.
type attributeKind uint8

const (
	otherText attributeKind = iota
	oneURL
	urlList         // with blanks between
	imageCandidates // "a.png 1x, b.png 2x"
	schemaLocations // pairs of a namespace and a URL
	namespace       // a name that only looks like a URL
)

func kindOfAttribute(element, name string) attributeKind {
	isOn := func(elements ...string) attributeKind {
		for _, e := range elements {
			if strings.EqualFold(element, e) {
				return oneURL
			}
		}
		return otherText
	}
	switch name = syntax.LowerASCII(name); name {
	case "href", "src", "xlink:href", "formaction", "poster", "longdesc":
		return oneURL
	case "srcset", "imagesrcset":
		return imageCandidates
	case "ping":
		return urlList
	case "xsi:schemalocation":
		return schemaLocations
	// XML has other uses for these words.
	case "action":
		return isOn("form")
	case "data":
		return isOn("object")
	case "cite":
		return isOn("blockquote", "q", "del", "ins")
	case "background":
		return isOn("body", "table", "tr", "td", "th")
	case "manifest":
		return isOn("html")
	}
	if name == "xmlns" || strings.HasPrefix(name, "xmlns:") {
		return namespace
	}
	return otherText
}

// markupWords gives the runs between blanks in a span of text.
func markupWords(text string, span Span) iter.Seq[Span] {
	text = text[:span.End]
	return func(yield func(Span) bool) {
		for start := skipMarkupBlanks(text, span.Start); start < len(text); {
			end := start + markupBlanks.Index(text[start:])
			if !yield(Span{start, end}) {
				return
			}
			start = skipMarkupBlanks(text, end)
		}
	}
}

// candidateURLs gives the URLs of a srcset. One may hold commas, but does not end with one.
func candidateURLs(text string, span Span) iter.Seq[Span] {
	text = text[:span.End]
	return func(yield func(Span) bool) {
		for start := span.Start; start < len(text); {
			if markupBlanks.Has(text[start]) || text[start] == ',' {
				start++
				continue
			}
			word := text[start : start+markupBlanks.Index(text[start:])]
			end := start + len(strings.TrimRight(word, ","))
			if !yield(Span{start, end}) {
				return
			}
			descriptors, _, _ := strings.Cut(text[end:], ",")
			start = end + len(descriptors)
		}
	}
}
