package field

import (
	"strings"

	"github.com/urlparse/urlparse"
	"github.com/urlparse/urlparse/cmd/urlparse/internal/record"
	"github.com/urlparse/urlparse/cmd/urlparse/internal/value"
	"github.com/urlparse/urlparse/internal/syntax"
	"github.com/urlparse/urlparse/rfc3986"
	"github.com/urlparse/urlparse/whatwg"
)

// Components are a URL's parts, as one standard reads them.
type Components struct {
	urlparse.SplitResult

	// browserHost is set only for a browser, whose host keeps the brackets and capitals that Python's drops.
	browserHost string

	// written is the whole URL, if that is not what Python would write.
	written string
}

var exactParser = urlparse.Parser{MissingAsNone: true}

// Components returns the reading of the standard in the settings.
func (u *URL) Components() (*Components, error) {
	r := &u.components
	if r.needsMaking(u) {
		r.err = r.result.read(u, u.settings.Standard)
	}
	return &r.result, r.err
}

// Read returns a standard's reading of text that stands in no record.
func Read(text string, standard Standard) (Components, error) {
	u := URL{Source: new(record.URL), Text: text, Reference: text}
	return u.ReadAs(standard)
}

// ReadAs returns a standard's reading. It also checks the port, which Python leaves until it is asked for.
func (u *URL) ReadAs(standard Standard) (c Components, err error) {
	if err = c.read(u, standard); err == nil {
		_, _, err = c.Port()
	}
	return c, err
}

func (c *Components) read(u *URL, standard Standard) (err error) {
	c.written, c.browserHost = "", ""
	if standard == Browser && u.IsRelativeLink() {
		return ErrNoHost
	} else if standard == Browser {
		return c.readAsBrowser(u.Reference)
	}
	if standard == RFC {
		if err := u.Validate(rfc3986.ValidateReference); err != nil {
			return err
		}
	}
	if u.form == twoSlashesTarget || u.form == hostTarget {
		c.SplitResult, err = exactParser.Split("//" + u.Text)
		c.Empty, c.written = c.Empty&^urlparse.Netloc, u.Text
		return err
	}
	c.SplitResult, err = exactParser.Split(u.Text)
	return err
}

func (c *Components) readAsBrowser(text string) error {
	parsed, err := whatwg.Parse(text)
	if err != nil {
		return err
	}
	// A browser's serialization splits the same way in Python, but for the "/." before some paths.
	c.SplitResult, err = exactParser.Split(parsed.Href())
	c.Path, c.written, c.browserHost = parsed.Pathname(), parsed.Href(), parsed.Hostname()
	return err
}

// Hostname returns the host as the standard spells it.
func (c *Components) Hostname() string {
	if c.browserHost != "" {
		return c.browserHost
	}
	return c.SplitResult.Hostname()
}

func (c *Components) url() string {
	if c.written != "" {
		return c.written
	}
	return c.String()
}

// PortValue returns the port as a number, or a missing value.
func (c *Components) PortValue() (value.Value, error) {
	number, isPresent, err := c.Port()
	if !isPresent {
		return value.Value{}, err
	}
	return value.Int(number), nil
}

// AppendComponents appends the first [ComponentCount] fields of the [Table], in less time than their getters take.
func (u *URL) AppendComponents(values []value.Value) ([]value.Value, error) {
	c, err := u.Components()
	if err != nil {
		return values, err
	}
	var username, password, port value.Value
	hostname := c.Hostname()
	if hostname != c.Netloc {
		username, password = value.If(c.Username()), value.If(c.Password())
		port, err = c.PortValue()
	}
	return append(values, value.Optional(c.Scheme), c.delimited(c.Netloc, urlparse.Netloc), value.String(c.Path),
		c.delimited(c.Query, urlparse.Query), c.delimited(c.Fragment, urlparse.Fragment), username, password, value.Optional(hostname), port), err
}

// delimited returns a component that is there if it has text, or its delimiter alone.
func (c *Components) delimited(text string, which urlparse.Component) value.Value {
	return value.If(text, text != "" || c.Empty&which != 0)
}

// Spelling returns the URL's parts with their delimiters, for an edit that leaves every other byte alone.
func (u *URL) Spelling() syntax.Reference {
	if u.form == hostTarget {
		return syntax.Split(u.Reference)
	}
	parts := syntax.Split(trimLeadingControls(u.Text))
	if u.form == twoSlashesTarget {
		parts.Authority, parts.Path = "", parts.Authority+parts.Path
	}
	return parts
}

// Respelled puts edited parts together. The blanks and controls that parsers skip before a URL stay.
func (u *URL) Respelled(parts syntax.Reference) string {
	if u.form == hostTarget && parts.Scheme == "" {
		parts.Authority = strings.TrimPrefix(parts.Authority, "//")
	}
	return u.Text[:len(u.Text)-len(trimLeadingControls(u.Text))] + parts.String()
}
