// Package alias lets strings and byte slices share memory. It holds all of the
// module's use of unsafe.
package alias

import "unsafe"

// String returns b as a string without copying it.
// Invariant: b does not change while the string, or any part of it, is in use.
func String(b []byte) string {
	return unsafe.String(unsafe.SliceData(b), len(b))
}

// Bytes returns s as bytes: the matching part of owner if s lies inside it, else a copy.
// Invariant: only owner's memory is ever handed out, so no string becomes writable.
func Bytes(s string, owner []byte) []byte {
	if s == "" {
		return nil
	}
	if at := address(s) - address(String(owner)); at < uintptr(len(owner)) && len(s) <= len(owner)-int(at) {
		end := int(at) + len(s)
		return owner[at:end:end]
	}
	return []byte(s)
}

// Source returns src as a string that appending to dst cannot change. It copies
// only where the two overlap, as in AppendUnquote(b[:0], b).
// Invariant: the string is dropped before the caller's own caller can write to src.
func Source[S ~string | ~[]byte](dst []byte, src S) string {
	// A slice's header starts as a string's does: the data, then the length.
	s := *(*string)(unsafe.Pointer(&src))
	if overlap(s, String(dst[len(dst):cap(dst)])) {
		return String(append([]byte(nil), s...))
	}
	return s
}

func overlap(a, b string) bool {
	return address(a)-address(b) < uintptr(len(b)) || address(b)-address(a) < uintptr(len(a))
}

// address is only ever compared, never turned back into a pointer.
func address(s string) uintptr {
	return uintptr(unsafe.Pointer(unsafe.StringData(s)))
}
