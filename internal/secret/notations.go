package secret

import "strings"

// A notation is one way to write a secret.
type notation struct {
	// signs holds the strings at which read is called. The search looks for the first of the triggers in each.
	// A notation without signs is run by [line.readStart].
	signs    []string
	triggers string

	// notBefore holds bytes that, right after the trigger, show at once that read would find nothing.
	notBefore string

	// isNamed says that a name with a meaning must end at the trigger, blanks and quotes aside.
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
		&privateKeys, &webTokens, &vendorTokens,
	}
	urlNotations = []*notation{&userinfo, &cutURLs, &parameters, &membersInURL, &encodedInURL, &webhooks, &webTokens, &vendorTokens}
)

const maxNotations = 24

// The scout finds the next line that is worth reading.
var textSearch, urlSearch, scout search

// The searches are made here because some notations use them, which a variable's initializer may not.
func init() {
	textSearch.add(textNotations)
	urlSearch.add(urlNotations)

	// A line must also be read if its escapes may hide a sign, or if it starts with a directive.
	scouts := []*notation{
		{signs: strings.Split(escapeStarts, ""), triggers: escapeStarts, matters: startsEscape},
		{signs: []string{"\n", "\r"}, triggers: "\n\r", notBefore: "0123456789{[\n", matters: func(l *line, at int) bool { return l.startsDirective(at + 1) }},
	}
	for _, n := range textNotations {
		scouts = append(scouts, &notation{signs: n.signs, triggers: n.triggers, notBefore: n.notBefore, isNamed: n.isNamed, matters: n.matters})
	}
	scout.add(scouts)
	textSearch.skipsTimes, scout.skipsTimes = true, true
}

// fastSkip measures the lines at the start of text that need not be read. Its plain twin is to read them all.
func (l *line) fastSkip(text string) int {
	l.text, l.work = text, 0
	if l.memory != (memory{}) || l.startsDirective(0) {
		return 0
	}
	at := scout.fastRun(l, 0, len(text))
	return wholeLines(text[:min(at+1, len(text))])
}

// wholeLines returns the length of text up to and including its last line break, or 0 if it has none.
func wholeLines(text string) int {
	if endsWithAny(text, "\n") {
		return len(text)
	}
	return lineEnds.LastIndex(text) + 1
}
