package secret

import (
	"math/bits"
	"slices"
	"strings"

	"github.com/urlparse/urlparse/internal/scan"
)

var urlMarks = scan.AnyOf("=@%:")

// fastSearches reads a URL once, and returns the searches that may find something in it.
// Its plain twin is [everySearch], which runs them all.
func fastSearches(url string) (searches searchSet) {
	var inAuthority, mayBeCutShort bool
	for window := 0; window < len(url); window += scan.Window {
		marks := urlMarks.Mask(url[window:])
		// Where there is one escape there are often many. Dropping the harmless
		// ones here spares the switch below a branch that the processor cannot predict.
		if marks&(marks-1) != 0 {
			escapes := percentSign.Mask(url[window:])
			marks &^= escapes
			for ; escapes != 0; escapes &= escapes - 1 {
				if !fastIsNoHint(url, window+bits.TrailingZeros64(escapes)) {
					marks |= escapes & -escapes
				}
			}
		}
		for ; marks != 0; marks &= marks - 1 {
			at := window + bits.TrailingZeros64(marks)
			switch url[at] {
			case '%':
				if (reading{within: passwordsAndTokens}).isHint(url, at) {
					searches |= inEncoded | inUserinfo
				}
			case '=':
				if !fastRuleOut(url[:at]) && endsInSecretWord(url[:at]) {
					searches |= inParameters
				}
				inAuthority = false
			case '@':
				searches |= inUserinfo
				mayBeCutShort = false
			default:
				rest, endsScheme := strings.CutPrefix(url[at:], "://")
				mayBeCutShort = !endsScheme && (mayBeCutShort || inAuthority)
				inAuthority = endsScheme
				if endsScheme && mayStartWithWebhookHost(rest) {
					searches |= afterSchemes
				}
			}
		}
	}
	if mayBeCutShort {
		searches |= afterSchemes
	}
	return searches
}

// webhookStarts holds the first eight bytes of each webhook's host, in lower case.
// Text is compared after setting bit 0x20 of each byte, which makes letters lower case and leaves dots as they are.
var webhookStarts = func() (starts [len(webhooks)]uint64) {
	for i, w := range webhooks {
		starts[i] = scan.Word(w.host)
	}
	return starts
}()

func mayStartWithWebhookHost(s string) bool {
	const lowerCase = 0x2020202020202020
	return len(s) >= 8 && slices.Contains(webhookStarts[:], scan.Word(s)|lowerCase)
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

// fastIsNoHint reports true for an escape that cannot hint at a secret, which most cannot.
// It leaves "%40", "%3D", "%25", and a "%2F" after ".com" or the like, for isHint to decide.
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
