package secret

import (
	"strings"

	"github.com/urlparse/urlparse/internal/scan"
)

// These tokens need no name. The tests make their examples, so that no scanner flags this file.
var (
	webTokens    = notation{signs: []string{"eyJ"}, triggers: "J", read: readWebToken}
	vendorTokens = notation{signs: vendorPrefixes(), triggers: "_-z", read: readVendorToken}
)

var (
	notInBase64URL = scan.NewClass(func(b byte) bool { return !isAlphanumeric(b) && b != '-' && b != '_' })
	notInDotted    = scan.NewClass(func(b byte) bool { return notInBase64URL.Has(b) && b != '.' })
)

// The vendors are named in docs/security.md too.
var vendors = [...]struct {
	prefixes string
	least    int // bytes after the prefix
	end      *scan.Class
}{
	{"ghp_ gho_ ghu_ ghs_ ghr_ npm_", 30, notPlain},
	{"github_pat_ AIza pypi-AgE", 30, notInBase64URL},
	{"glpat- glrt- gldt- glptt-", 20, notInDotted},
	{"xoxb- xoxp- xoxa- xoxs- xoxr- xoxe- xapp-", 20, notInBase64URL},
	{"sk_live_ sk_test_ rk_live_ rk_test_ whsec_", 16, notPlain},
}

func vendorPrefixes() (all []string) {
	for _, vendor := range &vendors {
		all = append(all, strings.Fields(vendor.prefixes)...)
	}
	return all
}

func readVendorToken(l *line, at int) int {
	if !l.startsWord(at) {
		return 0
	}
	for _, vendor := range &vendors {
		for prefix := range strings.FieldsSeq(vendor.prefixes) {
			if rest, found := strings.CutPrefix(l.text[at:], prefix); found {
				body := rest[:vendor.end.Index(rest)]
				end := at + len(prefix) + len(strings.TrimRight(body, "."))
				if end-at-len(prefix) >= vendor.least {
					l.found = append(l.found, span{at, end})
				}
				return at + len(prefix) + len(body)
			}
		}
	}
	return 0
}

// readWebToken reads a JWT, whose first part is a JSON object in base64.
func readWebToken(l *line, at int) int {
	if !l.startsWord(at) {
		return 0
	}
	end := at + notInDotted.Index(l.text[at:])
	text := strings.TrimRight(l.text[at:end], ".")
	isWhole := strings.Count(l.text[at:end], ".") >= 2 || l.isCut && end == len(l.text)
	if isWhole && strings.IndexByte(text, '.') >= len("eyJhbGciOi") {
		l.found = append(l.found, span{at, at + len(text)})
	}
	return end
}

// startsWord reports whether no letter or digit comes before the offset, other than those of an escape such as "%20".
func (l *line) startsWord(at int) bool {
	b, _ := cutLast(l.text[:at])
	return !isAlphanumeric(b)
}
