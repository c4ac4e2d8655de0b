package secret

import (
	"math/bits"
	"strings"

	"github.com/urlparse/urlparse/internal/scan"
)

var urlMarks = scan.AnyOf("=@%:")

// fastSearches reads a URL once, and leaves out the searches that plainly have nothing to find. Its plain twin is [everySearch].
func fastSearches(url string) (searches searchSet) {
	for window := 0; window < len(url); window += scan.Window {
		for marks := urlMarks.Mask(url[window:]); marks != 0; marks &= marks - 1 {
			at := window + bits.TrailingZeros64(marks)
			switch url[at] {
			case '%':
				if !fastIsNoHint(url, at) && (reading{within: passwordsAndTokens}).isHint(url, at) {
					searches |= inEncoded | inUserinfo
				}
			case '=':
				if !fastRuleOut(url[:at]) && endsInSecretWord(url[:at]) {
					searches |= inParameters
				}
			case '@':
				searches |= inUserinfo
			default:
				if strings.HasPrefix(url[at:], "://") && !startsWithPlainHost(url[at+len("://"):]) {
					searches |= afterSchemes
				}
			}
		}
	}
	return searches
}

func endsInSecretWord(text string) bool {
	_, found := secretWords.plainFind(text)
	return found
}

// An escape may be a hint if these tables have a bit in common for its two digits.
var (
	hintsByFirstDigit  = [256]uint8{'4': 1, '3': 2, '2': 4 | slashHint}
	hintsBySecondDigit = [256]uint8{'0': 1, 'D': 2, 'd': 2, '5': 4, 'F': slashHint, 'f': slashHint}
)

const slashHint = 8

// fastIsNoHint takes most escapes; isHint takes "%40", "%3D", "%25" and the "%2F" after ".com" or the like.
func fastIsNoHint(text string, at int) bool {
	if at < len(".com") || at+2 >= len(text) {
		return false
	}
	hints := hintsByFirstDigit[text[at+1]] & hintsBySecondDigit[text[at+2]]
	if text[at-len(".com")] != '.' {
		hints &^= slashHint
	}
	return hints == 0
}
