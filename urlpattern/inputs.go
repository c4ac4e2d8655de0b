package urlpattern

import (
	"strings"

	"github.com/urlparse/urlparse/internal/syntax"
	"github.com/urlparse/urlparse/whatwg"
)

// inputs are the parts of a URL in their canonical form, which is printable ASCII.
type inputs [slots]string

func (in *inputs) setURL(u *whatwg.URL) {
	in[protocol] = strings.TrimSuffix(u.Protocol(), ":")
	in[username], in[password] = u.Username(), u.Password()
	in[hostname], in[port], in[pathname] = u.Hostname(), u.Port(), u.Pathname()
	in[search], in[hash] = strings.TrimPrefix(u.Search(), "?"), strings.TrimPrefix(u.Hash(), "#")
}

// parse sets in to the parts of url, if that is a URL.
func (in *inputs) parse(url string) bool {
	u, err := whatwg.Parse(url)
	in.setURL(&u)
	return err == nil
}

// setParts sets in to the canonical form of a URL's parts, if each has one.
func (in *inputs) setParts(parts Parts) bool {
	written, err := draftOf(parts)
	written.trimDelimiters()
	d := written
	if baseURL, hasBase := parts[BaseURL]; err != nil || hasBase && d.inherit(baseURL, false) != nil {
		return false
	}
	for i := range slots {
		how := dialects[i]
		if i == pathname && in[protocol] != "" && !isSpecialScheme(in[protocol]) {
			how = opaquePathDialect
		}
		in[i] = d[i].text
		if written[i].isGiven {
			if in[i], err = how.canonical(in[i]); err != nil {
				return false
			}
		}
	}
	if written[port].isGiven && in[port] == syntax.DefaultPort(in[protocol]) {
		in[port] = ""
	}
	return true
}
