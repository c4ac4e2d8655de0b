package urlpattern

import (
	"fmt"
	"strings"

	"github.com/urlparse/urlparse/internal/testkit/corpus"
)

// A generator makes patterns, each with a text that is likely to match it.
type generator struct {
	corpus.Random
	regexps bool // whether it makes regexp groups
	runs    bool // whether it makes those that are one class with a count, in place of most other groups
	odd     bool // whether it makes text that needs encoding or is invalid
}

var usualText = [slots][]string{
	protocol: {"http", "s", "ws", "x"},
	username: {"a", "b", "-"},
	password: {"a", "b", "-"},
	hostname: {"a", "b", "ab", ".", ".", "a.", ".b"},
	port:     {"8", "1", "44"},
	pathname: {"a", "b", "A", "ab", "/", "/", "/a", "/b", "b/", "-", "1"},
	search:   {"a", "b", "B", "=", "&", "1"},
	hash:     {"a", "b", "B", "/"},
}

func (g generator) text(part slot, most int) string {
	return g.Repeat(most, func() string {
		if g.odd && g.OneIn(12) {
			return g.Pick("é", " ", "%", "%2e", "%41", ".", "..", "'", "^", "|", "`", "\"", "@", "#", "?", ":", "*", "+", "(", "}", "\\", "\t", "[", "0", "K", "_", "/")
		}
		return g.Pick(usualText[part]...)
	})
}

// part returns a pattern for one part, and a text for it.
func (g generator) part(part slot) (pattern, text string) {
	for i := range 1 + g.IntN(4) {
		prefix, suffix, group := g.text(part, 2), "", ""
		switch g.IntN(7) {
		case 0, 1:
			group = fmt.Sprint(":n", i)
		case 2:
			group = "*"
		case 3:
			group = g.Pick("(.*)", fmt.Sprintf(":n%d(.*)", i))
			if g.regexps {
				group = g.Pick("", fmt.Sprint(":r", i)) + "(" + g.regexp(2) + ")"
			}
		}
		if g.runs && g.OneIn(2) {
			group = "(" + g.run() + ")"
		}
		modifier, hasBraces := g.Pick("", "", "", "?", "*", "+"), !g.OneIn(3)
		switch {
		case hasBraces:
			suffix = g.text(part, g.IntN(2))
			escape := `\`[:min(1, len(suffix), len(group))]
			pattern += "{" + patternEscaper.Replace(prefix) + group + escape + strings.TrimPrefix(patternEscaper.Replace(suffix), escape) + "}" + modifier
		case group == "":
			pattern, modifier = pattern+patternEscaper.Replace(prefix), ""
		default:
			pattern += patternEscaper.Replace(prefix) + group + modifier
		}
		turns := map[string]int{"": 1, "?": g.IntN(2), "*": g.IntN(3), "+": 1 + g.IntN(2)}[modifier]
		for range turns {
			text += prefix
			if group != "" {
				text += g.Pick(usualText[part][:2]...) + g.text(part, g.IntN(3))
			}
			text += suffix
		}
	}
	if g.OneIn(6) {
		text = g.Mutate(text, 2, func() string { return g.text(part, 1) })
	}
	return pattern, text
}

func (g generator) run() string {
	class := g.Pick(".", ".", `\w`, `\w`, "[ab]", `[^\/]`, `[^.]`, "a", `\D`, "(?-i:[aB])", "(?:[ab]{1})")
	return class + g.Pick("", "?", "*", "+", "+", "{2}", "{1,3}", "{0,2}", "{2,}", "{3,4}", "*?", "+?", "{1,3}?")
}

func (g generator) regexp(depth int) string {
	term := func() string {
		atom := g.Pick("a", "a", "b", "A", ".", ".", `\w`, `\W`, `\d`, `\D`, `\S`, `\/`, "[ab]", `[^\/]`, "[^a]", g.class(2))
		switch {
		case depth > 0 && g.OneIn(3):
			atom = g.Pick("(?:", "(?:", "(?:", "(?:", "(?:", "(?:", "(?:", "(?:", "(?i:", "(?-i:", "(?s-m:", fmt.Sprintf("(?<x%d>", g.IntN(99))) + g.regexp(depth-1) + ")"
		case g.OneIn(12):
			return g.Pick("^", "$", `\b`, `\B`)
		case g.IntN(12) == 0:
			atom = g.Pick(`\x61`, `\u0042`, `\u{62}`, `\u212A`, `\cJ`, `\0`, `\s`, `\p{L}`, `\P{Lu}`, `\p{sc=Latin}`, `\p{Lowercase}`, `\p{Number}`)
		case g.odd && g.OneIn(30):
			atom = g.Pick(`\a`, `\-`, `\z`, `\pL`, `\01`, `\u{110000}`, `\x6`, "{", "]", "}", "*", "(?i)", "(?ii:a)", "(?-:a)", "(?P<n>a)", "[[:alpha:]]", `\Qa\E`, "a{2,1}", "a{,1}")
		}
		return atom + g.Pick("", "", "", "?", "*", "*", "+", "+", "??", "*?", "+?", "{2}", "{0,2}", "{1,}", "{1,2}?", "{0}")
	}
	source := term() + g.Repeat(2, term)
	if g.OneIn(4) {
		source = g.Pick(source+"|", source+"|", "|"+source+"|") + g.Repeat(2, term)
	}
	return source
}

func (g generator) class(depth int) string {
	operand := func() string {
		if depth > 0 && g.OneIn(4) {
			return g.class(depth - 1)
		}
		if g.odd && g.OneIn(20) {
			return g.Pick("-", "/", "&", "&&", "^", "|", "b-a", `\d-a`, "..", `\B`, `\b`)
		}
		return g.Pick("a", "b", "B", "1", `\w`, `\W`, `\d`, `\-`, `\/`, "[a-z]", "[A-Z]", `\p{Ll}`, `\P{Ll}`)
	}
	operator := g.Pick("", "", "", "&&", "--")
	return "[" + g.Pick("", "", "^") + operand() + g.Repeat(2, func() string { return operator + operand() }) + "]"
}

// whole returns a pattern that is written like a URL, and a URL for it.
func (g generator) whole() (pattern, url string) {
	add := func(delimiter string, part slot, usual ...string) {
		p, text := g.part(part)
		if len(usual) > 0 && !g.OneIn(4) {
			i := 2 * g.IntN(len(usual)/2)
			p, text = usual[i], usual[i+1]
		}
		pattern, url = pattern+delimiter+p, url+strings.TrimPrefix(delimiter, `\`)+text
	}
	add("", protocol, "https", "https", "https", "https", "http{s}?", "http", "*", "ws", "x", "x", "HTTP", "http", "file", "file")
	if g.OneIn(12) {
		add(`\:`, pathname)
		return pattern, url
	}
	pattern, url = pattern+"://", url+"://"
	if g.OneIn(10) {
		add("", username)
		if g.OneIn(2) {
			add(`\:`, password)
		}
		pattern, url = pattern+"@", url+"@"
	}
	add("", hostname, "a.b", "a.b", "*.b", "a.a.b", "{*.}?a.b", "a.b", ":sub.b", "A.b", "*", "b", `[\:\::n]`, "[::1]", "bé.b", "BÉ.b")
	if g.OneIn(6) {
		add(":", port, "*", "81", "443", "443", "80", "80", "8080", "8080")
	}
	if !g.OneIn(8) {
		add("/", pathname)
	}
	if g.OneIn(5) {
		add(g.Pick("?", `\?`), search)
	}
	if g.OneIn(6) {
		add("#", hash)
	}
	return pattern, url
}
