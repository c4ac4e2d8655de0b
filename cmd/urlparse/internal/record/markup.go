package record

import (
	"errors"
	"io"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/net/html"

	"github.com/urlparse/urlparse/cmd/urlparse/internal/value"
)

const markupFormat = "markup"

var (
	markupStart   = regexp.MustCompile(`(?i)^<(?:\?xml|!doctype\s|(?:html|urlset|sitemapindex|rss|feed|svg)(?:[\s>]|$))`)
	fragmentStart = regexp.MustCompile(`^<(?:!--|[a-z][\w:-]*(?:\s[^<>]*=|>(?:$|<|.*</)))`)
	xmlStart      = regexp.MustCompile(`^<(?:\?xml|(?:urlset|sitemapindex|rss|feed|svg)\b)`)

	xmlExtensions = []string{".xml", ".rss", ".atom", ".svg", ".xhtml", ".opml"}
)

func init() {
	addFormat(&format{
		name:             markupFormat,
		check:            checkNamesOnly,
		matchesFirstLine: markupStart.MatchString,
		advice:           "looks like HTML or XML, but is read as lines: use --find for every link, or --column NAME for one attribute or element, such as href or loc",
		extensions:       append([]string{".html", ".htm"}, xmlExtensions...),
		matchesStream:    func(r *Reader) bool { return markupStart.MatchString(r.firstLine()) },
		open:             openMarkup,
	})
}

func openMarkup(r *Reader) (parser, error) {
	c := &markupCutter{input: windowReader{window: &r.window}, column: r.options.Column}
	c.isXML = slices.Contains(xmlExtensions, r.extension()) || xmlStart.MatchString(r.firstLine())
	c.tokenizer = html.NewTokenizer(&c.input)
	c.tokenizer.AllowCDATA(true)
	c.tokenizer.SetMaxBuf(MaxSize)
	r.useCutter(c)
	r.IsDocument = true
	return &markupParser{Options: r.options}, nil
}

// The roles of a record of markup.
const (
	nothingToFind uint8 = iota // end tags, blanks, the doctype, and text outside the column
	startTag
	elementText
	cdata
	script // or a style sheet
	comment
)

// A markupCutter makes a record of each token that may hold a URL.
type markupCutter struct {
	tokenizer *html.Tokenizer
	input     windowReader
	isXML     bool
	column    string

	inColumn int // how many elements with the column's name are open
	inScript bool
	hasBase  bool
}

func (c *markupCutter) cut(r *Reader, b *Block) (size int) {
	// The tokens from size up to end have nothing to find, and become one record.
	end := 0
	add := func(upTo int, role uint8) {
		if upTo > size {
			r.addDocumentCut(b, r.window.pending()[size:upTo], cut{role: role})
			size = upTo
		}
	}
	for end < readSize && len(b.cuts) < maxCuts && r.parser == b.parser && (len(b.cuts) == 0 || c.hasMore(r, end)) {
		kind := c.tokenizer.Next()
		if err := c.failure(r, kind, end); err != nil {
			add(end, nothingToFind)
			r.useCutter(noCutter{}) // The reader reports an error of its own.
			if errors.Is(err, io.EOF) {
				add(len(r.window.pending()), comment) // A tag that never ends may still hold links.
			} else if errors.Is(err, errTokenTooLong) {
				r.giveUp(b, errors.New("a single tag or text is longer than 16 MiB (to search it as text, use --input-format text)"))
			}
			return size
		}
		start := end
		end += len(c.tokenizer.Raw())
		if role := c.roleOf(r, kind, r.window.pending()[start:end]); role != nothingToFind {
			add(start, nothingToFind)
			add(end, role)
		}
	}
	add(end, nothingToFind)
	c.input.given -= size
	return size
}

// failure returns why the token that starts at an offset is the last. Before an error the
// tokenizer gives what it has read as text, whose last link would be cut short.
func (c *markupCutter) failure(r *Reader, kind html.TokenType, start int) error {
	size := len(c.tokenizer.Raw())
	switch {
	case size >= MaxSize:
		return errTokenTooLong
	case kind == html.ErrorToken:
		return c.tokenizer.Err()
	case kind == html.TextToken && start+size == len(r.window.pending()) && !r.window.atEOF():
		return r.window.err
	}
	return nil
}

// hasMore reports whether more than blanks has arrived, so that records need not wait for a slow stream.
func (c *markupCutter) hasMore(r *Reader, end int) bool {
	text := r.window.pending()
	return skipMarkupBlanks(text, end) < len(text)
}

