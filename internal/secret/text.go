package secret

import (
	"github.com/urlparse/urlparse/internal/alias"
)

// Text returns text with [Mask] for each secret of the URLs and connection strings in it. Each line, or piece
// of a long one, is read on its own. The names are patterns for more parameters that are secret.
func Text(text string, names []string) string {
	r := reading{within: passwordsAndTokens, names: names}
	e := edit{text: text}
	for start := 0; start < len(text); {
		end := start + blockEnd(text[start:])
		suspects := r.fastSuspects(text[start:end])
		for line, ok := suspects.next(); ok; line, ok = suspects.next() {
			line = span{start + line.start, start + line.end}
			e.put(line, r.plainRedactLine(text[line.start:line.end]))
		}
		start = end
	}
	return e.result()
}

// plainRedactLine hides secrets until the line no longer changes. Hiding a secret that holds a quote or a
// bracket can change how the rest is read. The number of rounds is limited, which keeps the time linear.
func (r reading) plainRedactLine(line string) string {
	for range 8 {
		hidden := r.hideInLine(line)
		if hidden == line {
			break
		}
		line = hidden
	}
	return line
}

// hideInLine searches the line with the escapes of JSON and markup undone, and replaces what it finds in the line as written.
func (r reading) hideInLine(written string) string {
	line := written
	if escapeStarts.OccursIn(written) {
		w := newWorkspace()
		defer w.release()
		w.text = appendUnescaped(w.text[:0], written)
		line = alias.View(w.text)
	}
	var room [8]span
	found := r.appendURLsOfLine(room[:0], line)
	found = r.appendValuesOfLine(found, line)
	found = r.appendEncodedOfLine(found, line)
	found = appendParseErrors(found, line)

	e := edit{text: written}
	offsets := offsetMap{written: written}
	for _, secret := range merge(found) {
		if isPlaceholder(line[secret.start:secret.end]) {
			continue
		}
		// A double quote always stays, so a secret that holds one is hidden in parts.
		for start := secret.start; start < secret.end; {
			end := start + doubleQuotes.Index(line[start:secret.end])
			if start < end {
				e.put(span{offsets.of(start), offsets.of(end)}, Mask)
			}
			start = end + 1
		}
	}
	return e.result()
}
