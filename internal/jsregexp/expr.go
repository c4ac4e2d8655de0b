package jsregexp

import (
	"fmt"
	"math"
	"strings"

	"github.com/urlparse/urlparse/internal/syntax"
)

const (
	digits    = "0123456789"
	wordChars = digits + "ABCDEFGHIJKLMNOPQRSTUVWXYZ_abcdefghijklmnopqrstuvwxyz"
	unbounded = -1
)

func (p *parser) alternatives() (all Expr) {
	var sources []string
	for more := true; more; more = p.take("|") {
		e := p.sequence()
		all.run, all.isRun = e.run, e.isRun && sources == nil
		sources = append(sources, e.Source)
		all.prefersEmpty = all.prefersEmpty || e.prefersEmpty || all.canBeEmpty && e.consumes
		all.canBeEmpty = all.canBeEmpty || e.canBeEmpty
		all.consumes = all.consumes || e.consumes
		p.lengthen(&all, e.Length+1)
	}
	all.Source = "(?:" + strings.Join(sources, "|") + ")"
	return all
}

func (p *parser) sequence() Expr {
	var source strings.Builder
	all := Expr{canBeEmpty: true}
	for p.rest != "" && !p.sees("|") && !p.sees(")") {
		e := p.term()
		all.run, all.isRun = e.run, e.isRun && source.Len() == 0
		source.WriteString(e.Source)
		all.canBeEmpty = all.canBeEmpty && e.canBeEmpty
		all.prefersEmpty = all.canBeEmpty && (all.prefersEmpty || e.prefersEmpty)
		all.consumes = all.consumes || e.consumes
		p.lengthen(&all, e.Length)
	}
	all.Source = source.String()
	return all
}

func (p *parser) lengthen(e *Expr, by int) {
	if e.Length += by; e.Length > MaxLength {
		p.unsupported(0, TooLong)
		e.Length = 0
	}
}

func (p *parser) term() Expr {
	for _, assertion := range [...]string{"^", "$", `\b`, `\B`} {
		if p.take(assertion) {
			return Expr{Source: assertion, Length: 1, canBeEmpty: true}
		}
	}
	return p.quantified(p.atom())
}

func (p *parser) atom() Expr {
	var chars set
	switch start, b := p.offset(), p.rest[0]; {
	case p.take("("):
		return p.group(start)
	case p.take("."):
		chars = chars.complement()
	case p.sees(`\k<`), b == '\\' && len(p.rest) > 1 && syntax.IsDigit(p.rest[1]) && p.rest[1] != '0':
		p.unsupported(start, "a backreference")
	case strings.IndexByte("*+?{", b) >= 0:
		p.invalid(start, "a quantifier has nothing to repeat")
	case b == ']' || b == '}':
		p.invalid(start, "a closing bracket has no opening one")
	default:
		chars, _ = p.operand(false)
	}
	return Expr{Source: chars.String(), Length: 1, consumes: true, run: Run{Least: 1, Most: 1, chars: chars}, isRun: true}
}

// group reads what follows a "(".
func (p *parser) group(start int) Expr {
	defer p.nest(start)()
	defer func(outer bool) { p.ignoreCase = outer }(p.ignoreCase)
	switch {
	case p.take("?="), p.take("?!"):
		p.unsupported(start, "a lookahead")
	case p.take("?<="), p.take("?<!"):
		p.unsupported(start, "a lookbehind")
	case p.take("?<"):
		p.groupName(start)
	case p.take("?"):
		p.flags(start)
	}
	e := p.alternatives()
	if !p.take(")") {
		p.invalid(start, "a group is not closed")
	}
	return e
}

func (p *parser) groupName(start int) {
	switch name := p.takeRun(wordChars + "$"); {
	case p.sees(`\u`):
		p.unsupported(start, "an escape in a group's name")
	case name == "" || syntax.IsDigit(name[0]) || !p.take(">"):
		p.invalid(start, "a group's name is malformed")
	case p.names[name]:
		p.unsupported(start, "two named groups with the same name")
	default:
		p.names[name] = true
	}
}

// flags reads the ":" of a plain group, and any flags before it, as in "(?i-s:".
func (p *parser) flags(start int) {
	on, hasDash, off := p.takeRun("ims"), p.take("-"), p.takeRun("ims")
	all := on + off
	if !p.take(":") || hasDash && all == "" || max(strings.Count(all, "i"), strings.Count(all, "m"), strings.Count(all, "s")) > 1 {
		p.invalid(start, `"(?" starts no known kind of group`)
	}
	p.ignoreCase = strings.Contains(on, "i") || p.ignoreCase && !strings.Contains(off, "i")
}

// quantified applies to e the quantifier that follows, if one does.
func (p *parser) quantified(e Expr) Expr {
	start := p.offset()
	least, most := 0, unbounded
	switch {
	case p.take("*"):
	case p.take("+"):
		least = 1
	case p.take("?"):
		most = 1
	case p.take("{"):
		least, most = p.counts(start)
	default:
		return e
	}
	if least != most && !e.CanRepeat() {
		p.unsupported(start, EmptyRepeat)
	}
	e.canBeEmpty = e.canBeEmpty || least == 0
	e.Length = (e.Length + 1) * max(least, most, 1)
	e.isRun = e.isRun && e.run.Least == 1 && e.run.Most == 1
	e.run.Least, e.run.Most = least, math.MaxInt
	e.Source += fmt.Sprintf("{%d,", least)
	if most != unbounded {
		e.Source += fmt.Sprint(most)
		e.run.Most = most
	}
	e.Source += "}"
	e.run.Lazy = p.take("?")
	if e.run.Lazy {
		e.Source += "?"
		e.prefersEmpty = e.prefersEmpty || least != most && e.canBeEmpty && e.consumes
	}
	return e
}

// counts reads what follows a "{".
func (p *parser) counts(start int) (least, most int) {
	low := p.takeRun(digits)
	high := low
	if p.take(",") {
		high = p.takeRun(digits)
	}
	least, most = count(low), count(high)
	switch {
	case low == "" || !p.take("}"):
		p.invalid(start, "a count in braces is malformed")
	case most != unbounded && most < least:
		p.invalid(start, "the counts in braces are out of order")
	case max(least, most) > maxCount:
		p.unsupported(start, "a count above 1000")
	}
	return least, most
}

// count reads decimal digits, and stops counting just past the limit.
func count(number string) (n int) {
	if number == "" {
		return unbounded
	}
	for _, digit := range number {
		n = min(10*n+int(digit-'0'), maxCount+1)
	}
	return n
}
