//go:build !amd64 || purego

package scan

func indexColonSlashes(s string) int {
	if neon && len(s) >= 18 {
		return indexColonSlashesNEON(s)
	}
	return indexColonSlashesPortable(s)
}
