package urlparse

import (
	"strings"

	"github.com/urlparse/urlparse/internal/pyunicode"
)

// Unwrap is Python's unwrap. It takes the URL out of "<URL:...>", "<...>" or "URL:...",
// and drops the white space around it.
func Unwrap(url string) string {
	url = trimSpace(url)
	if strings.HasPrefix(url, "<") && strings.HasSuffix(url, ">") {
		url = trimSpace(url[1 : len(url)-1])
	}
	return trimSpace(strings.TrimPrefix(url, "URL:"))
}

func trimSpace(s string) string { return strings.TrimFunc(s, pyunicode.IsSpace) }
