package secret

import (
	"strings"

	"github.com/urlparse/urlparse/internal/syntax"
)

// The tests make the examples of a key, so that no scanner takes this file for one.
var privateKeys = notation{signs: []string{"-----BEGIN ", "Private-Lines: "}, triggers: ":B", read: readKeyStart}

// A keyStatus says how much of a private key in PEM has been read.
type keyStatus uint8

const (
	outsideKey keyStatus = iota
	afterBegin
	insideKey
)

func readKeyStart(l *line, at int) int {
	if l.text[at] == 'P' {
		l.key = afterBegin // It is PuTTY's.
		return 0
	}
	start := at + len("-----BEGIN ")
	title, _, found := strings.Cut(l.ahead(start, maxLook), "-----")
	if !found || !strings.Contains(title, "PRIVATE KEY") {
		return 0
	}
	l.key = afterBegin
	next, _ := l.hideKey(start + len(title) + len("-----"))
	return next
}

// readKeyLine reads a line after the start of a key. Any line but a header or a part of the key ends it.
func (l *line) readKeyLine() {
	if l.key == outsideKey {
		return
	}
	name, _, _ := strings.Cut(strings.TrimLeft(l.text[l.margin:], " \t\"'+"), ": ")
	if l.key == afterBegin && hasWord(" proc-type dek-info version comment ", name) || !notInBlankLine.OccursIn(l.text[l.margin:]) {
		return
	}
	if _, found := l.hideKey(l.margin); !found {
		l.key = outsideKey
	}
}

// hideKey hides the runs of base64 from the offset on. Quotes, escapes or a log's own words may stand between them.
func (l *line) hideKey(at int) (end int, found bool) {
	for others := 0; at < len(l.text) && l.key != outsideKey; {
		run := span{at, at + notInBase64.Index(l.text[at:])}
		text := l.of(run)
		at += max(len(text), 1)
		switch {
		case strings.HasPrefix(l.text[run.start:], "-----") || text == Mask || others > 24:
			l.key = outsideKey
		case text == "" || text == "+" || text == "=" || text == "//":
		case len(text) >= 32 && (l.key == insideKey || digits.OccursIn(text) && syntax.Capitals.OccursIn(text)):
			l.found, l.key, found = append(l.found, run), insideKey, true
		case l.isLineOfKey(run):
			l.found, found = append(l.found, run), true
		default:
			others++
		}
	}
	return min(at, len(l.text)), found
}

// isLineOfKey accepts a short run that stands alone, as a key's last line does.
func (l *line) isLineOfKey(run span) bool {
	before, after := trimBlanks(l.text[:run.start]), l.text[l.skipBlanks(run.end):]
	startsLine, endsLine := len(before) <= l.margin || before[len(before)-1] == writtenBreak, after == "" || after[0] == writtenBreak
	if l.key == afterBegin {
		return startsLine && endsLine && !l.isSource
	}
	isPadded := endsWithAny(l.of(run), "=") && (endsLine || anyQuote.Has(after[0]))
	return isPadded || strings.HasPrefix(after, "-----") || endsLine && (startsLine || anyQuote.Has(before[len(before)-1])) || after == "" && len(l.of(run))%4 == 0
}
