// Package field holds what can be asked of a URL: the table of fields, and the readings behind it.
//
// A field is a function from a [Batch] to a column. A reading is what one parser makes of a batch's URLs. It is made
// on first use, so nobody declares ahead what a field needs. A URL that a reading refuses gets its error there and then.
package field

import (
	"slices"

	"github.com/urlparse/urlparse/canonical"
	"github.com/urlparse/urlparse/cmd/urlparse/internal/record"
	"github.com/urlparse/urlparse/cmd/urlparse/internal/value"
	"github.com/urlparse/urlparse/domain"
	"github.com/urlparse/urlparse/internal/defang"
)

// A Standard is a value of --standard. The zero Standard is Python.
type Standard string

// The standards.
const (
	Python  Standard = "python"
	Browser Standard = "whatwg"
	RFC     Standard = "rfc3986"
)

// Settings are what the flags say about how URLs are read. The zero Settings are the defaults.
// They are safe for concurrent use once the fields have been looked up.
type Settings struct {
	Standard Standard
	Scheme   AssumedScheme
	Decoder  Decoder
	Suffixes domain.List
	Patterns Patterns

	// KeyRules, if not nil, loosen the field key.
	KeyRules *canonical.Rules

	lookups
}

// A Batch is a batch of URLs with their readings. A worker uses one for all its records, so nothing in it may be kept.
type Batch struct {
	record.Batch
	*Settings

	found      []string // the URLs as their records have them, once one has been changed
	components []Components
	sites      []site
	matches    []match
	values     []value.Value // of the columns that have been handed out
}

// Next moves on to the next URLs, and forgets all readings.
func (b *Batch) Next() bool {
	if !b.Batch.Next() {
		return false
	}
	b.found, b.values = b.found[:0], b.values[:0]
	b.forgetReadings()
	if b.Links.Finder.Defanged {
		b.Rewrite(func(u *record.URL) string {
			if defang.IsDefanged(u.Text) {
				return defang.Refang(u.Text)
			}
			return u.Text
		})
	}
	if b.Scheme != "" {
		b.Rewrite(b.Scheme.applyTo)
	}
	return true
}

func (b *Batch) forgetReadings() {
	b.components, b.sites, b.matches = b.components[:0], b.sites[:0], b.matches[:0]
}

// Rewrite gives each URL another text. Readings are then made anew.
func (b *Batch) Rewrite(rewrite func(*record.URL) string) {
	b.forgetReadings()
	for i := range b.URLs {
		u := &b.URLs[i]
		if len(b.found) == i {
			b.found = append(b.found, u.Text)
		}
		if u.Err == nil {
			u.Text = rewrite(u)
		}
	}
}

// Found returns the ith URL as its record has it.
func (b *Batch) Found(i int) string {
	if len(b.found) > 0 {
		return b.found[i]
	}
	return b.URLs[i].Text
}

// Column returns a field of each URL. That of a URL with an error means nothing.
func (b *Batch) Column(get Getter) []value.Value {
	start := len(b.values)
	b.values = slices.Grow(b.values, len(b.URLs))[:start+len(b.URLs)]
	get(b, b.values[start:])
	return b.values[start:]
}

// Rows returns the fields of each URL, row after row.
func (b *Batch) Rows(room []value.Value, getters []Getter) []value.Value {
	width := len(getters)
	rows := slices.Grow(room[:0], width*len(b.URLs))[:width*len(b.URLs)]
	if width == 1 {
		getters[0](b, rows)
		return rows
	}
	for n, get := range getters {
		for i, v := range b.Column(get) {
			rows[i*width+n] = v
		}
		b.values = b.values[:len(b.values)-len(b.URLs)]
	}
	return rows
}

// reading returns what read makes of each URL, and makes it if results is still empty.
func reading[T any](b *Batch, results *[]T, read func(result *T, u *record.URL) error) []T {
	if len(*results) < len(b.URLs) {
		*results = slices.Grow(*results, len(b.URLs))[:len(b.URLs)]
		for i := range b.URLs {
			if u, result := &b.URLs[i], &(*results)[i]; u.Err != nil {
				*result = *new(T)
			} else if err := read(result, u); err != nil {
				u.Err = err
			}
		}
	}
	return *results
}
