package urlpattern

import (
	"fmt"
	"regexp"
	"strings"

	"github.com/urlparse/urlparse/internal/jsregexp"
)

// maxRegexpGroups bounds the memory of a match: package regexp keeps every group's span for each of its threads.
const maxRegexpGroups = 100

// compileRegexp returns the regular expression that the standard makes of pieces. It also sets each piece's run.
func (d dialect) compileRegexp(pieces []piece) (*regexp.Regexp, *fault) {
	var source strings.Builder
	var length, groups int
	var shift *fault // JavaScript numbers a group inside another too, and so gives later names the wrong text
	for i := range pieces {
		p := &pieces[i]
		var inner jsregexp.Expr
		if p.kind != fixedPiece {
			if shift != nil {
				return nil, shift
			}
			var hasNames bool
			var err *fault
			if inner, hasNames, err = d.translate(p); err != nil {
				return nil, err
			}
			p.run = inner.Run()
			if groups++; groups > maxRegexpGroups {
				return nil, unsupported(p.offset, "more than 100 groups in a part with a regular expression")
			}
			if hasNames {
				shift = unsupported(p.offset, `a named group inside any group but the last; write "(?:"`)
			}
		}
		if length += len(p.prefix) + inner.Length + len(p.suffix); length > jsregexp.MaxLength {
			return nil, unsupported(p.offset, jsregexp.TooLong)
		}
		source.WriteString(d.regexpOf(p, inner.Source))
	}
	re, err := regexp.Compile("^" + source.String() + "$")
	if err != nil { // its text quotes the pattern, and all else that it could say has been ruled out
		return nil, unsupported(0, "nested counts whose product is above 1000")
	}
	return re, nil
}

// translate returns what a group matches once, and whether that has named groups of its own.
func (d dialect) translate(p *piece) (e jsregexp.Expr, hasNames bool, _ *fault) {
	source := p.regexp
	switch p.kind {
	case starPiece:
		source = ".*"
	case segmentPiece:
		source = d.segmentRegexp()
	}
	e, names, err := jsregexp.Translate(source, d.ignoreCase)
	switch {
	case err != nil && err.Unsupported:
		return e, false, unsupported(p.offset+err.Offset, err.Cause)
	case err != nil:
		return e, false, invalid(p.offset+err.Offset, "in a regular expression, "+err.Cause)
	case p.isBare() && p.modifier != "" && !e.CanRepeat():
		return e, false, unsupported(p.offset, jsregexp.EmptyRepeat)
	case !p.isBare() && p.repeats() && len(names) > 0:
		return e, false, invalid(p.offset, "a group that repeats with text around it holds a named group")
	}
	return e, len(names) > 0, nil
}

// regexpOf returns the expression for a piece whose group matches inner. A group that
// repeats captures all its turns, with the text between them.
func (d dialect) regexpOf(p *piece, inner string) string {
	prefix, suffix := d.quote(p.prefix), d.quote(p.suffix)
	switch {
	case p.kind == fixedPiece:
		return prefix + p.modifier
	case !p.repeats():
		return fmt.Sprintf("(?:%s(%s)%s)%s", prefix, inner, suffix, p.modifier)
	case p.isBare():
		return fmt.Sprintf("(%s%s)", inner, p.modifier)
	}
	once := fmt.Sprintf("(?:%[1]s(%[2]s(?:%[3]s%[1]s%[2]s)*)%[3]s)", prefix, inner, suffix)
	if p.isOptional() {
		return once + "?"
	}
	return once
}

func (d dialect) quote(text string) string {
	if d.ignoreCase {
		return "(?i:" + regexp.QuoteMeta(text) + ")"
	}
	return "(?:" + regexp.QuoteMeta(text) + ")"
}

// plainMatch matches with the regular expression of pieces. It is the twin of fastMatch.
func plainMatch(re *regexp.Regexp, pieces []piece, s string, groups []span) bool {
	if groups == nil {
		return re.MatchString(s)
	}
	found := re.FindStringSubmatchIndex(s)
	if found == nil {
		return false
	}
	for i := range pieces {
		if p := &pieces[i]; p.kind != fixedPiece {
			found = found[2:]
			groups[0] = (span{found[0], found[1]})
			if found[0] == found[1] && p.isBare() && p.modifier == "?" {
				groups[0] = noSpan // JavaScript skips an optional group that would take no text
			}
			groups = groups[1:]
		}
	}
	return true
}
