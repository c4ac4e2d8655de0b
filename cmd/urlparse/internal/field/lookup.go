package field

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/urlparse/urlparse/cmd/urlparse/internal/record"
	"github.com/urlparse/urlparse/internal/syntax"
)

// lookups are what the settings remember of the fields that were looked up.
type lookups struct {
	names         []string
	asksOfPattern bool
	columns       []string
	expectations  []*expectation
}

type expectation struct {
	record.Presence
	otherwise string
}

// Names lists the names of the fields.
func Names() (names []string) {
	for _, f := range Table {
		names = append(names, f.Name)
	}
	return names
}

// Lookup returns the field that the user named in a flag.
func (s *Settings) Lookup(flag, name string) (f Field, err error) {
	stem, argument, hasArgument := strings.Cut(name, ":")
	at := slices.IndexFunc(Table, func(f Field) bool { return f.Name == name || hasArgument && strings.HasPrefix(f.Name, stem+":") })
	if at < 0 {
		return f, fmt.Errorf("--%s: %w", flag, unknownName(name))
	}
	f = Table[at]
	if f.isOfPattern && !s.Patterns.AreGiven() {
		return f, fmt.Errorf("the field %s needs --pattern or --pattern-file", f.Name)
	}
	if f.with != nil {
		if f.Get, err = f.with(argument, s); err != nil {
			return f, fmt.Errorf("--%s: %w", flag, err)
		}
	}
	f.TakesList = f.TakesList || name == "column:status" || name == "column:method"
	s.names, s.asksOfPattern = append(s.names, f.Name), s.asksOfPattern || f.isOfPattern
	return f, nil
}

// Getters is [Settings.Lookup] for several fields.
func (s *Settings) Getters(flag string, names []string) (getters []Getter, _ error) {
	for _, name := range names {
		f, err := s.Lookup(flag, name)
		if err != nil {
			return nil, err
		}
		getters = append(getters, f.Get)
	}
	return getters, nil
}

// Uses reports whether the field of this name has been looked up.
func (s *Settings) Uses(name string) bool { return slices.Contains(s.names, name) }

// UsesPatterns reports whether a field of the patterns has been looked up.
func (s *Settings) UsesPatterns() bool { return s.asksOfPattern }

// OtherColumns lists the columns that the fields will ask a record for.
func (s *Settings) OtherColumns() []string { return s.columns }

// expect makes it a fault of the run if something that it asks for is missing in every record.
func (s *Settings) expect(otherwise string) *record.Presence {
	e := &expectation{otherwise: otherwise}
	s.expectations = append(s.expectations, e)
	return &e.Presence
}

// ExpectHosts is for a run that groups or chooses URLs by their hosts. It returns what must be called for each batch.
func (s *Settings) ExpectHosts() func(*Batch) {
	hasHost := s.expect("no request has a host, but only a path: for the sites that visitors came from, use --column referer")
	return func(b *Batch) {
		for i := range b.URLs {
			if b.URLs[i].Err == nil {
				hasHost.Note(!b.URLs[i].IsPathTarget())
			}
		}
	}
}

// Disappointments say what was expected in vain.
func (s *Settings) Disappointments() (messages []string) {
	for _, e := range s.expectations {
		if e.IsNever() {
			messages = append(messages, e.otherwise)
		}
	}
	return slices.Compact(messages)
}

// OtherWords are what other tools call our fields.
var OtherWords = map[string]string{
	"host": "hostname", "protocol": "scheme", "authority": "netloc", "pathname": "path", "search": "query", "hash": "fragment",
	"anchor": "fragment", "user": "username", "tld": "suffix", "apex": "domain", "ext": "extension",
	"basename": "filename", "href": "url", "param": "query:NAME", "segment": "segment:N", "raw-query": "raw-query:NAME", "group": "group:NAME",
	"column": "column:NAME", "status": "column:status", "method": "column:method",
}

func unknownName(name string) error {
	lower, all := strings.ReplaceAll(strings.ToLower(name), "_", "-"), strings.Join(Names(), ", ")
	switch {
	case name == "" || syntax.NotScheme.OccursIn(lower): // It is no word, but perhaps a URL with a password.
		return fmt.Errorf("want some of the fields %s", all)
	case OtherWords[lower] != "" || slices.Contains(Names(), lower) && lower != name:
		return fmt.Errorf("there is no field %q; did you mean %s?", name, cmp.Or(OtherWords[lower], lower))
	}
	return fmt.Errorf("there is no field %q: the fields are %s", name, all)
}
