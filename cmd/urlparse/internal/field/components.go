package field

import (
	"cmp"
	"strings"

	"github.com/urlparse/urlparse"
	"github.com/urlparse/urlparse/cmd/urlparse/internal/record"
	"github.com/urlparse/urlparse/cmd/urlparse/internal/value"
	"github.com/urlparse/urlparse/rfc3986"
	"github.com/urlparse/urlparse/whatwg"
)

// Components are a URL's parts, as one standard reads them.
type Components struct {
	urlparse.SplitResult

	// browser is set only for a browser, whose host keeps the brackets and capitals that Python's drops.
	browser *whatwg.URL
}

var exactParser = urlparse.Parser{MissingAsNone: true}

// Components returns the reading of the standard in the settings.
func (b *Batch) Components() []Components {
	return reading(b, &b.components, readers[b.Standard])
}

var readers = map[Standard]func(*Components, *record.URL) error{
	"": (*Components).readAsPython, Python: (*Components).readAsPython, Browser: (*Components).readAsBrowser, RFC: (*Components).readAsRFC,
}

// Split returns Python's reading of one URL.
func Split(u *record.URL) (c Components, err error) {
	err = c.readAsPython(u)
	return c, err
}

// Read returns a standard's reading of one URL. It also checks the port, which Python leaves until it is asked for.
func Read(u *record.URL, standard Standard) (c Components, err error) {
	if err = readers[standard](&c, u); err == nil {
		_, _, err = c.Port()
	}
	return c, err
}

func (c *Components) readAsPython(u *record.URL) (err error) {
	c.browser = nil
	if u.IsTarget && (u.IsTwoSlashesTarget() || u.IsHostTarget()) {
		c.SplitResult, err = exactParser.Split("//" + u.Text)
		c.Empty &^= urlparse.Netloc
		return err
	}
	if c.SplitResult, err = exactParser.Split(u.Text); err != nil {
		return orDefanged(u, err)
	}
	return nil
}

func (c *Components) readAsRFC(u *record.URL) error {
	return cmp.Or(ValidateReference(u), c.readAsPython(u))
}

// ValidateReference checks a target such as "//a", which is a path, as "/xa". That has the same length, so an error's offset stays right.
func ValidateReference(u *record.URL) error {
	if u.IsTwoSlashesTarget() {
		return rfc3986.ValidateReference("/x" + u.Text[len("//"):])
	}
	return rfc3986.ValidateReference(u.Reference())
}

func (c *Components) readAsBrowser(u *record.URL) error {
	*c = Components{}
	if u.IsRelativeLink() {
		return record.ErrPassed
	}
	parsed, err := whatwg.Parse(u.Reference())
	if err != nil {
		return orDefanged(u, err)
	}
	// A browser's serialization splits the same way in Python, but for the "/." before some paths.
	c.SplitResult, err = exactParser.Split(parsed.Href())
	c.Path, c.browser = parsed.Pathname(), &parsed
	return err
}

// Hostname returns the host as the standard spells it.
func (c *Components) Hostname() string {
	if c.browser != nil {
		return c.browser.Hostname()
	}
	return c.SplitResult.Hostname()
}

// hostnames is the getter of the field hostname.
func hostnames(b *Batch, column []value.Value) {
	// Python refuses a host with "[.]" in it, but not one with "(.)".
	mayBeDefanged := strings.Contains(b.RecordsText(), "(.)")
	for i, components := 0, b.Components(); i < len(column); i++ {
		host := components[i].Hostname()
		if column[i] = value.Optional(host); host == "" || mayBeDefanged {
			b.URLs[i].Fail(orDefanged(&b.URLs[i], nil))
		}
	}
}

func (c *Components) url(u *record.URL) string {
	switch {
	case c.browser != nil:
		return c.browser.Href()
	case u.IsTwoSlashesTarget() || u.IsHostTarget():
		return u.Text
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

// delimited returns a component that is there if it has text, or its delimiter alone.
func (c *Components) delimited(text string, which urlparse.Component) value.Value {
	return value.If(text, text != "" || c.Empty&which != 0)
}
