// Package jsregexp translates a JavaScript regular expression with the "v" flag into the syntax of
// package regexp, or refuses it. A translation matches the same text, and prefers the same matches.
//
// That holds for printable ASCII text, which is all that a parsed URL has. So every class comes down to
// a set of ASCII characters, and the flags "m" and "s" change nothing.
package jsregexp

import (
	"cmp"
	"strings"
)

// The limits keep the stack shallow and the compiled program small.
const (
	maxDepth  = 100
	maxCount  = 1000 // package regexp's own
	MaxLength = 1 << 16
)

// An Expr is a translated expression.
type Expr struct {
	Source string // has no capturing group
	Length int    // about how many instructions it makes, with its counts written out

	consumes     bool // some way to match takes text
	canBeEmpty   bool // some way takes none
	prefersEmpty bool // a way that takes none is tried before one that takes some

	run   Run
	isRun bool
}

// A Run is one class of characters with a count, such as \d{4} or [a-z]+?.
type Run struct {
	Least, Most int // Most is math.MaxInt if there is no limit
	Lazy        bool
	chars       set
}

// Has reports whether b is in the class.
func (r *Run) Has(b byte) bool { return r.chars.has(rune(b)) }

// Run returns e as a Run, or nil if it is anything more.
func (e Expr) Run() *Run {
	if !e.isRun {
		return nil
	}
	run := e.run
	return &run
}

// CanRepeat reports whether e means the same in both languages under a quantifier. JavaScript
// refuses an optional turn that takes no text and tries e's next way, where package regexp leaves
// the loop. The two agree if no way is left to try.
func (e Expr) CanRepeat() bool { return !e.prefersEmpty }

// An Error says where and why an expression is refused. It does not quote the expression.
type Error struct {
	Offset      int
	Cause       string
	Unsupported bool // JavaScript may take the expression
}

// The causes that a caller can meet too, as it puts expressions together.
const (
	EmptyRepeat = "a repeated or optional expression that prefers to match nothing"
	TooLong     = "more than 65536 elements, with counts written out"
)

// Translate returns source, which is ASCII, for package regexp, and the names of its named groups.
func Translate(source string, ignoreCase bool) (e Expr, names map[string]bool, err *Error) {
	p := parser{source: source, rest: source, ignoreCase: ignoreCase, names: map[string]bool{}}
	e = p.alternatives()
	if p.rest != "" {
		p.invalid(p.offset(), `a ")" closes no group`)
	}
	return e, p.names, p.err
}

// A parser keeps its first error and drops the rest of its input, which ends every loop.
type parser struct {
	source, rest string
	ignoreCase   bool
	depth        int
	names        map[string]bool
	err          *Error
}

func (p *parser) offset() int { return len(p.source) - len(p.rest) }

func (p *parser) invalid(offset int, cause string) {
	p.err, p.rest = cmp.Or(p.err, &Error{offset, cause, false}), ""
}

func (p *parser) unsupported(offset int, construct string) {
	p.err, p.rest = cmp.Or(p.err, &Error{offset, construct, true}), ""
}

func (p *parser) sees(prefix string) bool { return strings.HasPrefix(p.rest, prefix) }

func (p *parser) take(prefix string) (found bool) {
	p.rest, found = strings.CutPrefix(p.rest, prefix)
	return found
}

// next takes one byte, or returns 0 at the end.
func (p *parser) next() (b byte) {
	if p.rest != "" {
		b, p.rest = p.rest[0], p.rest[1:]
	}
	return b
}

// takeRun takes the bytes at the start that are among chars.
func (p *parser) takeRun(chars string) string {
	before := p.rest
	p.rest = strings.TrimLeft(before, chars)
	return before[:len(before)-len(p.rest)]
}

// nest counts a group or class that opens at offset, and returns the function that closes it.
func (p *parser) nest(offset int) (leave func()) {
	if p.depth++; p.depth > maxDepth {
		p.unsupported(offset, "groups or classes nested more than 100 deep")
	}
	return func() { p.depth-- }
}
