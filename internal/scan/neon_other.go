//go:build !arm64 || purego

package scan

const neon = false

// These are called only if neon is true.

func indexNEON(*Class, string) int { return 0 }

func maskNEON(*Class, string) uint64 { return 0 } //nolint:unused // amd64 does not mention it

func webURLNEON(string, *Parts) bool { return false } //nolint:unused // amd64 does not mention it

func indexSlashesAfterNEON(string, byte) int { return 0 } //nolint:unused // amd64 does not mention it
