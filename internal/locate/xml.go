package locate

import (
	"errors"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/urlparse/urlparse"
	"github.com/urlparse/urlparse/internal/syntax"
)

const (
	maxXMLDepth = 10_000

	// MaxBase is the limit on a base URL, which each link repeats when it is resolved.
	MaxBase = 8 << 10
)

var (
	errXMLCut   = errors.New("the XML ends too early")
	errXMLDepth = errors.New("the XML is nested more than 10,000 deep")
	errBase     = errors.New("an xml:base is longer than 8 KiB")
)

// An xmlReader reads XML without judging it: the only fault that it reports is an early end, which loses links.
type xmlReader struct {
	markup
	open     []element
	kept     int // how many of those hold no part of a piece
	parts    []part
	entities entities
}

type element struct{ name, outerBase string }

func (r *xmlReader) read(s *Scanner, p *Piece) (size int, err error) {
	text := s.pending()
	for size < len(text) && len(s.links) < readSize {
		first := len(s.links)
		var end int
		if startsXMLToken(text[size:]) {
			end, err = r.token(&s.search, text, size)
		} else {
			end, err = r.content(&s.search, text, size, s.atEOF() && len(r.open) == 0)
		}
		if end < 0 || err != nil {
			s.links = s.links[:first]
			break
		}
		size = end
	}
	if s.atEOF() && err == nil && len(s.links) < readSize && (size < len(text) || len(r.open) > 0) {
		p.Err, p.ErrAt = errXMLCut, len(strings.TrimRight(text, blankBytes))
		size, r.open, r.kept = len(text), nil, 0
	}
	for ; r.kept < len(r.open); r.kept++ {
		r.open[r.kept].name = strings.Clone(r.open[r.kept].name)
	}
	if size > 0 {
		p.HasColumn, r.hasColumn = r.hasColumn, false
	}
	return size, err
}

// startsXMLToken reports whether s starts with a tag or a declaration. All else is content.
func startsXMLToken(s string) bool {
	if len(s) < 2 || s[0] != '<' {
		return false
	}
	if s[1] == '!' {
		return len(s) > 2 && syntax.IsLetter(s[2])
	}
	return syntax.IsLetter(s[1]) || s[1] >= utf8.RuneSelf || strings.IndexByte("/?_:", s[1]) >= 0
}

// token reads the tag or declaration at an offset, and returns its end, or -1 if it has none.
func (r *xmlReader) token(s *search, text string, at int) (int, error) {
	rest := text[at:]
	if rest[1] == '!' {
		size := doctypeSize(rest)
		if size < 0 {
			return -1, nil
		}
		return at + size, r.entities.declare(s, rest[:size])
	}
	if rest[1] == '?' && !strings.HasPrefix(rest, "<?xml-stylesheet") {
		end := index(text, at, "?>")
		if end == len(text) {
			return -1, nil
		}
		if s.Column == "" {
			s.in(verbatim, text, at, end, (*search).lines)
		}
		return end + len("?>"), nil
	}
	t, ok := readTag(rest, r.room)
	if !ok {
		return -1, nil
	}
	if r.room = t.attributes; rest[1] == '/' {
		r.closeNamed(s, t.name)
		return at + len(t.text), nil
	}
	return at + len(t.text), r.startTag(s, &t, at)
}

func (r *xmlReader) startTag(s *search, t *tag, offset int) error {
	if len(r.open) == maxXMLDepth {
		return errXMLDepth
	}
	if err := r.entities.check(s, t.text); err != nil {
		return err
	}
	r.open = append(r.open, element{t.name, r.base})
	first, outerBase := len(s.links), r.base
	if written, found := t.find("xml:base"); found {
		r.base = strings.Clone(joinBases(r.base, strings.Trim(s.syntaxOfXML().Unescape(written), blankBytes)))
		if len(r.base) > MaxBase {
			return errBase
		}
	}
	r.attributes(s, t, offset, xmlValue)
	r.setBase(s, first)
	for i := first; i < len(s.links); i++ {
		if s.links[i].Attribute == "xml:base" {
			s.links[i].Base = outerBase
		}
	}
	if is(t.name, s.Column) {
		r.inColumn, r.hasColumn = r.inColumn+1, true
	}
	if t.isSelfClosing || t.name[0] == '?' {
		r.closeNamed(s, t.name)
	}
	return nil
}

