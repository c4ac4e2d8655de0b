// Package alias lets strings and byte slices share memory. It holds all of the
// module's use of unsafe.
//
// Bytes become a string in two ways, which differ in what the caller promises: [Finished]
// hands a buffer over for good, and [View] borrows one for a while. Use either only
// where the copy would cost more than a few percent of the call, or break a promise about allocations.
package alias

import "unsafe"

// Finished returns a buffer that the caller made and has filled, as a string that may be kept for ever.
// Invariant: nothing writes to b[:len(b)] again. Its spare capacity stays the caller's.
func Finished(b []byte) string { return View(b) }

// View returns borrowed bytes as a string, to read them with code that takes strings.
// Invariant: the string, and every part of it, is dropped before b next changes.
func View(b []byte) string { return unsafe.String(unsafe.SliceData(b), len(b)) }

// Bytes is the way back from a [View]: the part of owner that s views, or else a copy of s.
// Invariant: only owner's memory is ever handed out, so no string becomes writable.
func Bytes(s string, owner []byte) []byte {
	if s == "" {
		return nil
	}
	if at := address(s) - address(View(owner)); at < uintptr(len(owner)) && len(s) <= len(owner)-int(at) {
		end := int(at) + len(s)
		return owner[at:end:end]
	}
	return []byte(s)
}

// Source returns a [View] of src that appending to dst cannot change. It copies
// only where the two overlap, as in AppendUnquote(b[:0], b).
func Source[S ~string | ~[]byte](dst []byte, src S) string {
	// A slice's header starts as a string's does: the data, then the length.
	s := *(*string)(unsafe.Pointer(&src))
	if overlap(s, View(dst[len(dst):cap(dst)])) {
		return Finished(append([]byte(nil), s...))
	}
	return s
}

// Start returns the first fields of a struct as a struct of their own.
// Invariant: each field of Head has the type and offset of one of Whole's, which the caller's tests check.
func Start[Head, Whole any](whole *Whole) *Head { return (*Head)(unsafe.Pointer(whole)) }

func overlap(a, b string) bool {
	return address(a)-address(b) < uintptr(len(b)) || address(b)-address(a) < uintptr(len(a))
}

// address is only ever compared, never turned back into a pointer.
func address(s string) uintptr {
	return uintptr(unsafe.Pointer(unsafe.StringData(s)))
}
