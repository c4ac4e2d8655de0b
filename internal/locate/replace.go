package locate

import (
	"errors"
	"slices"
	"strings"

	"github.com/urlparse/urlparse/internal/alias"
	"github.com/urlparse/urlparse/internal/escape"
)

var (
	errNotWrittenOut = errors.New("the link is not written out in one piece")
	errUnknownEntity = errors.New("the link has an entity that the document does not declare")
)

// Replace returns the edit that makes the link url. It is given the text that the link was found in.
// An error says why the link must be left as it is. The edits of successive links do not overlap.
func (l *Link) Replace(text, url string) (escape.Edit, error) {
	edit := escape.Edit{Start: l.Start, End: l.End, Text: text[l.Start:l.End]}
	if url == l.URL {
		return edit, nil
	}
	// old[i] is the link as it is written in stack[i], and the last is its URL.
	var stackRoom [8]layer
	var oldRoom, changedRoom [9]string
	stack, old := stackRoom[:0], append(oldRoom[:0], edit.Text)
	for one := range l.layers.outermostFirst() {
		written := old[len(stack)]
		if one == xmlValue && hasUnknownEntity(l.syntaxOf(one), written) {
			return escape.Edit{}, errUnknownEntity
		}
		stack, old = append(stack, one), append(old, l.syntaxOf(one).Unescape(written))
	}
	if old[len(stack)] != l.URL {
		return escape.Edit{}, errNotWrittenOut
	}
	c := context{before: l.decode(text[max(l.from, l.Start-contextSize):l.Start]), after: l.decode(text[l.End:min(l.to, l.End+contextSize)])}
	c.isContinued = !l.isSure && len(c.after) < 8 && isContinued(text, l.End)
	url, err := l.makeSafe(c, url)
	if err != nil || url == l.URL {
		return edit, err
	}
	if l.layers.has(markdownText) && breaksEmphasis(url, text[l.End:]) {
		return escape.Edit{}, errCannotBeWritten
	}
	changed := changedRoom[:len(old)]
	changed[len(stack)] = url
	for i, one := range slices.Backward(stack) {
		syntax, written := l.syntaxOf(one), changed[i+1]
		if one == prose && strings.Contains(url, "&") && !strings.Contains(l.URL, "&") && c.isMarkup() {
			syntax = proseInMarkup
		}
		// Prose without escapes has no spelling to keep.
		if syntax != syntaxes[prose] || old[i] != old[i+1] {
			written = alias.Finished(syntax.AppendEdited(nil, old[i], []escape.Edit{{End: len(old[i+1]), Text: written}}))
		}
		if syntax.Unescape(written) != changed[i+1] {
			return escape.Edit{}, errCannotBeWritten
		}
		if changed[i], err = one.fit(written); err != nil {
			return escape.Edit{}, err
		}
	}
	if edit.Text = changed[0]; l.isCounted {
		return l.recount(text, edit, old, changed)
	}
	return edit, nil
}

func (l *Link) decode(written string) string {
	for one := range l.layers.outermostFirst() {
		written = l.syntaxOf(one).Unescape(written)
	}
	return written
}

// makeSafe applies the rules that do not depend on how the link is spelt: placeholders stay whole,
// new text stays text, and an end in doubt stays last.
func (l *Link) makeSafe(c context, url string) (_ string, err error) {
	unsafe := unsafeAnywhere
	if l.layers.has(markdownText) || l.layers.has(asciiDocText) {
		unsafe = unsafeInMarked
	}
	if found := placeholdersIn(l.URL); found == nil {
		url = unsafe.escapeNew(l.URL, url)
	} else {
		old, hidden, restorer, err := hidePlaceholders(found, l.URL, url)
		if err != nil {
			return "", err
		}
		url = restorer.Replace(unsafe.escapeNew(old, hidden))
	}
	if l.isSure {
		return url, nil
	}
	if err := c.checkEnd(l.URL, url); err != nil {
		return "", err
	}
	return c.fitEnd(l.URL, url)
}

// proseInMarkup is for a link that has no "&" yet to show how one is spelt.
var proseInMarkup = &escape.Syntax{Starts: escape.Any.Starts, Read: readProse, Dialect: func(old string) func([]byte, string) []byte {
	write := proseDialect(old)
	return func(dst []byte, text string) []byte { return write(dst, strings.ReplaceAll(text, "&", "&amp;")) }
}}

var entityReference = pattern(`&[\pL_][\pL\d_.:-]*;`)

func hasUnknownEntity(syntax *escape.Syntax, written string) bool {
	return strings.Contains(written, ";") && slices.ContainsFunc(entityReference().FindAllString(written, -1), func(reference string) bool {
		return syntax.Read(reference).Size == 0
	})
}
