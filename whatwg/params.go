package whatwg

import (
	"cmp"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/urlparse/urlparse"
)

// SearchParams returns the query's decoded pairs, blank values included, as JavaScript's
// searchParams has them. They are a copy: give them to [URL.SetSearchParams] to change the URL.
func (u URL) SearchParams() urlparse.Pairs {
	pairs, _ := urlparse.QueryParser{KeepBlankValues: true}.ParseQSL(strings.TrimPrefix(u.Search(), "?")) // these options never fail
	return pairs
}

// SetSearchParams writes the query as a browser writes a form. With no pairs it removes the query.
// It does nothing to the zero URL.
func (u *URL) SetSearchParams(pairs urlparse.Pairs) {
	var query []byte
	delimiter := byte('?')
	for _, pair := range pairs {
		query = formSet.Append(append(query, delimiter), pair.Name)
		query = formSet.Append(append(query, '='), pair.Value)
		delimiter = '&'
	}
	_ = u.SetSearch(string(query)) // only the zero URL fails
}

// SortSearchParams is JavaScript's searchParams.sort(): it orders the pairs by name, in UTF-16
// code units, keeps the order of equal names, and writes the query as [URL.SetSearchParams] does.
func (u *URL) SortSearchParams() {
	pairs := u.SearchParams()
	slices.SortStableFunc(pairs, func(a, b urlparse.Pair) int { return compareUTF16(a.Name, b.Name) })
	u.SetSearchParams(pairs)
}

func compareUTF16(a, b string) int {
	// The surrogates that spell the higher planes sort before U+E000.
	rank := func(r rune) rune {
		if 0xE000 <= r && r <= 0xFFFF {
			return r + utf8.MaxRune
		}
		return r
	}
	for a != "" && b != "" {
		first, size := utf8.DecodeRuneInString(a)
		if second, _ := utf8.DecodeRuneInString(b); first != second {
			return cmp.Compare(rank(first), rank(second))
		}
		a, b = a[size:], b[size:]
	}
	return cmp.Compare(len(a), len(b))
}
