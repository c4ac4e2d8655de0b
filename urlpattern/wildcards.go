package urlpattern

import (
	"strings"

	"github.com/urlparse/urlparse/internal/jsregexp"
)

// wildcards match a part without package regexp and without allocating.
// Of regular expressions they know only runs, which are one class with a count.
type wildcards struct {
	head, tail string        // the fixed text at each end
	steps      []step        // what lies between
	needed     string        // the longest plain text in steps, which is quick to look for
	neededRun  *jsregexp.Run // the longest run that must be there, if it has several bytes
	delimiter  byte
	ignoreCase bool
	isLoose    bool // a star stands for some regular expression, so they match more than the part does
}

// A step is a piece made ready for matching. Only one with a modifier keeps text around its
// group, and no two steps of plain text are neighbours.
type step struct {
	kind              pieceKind
	optional, repeats bool
	method            method
	startsSearch      bool // a star that needs no sweep unless groups are wanted
	group             int
	prefix, suffix    string // a fixed step is all prefix
	run               *jsregexp.Run
}

// A method is the simplest way to match a step, given those after it.
type method uint8

const (
	bySweep     method = iota
	byText             // plain text
	byDelimiter        // a segment that can end only at a delimiter, or at the end
	byRun              // a run that can end only after all the bytes that it may take
	byStars            // a star, with only plain text and stars after it
	byTrying           // optional text, with no other doubt after it
	byRest             // the last step, if one turn must take all that is left
)

func (st *step) isBare() bool { return st.prefix == "" && st.suffix == "" }

// newWildcards takes any other regexp group for a star, and so matches at least what the pieces do.
func newWildcards(pieces []piece, d dialect) wildcards {
	w := wildcards{delimiter: d.delimiter, ignoreCase: d.ignoreCase}
	var text strings.Builder
	add := func(st step) {
		if w.steps == nil {
			w.steps = make([]step, 0, countSteps(pieces))
			w.head = text.String()
		} else if text.Len() > 0 {
			w.steps = append(w.steps, step{prefix: text.String()})
		}
		text.Reset()
		w.steps = append(w.steps, st)
	}
	group := 0
	for _, p := range pieces {
		if p.run != nil && p.kind == regexpPiece && !p.repeats() {
			p.kind = runPiece
		} else if p.kind == regexpPiece {
			p.kind, w.isLoose = starPiece, true
		}
		switch {
		case p.kind == fixedPiece && (p.modifier == "" || p.prefix == ""):
			text.WriteString(p.prefix)
		case p.modifier == "":
			text.WriteString(p.prefix)
			add(step{kind: p.kind, group: group, run: p.run})
			text.WriteString(p.suffix)
		default:
			add(step{kind: p.kind, optional: p.isOptional(), repeats: p.repeats(), group: group, prefix: p.prefix, suffix: p.suffix, run: p.run})
		}
		if p.kind != fixedPiece {
			group++
		}
	}
	w.tail = text.String()
	w.chooseMethods()
	w.markSearches()
	return w
}

// countSteps returns about how many steps pieces make: one each, and one for the text before a group.
func countSteps(pieces []piece) int {
	count := len(pieces)
	for i := range pieces {
		if p := &pieces[i]; p.kind != fixedPiece && p.modifier == "" && !p.isBare() {
			count++
		}
	}
	return count
}

func (w *wildcards) chooseMethods() {
	onlyStarsFollow, endsSegment, noDoubtFollows := true, true, true
	for i := len(w.steps) - 1; i >= 0; i-- {
		st := &w.steps[i]
		switch {
		case i == len(w.steps)-1 && (st.optional || st.repeats) && (!st.repeats || st.kind == starPiece):
			st.method = byRest
		case st.kind == fixedPiece && st.optional && !st.repeats && noDoubtFollows:
			st.method = byTrying
		case st.optional || st.repeats:
		case st.kind == fixedPiece:
			st.method = byText
			if len(st.prefix) > len(w.needed) && !w.ignoreCase {
				w.needed = st.prefix
			}
		case st.kind == segmentPiece && endsSegment:
			st.method = byDelimiter
		case st.kind == runPiece:
			if w.endsRun(st.run, w.steps[i+1:]) {
				st.method = byRun
			}
			if st.run.Least > 1 && (w.neededRun == nil || st.run.Least > w.neededRun.Least) {
				w.neededRun = st.run
			}
		case st.kind == starPiece && onlyStarsFollow:
			st.method = byStars
		}
		onlyStarsFollow = onlyStarsFollow && (st.method == byText || st.method == byStars)
		noDoubtFollows = noDoubtFollows && st.method != bySweep && st.method != byTrying
		endsSegment = st.method == byText && st.prefix[0] == w.delimiter
	}
}

// markSearches finds the stars after which only texts, runs and stars come, with a star last. Each run must
// follow a byte outside its class, as in "/*/(\d+)/*", so that no two tries read the same run and the time stays linear.
func (w *wildcards) markSearches() {
	for i := len(w.steps) - 1; i >= 0 && !w.ignoreCase; i-- {
		switch st := &w.steps[i]; {
		case st.kind == starPiece && !st.optional && !st.repeats:
			st.startsSearch = true
		case i == len(w.steps)-1:
			return
		case st.method == byText:
		case st.method != byRun || i == 0 || w.steps[i-1].method != byText:
			return
		default:
			if before := w.steps[i-1].prefix; st.run.Has(before[len(before)-1]) {
				return
			}
		}
	}
}

// endsRun reports whether the steps after a run can match only if it takes all that it may.
func (w *wildcards) endsRun(run *jsregexp.Run, after []step) bool {
	if run.Least == run.Most || len(after) == 0 {
		return true
	}
	if after[0].method != byText {
		return false
	}
	// A flag inside the expression can make its class heed letter case where the text does not.
	next := after[0].prefix[0]
	return !run.Has(next) && (!w.ignoreCase || !run.Has(next^' '))
}

// hasAt reports whether s has text at offset i, which is at most len(s).
func (w *wildcards) hasAt(s string, i int, text string) bool {
	switch {
	case text == "":
		return true
	case len(text) > len(s)-i || s[i]|' ' != text[0]|' ': // in either letter case, most fail here
		return false
	case w.ignoreCase:
		return strings.EqualFold(s[i:i+len(text)], text)
	}
	return s[i:i+len(text)] == text
}
