package secret

import (
	"strings"

	"github.com/urlparse/urlparse/internal/scan"
	"github.com/urlparse/urlparse/internal/syntax"
)

var (
	blanksAndQuotes    = scan.AnyOf(" \t\r\n\"'`")
	notSchemeOrDropped = scan.NewClass(func(b byte) bool { return syntax.NotScheme.Has(b) && !syntax.LineBreaks.Has(b) })
)

// isProse reports whether a blank or a quote comes before the first "://". Blanks at the start do not count, since parsers drop them.
func isProse(text string) bool {
	if strings.HasPrefix(text, "https://") || strings.HasPrefix(text, "http://") {
		return false
	}
	slashes := scan.IndexColonSlashes(text)
	return slashes < len(text) && blanksAndQuotes.OccursIn(strings.TrimLeftFunc(text[:slashes], syntax.IsControlOrSpace))
}

// startsWithPassword reports whether a URL parser would find a password in text that isProse took for prose.
// A parser drops the tab in "ht\ttp://ann:a b@host", and reads all of "//ann:a@host/ b://c" as one URL.
func startsWithPassword(text string) bool {
	if !strings.Contains(text, "@") {
		return false
	}
	text = strings.TrimLeftFunc(text, syntax.IsControlOrSpace)
	end := notSchemeOrDropped.Index(text)
	kind := otherScheme
	if strings.HasPrefix(text[end:], ":") {
		kind = kindOf(syntax.DropLineBreaks(text[:end]))
		end++
	} else {
		end = 0
	}
	rest := strings.TrimLeft(text[end:], "/\\\t\r\n")
	if strings.Count(text[end:len(text)-len(rest)], "/") < 2 && !kind.isWeb() {
		return false
	}
	userinfo, _, _ := syntax.CutUserinfo(rest[:syntax.AuthorityEnds.Index(rest)])
	_, password, _ := strings.Cut(userinfo, ":")
	return password != "" && password != Mask
}
