package syntax

import (
	"strings"

	"github.com/urlparse/urlparse/internal/scan"
)

// NotScheme is the class of the bytes that no scheme has.
var NotScheme = scan.NewClass(func(b byte) bool { return !IsLetter(b) && !IsDigit(b) && b != '+' && b != '-' && b != '.' })

// IsScheme reports whether s is a scheme, without its colon.
func IsScheme(s string) bool { return s != "" && IsLetter(s[0]) && !NotScheme.OccursIn(s) }

// SchemeEnd returns the offset after the colon of the scheme that url starts with, or 0.
func SchemeEnd(url string) int {
	if url == "" || !IsLetter(url[0]) {
		return 0
	}
	if end := NotScheme.Index(url); end < len(url) && url[end] == ':' {
		return end + 1
	}
	return 0
}

// StartsWithScheme reports whether s starts with a scheme and "://".
func StartsWithScheme(s string) bool {
	end := SchemeEnd(s)
	return end > 0 && strings.HasPrefix(s[end:], "//")
}

// DefaultPort returns the port that http, https, ws, wss or ftp uses unless told otherwise, or "".
func DefaultPort(scheme string) string {
	switch scheme {
	case "https", "wss":
		return "443"
	case "http", "ws":
		return "80"
	case "ftp":
		return "21"
	}
	return ""
}
