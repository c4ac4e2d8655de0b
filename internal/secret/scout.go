package secret

import (
	"math/bits"
	"strings"
	"sync"

	"github.com/urlparse/urlparse/internal/percent"
	"github.com/urlparse/urlparse/internal/scan"
	"github.com/urlparse/urlparse/internal/syntax"
)

// A scout finds the first place in a text that is worth reading, since most lines and URLs have none.
// It looks for the signs of the notations, but for the stems of secrets' words in place of those that need a name.
type scout struct {
	sieve func() *scan.Sieve // made on first use, to spare programs that never redact
	clues [256][]clue        // by the hash of the first two bytes that the sieve sees
}

type clue struct {
	text       string
	offset     int    // in text, of the bytes that the sieve sees
	word, mask uint64 // the bytes from there on, and which of their bits count
	matters    func(l *line, at int) bool
}

// hashPair is given two bytes in a word, and takes no notice of their case.
func hashPair(word uint64) uint8 { return uint8(word&31 ^ word>>8&31<<3) }

// stems holds words of which each secret's word has one, with no small letter after it.
const stems = "assertion auth authorization authz code cookie cookies credential credentials hmac jwt key keydata keyid pass passwd password" +
	" phrase psk pw pwd salt saml samlresponse secret secretid sessid session sessionid sig signature sonar sonarlogin token tokenhint verifier"

func (s *scout) add(notations []*notation) {
	var patterns []scan.Pattern
	add := func(c clue, isStem bool) {
		seen := c.text[c.offset:]
		patterns = append(patterns, scan.Pattern{Text: seen, IsAnyCase: isStem})
		for i := range min(len(seen), 8) {
			counts := uint64(0xFF)
			if isStem {
				counts &^= 0x20
			}
			c.word, c.mask = c.word|uint64(seen[i])&counts<<(8*i), c.mask|counts<<(8*i)
		}
		for second := range uint64(32) {
			if pair := c.word&0xFF | second<<8; len(seen) == 1 || hashPair(pair) == hashPair(c.word) {
				s.clues[hashPair(pair)] = append(s.clues[hashPair(pair)], c)
			}
		}
	}
	for stem := range strings.FieldsSeq(stems) {
		add(clue{text: stem, matters: func(l *line, at int) bool { return l.nameMatters(at + len(stem)) }}, true)
	}
	for _, start := range [...]string{"%4", "%5", "%6", "%7"} {
		add(clue{text: start, matters: escapesLetter}, false)
	}
	for _, n := range notations {
		for _, text := range n.signs {
			if offset := max(min(strings.IndexAny(text, n.triggers), len(text)-scan.SieveWidth), 0); !n.isNamed {
				add(clue{text: text, offset: offset, matters: n.matters}, false)
			}
		}
	}
	s.sieve = sync.OnceValue(func() *scan.Sieve { return scan.NewSieve(patterns) })
}

// fastFind returns the offset of the next clue in the line's text that matters, or the text's length. Its plain twin is to read it all.
func (s *scout) fastFind(l *line, from int) int {
	if len(l.names) > 0 {
		return from // Their stems are not known.
	}
	var all scan.Marks
	sieve := s.sieve()
	for ; from < len(l.text); from += scan.Reach {
		sieve.Find(&all, l.text[from:])
		for i, marks := range &all {
			for ; marks != 0; marks &= marks - 1 {
				if at := from + i*scan.Window + bits.TrailingZeros64(marks); s.matters(l, at) {
					return at
				}
			}
		}
	}
	return len(l.text)
}

func (s *scout) matters(l *line, at int) bool {
	var word uint64
	if rest := l.text[at:]; len(rest) >= 8 {
		word = scan.Word(rest)
	} else {
		for i := range len(rest) {
			word |= uint64(rest[i]) << (8 * i)
		}
	}
	clues := s.clues[hashPair(word)]
	for i := range clues {
		c := &clues[i]
		if start := at - c.offset; word&c.mask == c.word && start >= 0 && start+len(c.text) <= len(l.text) &&
			(c.offset == 0 || strings.HasPrefix(l.text[start:], c.text)) && (c.matters == nil || c.matters(l, start)) {
			return true
		}
	}
	return false
}

// nameMatters is given the end of a stem, and reports whether the name around it can be a secret's.
func (l *line) nameMatters(end int) bool {
	if end < len(l.text) && l.text[end]-'a' < 26 {
		return false
	}
	// A secret's word may have a blank in it, as in "Session Id".
	for range 2 {
		for limit := end + maxLook; end < len(l.text) && (!notInBareName.Has(l.text[end]) || l.text[end] == '['); end++ {
			if end == limit {
				return true
			}
		}
		m := l.meaningOf(l.text[:end])
		switch {
		case end == len(l.text) || l.text[end] != '=' && (l.text[end] != ' ' || m.kind >= cookieList):
			return m.kind >= cookieList
		case l.text[end] == '=':
			return m.kind >= cookieList && (m.kind != key || l.mayBeKey(end+1))
		}
		end++
	}
	return false
}

// escapesLetter accepts the "%77" of "pass%77ord", which hides a stem.
func escapesLetter(l *line, at int) bool {
	b, ok := percent.Escape(l.text[at:])
	return ok && syntax.IsLetter(b)
}

// fastSkip measures the lines at the start of text that need not be read.
func (l *line) fastSkip(text string) int {
	if l.memory != (memory{}) {
		return 0
	}
	l.text = text
	return wholeLines(text[:textSearch.scout.fastFind(l, 0)])
}

// wholeLines returns the length of text up to and including its last line break, or 0 if it has none.
func wholeLines(text string) int {
	if endsWithAny(text, "\n") {
		return len(text)
	}
	return lineEnds.LastIndex(text) + 1
}
