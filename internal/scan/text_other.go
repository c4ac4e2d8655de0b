//go:build !amd64 || purego

package scan

func indexColonSlashes(s string) int { return indexColonSlashesPortable(s) }
