package log

import (
	"encoding/hex"
	"fmt"
	"strings"

	"github.com/urlparse/urlparse/internal/escape"
	"github.com/urlparse/urlparse/internal/scan"
)

// escapesOf returns those of a log's quoted text, or nil if it has none.
// Apache writes \" and \xc3 there. nginx writes \x22, or JSON's escapes, or none at all.
func escapesOf(text string) *escape.Syntax {
	if strings.IndexByte(text, '\\') < 0 || isUnescaped(text) {
		return nil
	}
	return escape.Log
}

// isUnescaped reports whether text has a quote or a backslash that a server which escapes would not have left.
func isUnescaped(text string) bool {
	for at := quotesAndBackslashes.Index(text); at < len(text); at += quotesAndBackslashes.Index(text[at:]) {
		size := escape.Log.Read(text[at:]).Size
		if size == 0 || text[at] == '"' {
			return true
		}
		at += size
	}
	return false
}

var escapedByHAProxy = scan.NewClass(func(b byte) bool { return b < ' ' || b > '~' || b == '"' || b == '#' })

// haproxy writes #22 for a quote, and leaves a backslash as it is.
var haproxy = &escape.Syntax{
	Starts: scan.AnyOf("#"),
	Read: func(written string) escape.Escape {
		if b, err := hex.DecodeString(written[1:min(len(written), len("#22"))]); err == nil && len(b) == 1 {
			return escape.Escape{Size: len("#22"), Kind: escape.Byte, Rune: rune(b[0])}
		}
		return escape.Escape{}
	},
	Write: func(dst []byte, text string) []byte {
		for _, b := range []byte(text) {
			if escapedByHAProxy.Has(b) {
				dst = fmt.Appendf(dst, "#%02X", b)
			} else {
				dst = append(dst, b)
			}
		}
		return dst
	},
}

// cloudFront escapes each "%" of a URL once more.
var cloudFront = &escape.Syntax{
	Starts: scan.AnyOf("%"),
	Read: func(written string) escape.Escape {
		if strings.HasPrefix(written, "%25") {
			return escape.Escape{Size: len("%25"), Kind: escape.Coded, Rune: '%'}
		}
		return escape.Escape{}
	},
	Write: func(dst []byte, text string) []byte { return append(dst, strings.ReplaceAll(text, "%", "%25")...) },
}