// closeNamed also closes a few elements inside that one, since feeds hold tags of HTML that have no end.
func (r *xmlReader) closeNamed(s *search, name string) {
	const mostUnclosed = 64
	for depth := len(r.open) - 1; depth >= max(len(r.open)-mostUnclosed, 0); depth-- {
		if !is(r.open[depth].name, name) {
			continue
		}
		for _, closed := range r.open[depth:] {
			if is(closed.name, s.Column) {
				r.inColumn--
			}
		}
		r.base, r.open, r.kept = r.open[depth].outerBase, r.open[:depth], min(r.kept, depth)
		return
	}
}

// joinBases resolves one xml:base against another, which may be relative too.
func joinBases(outer, inner string) string {
	switch {
	case syntax.SchemeEnd(outer) > 0 || strings.HasPrefix(outer, "/"):
		if joined, err := urlparse.Join(outer, inner); err == nil {
			return joined
		}
	case inner == "":
		return outer
	case syntax.SchemeEnd(inner) == 0 && inner[0] != '/':
		return outer[:strings.LastIndexByte(outer, '/')+1] + inner // Join would lose a ".." at the start.
	}
	return inner
}

// A part is text, a CDATA section or a comment, without its marks.
type part struct {
	layer      layer
	start, end int
}

// content reads what is between two tags, and returns its end, or -1 if more of it may follow.
func (r *xmlReader) content(s *search, text string, at int, isAll bool) (int, error) {
	start := at
	r.parts = r.parts[:0]
	for at < len(text) && !startsXMLToken(text[at:]) {
		p, closing := part{xmlValue, at, 0}, ""
		if strings.HasPrefix(text[at:], cdataStart) {
			p, closing = part{verbatim, at + len(cdataStart), 0}, cdataEnd
		} else if strings.HasPrefix(text[at:], "<!--") {
			p, closing = part{xmlComment, at + len("<!--"), 0}, "-->"
		}
		if closing == "" {
			p.end = index(text, at+1, "<")
		} else if p.end = index(text, p.start, closing); p.end == len(text) {
			return -1, nil
		}
		r.parts, at = append(r.parts, p), p.end+len(closing)
		// Content with many parts is read a stretch at a time, up to a blank.
		if len(r.parts) > 256 && closing == "" && at < len(text) && blanks.Has(text[at-1]) {
			break
		}
		if len(r.parts) > maxParts {
			return 0, errParts
		}
	}
	if at == len(text) && !isAll {
		return -1, nil
	}
	if err := r.entities.check(s, text[start:at]); err != nil {
		return 0, err
	}
	name, find := "", finder((*search).cell)
	if len(r.open) > 0 {
		name = r.open[len(r.open)-1].name
	}
	switch {
	case name == "style":
		find = (*search).css
	case s.Column != "":
	case r.isInSitemapURL():
		find = (*search).value
	case !s.mayHoldLink(text[start:at]):
		return at, nil
	}
	first := len(s.links)
	r.findInParts(s, text, r.finderOfText(s, find))
	for i := first; i < len(s.links); i++ {
		if l := &s.links[i]; l.isSure && !l.layers.has(xmlComment) {
			l.Element = name
		}
	}
	r.setBase(s, first)
	return at, nil
}

// isInSitemapURL reports whether the text is a URL even if it has a blank or lacks a scheme.
func (r *xmlReader) isInSitemapURL() bool {
	last := len(r.open) - 1
	return last > 0 && r.open[last].name == "loc" && (r.open[last-1].name == "url" || r.open[last-1].name == "sitemap")
}

const maxParts = 100_000

var errParts = errors.New("a single text has more than 100,000 comments or CDATA sections")

func (r *xmlReader) findInParts(s *search, text string, find finder) {
	first := len(s.links)
	var texts []part
	if texts = r.parts; len(r.parts) > 1 || r.parts[0].layer == xmlComment {
		texts = slices.DeleteFunc(slices.Clone(r.parts), func(p part) bool { return p.layer == xmlComment })
	}
	if find != nil && len(texts) == 1 {
		s.in(texts[0].layer, text, texts[0].start, texts[0].end, find)
	} else if find != nil {
		s.joined(text, texts, find)
	}
	if len(texts) == len(r.parts) || s.Column != "" {
		return
	}
	// A comment in the middle of a link is not searched.
	around := s.links[first:len(s.links):len(s.links)]
	for _, p := range r.parts {
		for len(around) > 0 && around[0].End <= p.start {
			around = around[1:]
		}
		if p.layer == xmlComment && (len(around) == 0 || around[0].Start > p.start) {
			s.in(xmlComment, text, p.start, p.end, (*search).lines)
		}
	}
	slices.SortFunc(s.links[first:], func(a, b Link) int { return a.Start - b.Start })
}
