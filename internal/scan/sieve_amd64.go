//go:build !purego

package scan

// sift fills marks from text, which must have [Window] bytes for each, and three more.
//
//go:noescape
func sift(s *Sieve, marks []uint64, text string)
