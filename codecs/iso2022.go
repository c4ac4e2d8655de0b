package codecs

import (
	"strings"

	"github.com/urlparse/urlparse/internal/charset"
	"github.com/urlparse/urlparse/internal/pyunicode"
)

// An iso2022 is an encoding whose escape sequences switch between character sets.
// It starts, and ends what it writes, in the first, which is ASCII.
//
// It differs from Python's in one way: an escape sequence that selects
// none of its sets is an error of one byte, where Python has many rules.
type iso2022 []characterSet

type characterSet struct {
	escape string
	table  *table // nil for ASCII
}

func newISO2022JP() iso2022 {
	kanji := loadTable("jisx0208")
	return iso2022{{"\x1b(B", nil}, {"\x1b$B", kanji}, {"\x1b(J", loadTable("jisx0201")}, {"\x1b$@", kanji}}
}

func (sets iso2022) Encode(dst []byte, text string, h charset.Handler) ([]byte, error) {
	current := sets[0]
	shift := func(dst []byte, to characterSet) []byte {
		if to != current {
			dst, current = append(dst, to.escape...), to
		}
		return dst
	}
	dst, err := charset.EncodeRunes(dst, text, h, pyunicode.Next, func(dst []byte, r rune) ([]byte, bool) {
		if r <= 0x7F {
			return append(shift(dst, sets[0]), byte(r)), true
		}
		for _, set := range sets[1:] {
			if _, ok := set.table.encoding.get(r); ok {
				return set.table.put(shift(dst, set), r)
			}
		}
		return dst, false
	})
	return shift(dst, sets[0]), err
}

func (sets iso2022) Decode(dst []byte, raw string, h charset.Handler) ([]byte, error) {
	var current *table
	return charset.DecodeRunes(dst, raw, 0, h, func(raw string) (rune, int) {
		for _, set := range sets {
			if strings.HasPrefix(raw, set.escape) {
				current = set.table
				return charset.Nothing, len(set.escape)
			}
		}
		switch {
		case raw[0] == '\x1b' || raw[0] > 0x7F:
			return charset.Invalid, 1
		case raw[0] < ' ' || current == nil:
			return rune(raw[0]), 1
		}
		r, _ := current.next(raw)
		return r, min(len(current.forms[0].digits), len(raw))
	})
}
