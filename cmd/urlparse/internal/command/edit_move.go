package command

import (
	"cmp"
	"errors"
	"net/netip"
	"regexp"
	"slices"
	"strings"

	"github.com/urlparse/urlparse"
	"github.com/urlparse/urlparse/cmd/urlparse/internal/field"
	"github.com/urlparse/urlparse/domain"
	"github.com/urlparse/urlparse/internal/scan"
	"github.com/urlparse/urlparse/internal/syntax"
)

// A place is one side of --move: a host with its subdomains, or all that starts with a URL.
type place struct {
	scheme, host, port, path string // with their delimiters, and the path without a last slash
	isHost                   bool
}

type move struct{ from, to place }

var errMove = errors.New("want OLD=NEW: two hosts, as in old.example=new.example, or two URLs without a query, as in https://a.example/docs=https://b.example/manual")

var moveSides = regexp.MustCompile(`^(.+?)=((?:[A-Za-z][A-Za-z0-9+.-]*:/)?/.*)$|^([^=/]+)=([^=/]+)$`)

// moveURLs makes the one move that fits a URL most closely.
func moveURLs(assignments []string) (change, error) {
	var moves []move
	for _, assignment := range assignments {
		sides := moveSides.FindStringSubmatch(assignment)
		if sides == nil {
			return nil, errMove
		}
		from, fromErr := readPlace(sides[1] + sides[3])
		to, toErr := readPlace(sides[2] + sides[4])
		if fromErr != nil || toErr != nil || from.isHost != to.isHost {
			return nil, errMove
		}
		moves = append(moves, move{from, to})
	}
	slices.SortStableFunc(moves, func(a, b move) int {
		return cmp.Or(len(b.from.path)-len(a.from.path), len(b.from.host)-len(a.from.host), len(b.from.scheme+b.from.port)-len(a.from.scheme+a.from.port))
	})
	return func(e *editing) error {
		for _, m := range moves {
			if _, _, fits := m.from.find(e.Reference); fits {
				return m.apply(e)
			} else if !e.url.IsPageLink() && e.Authority == "" && field.StartsWithBareHost(e.url.Text) {
				if _, _, fits := m.from.find(syntax.Split("//" + e.url.Text)); fits {
					return errNoHost
				}
			}
		}
		return nil
	}, nil
}

func readPlace(text string) (p place, err error) {
	if p.isHost = !strings.Contains(text, "/"); p.isHost {
		text = "//" + text
	}
	r := syntax.Split(text)
	a := syntax.SplitAuthority(r.Authority)
	p.scheme, p.host, p.port, p.path = r.Scheme, a.Host, a.Port, pathEncoder.Encode(strings.TrimSuffix(r.Path, "/"))
	if r.Query != "" || r.Fragment != "" || a.Userinfo != "" || r.Authority == "" && !strings.HasPrefix(text, "/") {
		return p, errMove
	} else if r.Authority == "" {
		return p, nil
	}
	if _, err = domain.ToASCII(p.host); foreignSyntax.OccursIn(p.host) || strings.HasPrefix(p.host, ".") {
		return p, errMove
	}
	_, _, portErr := urlparse.SplitResult{Netloc: p.host + p.port}.Port()
	return p, cmp.Or(err, portErr)
}

// find reports whether a URL is at the place, and returns what it has besides: the subdomain with its dot, and the rest of the path.
func (p place) find(r syntax.Reference) (subdomain, rest string, fits bool) {
	a := syntax.SplitAuthority(r.Authority)
	host, wanted := strings.TrimSuffix(a.Host, "."), strings.TrimSuffix(p.host, ".")
	if labels := strings.SplitAfter(host, "."); p.isHost {
		subdomain = strings.Join(labels[:max(len(labels)-strings.Count(wanted, ".")-1, 0)], "")
	}
	rest, fits = strings.CutPrefix(r.Path, p.path)
	if !fits {
		rest, fits = strings.CutPrefix(pathEncoder.Encode(r.Path), p.path)
	}
	scheme := cmp.Or(r.Scheme, p.scheme) // A link that starts with "//" has that of its page.
	switch {
	case !fits || rest != "" && rest[0] != '/' || wanted == "" && (r.Scheme != "" || r.Path == ""):
	case !strings.EqualFold(host[len(subdomain):], wanted) && (!scan.NonASCII.OccursIn(host+wanted) || field.HostMeaning(host[len(subdomain):]) != field.HostMeaning(wanted)):
	case p.scheme != "" && !strings.EqualFold(scheme, p.scheme):
	case (!p.isHost || p.port != "") && portOf(scheme, a.Port) != portOf(scheme, p.port):
	default:
		return subdomain, rest, true
	}
	return "", "", false
}

// portOf is given a scheme and a port with their delimiters.
func portOf(scheme, port string) string {
	return cmp.Or(syntax.TrimZeros(strings.TrimPrefix(port, ":")), syntax.DefaultPort(syntax.LowerASCII(strings.TrimSuffix(scheme, ":"))))
}

// holds reports whether another place is within this one, as www.example.com is within example.com.
func (p place) holds(other place) bool {
	r := syntax.Reference{Scheme: other.scheme, Path: other.path + "/"}
	if other.host != "" {
		r.Authority = "//" + other.host + other.port
	}
	subdomain, rest, fits := p.find(r)
	return fits && (subdomain != "" || rest != "/")
}

func (m move) apply(e *editing) error {
	if _, _, hasMoved := m.to.find(e.Reference); hasMoved && m.from.holds(m.to) {
		return nil
	}
	subdomain, rest, _ := m.from.find(e.Reference)
	if _, err := netip.ParseAddr(strings.Trim(m.to.host, "[]")); err == nil && subdomain != "" {
		return errors.New("the URL has a subdomain, which an IP address cannot have")
	}
	a := syntax.SplitAuthority(e.Authority)
	if !m.to.isHost || m.from.port != "" || m.to.port != "" {
		a.Port = m.to.port
	}
	switch {
	case m.to.host == "":
		e.Scheme, e.Authority = "", ""
	case !m.to.isHost && (e.Scheme != "" || e.Authority == ""):
		e.Scheme = m.to.scheme
		fallthrough
	default:
		e.Authority = "//" + a.Userinfo + subdomain + m.to.host + a.Port
	}
	if !m.to.isHost && (m.to.path+rest != "" || e.Path != "") {
		e.Path = cmp.Or(m.to.path+rest, "/")
	}
	return nil
}
