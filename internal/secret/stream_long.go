package secret

import (
	"unicode/utf8"

	"github.com/urlparse/urlparse/internal/alias"
	"github.com/urlparse/urlparse/internal/scan"
)

// A longLine is what one piece of a line that is longer than [MaxPiece] leaves to the next. The pieces overlap:
//
//	|------------ written now ------------|-- signs read --|-- only looked at --|
//	                                      |-- looked at ---|-- the next piece goes on here ...
//
// So each sign is read once, with a sixteenth of a piece in view on either side, and no secret is cut in two.
type longLine struct {
	isBegun  bool
	from     int  // where the signs are still to be read
	isMasked bool // whether the piece starts inside a secret, whose mask has been written
	isOpen   bool // whether the last secret ran out of view
}

var wordBreaks = scan.NewClass(func(b byte) bool { return b <= ' ' && b != writtenBreak || anyQuote.Has(b) || b == '<' })

// redactPiece reads a piece of a long line, and returns the start of it that is finished, as written and redacted.
func (s *Stream) redactPiece(written string, isCut bool) (finished, result string) {
	l, long := &s.line, s.long
	text := l.unescape(written)
	if !long.isBegun {
		l.reset(text)
		l.labelBelow = meaning{}
		l.readStart()
	}
	l.text, l.isCut, l.work = text, isCut, 0
	if long.isOpen {
		last := &l.found[len(l.found)-1]
		last.end += wordBreaks.Index(text[last.end:])
		l.valueEnd, l.at = max(l.valueEnd, last.end), max(l.at, last.end)
	}

	end, limit := len(text), len(text)
	if isCut {
		end, limit = overlap(written, text)
	}
	l.fastReadPiece(long.from, limit)
	l.tidy()
	var size int
	s.results[0], size = l.appendRedacted(s.results[0][:0], written, end, long.isMasked)

	if s.long = (longLine{}); isCut {
		s.long = l.moveOn(end, max(limit, long.from))
	} else {
		l.ageLabel()
	}
	return written[:size], alias.View(s.results[0])
}

// fastReadPiece reads the signs between two offsets, but only near the clues that matter. Such a line is many records that have been joined.
func (l *line) fastReadPiece(from, to int) {
	for from < to && !l.isOverworked() {
		clue := textSearch.scout.fastFind(l, max(from-maxReach/2, 0))
		if !l.inCookies {
			from = max(from, clue-maxReach)
		}
		end := min(max(clue, from)+maxReach, to)
		textSearch.run(l, from, end)
		from = end
	}
}

// overlap returns where the next piece starts in text, and where its signs do.
func overlap(written, text string) (start, signs int) {
	start = len(text) - len(text)/8
	for i := 1; i < utf8.UTFMax && start < len(text) && !utf8.RuneStart(text[start]); i++ {
		start++
	}
	// If most of the piece is a few escapes at its end, an overlap would get no further.
	if cursor := escapes.Cursor(written); cursor.Advance(start) < len(written)/16 {
		start = len(text)
	}
	return start, (start + len(text)) / 2
}

// moveOn makes the line's offsets those of the next piece, which starts at the given one.
func (l *line) moveOn(start, signs int) longLine {
	// The piece may end in half an escape, so its last bytes may be read differently in the next.
	sure := max(len(l.text)-maxLook, start)
	move := func(offset int) int { return max(min(offset, sure)-start, 0) }

	next := longLine{isBegun: true, from: move(signs)}
	left := l.found[:0]
	for _, s := range l.found {
		if next.isOpen = s.end >= len(l.text)-maxLook; s.end > start || next.isOpen {
			next.isMasked = next.isMasked || s.start < start
			left = append(left, span{move(s.start), move(s.end)})
		}
	}
	l.found = left
	l.advance(start)
	for i, offset := range l.next {
		l.next[i] = move(offset)
	}
	l.at, l.afterQuote, l.margin, l.first = move(l.at), move(l.afterQuote), 0, 0
	l.valueEnd, l.urlEnd, l.labelEnd = move(l.valueEnd), move(l.urlEnd), move(l.labelEnd)
	return next
}
