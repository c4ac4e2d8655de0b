package secret

import (
	"slices"
	"strconv"
	"strings"
)

// HideArguments hides the passwords and tokens of args wherever a message repeats them, quoted or not.
func HideArguments(message string, args []string) string {
	type replacement struct{ old, new string }
	var found []replacement
	l := newLine(rules{})
	defer l.release()
	for _, arg := range args {
		for _, s := range l.readURL(arg) {
			// The byte before the secret is matched too, so that a short secret is not found in the message's own words.
			if s.start < s.end {
				delimiter := arg[max(s.start-1, 0):s.start]
				delimited, masked := delimiter+arg[s.start:s.end], delimiter+Mask
				found = append(found, replacement{delimited, masked}, replacement{quoted(delimited), quoted(masked)})
			}
		}
	}
	// Longer secrets go first. If one secret is the start of another, replacing it first would leave the other's end showing.
	slices.SortFunc(found, func(a, b replacement) int { return len(b.old) - len(a.old) })
	var oldNew []string
	for _, r := range found {
		oldNew = append(oldNew, r.old, r.new)
	}
	return strings.NewReplacer(oldNew...).Replace(message)
}

// quoted returns s as %q writes it, less the quotes.
func quoted(s string) string {
	s = strconv.Quote(s)
	return s[1 : len(s)-1]
}
