package command

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/urlparse/urlparse"
	"github.com/urlparse/urlparse/cmd/urlparse/internal/field"
	"github.com/urlparse/urlparse/cmd/urlparse/internal/record"
	"github.com/urlparse/urlparse/internal/percent"
	"github.com/urlparse/urlparse/internal/syntax"
	"github.com/urlparse/urlparse/urlpattern"
)

// A component is a part of a URL that edit changes.
type component int

const (
	scheme component = iota
	netloc
	path
	query
	fragment
	username
	password
	hostname
	port
)

var componentNames = []string{"scheme", "netloc", "path", "query", "fragment", "username", "password", "hostname", "port"}

// unknownComponent repeats no name, which may be a password in the wrong place.
func unknownComponent(name string) error {
	if word := field.OtherWords[name]; slices.Contains(componentNames, word) {
		return fmt.Errorf("%w; did you mean %s?", errComponent, word)
	}
	return errComponent
}

var (
	errNoHost    = errors.New("the URL has no host (if it lacks only its scheme, use --assume-scheme)")
	errComponent = fmt.Errorf("want one of %s", strings.Join(componentNames, ", "))
)

func unsetComponent(name string) (change, error) {
	which := component(slices.Index(componentNames, name))
	if which < 0 {
		return nil, unknownComponent(name)
	}
	return replaceComponent(which, ""), nil
}

func setComponent(assignment string, patterns *field.Patterns, parents *parents) (change, error) {
	name, value, found := strings.Cut(assignment, "=")
	which := component(slices.Index(componentNames, name))
	if !found {
		return nil, fmt.Errorf("%w, then = and a value", errComponent)
	} else if which < 0 {
		return nil, unknownComponent(name)
	}
	if patterns.AreGiven() && groupReference.MatchString(value) {
		return setFromGroups(which, value, patterns)
	}
	text, err := delimited(which, value)
	replace := replaceComponent(which, text)
	if parents == nil || which != hostname && which != netloc {
		return replace, err
	}
	return func(e *editing) error {
		before := e.Authority
		if err := replace(e); err != nil || e.Authority == before || parents.has(e.batch.Host(e.index)) {
			return err
		}
		return errors.New("the host is a subdomain, which --set would merge with the others: to keep it, use --move OLD=NEW")
	}, err
}

var groupReference = regexp.MustCompile(`\{[\pL\pN_$]+\}`)

// queryDelimiters keeps a segment of a path one value when it moves into the query.
var queryDelimiters = strings.NewReplacer("&", "%26", "+", "%2B")

// patternParts are the components by the names that patterns have for them.
var patternParts = []urlpattern.Part{
	scheme: urlpattern.Protocol, netloc: urlpattern.Hostname, path: urlpattern.Pathname, query: urlpattern.Search, fragment: urlpattern.Hash,
	username: urlpattern.Username, password: urlpattern.Password, hostname: urlpattern.Hostname, port: urlpattern.Port,
}

// setFromGroups is for a value such as "/new/{id}". A group that took no part in the match is empty.
func setFromGroups(which component, template string, patterns *field.Patterns) (change, error) {
	// Each part of a pattern numbers its own groups that have no name, such as *.
	find := func(reference string) (name string, parts []urlpattern.Part) {
		if name = reference[1 : len(reference)-1]; syntax.NotDigit.OccursIn(name) {
			return name, field.AllParts
		}
		return name, patternParts[which:][:1]
	}
	for _, reference := range groupReference.FindAllString(template, -1) {
		switch name, parts := find(reference); {
		case patterns.HaveGroup(name, parts...):
		case len(parts) == 1:
			return nil, fmt.Errorf("no pattern has a group %s in its %s: a number stands only for a * or (...) in the component that is set", reference, componentNames[which])
		default:
			return nil, fmt.Errorf("no pattern has the group :%s", name)
		}
	}
	return func(e *editing) error {
		text, err := delimited(which, groupReference.ReplaceAllStringFunc(template, func(reference string) string {
			name, parts := find(reference)
			group := e.batch.Group(e.index, name, parts...).Text
			if which == query && !strings.Contains(e.Query, group) {
				return queryDelimiters.Replace(group)
			}
			return group
		}))
		if err != nil {
			return err
		}
		return replaceComponent(which, text)(e)
	}, nil
}

var (
	usernameEncoder = encoderEscaping(`/?#\@[]:`)
	passwordEncoder = encoderEscaping(`/?#\@[]`)
	pathEncoder     = encoderEscaping("?#")
	queryEncoder    = encoderEscaping("#")
	fragmentEncoder = encoderEscaping("")
)

// encoderEscaping returns an encoder that escapes the delimiters, blanks, controls and all that is not ASCII.
func encoderEscaping(delimiters string) *percent.Encoder {
	return percent.NewEncoder(func(b byte) bool { return b > ' ' && b != 0x7F && strings.IndexByte(delimiters, b) < 0 })
}

