package cli

import (
	"strconv"

	"github.com/urlparse/urlparse"
	"github.com/urlparse/urlparse/rfc3986"
	"github.com/urlparse/urlparse/whatwg"
)

// A component is a part of a URL that split prints and edit changes.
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

// components are a URL's parts, as one standard reads them.
type components struct {
	split urlparse.SplitResult

	// Only for a browser, whose host keeps the brackets and capitals that Python's drops.
	href, browserHost string
}

var exactParser = urlparse.Parser{MissingAsNone: true}

func (c *components) read(url, standard string) (err error) {
	switch standard {
	case browser:
		u, err := whatwg.Parse(url)
		if err != nil {
			return err
		}
		// A browser's serialization splits the same way in Python, but for the "/." before some paths.
		c.split, err = exactParser.Split(u.Href())
		c.split.Path, c.href, c.browserHost = u.Pathname(), u.Href(), u.Hostname()
		return err
	case rfc:
		if err := rfc3986.ValidateReference(url); err != nil {
			return err
		}
	}
	c.split, err = exactParser.Split(url)
	return err
}

func (c *components) url() string {
	if c.href != "" {
		return c.href
	}
	return c.split.String()
}

// get returns a component and whether it is there. Only the port can be unreadable.
func (c *components) get(which component) (value string, present bool, err error) {
	var bit urlparse.Component
	switch r := &c.split; which {
	case scheme:
		value = r.Scheme
	case netloc:
		value, bit = r.Netloc, urlparse.Netloc
	case path:
		return r.Path, true, nil
	case query:
		value, bit = r.Query, urlparse.Query
	case fragment:
		value, bit = r.Fragment, urlparse.Fragment
	case username:
		value, present = r.Username()
	case password:
		value, present = r.Password()
	case hostname:
		if value = c.browserHost; value == "" {
			value = r.Hostname()
		}
	case port:
		var number int
		if number, present, err = r.Port(); present {
			value = strconv.Itoa(number)
		}
	}
	return value, present || value != "" || c.split.Empty&bit != 0, err
}
