package links

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/urlparse/urlparse/internal/alias"
	"github.com/urlparse/urlparse/internal/percent"
	"github.com/urlparse/urlparse/internal/syntax"
)

// Readable decodes as many of url's escapes as it safely can, so that people can read it.
// An escape stays if decoding it would change the URL's segments, parameters or fragment. A character
// is escaped if [All] would otherwise end the link there. So "/wiki/%CE%B1%2Fb." becomes "/wiki/α%2Fb%2E".
//
// The scheme and the authority stay as written. So do the escapes of controls, of marks that reorder text,
// and of bytes that are not UTF-8. A final "?" with no query after it is dropped, since no link ends in one.
func Readable(url string) string {
	start := pathStart(url)
	tail := url[start:]
	if strings.IndexAny(tail, "?#") == len(tail)-1 {
		tail = strings.TrimSuffix(tail, "?")
	}
	decoded := alias.Finished(decodeTail(tail, start == 0))
	readable := append(make([]byte, 0, start+len(decoded)+len("%2E")), url[:start]...)
	return alias.Finished(appendAsLink(readable, decoded))
}

// pathStart returns the offset after url's scheme and authority.
func pathStart(url string) int {
	start := syntax.SchemeEnd(url)
	if authority, found := strings.CutPrefix(url[start:], "//"); found {
		start += len("//") + syntax.AuthorityEnds.Index(authority)
	}
	return start
}

// decodeTail decodes each escape that the meaning of a path, query and fragment does not depend on.
func decodeTail(tail string, isRelative bool) []byte {
	decoded := make([]byte, 0, len(tail))
	beforeFragment, fragmentText := syntax.CutBefore(tail, '#')
	pathText, queryText := syntax.CutBefore(beforeFragment, '?')
	for segment := range strings.SplitAfterSeq(pathText, "/") {
		switch {
		case isDotSegment(segment):
			decoded = append(decoded, segment...)
		case isRelative && len(decoded) == 0: // a colon would end a scheme
			decoded = appendDecoded(decoded, segment, "/?#:")
		default:
			decoded = appendDecoded(decoded, segment, "/?#")
		}
	}
	decoded = appendDecoded(decoded, queryText, "#&=+")
	reserved := ""
	for piece := range strings.SplitAfterSeq(fragmentText, directiveMark) {
		decoded = appendDecoded(decoded, piece, reserved+escapedDirectiveMark(piece))
		reserved = "&=,-"
	}
	return decoded
}

// isDotSegment reports whether a segment, with any slash after it, decodes to "." or "..".
func isDotSegment(segment string) bool {
	if len(segment) > len("%2e%2e/") {
		return false
	}
	name := string(percent.Plain.Append(make([]byte, 0, 8), strings.TrimSuffix(segment, "/")))
	return name == "." || name == ".."
}

// escapedDirectiveMark returns the characters of ":~:" if decoding a piece of a fragment would make a new one.
func escapedDirectiveMark(piece string) string {
	piece = strings.TrimSuffix(piece, "~:")
	if strings.Contains(string(percent.Plain.Append(nil, piece)), directiveMark) {
		return directiveMark
	}
	return ""
}

// appendDecoded appends s with its escapes decoded, except those of the reserved characters and of what nobody can read.
func appendDecoded(dst []byte, s, reserved string) []byte {
	for s != "" {
		r, size, valid := decodeRune(s)
		written := s[:size]
		s = s[size:]
		switch {
		case !valid || classOf(r).kind() == hard || unicode.Is(unicode.Bidi_Control, r):
			dst = appendEscapesOnly(dst, written)
		case r == '%' && startsWithDecodedHex(s):
			dst = append(dst, "%25"...)
		case strings.ContainsRune(reserved, r):
			dst = append(dst, written...)
		default:
			dst = utf8.AppendRune(dst, r)
		}
	}
	return dst
}

// decodeByte returns the byte that s spells first, and the length of its spelling.
func decodeByte(s string) (b byte, size int) {
	if b, ok := percent.Escape(s); ok {
		return b, len("%20")
	}
	return s[0], 1
}

// decodeRune returns the character that s spells first, and the length of its spelling. If it is not UTF-8, that is one byte's.
func decodeRune(s string) (r rune, size int, valid bool) {
	var bytes [utf8.UTFMax]byte
	var ends [utf8.UTFMax]int
	count := 0
	for at := 0; at < len(s) && !utf8.FullRune(bytes[:count]); count++ {
		bytes[count], size = decodeByte(s[at:])
		at += size
		ends[count] = at
	}
	r, count = utf8.DecodeRune(bytes[:count])
	return r, ends[count-1], r != utf8.RuneError || count > 1
}

func startsWithDecodedHex(s string) bool {
	for range 2 {
		if s == "" {
			return false
		}
		b, size := decodeByte(s)
		if !syntax.IsHex(b) {
			return false
		}
		s = s[size:]
	}
	return true
}

var escapeAll = percent.NewEncoder(func(byte) bool { return false })

// appendEscapesOnly appends the escapes of s as they are written, and escapes its other bytes.
func appendEscapesOnly(dst []byte, s string) []byte {
	for s != "" {
		b, size := decodeByte(s)
		if size == 1 {
			dst = escapeAll.AppendByte(dst, b)
		} else {
			dst = append(dst, s[:size]...)
		}
		s = s[size:]
	}
	return dst
}

// appendAsLink appends tail, and escapes each character at which a link would end.
func appendAsLink(link []byte, tail string) []byte {
	var w walker
	for tail != "" {
		effect, size := w.step(alias.View(link), tail)
		if effect == hard || effect == soft && size == len(tail) {
			link = appendEscapesOnly(link, tail[:size])
		} else {
			link = append(link, tail[:size]...)
		}
		tail = tail[size:]
	}
	return link
}
