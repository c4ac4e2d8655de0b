// Package defang reads URLs that were broken on purpose so that nobody follows them, such as hxxps://a[.]example.
package defang

import (
	"strings"

	"github.com/urlparse/urlparse/internal/scan"
	"github.com/urlparse/urlparse/internal/syntax"
)

var marks = [...]struct{ written, meaning string }{
	{"[.]", "."}, {"(.)", "."}, {"{.}", "."}, {"[dot]", "."}, {"(dot)", "."}, {"[:]", ":"}, {"[://]", "://"},
}

var brackets = scan.AnyOf("[({")

// Mark returns the size and the meaning of the mark, such as "[.]", that s starts with. The size is 0 if there is none.
func Mark(s string) (size int, meaning string) {
	if s == "" || !brackets.Has(s[0]) {
		return 0, ""
	}
	for _, mark := range &marks {
		if size := len(mark.written); len(s) >= size && strings.EqualFold(s[:size], mark.written) {
			return size, mark.meaning
		}
	}
	return 0, ""
}

// IndexSeparator returns the offset of the colon of the first "://" or "[:]//" in s, or len(s).
func IndexSeparator(s string) int {
	// The search goes a window at a time, so that a text with only one of the two is not read again for each link.
	const window, overlap = 4096, len("[:]//") - 1
	for start := 0; start < len(s); start += window {
		part := s[start:min(start+window+overlap, len(s))]
		end := scan.IndexColonSlashes(part)
		for at := scan.IndexSlashesAfter(part[:end], ']'); at < end; at += 1 + scan.IndexSlashesAfter(part[at+1:end], ']') {
			if strings.HasSuffix(part[:at], "[:") {
				return start + at - 1
			}
		}
		if end < len(part) {
			return start + end
		}
	}
	return len(s)
}

// IsDefanged reports whether the scheme or the authority of url is defanged, so that a parser would misread it.
func IsDefanged(url string) bool {
	if hasMaskedScheme(url) {
		return true
	}
	for at := brackets.Index(url); at < len(url); at += 1 + brackets.Index(url[at+1:]) {
		if size, _ := Mark(url[at:]); size > 0 {
			return !syntax.AuthorityEnds.OccursIn(strings.TrimPrefix(url[syntax.SchemeEnd(url[:at]):at], "//"))
		}
	}
	return false
}

// Refang returns url with "http" for "hxxp", and with each mark replaced by its meaning.
func Refang(url string) string {
	if hasMaskedScheme(url) {
		end := syntax.NotScheme.Index(url)
		url = "http" + strings.ToLower(url[len("hxxp"):end]) + url[end:]
	}
	var refanged []byte
	copied := 0
	for at := brackets.Index(url); at < len(url); at += 1 + brackets.Index(url[at+1:]) {
		if size, meaning := Mark(url[at:]); size > 0 {
			refanged, copied = append(append(refanged, url[copied:at]...), meaning...), at+size
		}
	}
	if copied == 0 {
		return url
	}
	return string(refanged) + url[copied:]
}

func hasMaskedScheme(url string) bool {
	if len(url) < len("hxxp:") || url[1]|0x20 != 'x' {
		return false
	}
	end := syntax.NotScheme.Index(url)
	isMasked := strings.EqualFold(url[:end], "hxxp") || strings.EqualFold(url[:end], "hxxps")
	return isMasked && strings.HasPrefix(strings.TrimPrefix(url[end:], "["), ":")
}
