package whatwg

import (
	"bytes"
	"math/bits"
	"strings"

	"github.com/urlparse/urlparse/internal/alias"
	"github.com/urlparse/urlparse/internal/idna"
	"github.com/urlparse/urlparse/internal/scan"
	"github.com/urlparse/urlparse/internal/syntax"
)

var (
	// mayGrow holds each byte that a path, query or fragment escapes.
	mayGrow = scan.NewClass(func(b byte) bool { return b != '?' && b != '#' && isIn(b, inPath+"'") })
	// pathStops holds what a path does not copy as it is, and the bytes that a dot segment can start with.
	pathStops = scan.NewClass(func(b byte) bool { return isIn(b, inPath+`\.%`) })
)

// fastRewrite takes an http or https URL with "//", a usual domain, no credentials and no line break; plainParse takes the rest.
// A short URL goes by way of the stack, which is quicker than measuring the result first.
func (u *URL) fastRewrite(s string) bool {
	const short = 84
	s = trimSpace(s)
	switch start := webStart(s); {
	case start == "":
		return false
	case len(s) <= short:
		u.href = string(u.writeWebURL(make([]byte, 0, 3*short), start, s))
	default:
		u.href = alias.Finished(u.writeWebURL(make([]byte, 0, len(s)+len("/")+2*mayGrow.Count(s)), start, s))
	}
	return u.href != ""
}

// writeWebURL returns the href in the memory of room, and sets u's offsets. It returns nil for a URL that it does not take.
func (u *URL) writeWebURL(room []byte, start, s string) []byte {
	out, size := idna.FastAppend(append(room, start...), s[len(start):])
	hostEnd := len(out)
	if size == 0 || endsInNumber(alias.View(out[len(start):])) {
		return nil
	}
	if s = s[len(start)+size:]; s != "" && s[0] != '/' {
		port, size := leadingPort(s, start[:len(start)-len("://")])
		if s = s[size:]; s != "" && !specialAuthorityEnds.Has(s[0]) {
			return nil
		} else if port != "" {
			out = append(append(out, ':'), port...)
		}
	}
	pathStart := len(out)
	out, s = appendWebPath(out, s)
	pathEnd, queryEnd := len(out), len(out)
	if s != "" {
		if syntax.LineBreaks.OccursIn(s) {
			return nil
		}
		query, fragment := syntax.CutBefore(s, '#')
		out = specialQuerySet.Append(out, query)
		queryEnd = len(out)
		out = fragmentSet.Append(out, fragment)
	}
	u.schemeEnd, u.hostStart, u.hostEnd = len(start)-len("//"), len(start), hostEnd
	u.pathStart, u.pathEnd, u.queryEnd = pathStart, pathEnd, queryEnd
	return out
}

// appendWebPath appends the path that s starts with, in one pass. It stops at a query, a fragment or a line break, and returns the rest.
func appendWebPath(dst []byte, s string) (_ []byte, rest string) {
	if s == "" || !specialSlashes.Has(s[0]) {
		return append(dst, '/'), s
	}
	root, copied := len(dst), 0
	for window := 0; window < len(s); window += scan.Window {
		for stops := pathStops.Mask(s[window:]); stops != 0; stops &= stops - 1 {
			at := window + bits.TrailingZeros64(stops)
			if at < copied {
				continue
			}
			switch b := s[at]; b {
			case '?', '#', '\t', '\n', '\r':
				return append(dst, s[copied:at]...), s[at:]
			case '\\':
				dst, copied = append(append(dst, s[copied:at]...), '/'), at+1
			case '.', '%':
				if !specialSlashes.Has(s[at-1]) {
					continue
				}
				dots, size := leadingDotSegment(s[at:])
				dst, copied = append(dst, s[copied:at]...), at+size
				if dots == 2 {
					dst = dst[:root+max(bytes.LastIndexByte(dst[root:len(dst)-1], '/'), 0)+1]
				}
			default:
				dst, copied = pathSet.AppendByte(append(dst, s[copied:at]...), b), at+1
			}
		}
	}
	return append(dst, s[copied:]...), ""
}

// leadingDotSegment returns the dots of the segment that s starts with, and its size with the slash after it. Both are 0 for any other segment.
func leadingDotSegment(s string) (dots, size int) {
	switch {
	case strings.HasPrefix(s, "./"):
		return 1, len("./")
	case strings.HasPrefix(s, "../"):
		return 2, len("../")
	}
	for size < min(len(s), len("%2e%2e/")) && !specialAuthorityEnds.Has(s[size]) {
		size++
	}
	if dots = syntax.Dots(s[:size]); dots == 0 {
		return 0, 0
	}
	if size < len(s) && specialSlashes.Has(s[size]) {
		size++
	}
	return dots, size
}

// webStart returns "http://" or "https://" if s starts with that, in any letter case.
func webStart(s string) string {
	if len(s) < len("https://") {
		return ""
	}
	const lowerFour, lowerFive = 0x20202020, 0x2020202020 // the bit that tells the cases apart, in each letter
	switch start := scan.Word(s); {
	case start|lowerFive == scan.Word("https://"):
		return "https://"
	case (start|lowerFour)<<8 == scan.Word("\x00http://"): // the shift drops the eighth byte
		return "http://"
	}
	return ""
}
