package secret

import (
	"math/bits"
	"strings"

	"github.com/urlparse/urlparse/internal/scan"
	"github.com/urlparse/urlparse/internal/syntax"
)

// A search calls notations at their signs.
type search struct {
	groups     [][]sign // of one notation, with the same trigger at the same offset
	triggers   *scan.Class
	skipsTimes bool
	named      uint64 // the groups whose notation isNamed

	// fits has a bit for each group that allows a byte at a place: the trigger, and two on each side of it.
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
	var unfit [256]uint64        // the groups that each byte may not follow
	for i, n := range notations {
		for j, text := range n.signs {
			trigger := strings.IndexAny(text, n.triggers)
			// Signs with their trigger at the same offset share a group, since there are more of them than bits.
			if j == 0 || trigger == 0 || !strings.HasPrefix(n.signs[j-1][min(trigger, len(n.signs[j-1])):], text[trigger:trigger+1]) {
				s.groups = append(s.groups, nil)
			}
			last := len(s.groups) - 1
			s.groups[last] = append(s.groups[last], sign{text, trigger, i, n.read, n.matters})
			s.triggers.Set(text[trigger], true)
			group := uint64(1) << last
			if n.isNamed {
				s.named |= group
			}
			for _, b := range []byte(n.notBefore) {
				unfit[b] |= group
			}
			for place := range s.fits {
				if at := trigger + place - 2; 0 <= at && at < len(text) {
					s.fits[place][text[at]] |= group
				} else {
					open[place] |= group
				}
			}
		}
	}
	for b := range unfit {
		for place := range s.fits {
			s.fits[place][b] |= open[place]
		}
		s.fits[3][b] &^= unfit[b]
	}
}

// inTime holds the bytes of "2026-03-03T10:00:01", which has half the triggers of a log's line, and no sign.
var inTime = scan.NewClass(func(b byte) bool { return syntax.IsDigit(b) || b == ':' || b == '-' })

// fastRun reads the signs whose triggers stand between two offsets, and returns the second. The scout instead
// returns the first trigger that matters. The plain twin, in the tests, tries each sign at each offset.
func (s *search) fastRun(l *line, from, to int) int {
	text, named := l.text, s.named
	if len(l.names) > 0 {
		named = 0
	}
	for window := from; window < to; window += scan.Window {
		part := text[window:to]
		marks := s.triggers.Mask(part)
		if s.skipsTimes && marks&(marks>>len(":00")) != 0 {
			time := inTime.Mask(part)
			digits := time &^ marks
			marks &^= time & (digits << 1) & (digits >> 1)
		}
		for ; marks != 0; marks &= marks - 1 {
			at := window + bits.TrailingZeros64(marks)
			groups := s.fits[2][text[at]]
			if at >= 9 && at+3 <= len(text) {
				near := text[at-9 : at+3]
				if groups&named != 0 && fastIsOrdinary(near) {
					if groups &^= named; groups == 0 {
						continue
					}
				}
				groups &= s.fits[0][near[7]] & s.fits[1][near[8]] & s.fits[3][near[10]] & s.fits[4][near[11]]
			} else if at+1 < len(text) {
				groups &= s.fits[3][text[at+1]]
			}
			if groups != 0 && s.visit(l, at, groups) {
				return at
			}
		}
		// A value that is no secret is searched again from each sign in it. Text that is made to
		// repeat that without end is hidden, which keeps the time linear.
		if l.work > 64*len(text)+1<<16 {
			l.found = append(l.found, span{window, len(text)})
			break
		}
	}
	return to
}

// visit reads the signs of some groups at a trigger. It reports whether the scout has found one that matters.
func (s *search) visit(l *line, at int, groups uint64) bool {
	for ; groups != 0; groups &= groups - 1 {
		group := s.groups[bits.TrailingZeros64(groups)]
		for i := range group {
			sign := &group[i]
			start := at - sign.trigger
			switch {
			case start < 0 || l.text[start] != sign.text[0] || len(sign.text) > 1 && !strings.HasPrefix(l.text[start:], sign.text):
			case sign.read == nil:
				if sign.matters == nil || sign.matters(l, start) {
					return true
				}
			case start >= l.next[sign.notation]:
				l.next[sign.notation] = sign.read(l, start)
			}
		}
	}
	return false
}
