package escape

import (
	"unicode/utf8"

	"github.com/urlparse/urlparse/internal/scan"
)

// Changes returns small edits, in rising order, that turn one URL into another. They spare the start and the end that
// the two share, and each segment or parameter between that both have in the same order. No edit cuts a character in two.
func Changes(old, text string) []Edit {
	head, tail := sharedEnds(old, text)
	oldEnd, textEnd := len(old)-tail, len(text)-tail
	if head == oldEnd || head == textEnd || !separators.OccursIn(old[head:oldEnd]) {
		return appendChange(nil, old[:oldEnd], head, text[head:textEnd])
	}
	starts := map[string][]int{}
	for at := head; at < oldEnd; {
		piece := firstPiece(old[at:oldEnd])
		starts[piece] = append(starts[piece], at)
		at += len(piece) + 1
	}
	var changes []Edit
	inOld, inText := head, head
	for at := head; at < textEnd; {
		piece := firstPiece(text[at:textEnd])
		places := starts[piece]
		for len(places) > 0 && places[0] < inOld {
			places = places[1:]
		}
		if starts[piece] = places; len(places) > 0 && piece != "" {
			changes = appendChange(changes, old[:places[0]], inOld, text[inText:at])
			inOld, inText = places[0]+len(piece), at+len(piece)
		}
		at += len(piece) + 1
	}
	return appendChange(changes, old[:oldEnd], inOld, text[inText:textEnd])
}

var separators = scan.AnyOf("/?&#")

func firstPiece(s string) string { return s[:separators.Index(s)] }

// appendChange appends the edit that turns old[start:] into text, if they differ.
func appendChange(changes []Edit, old string, start int, text string) []Edit {
	if old[start:] == text {
		return changes
	}
	head, tail := sharedEnds(old[start:], text)
	return append(changes, Edit{start + head, len(old) - tail, text[head : len(text)-tail]})
}

// sharedEnds returns how many bytes two texts have in common at their start, and then at their end. It cuts no character in two.
func sharedEnds(a, b string) (head, tail int) {
	most := min(len(a), len(b))
	for head < most && a[head] == b[head] {
		head++
	}
	for head > 0 && (head < len(a) && !utf8.RuneStart(a[head]) || head < len(b) && !utf8.RuneStart(b[head])) {
		head--
	}
	for head+tail < most && a[len(a)-1-tail] == b[len(b)-1-tail] {
		tail++
	}
	for tail > 0 && !utf8.RuneStart(a[len(a)-tail]) {
		tail--
	}
	return head, tail
}
