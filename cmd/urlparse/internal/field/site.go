package field

import (
	"strings"

	"github.com/urlparse/urlparse"
	"github.com/urlparse/urlparse/cmd/urlparse/internal/record"
	"github.com/urlparse/urlparse/cmd/urlparse/internal/value"
	"github.com/urlparse/urlparse/domain"
	"github.com/urlparse/urlparse/internal/syntax"
	"github.com/urlparse/urlparse/whatwg"
)

// A site is where a URL leads. For a web URL that is a browser's reading, whatever --standard says,
// since people use it in allow-lists: "https://evil.test\@example.com" leads to evil.test.
type site struct {
	host string // in ASCII; "" for none
	url  whatwg.URL

	suffixes *domain.List
	split    domain.Parts
	isSplit  bool
}

// anyPage stands for the page that a link without a scheme is on.
var anyPage, _ = whatwg.Parse("https://page.invalid/")

func (b *Batch) readSites() []site {
	return reading(b, &b.sites, func(s *site, u *record.URL) error {
		*s = site{suffixes: &b.Suffixes}
		err := s.follow(u.Reference())
		if err == nil && s.host == "" && !u.IsTarget && !u.IsPageLink() && StartsWithBareHost(u.Text) {
			err = errBareHost
		}
		if err != nil || s.host == "" || strings.Contains(s.host, "(") {
			return orDefanged(u, err)
		}
		return nil
	})
}

// Host returns the host that the ith URL leads to, in ASCII.
func (b *Batch) Host(i int) string { return b.readSites()[i].host }

// Hosts is the getter of the host that each URL leads to, in ASCII. A page's link that has none is passed over.
func Hosts(b *Batch, column []value.Value) {
	for i, sites := 0, b.readSites(); i < len(column); i++ {
		if column[i] = value.Optional(sites[i].host); sites[i].host == "" && b.URLs[i].IsPageLink() {
			b.URLs[i].Fail(record.ErrPassed)
		}
	}
}

func (s *site) follow(text string) (err error) {
	start := syntax.DropLineBreaks(record.TrimLeadingControls(text))
	scheme := syntax.LowerASCII(start[:max(syntax.SchemeEnd(start)-1, 0)])
	switch {
	case syntax.DefaultPort(scheme) != "" || scheme == "file":
		s.url, err = whatwg.Parse(text)
		s.host = s.url.Hostname()
	case scheme == "" && len(start)-len(strings.TrimLeft(start, `/\`)) > 1:
		var resolved whatwg.URL
		resolved, err = anyPage.Parse(text)
		s.host = resolved.Hostname()
	case scheme == "blob":
		s.url, err = whatwg.Parse(text) // it has an origin, but no host
	case scheme != "" && scheme != "javascript" && scheme != "vbscript" && scheme != "data": // in which "//example.com" is no place
		s.host, err = otherHost(text)
	}
	return err
}

// otherHost reads a URL that no browser visits, such as a database's.
func otherHost(text string) (string, error) {
	r, err := urlparse.Split(text)
	host := r.Hostname()
	if strings.Contains(host, ":") {
		host = "[" + host + "]"
	}
	if ascii, err := domain.ToASCII(host); err == nil {
		return ascii, nil
	}
	return host, err
}

// parts are empty for an address, or a name that DNS could not hold.
func (s *site) parts() *domain.Parts {
	if !s.isSplit {
		s.split, _ = s.suffixes.Split(s.host)
		s.isSplit = true
	}
	return &s.split
}

func (s *site) origin() string {
	if origin := s.url.Origin(); origin != "null" {
		return origin
	}
	return ""
}
