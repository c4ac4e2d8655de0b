//go:build !purego

package scan

//go:noescape
func indexColonSlashes(s string) (at int)
