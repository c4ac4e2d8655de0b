package urlpattern

import (
	"math/bits"
	"slices"
	"sync"
)

// A sweep matches any steps in linear time. It goes through them backwards, and works out for
// each the offsets from which it and all after it can match. For "{a}?:x{b}+" on "aabb":
//
//	offset    0 1 2 3 4
//	the end           x
//	{b}+          x x
//	:x        x x x
//	{a}?      x x x        0 is there, so the text matches
//
// To find the groups it then goes forwards, and gives each step its favourite among the ends that
// are known to work. So no choice is undone.
type sweep struct {
	*wildcards
	s     string
	start int
	body  offsets // for the step in hand, where a match can go on once its prefix is read
}

// offsets is a set of offsets in a text, up to and including its length.
type offsets []uint64

func (o offsets) has(i int) bool { return o[i>>6]>>(i&63)&1 != 0 }
func (o offsets) add(i int)      { o[i>>6] |= 1 << (i & 63) }

var sweepMemory = sync.Pool{New: func() any { return new(offsets) }}

func (w *wildcards) matchBySweep(steps []step, s string, start int, groups []span) bool {
	words, rows := len(s)/64+1, 2
	if groups != nil {
		rows += bits.Len(uint(len(steps)))
	}
	var small [16]uint64
	room := offsets(small[:])
	if size := rows * words; size > len(room) {
		pooled := sweepMemory.Get().(*offsets)
		defer sweepMemory.Put(pooled)
		*pooled = slices.Grow((*pooled)[:0], size)
		room = (*pooled)[:size]
	}
	sw := sweep{w, s, start, room[:words]}
	ends := room[words : 2*words]
	sw.onlyEnd(ends)
	if !sw.back(steps, ends) || !ends.has(start) {
		return false
	}
	if groups != nil {
		sw.onlyEnd(ends)
		sw.forward(steps, start, ends, room[2*words:], groups)
	}
	return true
}

func (sw *sweep) onlyEnd(o offsets) {
	clear(o)
	o.add(len(sw.s))
}

// leads reports whether text is at offset i, and ends at one of to.
func (sw *sweep) leads(i int, text string, to offsets) bool {
	end := i + len(text)
	return end <= len(sw.s) && to.has(end) && (text == "" || sw.hasAt(sw.s, i, text))
}

// back turns the offsets at which steps may end into those at which they may start, and reports whether there are any.
func (sw *sweep) back(steps []step, o offsets) bool {
	for i := len(steps) - 1; i >= 0; i-- {
		st := &steps[i]
		sw.findBody(st, o)
		if !st.optional {
			clear(o)
		}
		found := st.optional
		for word, members := range sw.body {
			for ; members != 0; members &= members - 1 {
				at := 64*word + bits.TrailingZeros64(members) - len(st.prefix)
				if at >= sw.start && sw.hasAt(sw.s, at, st.prefix) {
					o.add(at)
					found = true
				}
			}
		}
		if !found {
			return false
		}
	}
	return true
}

// findBody sets sw.body for a step that must stop at one of ends.
func (sw *sweep) findBody(st *step, ends offsets) {
	clear(sw.body)
	switch st.kind {
	case fixedPiece:
		copy(sw.body, ends)
		for i := len(sw.s); i >= sw.start && st.repeats; i-- {
			if sw.leads(i, st.prefix, sw.body) {
				sw.body.add(i)
			}
		}
	case starPiece: // one turn can take all that several would
		for i := sw.lastEnd(st, ends); i >= sw.start; i-- {
			sw.body.add(i)
		}
	case runPiece:
		sw.findRunBody(st, ends)
	default:
		for i := len(sw.s); i > sw.start; i-- {
			if sw.s[i-1] != sw.delimiter && (sw.body.has(i) || sw.leads(i, st.suffix, ends) || sw.turnsAgain(st, i)) {
				sw.body.add(i - 1)
			}
		}
	}
}

// findRunBody adds each offset from which the run can reach the nearest end that is far enough away.
func (sw *sweep) findRunBody(st *step, ends offsets) {
	nearestEnd, classEnd := len(sw.s)+1, len(sw.s)
	for i := len(sw.s); i >= sw.start; i-- {
		if i < len(sw.s) && !st.run.Has(sw.s[i]) {
			classEnd = i
		}
		if i+st.run.Least <= classEnd && sw.leads(i+st.run.Least, st.suffix, ends) {
			nearestEnd = i + st.run.Least
		}
		if nearestEnd <= classEnd && nearestEnd-i <= st.run.Most {
			sw.body.add(i)
		}
	}
}

// runEnd returns where a run that is known to match from start prefers to stop.
func (sw *sweep) runEnd(st *step, start int, ends offsets) int {
	end, direction := start+st.run.Least, 1
	if !st.run.Lazy {
		end, direction = start+runLength(st.run, sw.s[start:]), -1
	}
	for !sw.leads(end, st.suffix, ends) {
		end += direction
	}
	return end
}

// lastEnd returns the last offset at which a star can stop, or one before the start.
func (sw *sweep) lastEnd(st *step, ends offsets) int {
	i := len(sw.s)
	for i >= sw.start && !sw.leads(i, st.suffix, ends) {
		i--
	}
	return i
}

// turnsAgain reports whether a segment that stops at offset i can be followed by another turn.
func (sw *sweep) turnsAgain(st *step, i int) bool {
	return st.repeats && sw.leads(i+len(st.suffix), st.prefix, sw.body) && sw.hasAt(sw.s, i, st.suffix)
}

// forward records the groups of steps that are known to match from the offset at to one of ends, and
// returns where they stop. It halves the steps, so that room needs a set for each level and not for each step.
func (sw *sweep) forward(steps []step, at int, ends, room offsets, groups []span) int {
	if len(steps) == 1 {
		group, end := sw.choose(&steps[0], at, ends)
		steps[0].record(groups, group)
		return end
	}
	half, middle := len(steps)/2, room[:len(ends)]
	copy(middle, ends)
	sw.back(steps[half:], middle)
	at = sw.forward(steps[:half], at, middle, room[len(ends):], groups)
	return sw.forward(steps[half:], at, ends, room, groups)
}

// choose returns the match of a step that its regular expression would try first.
func (sw *sweep) choose(st *step, at int, ends offsets) (group span, end int) {
	sw.findBody(st, ends)
	if !sw.leads(at, st.prefix, sw.body) {
		if st.repeats && st.isBare() {
			return span{at, at}, at // the group holds all the turns, even none
		}
		return noSpan, at
	}
	start := at + len(st.prefix)
	end = start
	switch st.kind {
	case fixedPiece:
		for st.repeats && sw.leads(end, st.prefix, sw.body) {
			end += len(st.prefix)
		}
	case starPiece:
		end = sw.lastEnd(st, ends)
	case runPiece:
		end = sw.runEnd(st, start, ends)
	default:
		for end++; ; end++ {
			if sw.turnsAgain(st, end) {
				end += len(st.suffix) + len(st.prefix)
			} else if sw.leads(end, st.suffix, ends) {
				break
			}
		}
	}
	if end == at && st.optional && !st.repeats && st.isBare() {
		return noSpan, at // JavaScript skips an optional group that would take no text
	}
	return span{start, end}, end + len(st.suffix)
}
