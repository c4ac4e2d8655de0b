package secret

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/urlparse/urlparse/internal/alias"
	"github.com/urlparse/urlparse/internal/scan"
	"github.com/urlparse/urlparse/internal/wildcard"
)

// maxNameLength is how much of a name's end is compared with the caller's patterns.
const maxNameLength = 128

// beforeName holds the bytes that no parameter's name has.
var beforeName = scan.NewClass(func(b byte) bool {
	return b <= ' ' || b == escapedApostrophe || strings.IndexByte("?&#;=,/\\\"'`(){}<>|", b) >= 0
})

// matchesAny reports whether one of the patterns matches the name that text ends in, in any letter case.
// It tries "ssn" too for the names "user[ssn]", "ssn[]", "--ssn" and "query:ssn".
func matchesAny(patterns []string, text string) bool {
	var decoded, lowerName, lowerPattern [maxNameLength]byte
	start := len(decoded)
	b, text := cutLast(strings.TrimRight(text, " "))
	for ; start > 0 && !beforeName.Has(b); b, text = cutLast(text) {
		start--
		decoded[start] = b
	}
	name := alias.View(appendLower(lowerName[:0], alias.View(decoded[start:])))
	core := strings.TrimRight(name, "[]")
	core = strings.TrimLeft(core[strings.LastIndexAny(core, "[:")+1:], "-")
	for _, pattern := range patterns {
		compiled := wildcard.CompileStars(alias.View(appendLower(lowerPattern[:0], pattern)))
		if name != "" && compiled.Match(name) || core != "" && core != name && compiled.Match(core) {
			return true
		}
	}
	return false
}

func appendLower(dst []byte, s string) []byte {
	for _, r := range s {
		dst = utf8.AppendRune(dst, unicode.ToLower(r))
	}
	return dst
}
