package secret

import (
	"math/bits"
	"strings"

	"github.com/urlparse/urlparse/internal/scan"
)

// A search calls notations at their signs.
type search struct {
	groups   [][]sign // of one notation, with the same trigger at the same offset
	triggers *scan.Class
	named    uint64 // the groups whose notation isNamed

	// fits has a bit for each group that allows a byte at a place: the one before the trigger, the trigger, and three after it.
	fits [5][256]uint64
}

type sign struct {
	text     string
	trigger  int // its offset in text
	notation int
	read     func(l *line, at int) int // nil in the scout
	matters  func(l *line, at int) bool
}

func (s *search) add(notations []*notation) {
	s.triggers = scan.AnyOf("")
	var open [len(s.fits)]uint64 // the groups with a sign that does not reach each place
	for i, n := range notations {
		for j, text := range n.signs {
			trigger := strings.IndexAny(text, n.triggers)
			if j == 0 || trigger != strings.IndexAny(n.signs[j-1], n.triggers) || text[trigger] != n.signs[j-1][trigger] {
				s.groups = append(s.groups, nil)
			}
			group := len(s.groups) - 1
			s.groups[group] = append(s.groups[group], sign{text, trigger, i, n.read, n.matters})
			if n.isNamed {
				s.named |= 1 << group
			}
			s.triggers.Set(text[trigger], true)
			for place := range s.fits {
				if at := trigger + place - 1; 0 <= at && at < len(text) {
					s.fits[place][text[at]] |= 1 << group
				} else {
					open[place] |= 1 << group
				}
			}
		}
	}
	for place := range s.fits {
		for b := range s.fits[place] {
			s.fits[place][b] |= open[place]
		}
	}
}

// fastRun reads the signs whose triggers stand between two offsets, and returns the second. The scout instead
// returns the first trigger that matters. The plain twin, in the tests, tries each sign at each offset.
func (s *search) fastRun(l *line, from, to int) int {
	for window := from; window < to; window += scan.Window {
		for marks := s.fastMarks(l, window, to); marks != 0; marks &= marks - 1 {
			if at := window + bits.TrailingZeros64(marks); s.visit(l, at) {
				return at
			}
		}
		// A value that is no secret is searched again from each sign in it. Text that is made to
		// repeat that without end is hidden, which keeps the time linear.
		if l.work > 64*len(l.text)+1<<16 {
			l.found = append(l.found, span{window, len(l.text)})
			break
		}
	}
	return to
}

// fastMarks has a bit for each trigger in a window, but for most of those at which there is no sign, or no name.
func (s *search) fastMarks(l *line, window, to int) uint64 {
	text, named := l.text, s.named
	if len(l.names) > 0 {
		named = 0
	}
	all := s.triggers.Mask(text[window:to])
	for marks := all; marks != 0; marks &= marks - 1 {
		at := window + bits.TrailingZeros64(marks)
		if fitting := s.fitting(text, at); fitting == 0 || fitting&^named == 0 && fastIsOrdinary(text, at) {
			all &^= marks & -marks
		}
	}
	return all
}

// fitting returns the groups that may have a sign at a trigger.
func (s *search) fitting(text string, at int) uint64 {
	if at < 1 || at+4 > len(text) {
		return s.fits[1][text[at]]
	}
	near := text[at-1 : at+4]
	return s.fits[0][near[0]] & s.fits[1][near[1]] & s.fits[2][near[2]] & s.fits[3][near[3]] & s.fits[4][near[4]]
}

// visit reads the signs at a trigger. It reports whether the scout has found one that matters.
func (s *search) visit(l *line, at int) bool {
	for fitting := s.fitting(l.text, at); fitting != 0; fitting &= fitting - 1 {
		group := s.groups[bits.TrailingZeros64(fitting)]
		for i := range group {
			sign := &group[i]
			start := at - sign.trigger
			switch {
			case start < l.next[sign.notation] || len(sign.text) > 1 && !strings.HasPrefix(l.text[start:], sign.text):
			case sign.read != nil:
				l.next[sign.notation] = sign.read(l, start)
			case sign.matters == nil || sign.matters(l, start):
				return true
			}
		}
	}
	return false
}
