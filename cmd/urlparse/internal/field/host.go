package field

import (
	"errors"
	"net/netip"
	"strings"

	"github.com/urlparse/urlparse"
	"github.com/urlparse/urlparse/cmd/urlparse/internal/record"
	"github.com/urlparse/urlparse/internal/defang"
	"github.com/urlparse/urlparse/internal/idna"
	"github.com/urlparse/urlparse/internal/scan"
	"github.com/urlparse/urlparse/internal/syntax"
)

// This file refuses the URLs whose host is in doubt, where a wrong one would pass for a result.

var (
	errDefanged = errors.New("the link is defanged: to read it, use --refang")
	errBareHost = errors.New("the input starts like a host, but has no scheme: to take it for one, use --assume-scheme https")
	errTwoHosts = errors.New("Python and a browser read different hosts in the URL: see urlparse compare") //nolint:staticcheck // It is a name.
)

// orDefanged returns err, unless there is a plainer reason why the URL has no host.
func orDefanged(u *record.URL, err error) error {
	if defang.IsDefanged(u.Text) {
		return errDefanged
	}
	return err
}

var notInPlainHost = scan.NewClass(func(b byte) bool {
	return !syntax.IsLetter(b) && !syntax.IsDigit(b) && b != '.' && b != '-'
})

// RefuseTwoHosts makes a bad record of each web URL that would be chosen or changed by one host, and then visited at another.
func (b *Batch) RefuseTwoHosts() {
	for i := range b.URLs {
		if u := &b.URLs[i]; u.Err == nil && b.Standard != Browser && !hasPlainHost(u.Text) && hasTwoHosts(u.Reference()) {
			u.Err = errTwoHosts
		}
	}
}

// hasPlainHost is a quick test that most URLs pass. One that passes has only one host.
func hasPlainHost(url string) bool {
	rest, ok := strings.CutPrefix(url, "https://")
	if !ok {
		rest, ok = strings.CutPrefix(url, "http://")
	}
	end := notInPlainHost.Index(rest)
	lastLabel := rest[strings.LastIndexByte(rest[:end], '.')+1 : end]
	return ok && lastLabel != "" && syntax.IsLetter(lastLabel[0]) && (end == len(rest) || syntax.AuthorityEnds.Has(rest[end]))
}

// hasTwoHosts is false where either parser refuses the URL, and so goes nowhere.
func hasTwoHosts(url string) bool {
	var browser site
	python, err := urlparse.Split(url)
	isWeb := python.Scheme == "" || syntax.DefaultPort(python.Scheme) != ""
	return err == nil && isWeb && browser.follow(url) == nil && HostMeaning(python.Hostname()) != HostMeaning(browser.host)
}

// HostMeaning returns a host without the spellings that every parser takes for the same: letter case, Punycode, and the forms of an IPv6 address.
func HostMeaning(host string) string {
	host = strings.Trim(host, "[]")
	if ip, err := netip.ParseAddr(host); err == nil {
		return ip.String()
	} else if ascii, ok := idna.ToASCII(host); ok {
		return ascii
	}
	return host
}
