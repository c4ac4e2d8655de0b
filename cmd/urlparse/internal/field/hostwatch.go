package field

import (
	"strings"
	"sync/atomic"

	"github.com/urlparse/urlparse/internal/syntax"
)

// A HostWatch notices a run that found no hosts where the user will have expected some.
type HostWatch struct {
	// IsStrict speaks of any input that looks like a host without a scheme, even among proper URLs.
	IsStrict bool

	// NeedsHosts speaks of a log's requests too, which have only paths.
	NeedsHosts bool

	sawHost, sawBareHost, sawTarget atomic.Bool
}

func (w *HostWatch) see(u *URL) {
	switch {
	case u.IsPathTarget():
		notice(&w.sawTarget)
	case w.sawHost.Load() && !w.IsStrict:
	case strings.HasPrefix(u.Text[syntax.SchemeEnd(u.Text):], "//"):
		notice(&w.sawHost)
	case !u.Source.IsTarget && !u.Source.IsPageLink && StartsWithBareHost(u.Text):
		notice(&w.sawBareHost)
	}
}

// notice writes only once, since workers that all wrote would take turns at one cache line.
func notice(flag *atomic.Bool) {
	if !flag.Load() {
		flag.Store(true)
	}
}

// advice is "" if there is none.
func (w *HostWatch) advice() string {
	const useReferer = ": for the sites that visitors came from, use --column referer"
	switch {
	case w.sawBareHost.Load() && w.IsStrict:
		return "some inputs had no host, and so are under no name: if they are URLs without a scheme, use --assume-scheme https"
	case w.sawBareHost.Load() && !w.sawHost.Load():
		return "no input had a host: if these are URLs without a scheme, use --assume-scheme https"
	case !w.sawTarget.Load() || !w.NeedsHosts:
		return ""
	case w.sawHost.Load():
		return "the requests under an empty name have no host, only a path" + useReferer
	}
	return "no input had a host, since a request has only a path" + useReferer
}
