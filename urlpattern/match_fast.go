package urlpattern

import (
	"strings"

	"github.com/urlparse/urlparse/internal/jsregexp"
	"github.com/urlparse/urlparse/internal/syntax"
)

// fastMatch takes every part whose regexp groups, if any, are runs that do not repeat; plainMatch takes the rest.
// It undoes at most one choice, and leaves the steps to a sweep if more are in doubt.
func (w *wildcards) fastMatch(s string, groups []span) bool {
	at, end := len(w.head), len(s)-len(w.tail)
	if end < at || !w.hasAt(s, end, w.tail) || !w.hasAt(s, 0, w.head) {
		return false
	}
	return at == end && len(w.steps) == 0 || w.matchSteps(w.steps, s[:end], at, groups)
}

// matchSteps matches s[at:].
func (w *wildcards) matchSteps(steps []step, s string, at int, groups []span) bool {
	for i := range steps {
		switch st := &steps[i]; st.method {
		case byText:
			if !w.hasAt(s, at, st.prefix) {
				return false
			}
			at += len(st.prefix)
		case byDelimiter:
			segment, _ := syntax.CutBefore(s[at:], w.delimiter)
			if segment == "" {
				return false
			}
			st.record(groups, span{at, at + len(segment)})
			at += len(segment)
		case byRun:
			size := runLength(st.run, s[at:])
			if size < st.run.Least {
				return false
			}
			st.record(groups, span{at, at + size})
			at += size
		case byStars:
			if groups == nil && !w.ignoreCase {
				return containsInOrder(s[at:], steps[i:])
			}
			return w.matchStars(steps[i:], s, at, groups)
		case byTrying:
			if w.hasAt(s, at, st.prefix) && w.matchSteps(steps[i+1:], s, at+len(st.prefix), groups) {
				return true
			}
		case byRest:
			return w.matchRest(st, s, at, groups)
		default:
			if st.startsSearch && groups == nil {
				return searchInOrder(s[at:], steps[i+1:])
			}
			if st.optional && !w.hasAt(s, at, st.prefix) {
				st.record(groups, noSpan)
				continue
			}
			if w.neededRun != nil && !containsRun(s, w.neededRun) {
				return false
			}
			return strings.Contains(s, w.needed) && w.matchBySweep(steps[i:], s, at, groups)
		}
	}
	return at == len(s)
}

func (st *step) record(groups []span, where span) {
	if groups != nil && st.kind != fixedPiece {
		groups[st.group] = where
	}
}

// matchRest matches s[at:] against one turn of the last step, or none.
func (w *wildcards) matchRest(st *step, s string, at int, groups []span) bool {
	if at == len(s) && st.optional && (!st.repeats || !st.isBare()) {
		st.record(groups, noSpan)
		return true
	}
	start, end := at+len(st.prefix), len(s)-len(st.suffix)
	if end < start || !w.hasAt(s, at, st.prefix) || !w.hasAt(s, end, st.suffix) {
		return false
	}
	st.record(groups, span{start, end})
	switch st.kind {
	case fixedPiece:
		return start == end
	case segmentPiece:
		return start < end && strings.IndexByte(s[start:end], w.delimiter) < 0
	case runPiece:
		return end-start >= st.run.Least && runLength(st.run, s[start:end]) == end-start
	}
	return true
}

// runLength returns how many bytes at the start of s a run may take.
func runLength(run *jsregexp.Run, s string) (size int) {
	for most := min(len(s), run.Most); size < most && run.Has(s[size]); {
		size++
	}
	return size
}

// containsRun reports whether a run matches anywhere in s. It tries each place from
// its last byte backwards, so that one byte outside the class rules out several places.
func containsRun(s string, run *jsregexp.Run) bool {
	start, checked := 0, 0 // s[start:checked] is in the class
	for start+run.Least <= len(s) {
		at := start + run.Least
		for at > checked && run.Has(s[at-1]) {
			at--
		}
		if at == checked {
			return true
		}
		start, checked = at, start+run.Least
	}
	return false
}

// containsInOrder is matchStars where no group is wanted, so that any place will do for a text.
func containsInOrder(s string, steps []step) (found bool) {
	for i := range steps {
		if _, s, found = strings.Cut(s, steps[i].prefix); !found {
			break
		}
	}
	return found
}

// searchInOrder matches the steps after a star that starts a search. The first place of
// each stretch between two stars will do, since that leaves the most for the others.
func searchInOrder(s string, steps []step) bool {
	for len(steps) > 0 {
		if steps[0].kind == starPiece {
			steps = steps[1:]
			continue
		}
		start := strings.Index(s, steps[0].prefix)
		if start < 0 {
			return false
		}
		if rest, later, ok := cutStretch(s[start:], steps); ok {
			s, steps = rest, later
		} else {
			s = s[start+1:]
		}
	}
	return true
}

// cutStretch matches the start of s against the texts and runs before the next star, and returns what is left of both.
func cutStretch(s string, steps []step) (rest string, later []step, ok bool) {
	for ; steps[0].kind != starPiece; steps = steps[1:] {
		if st := &steps[0]; st.kind == fixedPiece {
			s, ok = strings.CutPrefix(s, st.prefix)
		} else {
			size := runLength(st.run, s)
			s, ok = s[size:], size >= st.run.Least
		}
		if !ok {
			break
		}
	}
	return s, steps, ok
}

// matchStars matches s[start:] against stars and text, with a star at each end. An
// earlier star takes all that it can, so each text goes to its last place, from the right.
func (w *wildcards) matchStars(steps []step, s string, start int, groups []span) bool {
	end := len(s)
	for i := len(steps) - 1; i > 0; i-- {
		star, text := &steps[i], ""
		if steps[i-1].kind == fixedPiece {
			i--
			text = steps[i].prefix
		}
		at := end - len(text)
		for at >= start && text != "" && (s[at]|' ' != text[0]|' ' || !w.hasAt(s, at, text)) {
			at--
		}
		if at < start {
			return false
		}
		star.record(groups, span{at + len(text), end})
		end = at
	}
	steps[0].record(groups, span{start, end})
	return true
}
