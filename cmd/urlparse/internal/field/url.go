// Package field holds what can be asked of a URL: the table of fields, and the readings behind it.
//
// A reading is what one parser makes of a URL. A [URL] makes each on first use, so nobody
// declares ahead what a field needs, and a field that needs none costs nothing.
package field

import (
	"errors"
	"strings"

	"github.com/urlparse/urlparse/canonical"
	"github.com/urlparse/urlparse/cmd/urlparse/internal/record"
	"github.com/urlparse/urlparse/domain"
	"github.com/urlparse/urlparse/internal/syntax"
)

// A Standard is a value of --standard. The zero Standard is Python.
type Standard string

// The standards.
const (
	Python  Standard = "python"
	Browser Standard = "whatwg"
	RFC     Standard = "rfc3986"
)

// Settings are what the flags say about how URLs are read. The zero Settings are the defaults.
// They are safe for concurrent use once the fields have been looked up.
type Settings struct {
	Standard Standard
	Scheme   AssumedScheme
	Decoder  Decoder
	Suffixes domain.List
	Patterns Patterns

	// KeyRules, if not nil, loosen the field key.
	KeyRules *canonical.Rules

	// Hosts, if not nil, is shown every URL.
	Hosts *HostWatch

	lookups
}

// ErrNoHost is for a page's link, such as "../a" or "#top", that lacks what a subcommand works on.
// Every page has such links, so the link is passed over, and is no bad record.
var ErrNoHost = errors.New("the page's link has no host")

// A URL is what a subcommand is given. A worker uses one for all its records, so nothing in it may be kept.
type URL struct {
	// Source is the URL as its record has it.
	Source *record.URL

	// Text is the source's, after any --assume-scheme.
	Text string

	// Reference is Text in a form that any parser reads as what is meant.
	// A request's target is not quite a reference: "//a/b" is a path, and CONNECT's "example.com:443" is a host.
	Reference string
	form      form

	settings *Settings
	serial   uint64 // counts the URLs, and so tells a reading of this one from an earlier one

	components reading[Components]
	site       reading[site]
	match      reading[match]

	_ [128]byte // Two workers' URLs must not share a cache line.
}

// A form says how a URL differs from an ordinary reference.
type form uint8

const (
	ordinary         form = iota
	pathTarget            // "/a" or "*"
	twoSlashesTarget      // "//a", which is a path too
	hostTarget            // "example.com:443"
)

// NewURL returns a URL that is ready for [URL.Set].
func (s *Settings) NewURL() *URL { return &URL{settings: s} }

// Set makes u another URL, and forgets all readings.
func (u *URL) Set(source *record.URL) {
	u.Source, u.Text, u.form = source, source.Text, ordinary
	u.serial++
	if source.IsTarget && strings.HasPrefix(u.Text, "//") {
		u.form = twoSlashesTarget
	} else if source.IsTarget && (u.Text == "*" || strings.HasPrefix(u.Text, "/")) {
		u.form = pathTarget
	}
	// A page's "style.css" is a path, however much it looks like a host.
	if u.settings.Scheme != "" && u.form == ordinary && (!source.IsPageLink || strings.HasPrefix(u.Text, "//")) {
		u.Text = u.settings.Scheme.Apply(u.Text)
	}
	u.Reference = u.Text
	if u.form == twoSlashesTarget {
		u.Reference = "/." + u.Text
	} else if source.IsTarget && !strings.Contains(u.Text, "/") && strings.Contains(u.Text, ":") && LacksScheme(u.Text) {
		u.form, u.Reference = hostTarget, "//"+u.Text
	}
	if u.settings.Hosts != nil {
		u.settings.Hosts.see(u)
	}
}

// WithText returns a new URL that stands in the same place as u.
func (u *URL) WithText(text string) *URL {
	source, other := *u.Source, u.settings.NewURL()
	source.Text = text
	other.Set(&source)
	return other
}

// IsPathTarget reports whether the URL is a request's target that has only a path and a query.
func (u *URL) IsPathTarget() bool { return u.form == pathTarget || u.form == twoSlashesTarget }

// IsRelativeLink reports whether the URL is a page's link without a scheme.
func (u *URL) IsRelativeLink() bool { return u.Source.IsPageLink && syntax.SchemeEnd(u.Text) == 0 }

// Validate applies a check of RFC 3986. A target such as "//a" is a path, so it is checked as "/xa".
// That has the same length, so an error's offset stays right.
func (u *URL) Validate(validate func(string) error) error {
	if u.form == twoSlashesTarget {
		return validate("/x" + u.Text[len("//"):])
	}
	return validate(u.Reference)
}

// A reading holds what has been made of a URL.
type reading[T any] struct {
	serial uint64
	result T
	err    error
}

// needsMaking is true the first time that it is asked about a URL. The caller must then make the reading.
func (r *reading[T]) needsMaking(u *URL) bool {
	stale := r.serial != u.serial
	r.serial = u.serial
	return stale
}
