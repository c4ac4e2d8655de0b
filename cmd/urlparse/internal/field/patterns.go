package field

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/urlparse/urlparse/cmd/urlparse/internal/record"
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
	options := urlpattern.Options{IgnoreCase: p.IgnoreCase}
	if strings.HasPrefix(text, "/") {
		path, err = options.CompileParts(urlpattern.Parts{urlpattern.Pathname: text})
		pattern = path
	} else {
		pattern, err = options.Compile(text)
	}
	if err == nil {
		err = checkAddress(text, pattern.Part(urlpattern.Hostname))
	}
	p.written, p.urls, p.paths = append(p.written, text), append(p.urls, pattern), append(p.paths, path)
	return err
}

var (
	ipv4Address = regexp.MustCompile(`(?:\d+\.){3}\d+`)
	// unnamedGroups finds each "*" and each regular expression that is a group by itself, and is then in the second submatch.
	unnamedGroups = regexp.MustCompile(`\\.|:[\pL\pN_$]+(?:\(.*?[^\\]\))?\*?|\}\*|((?:\*|\(.*?[^\\]\))\*?)`)
)

// checkAddress refuses a pattern such as "http://192.168.*". The standard takes "192.168." for a whole address, and makes "192.0.0.168" of it.
func checkAddress(text, hostname string) error {
	for _, address := range ipv4Address.FindAllString(hostname, -1) {
		if address != hostname && !strings.Contains(text, address) {
			return fmt.Errorf("the standard reads a part of its host as the address %s, so it would match nothing: use --where 'hostname=192.168.*' or the like", address)
		}
	}
	return nil
}

// Finish is called after the last Add, even if the files held no pattern.
func (p *Patterns) Finish() {
	p.urlSet, p.pathSet = urlpattern.NewSet(p.urls...), urlpattern.NewSet(p.paths...)
}

// AreGiven reports whether the user asked for patterns.
func (p *Patterns) AreGiven() bool { return p.urlSet != nil }

// AllParts are the parts of a pattern, in the order in which a group is looked for.
var AllParts = []urlpattern.Part{
	urlpattern.Pathname, urlpattern.Protocol, urlpattern.Username, urlpattern.Password,
	urlpattern.Hostname, urlpattern.Port, urlpattern.Search, urlpattern.Hash,
}

// HaveGroup reports whether any pattern has a group in one of the parts. One without a name, such as "*", has a number.
func (p *Patterns) HaveGroup(name string, parts ...urlpattern.Part) bool {
	named := regexp.MustCompile(":" + regexp.QuoteMeta(name) + `(?:$|[^\pL\pN_$])`)
	number, err := strconv.Atoi(name)
	for i, pattern := range p.urls {
		for _, part := range p.ownParts(i, parts) {
			unnamed := slices.DeleteFunc(unnamedGroups.FindAllStringSubmatch(pattern.Part(part), -1), func(m []string) bool { return m[1] == "" })
			if err == nil && number < len(unnamed) || err != nil && named.MatchString(pattern.Part(part)) {
				return true
			}
		}
	}
	return false
}

// ownParts leaves out those whose wildcards are not the user's, in a pattern for a path.
func (p *Patterns) ownParts(index int, parts []urlpattern.Part) []urlpattern.Part {
	switch {
	case p.paths[index] == nil:
		return parts
	case slices.Contains(parts, urlpattern.Pathname):
		return AllParts[:1]
	}
	return nil
}

// A match is the first pattern that a URL matches.
type match struct {
	index   int
	groups  urlpattern.Match
	matched bool
}

// readMatches gives an error, and not "no match", for a web URL that a browser refuses.
func (b *Batch) readMatches() []match {
	return reading(b, &b.matches, func(m *match, u *record.URL) error {
		set, url := b.Patterns.urlSet, u.Reference()
		if strings.HasPrefix(url, "/") {
			resolved, _ := anyPage.Parse(url) // If that fails, nothing matches, and the site's reading says why.
			set, url = b.Patterns.pathSet, resolved.Href()
		}
		if m.index, m.groups, m.matched = set.First(url); m.matched {
			return nil
		}
		return new(site).follow(u.Reference())
	})
}

// Matches is the getter of the first pattern that each URL matches, as it is written.
func Matches(b *Batch, column []value.Value) {
	for i, m := range b.readMatches() {
		if column[i] = (value.Value{}); m.matched {
			column[i] = value.String(b.Patterns.written[m.index])
		}
	}
}

// Group returns a group of the pattern that the ith URL matches, from the first of the parts that has one.
func (b *Batch) Group(i int, name string, parts ...urlpattern.Part) value.Value {
	if m := &b.readMatches()[i]; m.matched {
		for _, part := range b.Patterns.ownParts(m.index, parts) {
			if text, ok := m.groups.Group(part, name); ok {
				return value.String(text)
			}
		}
	}
	return value.Value{}
}
