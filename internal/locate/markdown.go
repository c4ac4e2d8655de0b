package locate

import (
	"html"
	"slices"
	"strings"

	"github.com/yuin/goldmark/v2/ast"
	"github.com/yuin/goldmark/v2/parser"
	mdtext "github.com/yuin/goldmark/v2/text"

	"github.com/urlparse/urlparse/internal/scan"
)

// A region is a part of a Markdown document that is not prose.
type region struct {
	start, end int
	node       ast.Node
}

func (s *search) markdown(text string) error {
	start := frontMatterSize(text)
	s.in(verbatim, text, 0, start, (*search).lines)
	var err error
	s.in(verbatim, text, start, len(text), func(s *search, body string) { err = s.markdownBody(body, !s.findsBare()) })
	return err
}

var frontMatterStart = pattern(`^(---|\+\+\+)[ \t]*\r?\n\s*(?:#.*\n\s*)*["']?[\w.-]+["']? *[:=]`)

// frontMatterSize measures the YAML or TOML that a document starts with, and a byte-order mark.
func frontMatterSize(text string) int {
	start := len(text) - len(strings.TrimPrefix(text, byteOrderMark))
	if !strings.HasPrefix(text[start:], "---") && !strings.HasPrefix(text[start:], "+++") {
		return start
	}
	if match := frontMatterStart().FindStringSubmatch(text[start:min(len(text), 4096)]); match != nil {
		if end := index(text, start, "\n"+match[1]); end < len(text) {
			return index(text, end+1, "\n")
		}
	}
	return start
}

func (s *search) markdownBody(text string, isFast bool) error {
	m, context := &markdownReader{text: text, options: &s.Options}, parser.NewContext()
	if isFast {
		context.Set(fastKey, m)
	}
	root, err := parseMarkdown(text, context)
	if err != nil {
		return err
	}
	m.collect(root)
	slices.SortStableFunc(m.regions, func(a, b region) int { return a.start - b.start })
	searched := 0
	for _, r := range m.regions {
		if r.start >= searched {
			m.prose(s, searched, r.start)
			m.region(s, r)
			searched = r.end
		}
	}
	m.prose(s, searched, len(text))
	return nil
}

type markdownReader struct {
	text    string
	options *Options
	regions []region
	images  map[int]bool // the starts of the definitions' destinations that images refer to
	html    htmlReader
}

func (m *markdownReader) add(n ast.Node, i mdtext.Index) {
	if i.Start < i.Stop {
		m.regions = append(m.regions, region{i.Start, i.Stop, n})
	}
}

func (m *markdownReader) addCode(n ast.Node, i mdtext.Index) {
	if m.options.mayHoldLink(m.text[i.Start:i.Stop]) {
		m.add(n, i)
	}
}

// collect finds the regions under a node.
func (m *markdownReader) collect(parent ast.Node) {
	for node := parent.FirstChild(); node != nil; node = node.NextSibling() {
		m.collect(node)
		switch n := node.(type) {
		case *ast.Link:
			if n.Reference == nil {
				m.add(n, n.Destination.Index())
			}
		case *ast.Image:
			if n.Reference == nil {
				m.add(n, n.Destination.Index())
			} else {
				if m.images == nil {
					m.images = map[int]bool{}
				}
				m.images[n.Destination.Index().Start] = true
			}
		case *ast.LinkReferenceDefinition:
			if label := n.Label.Index(); !strings.HasPrefix(m.text[label.Start:], "^") { // That would be a footnote.
				m.add(n, n.Destination.Index())
			}
		case *ast.AutoLink:
			m.add(n, n.Label.Index())
		case *ast.CodeSpan:
			m.addCode(n, spanOf(n.Value.Indices()))
		case *ast.CodeBlock:
			if lines := n.Value.Segments(); len(lines) > 0 {
				m.add(n, mdtext.NewIndex(lines[0].Start, lines[len(lines)-1].Stop))
			}
		case *ast.RawHTML:
			m.add(n, spanOf(n.Value.Indices()))
		case *ast.HTMLBlock:
			m.add(n, spanOf(indices(n.Value)))
		case *ast.Emphasis, *ast.Strong:
			m.addClosingMark(n)
		}
	}
}

func indices(lines mdtext.Lines) []mdtext.Index {
	all := make([]mdtext.Index, len(lines.Segments()))
	for i, line := range lines.Segments() {
		all[i] = mdtext.NewIndexFromSegment(line)
	}
	return all
}

