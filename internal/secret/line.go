package secret

import (
	"slices"
	"strings"

	"github.com/urlparse/urlparse/internal/alias"
	"github.com/urlparse/urlparse/internal/syntax"
)

// rules holds what the caller has said about a text.
type rules struct {
	names       []string // more names of secrets, as patterns
	isSource    bool     // only URLs and quoted literals count
	sparesPorts bool     // see [HidePasswords]
	depth       int      // how many times the text has been percent-decoded
}

// memory holds what a line leaves to the lines after it.
type memory struct {
	below     below     // what the lines under a name hold
	labelled  meaning   // of the name that a "value" is about to follow
	labelAge  uint8     // how many lines have ended since that name
	flag      meaning   // of a flag whose value is the next item of a list
	part      meaning   // of a form's field whose value is still to come
	key       keyStatus // how much of a private key has been read
	inCookies bool      // inside a HAR file's list of cookies
	inNetrc   bool      // inside an entry of a .netrc file
}

// A line is the text that the notations read, and what they have found in it.
type line struct {
	rules
	memory
	enclosure
	progress

	labelBelow meaning // of the name that a later line gives to this one's "value"

	found   []span
	decoded []byte // the room for text, if it is not as written
}

// progress holds offsets in a line's text.
type progress struct {
	next     [maxNotations]int // where each notation may read again
	margin   int               // where the line proper starts
	first    int               // of the first word after that
	valueEnd int               // of the last value that was hidden, inside which no name counts
	urlEnd   int               // of the last URL that was read
	labelEnd int               // of the name that memory.labelled is about
	isCut    bool              // whether the line goes on after its text
}

func (l *line) reset(text string) {
	l.enclosure, l.progress, l.found = enclosure{text: text}, progress{}, l.found[:0]
}

// unescape returns a line as the notations see it.
func (l *line) unescape(written string) string {
	if start, _ := escapes.Next(written); start == len(written) {
		return written
	}
	l.decoded = escapes.AppendUnescaped(l.decoded[:0], written)
	return alias.View(l.decoded)
}

// read finds the secrets of a whole line.
func (l *line) read(written string) {
	l.reset(l.unescape(written))
	l.readStart()
	textSearch.run(l, 0, len(l.text))
	l.ageLabel()
	l.tidy()
}

// readStart runs the notations that have no sign.
func (l *line) readStart() {
	l.margin = marginOf(l.text)
	l.first = l.skipBlanks(l.margin)
	if l.memory != (memory{}) {
		l.readKeyLine()
		l.readBelow()
		l.readFlagItem()
		l.readPartLine()
	}
	l.readDirective()
}

// hide notes a secret, unless it is a placeholder. Of "${NAME:-abc}", only the default is one.
func (l *line) hide(s span) {
	if name, ok := strings.CutPrefix(l.of(s), "${"); ok && endsWithAny(name, "}") {
		if rest := name[notInName.Index(name):]; startsWithAny(rest, ":") && !startsWithAny(rest[1:], "?+") {
			s = span{s.end - len(strings.TrimLeft(rest, ":-=")), s.end - len("}")}
		}
	}
	if s.start < s.end && !isPlaceholder(l.of(s), l.inSingleQuotes()) {
		l.found = append(l.found, s)
	}
}

func (l *line) of(s span) string { return l.text[s.start:s.end] }

// tidy puts the secrets in order, and drops those that are masks. A double quote always
// stays, and in source code any quote does, so a secret that holds one is hidden in parts.
func (l *line) tidy() {
	if len(l.found) == 0 {
		return
	}
	kept := doubleQuotes
	if l.isSource {
		kept = sourceQuotes
	}
	merged := merge(l.found)
	parts := merged
	for _, s := range merged {
		for start := s.start; start < s.end; {
			part := span{start, start + kept.Index(l.text[start:s.end])}
			if part.start < part.end && l.of(part) != Mask {
				parts = append(parts, part)
			}
			start = part.end + 1
		}
	}
	l.found = slices.Delete(parts, 0, len(merged))
}

// appendRedacted appends the written text that the line's text up to end stands for, with a mask for each secret.
// It returns that text's length too. If isMasked, a secret at the start is the rest of one that has its mask already.
func (l *line) appendRedacted(dst []byte, written string, end int, isMasked bool) ([]byte, int) {
	cursor, copied := escapes.Cursor(written), 0
	for _, s := range l.found {
		if s.start >= end {
			break
		}
		dst = append(dst, written[copied:cursor.AdvanceToStart(s.start)]...)
		if s.start > 0 || !isMasked {
			quote := l.quoteForNumber(s)
			dst = append(append(append(dst, quote...), Mask...), quote...)
		}
		copied = cursor.Advance(min(s.end, end))
	}
	size := len(written)
	if end < len(l.text) {
		size = cursor.Advance(end)
	}
	return append(dst, written[copied:size]...), size
}

// quoteForNumber returns the quote that the mask needs in the place of a number of JSON, as in `"pin":1234`. It is "" for any other secret.
func (l *line) quoteForNumber(s span) string {
	before, isMember := strings.CutSuffix(trimBlanks(l.text[:s.start]), ":")
	before, after := trimBlanks(before), l.text[s.end:]
	if !isMember || len(before) < 2 || syntax.NotDigit.OccursIn(l.of(s)) || after != "" && !startsWithAny(after, ",}] \t\x1a") {
		return ""
	}
	if endsWithAny(before[:len(before)-1], " ,:[{") {
		return "" // The quote opens a string.
	}
	return quoteSpellings[before[len(before)-1]]
}

// trimBlanks removes the blanks that s ends in.
func trimBlanks(s string) string {
	for s != "" && isBlank(s[len(s)-1]) {
		s = s[:len(s)-1]
	}
	return s
}

// skipBlanks returns the offset of the first byte at or after at that is no blank.
func (l *line) skipBlanks(at int) int {
	for at < len(l.text) && isBlank(l.text[at]) {
		at++
	}
	return at
}

func isBlank(b byte) bool { return b == ' ' || b == '\t' }

func startsWithAny(s, marks string) bool { return s != "" && strings.IndexByte(marks, s[0]) >= 0 }

func endsWithAny(s, marks string) bool { return s != "" && strings.IndexByte(marks, s[len(s)-1]) >= 0 }

// maxLook limits how far a notation looks when it may find nothing. That keeps the time linear.
const maxLook = 128

// ahead returns up to n bytes that start at the offset, and behind up to n that end there.
func (l *line) ahead(at, n int) string  { return l.text[at:min(at+n, len(l.text))] }
func (l *line) behind(at, n int) string { return l.text[max(at-n, 0):at] }
