package secret

import (
	"math/bits"
	"strings"

	"github.com/urlparse/urlparse/internal/scan"
	"github.com/urlparse/urlparse/internal/syntax"
)

// A suspectSearch finds the lines of a block that may hold a secret. It looks only
// at a few marks, without cutting the block into lines, since most lines hold none.
type suspectSearch struct {
	reading
	block string
	line  span // that held the last suspect
	from  int  // where the search goes on
	mark  int  // the offset of the next suspect mark; out of date if it is before from
	url   int  // the same for the next suspect "://"
}

var suspectMarks = scan.AnyOf(`=@%\#`)

// fastSuspects returns a search that skips the lines which clearly hold no secret. The other lines go to plainRedactLine.
func (r reading) fastSuspects(block string) suspectSearch {
	return suspectSearch{reading: r, block: block, mark: -1, url: -1}
}

const (
	// In a line longer than longLine, only the text within margin of a suspect is read, and on to the next blank.
	// Reading is ten times as slow as searching, and such a line is many records that have been joined.
	longLine = MaxPiece / 4
	margin   = 512
)

// next returns the next suspect line without its line break, or the next suspect stretch of a long line.
func (s *suspectSearch) next() (_ span, ok bool) {
	done, at := s.from, s.nextSuspect()
	if at == len(s.block) {
		return nowhere, false
	}
	if at >= s.line.end {
		s.line = span{WholeLines(s.block[:at]), at + lineEnds.Index(s.block[at:])}
	}
	if s.line.end-s.line.start <= longLine {
		s.from = s.line.end
		return s.line, true
	}
	start := max(at-margin, done, s.line.start)
	for start > max(done, s.line.start) && !isBetweenWords(s.block, start) {
		start--
	}
	end := at
	for ; at < min(end+margin, s.line.end); at = s.nextSuspect() {
		end = min(max(end, at+margin), s.line.end)
		for end < s.line.end && !isBetweenWords(s.block, end) {
			end++
		}
		s.from = at + 1
	}
	s.from = end
	return span{start, end}, true
}

// isBetweenWords is true at a blank, and at the comma after a string of JSON.
func isBetweenWords(text string, at int) bool {
	return text[at] == ' ' || text[at] == ',' && text[at-1] == '"'
}

// nextSuspect returns the offset of the next suspect mark or "://", or the block's length.
func (s *suspectSearch) nextSuspect() int {
	if s.mark < s.from {
		s.mark = s.nextMark()
	}
	if s.url < s.from {
		s.url = s.nextURL()
	}
	return min(s.mark, s.url)
}

func (s *suspectSearch) nextMark() int {
	block, hasNames := s.block, len(s.names) > 0
	for window := s.from; window < len(block); window += scan.Window {
		for marks := suspectMarks.Mask(block[window:]); marks != 0; marks &= marks - 1 {
			at := window + bits.TrailingZeros64(marks)
			isOrdinary := block[at] == '=' && !hasNames && fastRuleOut(block[:at]) || block[at] == '%' && fastIsNoHint(block, at)
			if !isOrdinary && s.isSuspect(at) {
				return at
			}
		}
	}
	return len(block)
}

func (s *suspectSearch) isSuspect(at int) bool {
	before, after := s.block[:at], s.block[at+1:]
	switch s.block[at] {
	case '=':
		m, isSecret := s.meaningOf(before)
		return isSecret && (m.minLength == 0 || !isShortValue(after, int(m.minLength)))
	case '@':
		return mayEndInUserinfo(before)
	case '%':
		return s.isHint(s.block, at)
	case '#':
		// It may be in a character reference, whose "&" may be escaped too.
		return strings.HasSuffix(before, "&") || strings.HasSuffix(before, ";") || strings.HasSuffix(before, "0026")
	}
	return s.mayEscapeSyntax(after)
}

var afterPlainValue = scan.NewClass(func(b byte) bool { return b <= ' ' || b == escapedApostrophe || strings.IndexByte("\"'`{\\&", b) >= 0 })

// isShortValue reports whether s starts with a word shorter than minLength. Most values of "code" are that short.
func isShortValue(s string, minLength int) bool {
	end := afterPlainValue.Index(s[:min(len(s), minLength)])
	rest := strings.TrimPrefix(s[end:], `"`)
	return 0 < end && end < minLength && (rest == "" || rest[0] <= ' ' || s[end] == '"' && !isAlphanumeric(rest[0]))
}

// mayEndInUserinfo reports whether the word that s ends in has a colon, or is too long to look at.
func mayEndInUserinfo(s string) bool {
	const longest = 64
	for i := len(s) - 1; i >= 0 && s[i] != '\n' && s[i] != ' ' && s[i] != '"'; i-- {
		if s[i] == ':' || len(s)-i > longest {
			return true
		}
	}
	return false
}

// mayEscapeSyntax is given the text after a backslash. This search does not undo escapes, so it reports
// whether the escape could stand for a mark that the search looks for, or change where a name starts.
func (s *suspectSearch) mayEscapeSyntax(after string) bool {
	switch {
	case after == "":
		return false
	case strings.HasPrefix(after, "u0026"), strings.HasPrefix(after, "u003c"), strings.HasPrefix(after, "u003e"):
		return len(s.names) > 0
	case strings.IndexByte(writtenBreaks, after[0]) >= 0:
		next := 1 + notInUserName.Index(after[1:])
		return len(s.names) > 0 || strings.Contains(after[:next], "%") || next < len(after) && strings.IndexByte("=[] ", after[next]) >= 0
	}
	return after[0] == '/' || after[0] == 'u' || after[0] == 'x'
}

func (s *suspectSearch) nextURL() int {
	for at := s.from; ; at += len("://") {
		at += scan.IndexColonSlashes(s.block[at:])
		if at == len(s.block) || !startsWithPlainHost(s.block[at+len("://"):]) {
			return at
		}
	}
}

// startsWithPlainHost reports whether s starts with a whole authority that is a name, and perhaps a port, and no webhook's.
func startsWithPlainHost(s string) bool {
	if mayStartWithWebhookHost(s) {
		return false
	}
	end := notInName.Index(s)
	if end+1 < len(s) && s[end] == ':' && syntax.IsDigit(s[end+1]) {
		end += 1 + syntax.NotDigit.Index(s[end+1:])
	}
	return end == len(s) || syntax.AuthorityEnds.Has(s[end]) || s[end] == ' ' || lineEnds.Has(s[end]) || s[end] == '"'
}
