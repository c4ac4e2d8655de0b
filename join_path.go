package urlparse

import (
	"fmt"
	"strings"
)

// JoinPath escapes the slashes in its segments, unlike net/url's function of the same name:
// JoinPath(base, "v1/users") ends in "v1%2Fusers". For "v1/users", write JoinPath(base, "v1", "users").
//
// It appends the segments to base's path, and keeps base's query and fragment. Each is quoted
// whole, so a value from a user stays one segment. An empty, "." or ".." one is an [ErrOutsideBase],
// as is a base such as "https://", whose host the first segment would become.
//
// A server that decodes "%2F" before it resolves still finds the dots in a segment such as
// "a/../b". To guard against one, pass the result through [JoinWithin].
func JoinPath(base string, segments ...string) (string, error) {
	r, err := joinSegments(base, segments)
	return r.String(), err
}

// JoinFolder is [JoinPath], with a slash at the end of the path, so that links resolve inside the result.
func JoinFolder(base string, segments ...string) (string, error) {
	r, err := joinSegments(base, segments)
	switch {
	case err != nil:
		return "", err
	case r.Path == "" && !r.Has(Netloc):
		r.Path = "./" // a slash alone would lead to the root
	case !strings.HasSuffix(r.Path, "/"):
		r.Path += "/"
	}
	return r.String(), nil
}

func joinSegments(base string, segments []string) (SplitResult, error) {
	r, err := Parser{MissingAsNone: true}.Split(base)
	if err != nil {
		return SplitResult{}, err
	}
	if r.lacksHost() {
		return SplitResult{}, fmt.Errorf("%w: in the base, %w", ErrOutsideBase, errNoHost)
	}
	path := []byte(r.Path)
	needsSlash := r.Path != "" && !strings.HasSuffix(r.Path, "/")
	for i, segment := range segments {
		if segment == "" || segment == "." || segment == ".." {
			return SplitResult{}, fmt.Errorf("%w: the segment at index %d is %q", ErrOutsideBase, i, segment)
		}
		if needsSlash {
			path = append(path, '/')
		}
		path, needsSlash = AppendQuote(path, segment, ""), true
	}
	r.Path = string(path)
	return r, nil
}
