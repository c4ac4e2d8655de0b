package locate

import (
	"errors"
	"sort"
	"strings"
	"sync"

	"github.com/yuin/goldmark/v2/ast"
	"github.com/yuin/goldmark/v2/parser"
	mdtext "github.com/yuin/goldmark/v2/text"
	"github.com/yuin/goldmark/v2/util"
)

// Goldmark takes quadratic time on deep lists, and on a paragraph with very many brackets or definitions.
// The guards in this file stand before its parsers, count that work, and stop it at a budget that is linear.

const (
	maxMarkdownDepth = 100 // A list and its item count as two.
	fewLines         = 64
)

var (
	errMarkdownDepth = errors.New("the Markdown has lists or quotations nested more than 50 deep")
	errMarkdownWork  = errors.New("a Markdown paragraph has tens of thousands of definitions or of open brackets")
)

var markdownParser = sync.OnceValue(func() parser.Parser {
	return parser.New(
		parser.WithDefaultParsers(false),
		parser.WithBlockParsers(inOrder[parser.BlockParser](
			depthGuard{parser.NewBlockquoteParser()}, parser.NewSetextHeadingParser(), parser.NewThematicBreakParser(), parser.NewListParser(),
			parser.NewListItemParser(), parser.NewCodeBlockParser(), parser.NewATXHeadingParser(), parser.NewFencedCodeBlockParser(),
			parser.NewBlockquoteParser(), parser.NewHTMLBlockParser(), parser.NewParagraphParser())...),
		parser.WithParagraphTransformers(inOrder[parser.ParagraphTransformer](
			definitionGuard{}, parser.LinkReferenceParagraphTransformer, fastParagraphs{})...),
		parser.WithInlineParsers(inOrder[parser.InlineParser](
			parser.NewCodeSpanParser(), linkGuard{parser.NewLinkParser()}, parser.NewAutoLinkParser(), parser.NewRawHTMLParser(),
			parser.NewEmphasisParser())...),
	)
})

func inOrder[T any](all ...T) (ordered []util.PrioritizedValue[T]) {
	for i, one := range all {
		ordered = append(ordered, util.Prioritized(one, i))
	}
	return ordered
}

// A budget is the work that is left for one document, in units of about a nanosecond.
// It is also the reader that the link parser is given.
type budget struct {
	left int64

	mdtext.Reader
	lines []mdtext.Segment // of the block that is being read
	open  int              // how many of its brackets are
}

var budgetKey = parser.NewContextKey()

// A refusal is the panic that stops the parser, which has no other way out.
type refusal struct{ err error }

func (b *budget) spend(work int64) {
	if b.left -= work; b.left < 0 {
		panic(refusal{errMarkdownWork})
	}
}

func parseMarkdown(text string, context parser.Context) (_ ast.Node, err error) {
	defer func() {
		if failure := recover(); failure != nil {
			r, isOurs := failure.(refusal)
			if !isOurs {
				panic(failure)
			}
			err = r.err
		}
	}()
	context.Set(budgetKey, &budget{left: 1<<28 + 64*int64(len(text))})
	return markdownParser().ParseStringSource(text, parser.WithContext(context)), nil
}

// A depthGuard is asked wherever a quotation or a list could start, and opens nothing.
type depthGuard struct{ parser.BlockParser }

func (depthGuard) Trigger() []byte { return []byte(">-+*0123456789") }

func (depthGuard) Open(parent ast.Node, _ mdtext.Reader, _ parser.Context) (ast.Node, parser.State) {
	for depth := 0; parent != nil; parent = parent.Parent() {
		if depth++; depth > maxMarkdownDepth {
			panic(refusal{errMarkdownDepth})
		}
	}
	return nil, parser.NoChildren
}

type definitionGuard struct{}

// Transform counts that the paragraph's other lines are moved for each definition.
func (definitionGuard) Transform(paragraph *ast.Paragraph, reader mdtext.Reader, context parser.Context) {
	lines := paragraph.Source()
	if len(lines) < fewLines {
		return
	}
	for i, line := range lines {
		if strings.Contains(line.Str(reader.Source()), "]:") {
			context.Get(budgetKey).(*budget).spend(int64(len(lines) - i))
		}
	}
}

type linkGuard struct{ parser.InlineParser }

// Parse counts that a link looks at each bracket that is still open.
func (g linkGuard) Parse(block ast.Node, reader mdtext.Reader, context parser.Context) ast.Node {
	b := context.Get(budgetKey).(*budget)
	b.Reader, b.lines = reader, block.(ast.BlockNode).Source()
	if reader.Peek() == ']' {
		b.open = max(b.open-1, 0)
	}
	node := g.InlineParser.Parse(block, b, context)
	switch node.(type) {
	case nil:
	case *ast.Link, *ast.Image:
		b.spend(4 * int64(b.open))
	default:
		b.open++
	}
	return node
}

func (g linkGuard) CloseBlock(block ast.Node, reader mdtext.Reader, context parser.Context) {
	context.Get(budgetKey).(*budget).open = 0
	g.InlineParser.(parser.CloseBlocker).CloseBlock(block, reader, context)
}

// ValueBetween spares goldmark the search for a label from the first line of a long block.
func (b *budget) ValueBetween(start, stop int) mdtext.MultiLineValue {
	b.spend(4 * int64(stop-start))
	first := sort.Search(len(b.lines), func(i int) bool { return b.lines[i].Stop > start })
	if first < fewLines {
		return b.Reader.ValueBetween(start, stop)
	}
	return mdtext.NewBlockReader(b.Source(), b.lines[first:], b.Decoder()).ValueBetween(start, stop)
}
