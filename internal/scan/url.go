package scan

// URL finds, in one pass, where the parts of s end. Each result is the offset of the
// first byte of its class at or after from, or len(s). The bytes before from must
// be those of a scheme, its colon and slashes.
//
//	queryEnd      '#', tab, line feed, carriage return
//	pathEnd       those, and '?'
//	authorityEnd  those, and '/', '[', ']', every byte above 0x7F
//
// So a part that stops at anything but its own delimiter holds something rare.
func URL(s string, from int) (authorityEnd, pathEnd, queryEnd int) { return url(s, from) }

// Parts are the components of a URL, without their delimiters. The assembly knows their order.
type Parts struct{ Scheme, Netloc, Path, Query, Fragment string }

// WebURL cuts an http or https URL with nothing rare in it, in the sense of [URL], and no control in its fragment.
// It may decline any URL, and the portable code declines all. If it declines, parts may hold anything.
//
// It is in assembly because Go would write each string in two halves, and whoever then copied the result would wait for both.
// So the collector is not told of the writes, and parts must be on the stack. Nor is the compiler told that
// the strings point into s, so the caller must also have Go code that puts s in them.
func WebURL(s string, parts *Parts) bool { return webURL(s, parts) }
