package urlpattern

import (
	"cmp"
	"strconv"
	"strings"

	"github.com/urlparse/urlparse/internal/jsregexp"
)

type pieceKind uint8

const (
	fixedPiece   pieceKind = iota
	segmentPiece           // as little as will do, but something, and no delimiter
	starPiece              // as much as will do
	regexpPiece
	runPiece // only in a step: a regexp that is one class with a count, such as \d{4}
)

// A piece is fixed text or one group, with its modifier. "/books/:id?" is the fixed
// piece "/books" and an optional segment named "id" with the prefix "/".
type piece struct {
	kind           pieceKind
	prefix, suffix string // canonical; a fixed piece is all prefix
	modifier       string // "", "?", "*" or "+"
	name           string
	regexp         string
	offset         int           // of the regexp
	run            *jsregexp.Run // the regexp, once it is compiled, if it is one class with a count
}

func (p *piece) isOptional() bool { return p.modifier == "?" || p.modifier == "*" }

func (p *piece) repeats() bool { return p.modifier == "+" || p.modifier == "*" }

// isBare reports whether a group has no text around it.
func (p *piece) isBare() bool { return p.prefix == "" && p.suffix == "" }

// A pieceParser keeps its first fault and reads on, which saves a check at each step.
type pieceParser struct {
	dialect
	pattern   string
	tokens    []token
	pieces    []piece
	text      strings.Builder // fixed text that is no piece yet, since it is encoded as a whole
	textStart int
	names     map[string]bool // those that are written: the numbers of the others cannot collide
	unnamed   int
	fault     *fault
}

func parsePieces(pattern string, d dialect) ([]piece, *fault) {
	p := pieceParser{dialect: d, pattern: pattern, tokens: tokenize(pattern), names: map[string]bool{}}
	for _, t := range p.tokens {
		if t.kind == badToken {
			_, _, cause := firstToken(pattern[t.start:])
			return nil, invalid(t.offset(), cause)
		}
	}
	p.pieces = make([]piece, 0, p.countPieces())
	for p.fault == nil && p.tokens[0].kind != endToken {
		p.parseNext()
	}
	p.endText()
	return p.pieces, p.fault
}

// countPieces returns about how many pieces the tokens make, and never fewer.
// To grow the slice instead would take most of the time for a long pattern.
func (p *pieceParser) countPieces() (count int) {
	inText := false
	for i, t := range p.tokens {
		isText := t.kind == escapedToken || t.kind == charToken && !p.isPrefix(p.tokens[i:])
		if startsGroup(t) || isText && !inText {
			count++
		}
		inText = isText
	}
	return count
}

func (p *pieceParser) fail(f *fault) { p.fault = cmp.Or(p.fault, f) }

// take returns the next token's value if it is of that kind, or else "".
func (p *pieceParser) take(kind tokenKind) (value string) {
	if p.tokens[0].kind == kind {
		value, p.tokens = p.tokens[0].value(p.pattern), p.tokens[1:]
	}
	return value
}

func (p *pieceParser) takeText() string {
	var text strings.Builder
	for kind := p.tokens[0].kind; kind == charToken || kind == escapedToken; kind = p.tokens[0].kind {
		text.WriteString(p.take(kind))
	}
	return text.String()
}

func (p *pieceParser) takeModifier() string {
	if modifier := p.take(modifierToken); modifier != "" {
		return modifier
	}
	return p.take(starToken)
}

func startsGroup(t token) bool {
	return t.kind == nameToken || t.kind == regexpToken || t.kind == starToken
}

// isPrefix reports whether the first token is a slash that belongs to the group after it.
func (p *pieceParser) isPrefix(tokens []token) bool {
	return tokens[0].kind == charToken && startsGroup(tokens[1]) && tokens[0].value(p.pattern) == p.prefix
}

func (p *pieceParser) parseNext() {
	switch t := p.tokens[0]; {
	case startsGroup(t):
		p.add(p.takeGroup(""), t.offset())
	case p.isPrefix(p.tokens):
		p.add(p.takeGroup(p.take(charToken)), t.offset())
	case t.kind == charToken || t.kind == escapedToken:
		p.addText(p.take(t.kind), t.offset())
	case p.take(openToken) != "":
		inner := p.takeGroup(p.takeText())
		inner.suffix = p.takeText()
		if p.take(closeToken) == "" {
			p.fail(invalid(t.offset(), `a "{" is not closed after text and at most one group`))
		}
		p.add(inner, t.offset())
	case t.kind == closeToken:
		p.fail(invalid(t.offset(), `a "}" closes nothing`))
	default:
		p.fail(invalid(t.offset(), `a "?" or "+" follows no group; write \? or \+ for the character`))
	}
}

// takeGroup reads a name, an expression or both. Without either, the piece is fixed.
func (p *pieceParser) takeGroup(prefix string) piece {
	start := p.tokens[0]
	if !startsGroup(start) {
		return piece{prefix: prefix}
	}
	group := piece{prefix: prefix, name: p.take(nameToken)}
	group.offset = p.tokens[0].offset() + len("(")
	switch group.regexp = p.take(regexpToken); {
	case group.regexp == ".*", start.kind == starToken && p.take(starToken) != "":
		group.kind = starPiece
	case group.regexp == "", group.regexp == p.segmentRegexp():
		group.kind = segmentPiece
	default:
		group.kind = regexpPiece
	}
	if group.name == "" {
		group.name = strconv.Itoa(p.unnamed)
		p.unnamed++
		return group
	}
	if p.names[group.name] {
		p.fail(invalid(start.offset(), "two groups have the same name"))
	}
	p.names[group.name] = true
	return group
}

// add reads the modifier of a piece that starts at offset, and adds the piece.
func (p *pieceParser) add(next piece, offset int) {
	if next.modifier = p.takeModifier(); next.kind == fixedPiece && next.modifier == "" {
		p.addText(next.prefix, offset)
		return
	}
	p.endText()
	if next.kind != fixedPiece || next.prefix != "" {
		next.prefix, next.suffix = p.encoded(next.prefix, offset), p.encoded(next.suffix, offset)
		p.pieces = append(p.pieces, next)
	}
}

func (p *pieceParser) addText(text string, offset int) {
	if p.text.Len() == 0 {
		p.textStart = offset
	}
	p.text.WriteString(text)
}

func (p *pieceParser) endText() {
	if p.text.Len() > 0 {
		p.pieces = append(p.pieces, piece{prefix: p.encoded(p.text.String(), p.textStart)})
		p.text.Reset()
	}
}

func (p *pieceParser) encoded(text string, offset int) string {
	text, err := p.canonical(text)
	if err != nil {
		p.fail(&fault{ErrPattern, offset, err})
	}
	return text
}