func (c *markupCutter) roleOf(r *Reader, kind html.TokenType, raw string) uint8 {
	inScript := c.inScript
	c.inScript = false
	switch {
	case kind == html.StartTagToken || kind == html.SelfClosingTagToken:
		c.openElement(r, raw, kind == html.SelfClosingTagToken)
		if strings.IndexByte(raw, '=') >= 0 {
			return startTag
		}
	case kind == html.EndTagToken:
		if c.inColumn > 0 && strings.EqualFold(tagName(raw), c.column) {
			c.inColumn--
		}
	case c.column != "" && (c.inColumn == 0 || kind != html.TextToken):
	case c.column == "" && (!r.options.Find || len(raw) < len("a.co")):
	case c.column == "" && !r.options.mayHoldLink(raw, '&') && (!inScript || !strings.Contains(raw, `\`)):
	case kind == html.TextToken && inScript:
		return script
	case kind == html.TextToken && strings.HasPrefix(raw, cdataStart):
		return cdata
	case kind == html.TextToken:
		return elementText
	case kind == html.CommentToken && (!strings.HasPrefix(raw, "<!") || strings.HasPrefix(raw, "<!--")):
		return comment // The rest are declarations of a doctype.
	}
	return nothingToFind
}

// voidElements have no end tag in HTML.
var voidElements = []string{"area", "base", "br", "col", "embed", "hr", "img", "input", "link", "meta", "source", "track", "wbr"}

func (c *markupCutter) openElement(r *Reader, tag string, isSelfClosing bool) {
	name := tagName(tag)
	is := func(other string) bool { return len(name) == len(other) && strings.EqualFold(name, other) }
	if is("base") && !c.hasBase {
		if href, found := findAttribute(tag, "href"); found {
			// The tag ends its block, and the later ones get the new parser.
			c.hasBase, r.parser = true, &markupParser{Options: r.options, base: strings.Clone(href)}
		}
	}
	if is(c.column) && !isSelfClosing && (c.isXML || !slices.ContainsFunc(voidElements, is)) {
		c.inColumn++
	}
	// The tokenizer would take what is in <noscript> or <iframe> for text, but the links there are links too.
	c.inScript = !c.isXML && !isSelfClosing && (is("script") || is("style"))
	if !c.inScript && (c.isXML || isSelfClosing || !is("title") && !is("textarea")) {
		c.tokenizer.NextIsNotRawText()
	}
}

// A markupParser finds the URLs in one token.
type markupParser struct {
	*Options
	base string // of <base href>
}

const cdataStart, cdataEnd = "<![CDATA[", "]]>"

func (p *markupParser) findCells(r *Record) {
	whole := Span{0, len(r.Text)}
	switch r.role {
	case startTag:
		p.addAttributes(r)
	case elementText:
		addMarkupText(r, whole, textEscaping, columnValue)
	case cdata:
		addMarkupText(r, Span{len(cdataStart), len(strings.TrimSuffix(r.Text, cdataEnd))}, verbatimEscaping, columnValue)
	case script:
		addMarkupText(r, whole, scriptEscaping, prose)
	case comment:
		if p.Find && p.Column == "" {
			// Its last hyphens would be taken for part of a link.
			addMarkupText(r, Span{0, len(strings.TrimSuffix(r.Text, "-->"))}, verbatimEscaping, prose)
		}
	}
	r.Base, r.LacksColumn = p.base, p.Column != "" && !r.HasColumn
	if p.BaseColumn != "" && len(r.Cells) > 0 {
		base := p.findColumn(r, p.BaseColumn)
		r.Base, r.LacksBase = base.Text, base.Kind == value.Missing
	}
}

// addMarkupText leaves the line breaks around a URL out of it, as it does other blanks.
func addMarkupText(r *Record, span Span, e *escaping, holds content) {
	c := r.addEscaped(span, e, holds)
	if !r.block.options.Verbatim {
		c.url = withoutPadding(c.Text, paddingAndBreaks)
	}
}

func (p *markupParser) addAttributes(r *Record) {
	element := tagName(r.Text)
	for a := range attributes(r.Text) {
		if p.Column != "" && !strings.EqualFold(a.name, p.Column) {
			continue
		}
		r.HasColumn = true
		switch kind := kindOfAttribute(element, a.name); {
		case kind == oneURL:
			addMarkupText(r, a.value, a.escaping, pageLink)
		case kind == imageCandidates:
			for span := range candidateURLs(r.Text, a.value) {
				addMarkupText(r, span, a.escaping, pageLink)
			}
		case kind == urlList || kind == schemaLocations:
			isNamespace := kind == schemaLocations
			for span := range markupWords(r.Text, a.value) {
				if !isNamespace {
					addMarkupText(r, span, a.escaping, pageLink)
				}
				isNamespace = !isNamespace && kind == schemaLocations
			}
		case p.Column != "", kind != namespace && p.Find && p.mayHoldLink(a.value.in(r.Text), '&'):
			addMarkupText(r, a.value, a.escaping, columnValue)
		}
	}
}

// findColumn finds another attribute of the same tag.
func (p *markupParser) findColumn(r *Record, name string) value.Value {
	if r.role != startTag {
		return value.Value{}
	}
	return value.If(findAttribute(r.Text, name))
}

func (p *markupParser) appendChanged(dst []byte, r *Record, changes []Change) []byte {
	return replaceInCells(dst, r, changes)
}
