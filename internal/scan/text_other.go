//go:build !amd64 || purego

package scan

func indexSlashesAfter(s string, first byte) int {
	if neon && len(s) >= 18 {
		return indexSlashesAfterNEON(s, first)
	}
	return indexSlashesAfterPortable(s, first)
}
