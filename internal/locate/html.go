package locate

import (
	"slices"
	"strings"

	"github.com/urlparse/urlparse/internal/syntax"
)

const cdataStart, cdataEnd = "<![CDATA[", "]]>"

// An htmlReader cuts a page into tokens as a browser does. But what is in <noscript> or <iframe> is markup to it,
// since the links there are links too, and it knows CDATA sections everywhere.
type htmlReader struct {
	markup
	hasBase bool
	opened  string // the element, if the last token was the start tag of one whose text is special
}

func (r *htmlReader) read(s *Scanner, p *Piece) (int, error) {
	size := r.tokens(&s.search, s.pending(), s.atEOF())
	if size > 0 {
		p.HasColumn, r.hasColumn = r.hasColumn, false
	}
	return size, nil
}

// innerPage finds the links of a page that is all there, such as a srcdoc.
func (s *search) innerPage(text string) {
	if s.depth >= maxDepth {
		s.lines(text)
		return
	}
	column := s.Column
	s.Column = ""
	new(htmlReader).tokens(s, strings.Clone(text), true) // The links keep parts of the text, which may be a layer's.
	s.Column = column
}

// tokens reads the whole tokens of text, and returns their size.
func (r *htmlReader) tokens(s *search, text string, isAll bool) (size int) {
	for size < len(text) {
		first, hadBase := len(s.links), r.hasBase
		end := r.token(s, text, size, isAll)
		if end < 0 {
			break
		}
		if size = end; hadBase {
			r.setBase(s, first)
		}
	}
	return size
}

// token reads the token at an offset and returns its end, or -1 if more of it may follow.
func (r *htmlReader) token(s *search, text string, at int, isAll bool) int {
	rest := text[at:]
	if r.opened != "" || !startsHTMLToken(rest) {
		return r.text(s, text, at, isAll)
	}
	start, end, next := 0, len(rest), len(rest)+1 // What never ends may still hold links.
	switch {
	case syntax.IsLetter(rest[1]) || rest[1] == '/' && len(rest) > 2 && syntax.IsLetter(rest[2]):
		if t, ok := readTag(rest, r.room); ok {
			r.room = t.attributes
			r.tag(s, &t, at)
			return at + len(t.text)
		}
	case strings.HasPrefix(rest, "<!--"):
		end, next = htmlCommentEnd(rest)
	case strings.HasPrefix(rest, cdataStart):
		start, end = len(cdataStart), index(rest, 0, cdataEnd)
		next = end + len(cdataEnd)
	default:
		end = index(rest, 0, ">")
		if next = end + 1; rest[1] == '!' {
			end = 0 // A doctype has names, and no links.
		}
	}
	if next > len(rest) && !isAll {
		return -1
	}
	if find := r.finderOfText(s, (*search).cell); start > 0 && find != nil {
		s.in(verbatim, text, at+start, at+end, find)
	} else if s.Column == "" {
		s.in(verbatim, text, at, at+end, (*search).lines)
	}
	return at + min(next, len(rest))
}

func startsHTMLToken(s string) bool {
	return len(s) > 1 && s[0] == '<' && (syntax.IsLetter(s[1]) || s[1] == '/' || s[1] == '!' || s[1] == '?')
}

// htmlCommentEnd returns where the comment's text ends, and where the next token starts.
func htmlCommentEnd(s string) (end, next int) {
	for end = index(s, len("<!"), "--"); end < len(s); end = index(s, end+1, "--") {
		if strings.HasPrefix(s[end:], "-->") {
			return end, end + len("-->")
		}
		if strings.HasPrefix(s[end:], "--!>") && end >= len("<!--") {
			return end, end + len("--!>")
		}
	}
	return end, end + 1
}

func (r *htmlReader) text(s *search, text string, at int, isAll bool) int {
	one, find := htmlValue, finder((*search).lines)
	var end int
	switch r.opened {
	case "script":
		one, end = verbatim, scriptEnd(text, at)
	case "style":
		one, find, end = verbatim, (*search).css, endTagIndex(text, at, r.opened)
	case "title", "textarea":
		end = endTagIndex(text, at, r.opened)
	default:
		for end = index(text, at, "<"); end < len(text) && !startsHTMLToken(text[end:]); {
			end = index(text, end+1, "<")
		}
		if r.opened != "" && strings.HasPrefix(text[end:], "</") {
			find = (*search).cell
		}
	}
	if end+len("<wbr") > len(text) && !isAll {
		return -1
	}
	if find = r.finderOfText(s, find); find != nil && (r.opened == "style" || s.Column != "" || s.mayHoldLink(text[at:end])) {
		// A link that may be wrapped goes on after the tag.
		if found := s.in(one, text, at, end, find); len(found) > 0 && strings.HasPrefix(text[end:], "<wbr") && s.Column == "" {
			found[len(found)-1].to = end + len("<wbr")
		}
	}
	r.opened = ""
	return end
}

// endTagIndex returns the offset of an element's next end tag, or len(text).
func endTagIndex(text string, at int, name string) int {
	for at = index(text, at, "</"); at < len(text) && !startsWithName(text[at+len("</"):], name); {
		at = index(text, at+1, "</")
	}
	return at
}

func startsWithName(s, name string) bool {
	return len(s) > len(name) && endsTagName.Has(s[len(name)]) && hasPrefixFold(s, name)
}

// scriptEnd is like endTagIndex, but after "<!--" a script may write a whole script of its own.
func scriptEnd(text string, at int) int {
	isInComment, isInner := false, false
	for next := index(text, at, "<"); next < len(text); at, next = next, index(text, next+1, "<") {
		if isInComment && strings.Contains(text[at:next], "-->") {
			isInComment, isInner = false, false
		}
		switch rest := text[next+1:]; {
		case strings.HasPrefix(rest, "!--"):
			isInComment = true
		case isInComment && startsWithName(rest, "script"):
			isInner = true
		case startsWithName(rest, "/script"):
			if !isInner {
				return next
			}
			isInner = false
		}
	}
	return len(text)
}

// voidElements have no end tag.
var voidElements = []string{"area", "base", "br", "col", "embed", "hr", "img", "input", "link", "meta", "source", "track", "wbr"}

func (r *htmlReader) tag(s *search, t *tag, offset int) {
	name := lower(t.name)
	if t.text[1] == '/' {
		if r.inColumn > 0 && is(name, s.Column) {
			r.inColumn--
		}
		return
	}
	r.attributes(s, t, offset, htmlValue)
	if name == "base" && !r.hasBase {
		if href, found := t.find("href"); found {
			r.hasBase, r.base = true, strings.Clone(strings.Trim(syntaxes[htmlValue].Unescape(href), blankBytes))
			if hasPrefixFold(r.base, "javascript:") || hasPrefixFold(r.base, "data:") {
				r.base = ""
			}
		}
	}
	if t.isSelfClosing {
		return
	}
	if is(name, s.Column) && !slices.Contains(voidElements, name) {
		r.inColumn, r.hasColumn = r.inColumn+1, true
	}
	switch name {
	case "script", "style", "title", "textarea",
		"a", "td", "code": // If a link is all the text of one of these, it is no sentence.
		r.opened = name
	}
}
