package locate

import (
	"strings"

	"github.com/yuin/goldmark/v2/ast"
	"github.com/yuin/goldmark/v2/parser"
	mdtext "github.com/yuin/goldmark/v2/text"

	"github.com/urlparse/urlparse/internal/scan"
	"github.com/urlparse/urlparse/internal/syntax"
)

// fastParagraphs spares goldmark the inlines of most paragraphs, for which it would make a node of every few words.
// It works if the context has a *markdownReader under fastKey.
type fastParagraphs struct{}

var fastKey = parser.NewContextKey()

func (fastParagraphs) Transform(paragraph *ast.Paragraph, _ mdtext.Reader, context parser.Context) {
	m, ok := context.Get(fastKey).(*markdownReader)
	if !ok {
		return
	}
	lines, count := paragraph.Source(), len(m.regions)
	if !m.fastInlines(m.text[:lines[len(lines)-1].Stop], lines[0].Start) {
		m.regions = m.regions[:count]
		return
	}
	// One byte stays, since an empty paragraph could not become a heading.
	paragraph.SetSource(append(lines[:0], lines[0].WithStop(lines[0].Start+1)))
}

var (
	inlineMarks          = scan.AnyOf("`[]:<&\\\x1b")
	endsPlainDestination = scan.NewClass(func(b byte) bool { return b <= ' ' || strings.IndexByte("()<\\\x7f", b) >= 0 })

	plainLink, plainImage, plainCode ast.Node = new(ast.Link), new(ast.Image), new(ast.CodeSpan)
)

// fastInlines takes a paragraph that has only words, code, links such as [a](b), and bare links in which
// no emphasis can end. Goldmark takes the rest.
func (m *markdownReader) fastInlines(text string, at int) bool {
	var open ast.Node
	start, checked := at, at // Up to there, the words with a bare link have been looked at.
	for at += inlineMarks.Index(text[at:]); at < len(text); at += inlineMarks.Index(text[at:]) {
		mark, rest := text[at], text[at+1:]
		switch at++; {
		case mark == '`':
			code := len(text) - len(strings.TrimLeft(rest, "`"))
			ticks := text[at-1 : code]
			end := index(text, code, "`")
			if at = end + len(ticks); !strings.HasPrefix(text[end:], ticks) || strings.HasPrefix(text[at:], "`") {
				return false
			}
			m.addCode(plainCode, mdtext.NewIndex(code, end))
		case mark == '[' && open == nil:
			if open = plainLink; strings.HasSuffix(text[:at], "![") {
				open = plainImage
			}
		case mark == ']' && open != nil && strings.HasPrefix(rest, "("):
			end := at + 1 + endsPlainDestination.Index(rest[1:])
			if !strings.HasPrefix(text[end:], ")") {
				return false
			}
			m.add(open, mdtext.NewIndex(at+1, end))
			at, open = end, nil
		case mark == ']' && open == plainLink && !strings.HasPrefix(rest, "["):
			open = nil
		case mark == ':' && !strings.HasPrefix(rest, "/") && !strings.HasPrefix(rest, "]"):
		case (mark == ':' || mark == '&') && at <= checked:
		case mark == ':':
			word := text[start+blanks.LastIndex(text[start:at])+1 : at+blanks.Index(rest)]
			if checked = at + blanks.Index(rest); mayEndEmphasis(word) {
				return false
			}
		default:
			return false
		}
	}
	return true
}

// mayEndEmphasis is false of a word with no star, in which a letter or a digit follows each "_".
func mayEndEmphasis(word string) bool {
	for at := index(word, 0, "_"); at < len(word); at = index(word, at+1, "_") {
		if at+1 == len(word) || !syntax.IsLetter(word[at+1]) && !syntax.IsDigit(word[at+1]) {
			return true
		}
	}
	return strings.Contains(word, "*")
}
