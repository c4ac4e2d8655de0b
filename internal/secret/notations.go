package secret

import (
	"math/bits"
	"strings"

	"github.com/urlparse/urlparse/internal/scan"
)

// A notation is one way to write a secret.
type notation struct {
	// signs holds the strings at which read is called. The search looks for the first of the triggers in each.
	// A notation without signs is run by [line.readStart].
	signs    []string
	triggers string

	// read is given the offset of a sign, and notes the secrets there.
	// It returns the offset before which it need not be called again, or 0.
	read func(l *line, at int) (next int)

	// examples holds texts with each secret between ⸠ and ⸡. One without those marks is spared.
	examples []string
}

// textNotations are those of a text, and urlNotations those of one URL or connection string.
var (
	textNotations = []*notation{
		&urls, &netlocs, &components, &parseErrors, &encodedInText, &webhooks,
		&settings, &assignments, &members, &blocks, &labels, &arguments, &flags, &elements, &directives,
		&privateKeys, &webTokens, &vendorTokens,
	}
	urlNotations = []*notation{&userinfo, &cutURLs, &parameters, &membersInURL, &encodedInURL, &webhooks, &webTokens, &vendorTokens}
)

const maxNotations = 18

var textSearch, urlSearch search

// The searches are made here because some notations use them, which a variable's initializer may not.
func init() {
	textSearch.add(textNotations)
	urlSearch.add(urlNotations)
}

// A search calls notations at their signs.
type search struct {
	groups   [][]sign // of one notation, with the same trigger at the same offset
	triggers *scan.Class

	// fits has a bit for each group that allows a byte at a place: the one before the trigger, the trigger, and three after it.
	fits [5][256]uint64
}

type sign struct {
	text     string
	trigger  int // its offset in text
	notation int
	read     func(l *line, at int) int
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
			s.groups[group] = append(s.groups[group], sign{text, trigger, i, n.read})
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

// fastRun reads the signs whose triggers stand between two offsets. Its plain twin, in the tests, tries each sign at each offset.
func (s *search) fastRun(l *line, from, to int) {
	text := l.text
	for window := from; window < to; window += scan.Window {
		for marks := s.triggers.Mask(text[window:to]); marks != 0; marks &= marks - 1 {
			at := window + bits.TrailingZeros64(marks)
			fitting := s.fits[1][text[at]]
			if at > 0 && at+3 < len(text) {
				near := text[at-1 : at+4]
				fitting &= s.fits[0][near[0]] & s.fits[2][near[2]] & s.fits[3][near[3]] & s.fits[4][near[4]]
			}
			for ; fitting != 0; fitting &= fitting - 1 {
				group := s.groups[bits.TrailingZeros64(fitting)]
				for i := range group {
					sign := &group[i]
					start := at - sign.trigger
					if start >= l.next[sign.notation] && (len(sign.text) == 1 || strings.HasPrefix(text[start:], sign.text)) {
						l.next[sign.notation] = sign.read(l, start)
					}
				}
			}
		}
		// A value that is no secret is searched again from each sign in it. Text that is made to
		// repeat that without end is hidden, which keeps the time linear.
		if l.work > 64*len(text)+1<<16 {
			l.found = append(l.found, span{window, len(text)})
			return
		}
	}
}
