//go:build !purego

package scan

// Every arm64 processor has NEON.
const neon = true

// maskNEON needs at least 16 bytes.
//
//go:noescape
func maskNEON(c *Class, s string) (m uint64)

// indexNEON needs at least 16 bytes.
//
//go:noescape
func indexNEON(c *Class, s string) (at int)

//go:noescape
func webURLNEON(s string, parts *Parts) (ok bool)

// indexSlashesAfterNEON needs at least 18 bytes.
//
//go:noescape
func indexSlashesAfterNEON(s string, first byte) (at int)
