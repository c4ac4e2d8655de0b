//go:build !arm64 || purego

package scan

const neon = false

// These are called only if neon is true.

func maskNEON(*Class, string) uint64 { return 0 }

func indexNEON(*Class, string) int { return 0 }

func webURLNEON(string, *Parts) bool { return false }

func indexColonSlashesNEON(string) int { return 0 }
