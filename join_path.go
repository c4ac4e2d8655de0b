package urlparse

import (
	"fmt"
	"strings"
)

// JoinPath appends segments to base's path, and keeps base's query and fragment. Each is quoted
// whole, slashes included, so it stays one segment. An empty, "." or ".." one is an [ErrOutsideBase],
// as is a base such as "https://", whose host the first segment would become.
//
// A server that decodes "%2F" before it resolves still finds the dots in a segment such as
// "a/../b". To guard against one, pass the result through [JoinWithin].
func JoinPath(base string, segments ...string) (string, error) {
	r, err := Parser{MissingAsNone: true}.Split(base)
	if err != nil {
		return "", err
	}
	if r.lacksHost() {
		return "", fmt.Errorf("%w: in the base, %w", ErrOutsideBase, errNoHost)
	}
	path := []byte(r.Path)
	needsSlash := r.Path != "" && !strings.HasSuffix(r.Path, "/")
	for i, segment := range segments {
		if segment == "" || segment == "." || segment == ".." {
			return "", fmt.Errorf("%w: the segment at index %d is %q", ErrOutsideBase, i, segment)
		}
		if needsSlash {
			path = append(path, '/')
		}
		path, needsSlash = AppendQuote(path, segment, ""), true
	}
	r.Path = string(path)
	return r.String(), nil
}
