package secret

import (
	"math/bits"
	"strings"
	"unicode/utf8"

	"github.com/urlparse/urlparse/internal/scan"
)

// A search calls notations at their signs.
type search struct {
	triggers *scan.Class
	signs    [utf8.RuneSelf][]sign // by their trigger
	scout    scout
}

type sign struct {
	text     string
	trigger  int // its offset in text
	notation int
	read     func(l *line, at int) int
}

func (s *search) add(notations []*notation) {
	s.triggers = scan.AnyOf("")
	for i, n := range notations {
		for _, text := range n.signs {
			trigger := strings.IndexAny(text, n.triggers)
			s.triggers.Set(text[trigger], true)
			s.signs[text[trigger]] = append(s.signs[text[trigger]], sign{text, trigger, i, n.read})
		}
	}
}

// run reads the signs whose triggers stand between two offsets.
func (s *search) run(l *line, from, to int) {
	text := l.text
	for window := from; window < to; window += scan.Window {
		for marks := s.triggers.Mask(text[window:to]); marks != 0; marks &= marks - 1 {
			at := window + bits.TrailingZeros64(marks)
			signs := s.signs[text[at]]
			for i := range signs {
				sign := &signs[i]
				start := at - sign.trigger
				end := start + len(sign.text)
				// The first and the last byte mostly tell, and spare a call.
				if start >= l.next[sign.notation] && end <= len(text) && text[start] == sign.text[0] && text[end-1] == sign.text[len(sign.text)-1] &&
					(len(sign.text) <= 2 || text[start:end] == sign.text) {
					l.next[sign.notation] = sign.read(l, start)
				}
			}
		}
		if l.isOverworked() {
			l.found = append(l.found, span{window, len(text)})
			return
		}
	}
}

// isOverworked limits how often a line is read. A value that is no secret is searched again from each sign
// in it. Text that is made to repeat that without end is hidden, which keeps the time linear.
func (l *line) isOverworked() bool { return l.work > 64*len(l.text)+1<<16 }
