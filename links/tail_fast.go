package links

import (
	"unicode/utf8"

	"github.com/urlparse/urlparse/internal/scan"
)

// needsWalker holds every byte that can end a link or open a bracket.
var needsWalker = scan.NewClass(func(b byte) bool {
	if b >= utf8.RuneSelf || isQuote(b) || b == ',' || b == ';' || b == '|' {
		return true
	}
	kind := asciiClasses[b].kind()
	return kind != include && kind != soft
})

// fastTailEnd takes a link that ends at the first byte of [needsWalker]; plainTailEnd takes the rest.
func fastTailEnd(text string, start int, quote byte) (end int, ok bool) {
	end = start + needsWalker.Index(text[start:])
	if end < len(text) && text[end] != quote {
		if text[end] >= utf8.RuneSelf {
			return 0, false
		}
		// No bracket is open, so a closing one ends the link.
		kind := asciiClasses[text[end]].kind()
		if kind != hard && kind != closing && !endsByContext(text[:end], rune(text[end]), text[end+1:]) {
			return 0, false
		}
	}
	for end > start && asciiClasses[text[end-1]].kind() == soft {
		end--
	}
	return end, true
}
