package secret

import (
	"strings"

	"github.com/urlparse/urlparse/internal/escape"
)

// A notation is one way to write a secret.
type notation struct {
	// signs holds the strings at which read is called. The search looks for the first of the triggers in each.
	// A notation without signs is run by [line.readStart].
	signs    []string
	triggers string

	// isNamed says that the notation finds nothing in a line that has no secret's name, so the [scout] need not look for its signs.
	isNamed bool

	// read is given the offset of a sign, and notes the secrets there.
	// It returns the offset before which it need not be called again, or 0.
	read func(l *line, at int) (next int)

	// matters is for a sign that is common. It is read's first step, which needs to know nothing of the line, so
	// that it can be asked in the middle of many. A line is read only if one of its signs matters. Nil means that all do.
	matters func(l *line, at int) bool

	// examples holds texts with each secret between ⸠ and ⸡. One without those marks is spared.
	examples []string
}

// textNotations are those of a text, and urlNotations those of one URL or connection string.
var (
	textNotations = []*notation{
		&urls, &netlocs, &components, &parseErrors, &encodedInText, &webhooks,
		&settings, &assignments, &members, &blocks, &labels, &arguments, &flags, &elements, &directives, &passwordFiles,
		&setters, &phrases, &pipes, &formParts, &markup, &encodedBodies, &privateKeys, &webTokens, &vendorTokens, &hashes,
	}
	urlNotations = []*notation{&userinfo, &cutURLs, &parameters, &membersInURL, &encodedInURL, &webhooks, &webTokens, &vendorTokens}
)

const maxNotations = 26

var textSearch, urlSearch search

// The searches are made here because some notations use them, which a variable's initializer may not.
func init() {
	textSearch.add(textNotations)
	urlSearch.add(urlNotations)
	urlSearch.scout.add(urlNotations)

	// A line must also be read if its escapes may hide a sign, if it starts an entry of a .netrc file, or if its name may come later.
	textSearch.scout.add(append([]*notation{
		{signs: strings.Split(escape.AnyStarts, ""), matters: startsEscape},
		{signs: []string{"machine", "default"}, matters: mayStartLine},
		{signs: []string{"value", "Value"}, matters: mayBeValueMember},
	}, textNotations...))
}
