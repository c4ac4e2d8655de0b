package field

import (
	"regexp"
	"slices"
	"strings"

	"github.com/urlparse/urlparse/cmd/urlparse/internal/value"
	"github.com/urlparse/urlparse/urlpattern"
)

// Patterns are the URL patterns of --pattern and --pattern-file.
type Patterns struct {
	IgnoreCase bool

	written []string

	// All of these have the same indexes. Those for paths lack the patterns that ask for more than a path.
	urls, paths     []*urlpattern.Pattern
	urlSet, pathSet *urlpattern.Set
}

// Add adds a pattern. One that starts with a slash is for a path on any host.
func (p *Patterns) Add(text string) (err error) {
	var pattern, path *urlpattern.Pattern
	text = strings.Clone(text)
	options := urlpattern.Options{IgnoreCase: p.IgnoreCase}
	if strings.HasPrefix(text, "/") {
		path, err = options.CompileParts(urlpattern.Parts{urlpattern.Pathname: text})
		pattern = path
	} else {
		pattern, err = options.Compile(text)
	}
	p.written, p.urls, p.paths = append(p.written, text), append(p.urls, pattern), append(p.paths, path)
	return err
}

// Finish is called after the last Add, even if the files held no pattern.
func (p *Patterns) Finish() {
	p.urlSet, p.pathSet = urlpattern.NewSet(p.urls...), urlpattern.NewSet(p.paths...)
}

// AreGiven reports whether the user asked for patterns.
func (p *Patterns) AreGiven() bool { return p.urlSet != nil }

// HaveGroup reports whether any pattern has a group of this name.
func (p *Patterns) HaveGroup(name string) bool {
	return slices.ContainsFunc(p.written, regexp.MustCompile(":"+regexp.QuoteMeta(name)+`(?:$|[^\pL\pN_$])`).MatchString)
}

// A match is the first pattern that a URL matches.
type match struct {
	index  int // -1 for none
	groups urlpattern.Match
}

// readMatch returns an error, and not "no match", for a web URL that a browser refuses.
func (u *URL) readMatch() (*match, error) {
	r := &u.match
	if !r.needsMaking(u) {
		return &r.result, r.err
	}
	set, url := u.settings.Patterns.urlSet, u.Reference
	if strings.HasPrefix(url, "/") {
		resolved, _ := anyPage.Parse(url) // If that fails, nothing matches, and the site's reading says why.
		set, url = u.settings.Patterns.pathSet, resolved.Href()
	}
	var matched bool
	r.result.index, r.result.groups, matched = set.First(url)
	r.err = nil
	if !matched {
		_, r.err = u.readSite()
	}
	return &r.result, r.err
}

// Pattern returns the first pattern that matches, as it is written.
func (u *URL) Pattern() (value.Value, error) {
	m, err := u.readMatch()
	if m.index < 0 {
		return value.Value{}, err
	}
	return value.String(u.settings.Patterns.written[m.index]), nil
}

var groupOrder = []urlpattern.Part{
	urlpattern.Pathname, urlpattern.Protocol, urlpattern.Username, urlpattern.Password,
	urlpattern.Hostname, urlpattern.Port, urlpattern.Search, urlpattern.Hash,
}

// Group returns a group of that pattern: the path's, or else the first part's that has one.
func (u *URL) Group(name string) (value.Value, error) {
	m, err := u.readMatch()
	parts := groupOrder
	if m.index >= 0 && strings.HasPrefix(u.settings.Patterns.written[m.index], "/") {
		parts = parts[:1] // The other parts' wildcards are not the user's.
	}
	for _, part := range parts {
		if text, ok := m.groups.Group(part, name); ok {
			return value.String(text), nil
		}
	}
	return value.Value{}, err
}
