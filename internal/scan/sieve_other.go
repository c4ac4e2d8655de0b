//go:build !amd64 || purego

package scan

// sift is only called where there is AVX2.
func sift(*Sieve, []uint64, string) {}
