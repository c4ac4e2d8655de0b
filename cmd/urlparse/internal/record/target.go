package record

import (
	"strings"

	"github.com/urlparse/urlparse/internal/syntax"
)

// A request's target is not quite a reference: "//a/b" is a path, and CONNECT's "example.com:443" is a host.

// IsPathTarget reports whether the URL is a request's target that has only a path and a query.
func (u *URL) IsPathTarget() bool {
	return u.IsTarget && (u.Text == "*" || strings.HasPrefix(u.Text, "/"))
}

// IsTwoSlashesTarget reports whether the URL is a target such as "//a/b".
func (u *URL) IsTwoSlashesTarget() bool { return u.IsTarget && strings.HasPrefix(u.Text, "//") }

// IsHostTarget reports whether the URL is a target such as "example.com:443".
func (u *URL) IsHostTarget() bool { return u.IsTarget && IsHostAndPort(u.Text) }

// IsHostAndPort reports whether a word ends with a colon and a number, and has no slash.
func IsHostAndPort(word string) bool {
	port := word[strings.LastIndexByte(word, ':')+1:]
	return port != "" && port != word && !syntax.NotDigit.OccursIn(port) && !strings.Contains(word, "/")
}

// Reference returns the URL in a form that any parser reads as what is meant.
func (u *URL) Reference() string {
	switch {
	case u.IsTwoSlashesTarget():
		return "/." + u.Text
	case u.IsHostTarget():
		return "//" + u.Text
	}
	return u.Text
}

// Spelling returns the URL's parts with their delimiters, for an edit that leaves every other byte alone.
func (u *URL) Spelling() syntax.Reference {
	if u.IsHostTarget() {
		return syntax.Split(u.Reference())
	}
	parts := syntax.Split(TrimLeadingControls(u.Text))
	if u.IsTwoSlashesTarget() {
		parts.Authority, parts.Path = "", parts.Authority+parts.Path
	}
	return parts
}

// Respelled puts edited parts together. The blanks and controls that parsers skip before a URL stay.
func (u *URL) Respelled(parts syntax.Reference) string {
	if u.IsHostTarget() && parts.Scheme == "" {
		parts.Authority = strings.TrimPrefix(parts.Authority, "//")
	}
	return u.Text[:len(u.Text)-len(TrimLeadingControls(u.Text))] + parts.String()
}

// TrimLeadingControls drops what Python and browsers skip before a URL, spaces included.
func TrimLeadingControls(url string) string {
	return strings.TrimLeftFunc(url, syntax.IsControlOrSpace)
}
