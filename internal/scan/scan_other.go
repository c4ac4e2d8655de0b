//go:build !amd64 || purego

package scan

const vectorized = false

func mask(c *Class, s string) uint64 {
	if neon && len(s) >= 16 {
		return maskNEON(c, s)
	}
	return maskPortable(c, s)
}

func offsets(*Class, string, *int32) int { return 0 } // called only if vectorized

func url(s string, from int) (authorityEnd, pathEnd, queryEnd int) { return urlPortable(s, from) }

func webURL(s string, parts *Parts) bool { return neon && webURLNEON(s, parts) }

func pairs(string, bool, *PairBuffer) (count, next int, escaped uint32) { return 0, 0, 0 } // called only if vectorized
