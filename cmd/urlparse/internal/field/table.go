package field

import (
	"cmp"

	"github.com/urlparse/urlparse"
	"github.com/urlparse/urlparse/cmd/urlparse/internal/value"
	"github.com/urlparse/urlparse/domain"
	"github.com/urlparse/urlparse/links"
)

// A Field is something that can be asked of a URL, by --get, --where, --by, --unique-by and --match-by.
type Field struct {
	Name, Help string

	// One of these is set. A field whose name has a colon is made for what the user wrote after it.
	Get  Getter
	with func(argument string, s *Settings) (Getter, error)

	// IgnoresCase is for --where.
	IgnoresCase bool

	// TakesList says that --where can take commas for a list of values.
	TakesList bool

	// IsHost says that it is empty for a URL without a host, and for no other.
	IsHost bool

	// IsOfRecord says that it is about where a URL stands, and not about the URL.
	IsOfRecord bool

	isOfPattern bool
}

// A Getter returns a field of a URL. The value lasts as long as that URL.
type Getter func(*URL) (value.Value, error)

// ComponentCount is how many of the first fields make up split's default output.
const ComponentCount = 9

// Table lists the fields, in the order of their help. To add a field, add a line anywhere after the components.
var Table = []Field{
	{Name: "scheme", Help: "https", IgnoresCase: true, TakesList: true, Get: textFromComponents(func(c *Components) string { return c.Scheme })},
	{Name: "netloc", Help: "ann:secret@www.example.co.uk:8080", IgnoresCase: true,
		Get: fromComponents(func(c *Components) value.Value { return c.delimited(c.Netloc, urlparse.Netloc) })},
	{Name: "path", Help: "/docs/7/a.PDF", Get: fromComponents(func(c *Components) value.Value { return value.String(c.Path) })},
	{Name: "query", Help: `what follows "?"`, Get: fromComponents(func(c *Components) value.Value { return c.delimited(c.Query, urlparse.Query) })},
	{Name: "fragment", Help: `what follows "#"`, Get: fromComponents(func(c *Components) value.Value { return c.delimited(c.Fragment, urlparse.Fragment) })},
	{Name: "username", Help: "ann", Get: fromComponents(func(c *Components) value.Value { return value.If(c.Username()) })},
	{Name: "password", Help: "secret", Get: fromComponents(func(c *Components) value.Value { return value.If(c.Password()) })},
	{Name: "hostname", Help: "www.example.co.uk, as --standard reads it", IgnoresCase: true, TakesList: true, IsHost: true, Get: textFromComponents((*Components).Hostname)},
	{Name: "port", Help: "8080", TakesList: true, Get: fromComponentsOrError((*Components).PortValue)},

	{Name: "params", Help: `what follows ";" in the last segment`, Get: fromComponentsOrError((*Components).params)},
	{Name: "url", Help: "the whole, as --standard writes it", Get: fromComponents(func(c *Components) value.Value { return value.String(c.url()) })},
	{Name: "query:NAME", Help: "a parameter's first value, decoded", with: decodedParameter},
	{Name: "raw-query:NAME", Help: "the same, as it is written", with: rawParameter},
	{Name: "filename", Help: "a.PDF", Get: textFromComponents((*Components).filename)},
	{Name: "extension", Help: "pdf", IgnoresCase: true, TakesList: true, Get: textFromComponents((*Components).extension)},
	{Name: "segment:N", Help: "the Nth of the path's segments that are not empty; -1 is the last", with: nthSegment},
	{Name: "route", Help: "/docs/:id/a.PDF: the path with :id for each number, UUID, or 16 or more hex digits",
		Get: fromComponents(func(c *Components) value.Value { return value.String(c.route()) })},

	siteField("domain", "example.co.uk: the name that can be registered", func(s *site) string { return s.parts().Domain }).ofHost(),
	siteField("suffix", "co.uk: the public suffix", func(s *site) string { return s.parts().Suffix }).ofHost(),
	siteField("subdomain", "www", func(s *site) string { return s.parts().Subdomain }),
	siteField("site", "the domain, or the host where it has none", func(s *site) string { return cmp.Or(s.parts().Domain, s.host) }).ofHost(),
	siteField("unicode-hostname", "the host with its Punycode decoded", func(s *site) string { return domain.ToUnicode(s.host) }).ofHost(),
	siteField("origin", "https://www.example.co.uk:8080", (*site).origin).ofHost(),

	{Name: "key", Help: "one spelling for all URLs of a page, to see if it has been seen; canonical's flags loosen it", Get: (*URL).key},
	{Name: "readable", Help: "the input with as few escapes as keep its meaning, for people to read",
		Get: func(u *URL) (value.Value, error) { return value.String(links.Readable(u.Text)), nil }},
	{Name: "redacted", Help: "the input with xxxxx for its passwords and tokens",
		Get: func(u *URL) (value.Value, error) { return value.String(Redact(u.Text)), nil }},

	{Name: "pattern", Help: "the first --pattern that matches, as it is written", isOfPattern: true, Get: (*URL).Pattern},
	{Name: "group:NAME", Help: "that pattern's group: the path's, or else the first part's that has one", isOfPattern: true, with: namedGroup},

	{Name: "file", Help: "the name of the file that the URL stands in", IsOfRecord: true,
		Get: func(u *URL) (value.Value, error) { return value.String(u.Source.Record.File()), nil }},
	{Name: "line", Help: "the number of the line on which it starts", IsOfRecord: true,
		Get: func(u *URL) (value.Value, error) { return value.Int(u.Source.Line()), nil }},
	{Name: "column:NAME", Help: "another column of its record, such as a log's status or method", IsOfRecord: true, with: otherColumn},
}

// fromComponentsOrError makes a getter that asks the components for a value, which may be an error.
func fromComponentsOrError(get func(*Components) (value.Value, error)) Getter {
	return func(u *URL) (value.Value, error) {
		c, err := u.Components()
		if err != nil {
			return value.Value{}, err
		}
		return get(c)
	}
}

// fromComponents makes a getter that asks the components for a value.
func fromComponents(get func(*Components) value.Value) Getter {
	return func(u *URL) (value.Value, error) {
		c, err := u.Components()
		return get(c), err
	}
}

// textFromComponents makes a getter that asks the components for text, which is missing if it is empty.
func textFromComponents(get func(*Components) string) Getter {
	return func(u *URL) (value.Value, error) {
		c, err := u.Components()
		return value.Optional(get(c)), err
	}
}

func siteField(name, help string, get func(*site) string) Field {
	return Field{Name: name, Help: help, IgnoresCase: true, TakesList: true, Get: func(u *URL) (value.Value, error) {
		s, err := u.readSite()
		return value.Optional(get(s)), err
	}}
}

func (f Field) ofHost() Field {
	f.IsHost = true
	return f
}
