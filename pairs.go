package urlparse

import "slices"

// A Pair is one name and value of a query, decoded.
type Pair struct {
	Name  string `json:"name"`
	Value string `json:"value"`
}

// Pairs is the list that Python's parse_qsl returns: a query in order, repeats included.
// Set and Del make a new slice, so they are safe inside a loop over the old one.
type Pairs []Pair

// PairsOf makes pairs of names and values given in turn. A last name without a value gets "".
func PairsOf(nameValue ...string) Pairs {
	pairs := make(Pairs, (len(nameValue)+1)/2)
	for i, s := range nameValue {
		if i%2 == 0 {
			pairs[i/2].Name = s
		} else {
			pairs[i/2].Value = s
		}
	}
	return pairs
}

// Get returns the first value for name, or "".
func (p Pairs) Get(name string) string {
	if i := indexOf(p, name); i >= 0 {
		return p[i].Value
	}
	return ""
}

// GetAll returns every value for name, in order, or nil.
func (p Pairs) GetAll(name string) (values []string) {
	for _, pair := range p {
		if pair.Name == name {
			values = append(values, pair.Value)
		}
	}
	return values
}

// Set gives name this one value: in the place of its first pair, or else at the end.
func (p *Pairs) Set(name, value string) { *p = set(*p, Pair{name, value}) }

// Add appends a pair.
func (p *Pairs) Add(name, value string) { *p = append(*p, Pair{name, value}) }

// Del removes every pair with this name.
func (p *Pairs) Del(name string) { *p = del(*p, name) }

// A Field is one name of a query with all its values, decoded.
type Field struct {
	Name   string   `json:"name"`
	Values []string `json:"values"`
}

// Fields is the dict that Python's parse_qs returns: each name once, in the order first seen.
// Its methods search from the start; for many look-ups in a large query, use [Fields.Map].
// Set and Del make a new slice, so they are safe inside a loop over the old one.
type Fields []Field

// Get returns the first value for name, or "".
func (f Fields) Get(name string) string {
	if values := f.GetAll(name); len(values) > 0 {
		return values[0]
	}
	return ""
}

// GetAll returns the values for name, or nil. The slice is the field's own.
func (f Fields) GetAll(name string) []string {
	if i := indexOf(f, name); i >= 0 {
		return f[i].Values
	}
	return nil
}

// Set gives name this one value: in its field's place, or else at the end.
func (f *Fields) Set(name, value string) { *f = set(*f, Field{name, []string{value}}) }

// Add appends a value to name's field, or else a new field to the end.
func (f *Fields) Add(name, value string) {
	i := indexOf(*f, name)
	if i < 0 {
		i, *f = len(*f), append(*f, Field{Name: name})
	}
	(*f)[i].Values = append((*f)[i].Values, value)
}

// Del removes name's field.
func (f *Fields) Del(name string) { *f = del(*f, name) }

// Pairs returns a pair for each value: what Python's urlencode writes with doseq=True.
func (f Fields) Pairs() Pairs {
	pairs := make(Pairs, 0, len(f))
	for _, field := range f {
		for _, value := range field.Values {
			pairs.Add(field.Name, value)
		}
	}
	return pairs
}

// Map returns a copy of the fields as a map, which converts to [net/url.Values].
func (f Fields) Map() map[string][]string {
	m := make(map[string][]string, len(f))
	for _, field := range f {
		m[field.Name] = append(m[field.Name], field.Values...)
	}
	return m
}

type named interface{ name() string }

func (p Pair) name() string  { return p.Name }
func (f Field) name() string { return f.Name }

func indexOf[E named](list []E, name string) int {
	return slices.IndexFunc(list, func(e E) bool { return e.name() == name })
}

// del and set leave list itself alone, since a copy of it, or a loop over it, may be in use.

func del[E named](list []E, name string) []E {
	if indexOf(list, name) < 0 {
		return list
	}
	return appendOthers(make([]E, 0, len(list)-1), list, name)
}

func set[E named](list []E, entry E) []E {
	i := indexOf(list, entry.name())
	if i < 0 {
		return append(slices.Clip(list), entry)
	}
	return appendOthers(append(list[:i:i], entry), list[i+1:], entry.name())
}

func appendOthers[E named](dst, list []E, name string) []E {
	for _, e := range list {
		if e.name() != name {
			dst = append(dst, e)
		}
	}
	return dst
}
