package rfc3986

import (
	"bytes"
	"strings"

	"github.com/urlparse/urlparse/internal/syntax"
)

// appendWithoutDots appends path as section 5.2.4 leaves it.
func appendWithoutDots(dst []byte, path string) []byte {
	start := len(dst)
	for path != "" {
		// A step is a segment with the slash before it, which only a first segment can lack.
		_, rest := syntax.CutBefore(path[1:], '/')
		switch step := path[:len(path)-len(rest)]; step {
		case ".", "..":
			rest = strings.TrimPrefix(rest, "/")
		case "/..":
			dst = dst[:start+max(bytes.LastIndexByte(dst[start:], '/'), 0)]
			fallthrough
		case "/.":
			if rest == "" {
				rest = "/"
			}
		default:
			dst = append(dst, step...)
		}
		path = rest
	}
	return dst
}
