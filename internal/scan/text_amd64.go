//go:build !purego

package scan

//go:noescape
func indexSlashesAfter(s string, first byte) (at int)
