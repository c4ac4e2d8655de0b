package field

import (
	"cmp"
	"strings"

	"github.com/urlparse/urlparse"
	"github.com/urlparse/urlparse/canonical"
	"github.com/urlparse/urlparse/cmd/urlparse/internal/record"
	"github.com/urlparse/urlparse/cmd/urlparse/internal/value"
	"github.com/urlparse/urlparse/domain"
	"github.com/urlparse/urlparse/links"
	"github.com/urlparse/urlparse/redact"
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

// A Getter fills a column with a field of each of the batch's URLs. The values last as long as the batch.
type Getter func(b *Batch, column []value.Value)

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
	{Name: "hostname", Help: "www.example.co.uk, as --standard reads it", IgnoresCase: true, TakesList: true, IsHost: true, Get: hostnames},
	{Name: "port", Help: "8080", TakesList: true, Get: fromComponentsOrError((*Components).PortValue)},

	{Name: "params", Help: `what follows ";" in the last segment`, Get: fromComponentsOrError((*Components).params)},
	{Name: "url", Help: "the whole, as --standard writes it", Get: func(b *Batch, column []value.Value) {
		for i, components := 0, b.Components(); i < len(column); i++ {
			column[i] = value.String(components[i].url(&b.URLs[i]))
		}
	}},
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

	{Name: "key", Help: "one spelling for all URLs of a page, to see if it has been seen; canonical's flags loosen it", Get: fromURL(key)},
	{Name: "readable", Help: "the input with as few escapes as keep its meaning, for people to read",
		Get: fromURL(func(_ *Batch, u *record.URL) value.Value { return value.String(links.Readable(u.Text)) })},
	{Name: "redacted", Help: "the input with xxxxx for its passwords and tokens",
		Get: fromURL(func(_ *Batch, u *record.URL) value.Value { return value.String(Redact(u.Text)) })},

	{Name: "pattern", Help: "the first --pattern that matches, as it is written", isOfPattern: true, Get: Matches},
	{Name: "group:NAME", Help: "that pattern's group: the path's, or else the first part's that has one", isOfPattern: true, with: namedGroup},

	{Name: "file", Help: "the name of the file that the URL stands in", IsOfRecord: true,
		Get: fromURL(func(b *Batch, _ *record.URL) value.Value { return value.String(b.Name) })},
	{Name: "line", Help: "the number of the line on which it starts", IsOfRecord: true,
		Get: fromURL(func(b *Batch, u *record.URL) value.Value { return value.Int(b.Line(u)) })},
	{Name: "column:NAME", Help: "another column of its record, such as a log's status, method, client, time, bytes or agent", IsOfRecord: true, with: otherColumn},
}

// fromURL makes a getter that asks each URL which has no error yet.
func fromURL(get func(*Batch, *record.URL) value.Value) Getter {
	return func(b *Batch, column []value.Value) {
		for i := range column {
			if u := &b.URLs[i]; u.Err == nil {
				column[i] = get(b, u)
			}
		}
	}
}

// fromComponents makes a getter that asks the components for a value.
func fromComponents(get func(*Components) value.Value) Getter {
	return func(b *Batch, column []value.Value) {
		for i, components := 0, b.Components(); i < len(column); i++ {
			column[i] = get(&components[i])
		}
	}
}

// fromComponentsOrError is for a value that may be an error.
func fromComponentsOrError(get func(*Components) (value.Value, error)) Getter {
	return func(b *Batch, column []value.Value) {
		for i, components := 0, b.Components(); i < len(column); i++ {
			v, err := get(&components[i])
			column[i] = v
			b.URLs[i].Fail(err)
		}
	}
}

// textFromComponents is for text, which is missing if it is empty.
func textFromComponents(get func(*Components) string) Getter {
	return fromComponents(func(c *Components) value.Value { return value.Optional(get(c)) })
}

func siteField(name, help string, get func(*site) string) Field {
	return Field{Name: name, Help: help, IgnoresCase: true, TakesList: true, Get: func(b *Batch, column []value.Value) {
		for i, sites := 0, b.readSites(); i < len(column); i++ {
			if b.URLs[i].Err == nil {
				column[i] = value.Optional(get(&sites[i]))
			}
		}
	}}
}

func key(b *Batch, u *record.URL) value.Value {
	key, err := u.Text, error(nil)
	if b.KeyRules != nil {
		key, err = b.KeyRules.URL(key)
	}
	if err == nil {
		key, err = canonical.Key(key)
	}
	u.Err = AdviseOnScheme(u, err)
	return value.String(key)
}

func (f Field) ofHost() Field {
	f.IsHost = true
	return f
}

// Redact hides the secrets of what stands in a URL's place. With a blank and no "://" that is a sentence, and not a URL to hide too much of.
func Redact(cell string) string {
	if strings.ContainsAny(cell, " \t") && !strings.Contains(cell, "://") {
		return redact.Text(cell)
	}
	return urlparse.Redact(cell)
}
