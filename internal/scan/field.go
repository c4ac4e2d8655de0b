package scan

import "strings"

// Field finds, in one pass, the parts of the query field that starts at s[from:]: its end at
// the next '&' or len(s), its first '=', and its first '%' or '+'. One that it lacks is at its end.
func Field(s string, from int) (equals, escape, end int) { return field(s, from) }

var escapes = AnyOf("%+")

func fieldPortable(s string, from int) (equals, escape, end int) {
	end = from + indexByte(s[from:], '&')
	return from + indexByte(s[from:end], '='), from + escapes.indexPortable(s[from:end]), end
}

func indexByte(s string, b byte) int {
	return int(min(uint(strings.IndexByte(s, b)), uint(len(s))))
}
