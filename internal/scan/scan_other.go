//go:build !amd64 || purego

package scan

const vectorized = false

func mask(c *Class, s string) uint64 { return maskPortable(c, s) }

func url(s string, from int) (authorityEnd, pathEnd, queryEnd int) { return urlPortable(s, from) }

func field(s string, from int) (equals, escape, end int) { return fieldPortable(s, from) }
