//go:build !purego

package scan

import "golang.org/x/sys/cpu"

// vectorized is read by the assembly too, which hands over to the portable code when it is false.
var vectorized = cpu.X86.HasAVX2 && cpu.X86.HasBMI1 && cpu.X86.HasBMI2 && cpu.X86.HasPOPCNT

//go:noescape
func mask(c *Class, s string) (m uint64)

// offsets needs len(s) to be a multiple of [Window], and room in out for that many and four more.
//
//go:noescape
func offsets(c *Class, s string, out *int32) (n int)

//go:noescape
func url(s string, from int) (authorityEnd, pathEnd, queryEnd int)

//go:noescape
func webURL(s string, parts *Parts) (ok bool)

// pairs needs at least 32 bytes.
//
//go:noescape
func pairs(s string, keepsBlanks bool, room *PairBuffer) (count, next int, escaped uint32)