func spanOf(lines []mdtext.Index) mdtext.Index {
	if len(lines) == 0 {
		return mdtext.Index{}
	}
	return mdtext.NewIndex(lines[0].Start, lines[len(lines)-1].Stop)
}

// addClosingMark ends a link at the end of emphasis, unless that starts in the link too, as in "/__init__.py".
func (m *markdownReader) addClosingMark(emphasis ast.Node) {
	last, isText := emphasis.LastChild().(*ast.Text)
	if !isText {
		return
	}
	before := m.text[max(emphasis.Pos()-contextSize, 0):max(emphasis.Pos(), 0)]
	if word := before[endsBareLink.LastIndex(before)+1:]; !strings.Contains(word, "://") {
		end := last.Value.Index().Stop
		m.add(emphasis, mdtext.NewIndex(end, min(end+1, len(m.text))))
	}
}

var endsBareLink = scan.AnyOf(blankBytes + "<>)]`*")

// prose searches text that the parser found nothing in. A footnote's "[^" and the "~~" after struck text end a link too.
func (m *markdownReader) prose(s *search, start, end int) {
	text := m.text[:end]
	if !s.mayHoldLink(text[start:]) {
		return
	}
	footnote, tildes := -1, -1
	for start < end {
		if footnote <= start {
			footnote = index(text, start+1, "[^")
		}
		for tildes <= start || tildes+2 < end && inName.Has(text[tildes+2]) {
			tildes = index(text, max(start, tildes)+1, "~~")
		}
		stop := min(footnote, tildes)
		found := s.in(markdownText, text, start, stop, (*search).lines)
		// The "<name>" of "https://a.example/<name>" is HTML to the parser.
		if last := len(found) - 1; last >= 0 && found[last].to == end && strings.HasPrefix(m.text[end:], "<") {
			found[last].to = min(end+contextSize, len(m.text))
		}
		start = stop
	}
}

func (m *markdownReader) region(s *search, r region) {
	switch n := r.node.(type) {
	case *ast.Link:
		m.destination(s, r, false, n.Title)
	case *ast.Image:
		m.destination(s, r, true, n.Title)
	case *ast.LinkReferenceDefinition:
		m.destination(s, r, m.images[r.start], n.Title)
	case *ast.AutoLink:
		found := s.in(autolink, m.text, r.start, r.end, (*search).reference)
		for i := range found {
			if found[i].Element, found[i].Attribute = "a", "href"; !strings.Contains(found[i].URL, ":") {
				found[i].URL = "mailto:" + found[i].URL
			}
		}
	case *ast.CodeSpan, *ast.CodeBlock:
		s.in(verbatim, m.text, r.start, r.end, (*search).lines)
	case *ast.RawHTML:
		m.rawHTML(s, r, n.Value.Indices())
	case *ast.HTMLBlock:
		m.rawHTML(s, r, indices(n.Value))
	}
}

func (m *markdownReader) destination(s *search, r region, isImage bool, title mdtext.MultiLineValue) {
	one := markdownDestination
	if m.text[r.start-1] == '<' {
		one = markdownAngled
	}
	found := s.in(one, m.text, r.start, r.end, (*search).reference)
	if len(found) == 0 {
		return
	}
	l := &found[0]
	if l.Element, l.Attribute = "a", "href"; isImage {
		l.Element, l.Attribute = "img", "src"
	}
	if !title.IsEmpty() {
		var lines []string
		for _, line := range title.Indices() {
			lines = append(lines, m.text[line.Start:line.Stop])
		}
		l.tag = `<a title="` + html.EscapeString(markdownSyntax.Unescape(strings.Join(lines, ""))) + `">`
	}
}

// rawHTML reads lines of HTML, with blanks in the place of the marks of a quotation between them.
func (m *markdownReader) rawHTML(s *search, r region, lines []mdtext.Index) {
	text := m.text[r.start:r.end]
	var blanked []byte
	for i := 1; i < len(lines); i++ {
		for at := lines[i-1].Stop - r.start; at < lines[i].Start-r.start; at++ {
			if text[at] == '>' {
				if blanked == nil {
					blanked = []byte(text)
				}
				blanked[at] = ' '
			}
		}
	}
	if blanked != nil {
		text = string(blanked)
	}
	first := len(s.links)
	m.html.opened = ""
	m.html.tokens(s, text, true)
	s.place(first, verbatim, r.start)
}