// delimited checks a component's value, and returns it with any delimiter that syntax keeps with it.
func delimited(which component, value string) (string, error) {
	switch which {
	case scheme:
		if !syntax.IsScheme(value) {
			return "", errors.New(`a scheme is a letter, then letters, digits, "+", "-" or "."`)
		}
		return value + ":", nil
	case netloc:
		return "//" + value, checkNetloc(value)
	case hostname:
		edited, err := urlparse.SplitResult{}.WithHostname(value)
		if err != nil {
			return "", errors.New("want a host alone, without a port or path")
		}
		return edited.Netloc, nil
	case port:
		if _, err := strconv.ParseUint(value, 10, 16); err != nil {
			return "", errors.New("a port is a number from 0 to 65535")
		}
		return value, nil
	case username:
		return usernameEncoder.Encode(value) + "@", nil
	case password:
		return ":" + passwordEncoder.Encode(value), nil
	case path:
		return pathEncoder.Encode(value), nil
	case query:
		return "?" + queryEncoder.Encode(value), nil
	default:
		return "#" + fragmentEncoder.Encode(value), nil
	}
}

func checkNetloc(value string) error {
	if strings.ContainsAny(value, `/?#\`) || strings.ContainsFunc(value, syntax.IsControlOrSpace) {
		return errors.New(`a netloc cannot hold a space, a control or one of / ? # \`)
	}
	_, err := urlparse.Split("//" + value)
	return err
}

// replaceComponent puts delimited text in a component's place. Empty text removes it.
func replaceComponent(which component, text string) change {
	return func(e *editing) error {
		r, lacksHost := &e.Reference, e.Authority == ""
		switch isOfHost := which == scheme || which == netloc || which >= username; {
		case isOfHost && lacksHost && e.url.IsPageLink():
			return nil // A page's relative link stays relative.
		case lacksHost && text == "" && which >= username:
			return nil
		case lacksHost && text != "" && (which == netloc || which >= username) && (which != netloc && which != hostname || !strings.HasPrefix(r.Path, "/")):
			return errNoHost // Only a path can be given a host: not "N/A", nor "mailto:ann@example.com".
		case which == scheme:
			dropDefaultPort(r, text)
			fallthrough
		case which < username:
			*[]*string{scheme: &r.Scheme, netloc: &r.Authority, path: &r.Path, query: &r.Query, fragment: &r.Fragment}[which] = text
			return nil
		}
		edited, err := replaceInNetloc(urlparse.SplitResult{Netloc: strings.TrimPrefix(r.Authority, "//")}, which, text)
		r.Authority = "//" + edited.Netloc
		return err
	}
}

// dropDefaultPort is for a URL that is to get another scheme: "http://a:80" must not become "https://a:80".
func dropDefaultPort(r *syntax.Reference, scheme string) {
	port := syntax.SplitAuthority(r.Authority).Port
	if scheme != "" && !strings.EqualFold(scheme, r.Scheme) && portOf(r.Scheme, port) == portOf(r.Scheme, "") {
		r.Authority = strings.TrimSuffix(r.Authority, port)
	}
}

// replaceInNetloc calls the library's setters. WithUserinfo is not used, since it escapes its arguments, and sets both the name and the password.
func replaceInNetloc(r urlparse.SplitResult, which component, text string) (urlparse.SplitResult, error) {
	switch which {
	case hostname:
		return r.WithHostname(text)
	case port:
		number, _ := strconv.Atoi(cmp.Or(text, "-1")) // It has been checked.
		return r.WithPort(number)
	}
	a := syntax.SplitAuthority(r.Netloc)
	name, secret := syntax.CutBefore(strings.TrimSuffix(a.Userinfo, "@"), ':')
	if which == username {
		a.Userinfo = userinfo(strings.TrimSuffix(text, "@")+secret, text != "")
	} else {
		a.Userinfo = userinfo(name+text, a.Userinfo == "@")
	}
	r.Netloc = a.Userinfo + a.Host + a.Port
	return r, nil
}

func userinfo(content string, evenIfEmpty bool) string {
	if content == "" && !evenIfEmpty {
		return ""
	}
	return content + "@"
}

// checkHost refuses an edit that leaves a web URL without a host, since a browser would take its path's first segment for one.
func checkHost(u *record.URL, before, after syntax.Reference) error {
	if syntax.SplitAuthority(after.Authority).Host != "" || after.Scheme == before.Scheme && after.Authority == before.Authority {
		return nil
	}
	_, err := urlparse.SplitResult{Scheme: strings.TrimSuffix(after.Scheme, ":")}.WithHostname("")
	if err != nil && before.Authority == "" && field.LacksScheme(u.Text) {
		return errNoHost
	}
	return err
}

func appendSegment(segment string, codec urlparse.Codec) (change, error) {
	raw, err := encoded(segment, codec)
	if err != nil {
		return nil, err
	}
	quoted, err := urlparse.JoinPath("", raw)
	if err != nil {
		return nil, errors.New(`a segment cannot be empty, "." or ".."`)
	}
	return func(e *editing) error {
		if e.Path != "" && !strings.HasSuffix(e.Path, "/") {
			e.Path += "/"
		}
		e.Path += quoted
		return nil
	}, nil
}
