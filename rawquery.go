package urlparse

import (
	"cmp"
	"iter"
	"slices"
	"strings"

	"github.com/urlparse/urlparse/internal/alias"
	"github.com/urlparse/urlparse/internal/percent"
	"github.com/urlparse/urlparse/internal/scan"
)

// A RawQuery is a query as it is written. Its methods read or edit one parameter
// and leave every other byte alone, where [ParseQSL] and [URLEncode] would respell the rest
// and so break a signature or a cache key.
//
// Names match after decoding. A field without "=" is a name with an empty value. A "?" at the start,
// as the Search of a whatwg.URL has, is the query's delimiter: it is no part of a name, and edits keep it.
type RawQuery string

// fields returns q without its delimiter.
func (q RawQuery) fields() string { return strings.TrimPrefix(string(q), "?") }

// withFields returns these fields after q's delimiter, if it has one.
func (q RawQuery) withFields(fields string) RawQuery {
	switch {
	case strings.HasPrefix(string(q), "?"):
		return RawQuery("?" + fields)
	case strings.HasPrefix(fields, "?"):
		return RawQuery("&" + fields) // A name's "?" must not become the delimiter.
	}
	return RawQuery(fields)
}

// Get returns the first value for name, decoded by [UnquotePlus], and whether there is one.
// It allocates only to decode.
func (q RawQuery) Get(name string) (string, bool) {
	for field := range strings.SplitSeq(q.fields(), "&") {
		if hasName(field, name) {
			_, value, _ := strings.Cut(field, "=")
			return UnquotePlus(value), true
		}
	}
	return "", false
}

// GetAll returns every value for name, in order and decoded, or nil.
func (q RawQuery) GetAll(name string) (values []string) {
	for field := range strings.SplitSeq(q.fields(), "&") {
		if hasName(field, name) {
			_, value, _ := strings.Cut(field, "=")
			values = append(values, UnquotePlus(value))
		}
	}
	return values
}

// All gives each name and value, in order and decoded, blank values too.
// It allocates only to decode.
func (q RawQuery) All() iter.Seq2[string, string] {
	return func(yield func(name, value string) bool) {
		var room []byte
		var buffer scan.PairBuffer
		for qs := q.fields(); qs != ""; {
			pairs, escaped, rest := scan.Pairs(qs, true, &buffer)
			qs = rest
			if escaped != 0 {
				room = unquotePairs(pairs, escaped, room, 0)
			}
			for i := range pairs {
				if !yield(pairs[i].Name, pairs[i].Value) {
					return
				}
			}
		}
	}
}

// Sort returns q with its fields in the byte order of their decoded names. Those with the
// same name keep their order. Empty fields, as in "a&&b&", are dropped; the rest are not respelt.
func (q RawQuery) Sort() RawQuery {
	type entry struct {
		name       string
		start, end int // of the field. The start breaks ties: a stable sort would take longer
	}
	entries := slices.Grow(make([]entry, 0, 16), min(strings.Count(string(q), "&"), len(q)/len("a&"))+1)
	at := 0
	for field := range strings.SplitSeq(q.fields(), "&") {
		if field != "" {
			name, _, _ := strings.Cut(field, "=")
			entries = append(entries, entry{UnquotePlus(name), at, at + len(field)})
		}
		at += len(field) + len("&")
	}
	slices.SortFunc(entries, func(a, b entry) int { return cmp.Or(strings.Compare(a.name, b.name), a.start-b.start) })
	var sorted strings.Builder
	sorted.Grow(len(q))
	for i, e := range entries {
		if i > 0 {
			sorted.WriteByte('&')
		}
		sorted.WriteString(q.fields()[e.start:e.end])
	}
	return q.withFields(sorted.String())
}

// Set returns q with this one value for name: in the place of its first field,
// or else at the end. It writes the field as [RawQuery.Add] does.
func (q RawQuery) Set(name, value string) RawQuery {
	found := false
	q = q.rewrite(func(field string) (string, bool) {
		switch {
		case !hasName(field, name):
			return field, true
		case found:
			return "", false
		}
		found = true
		return URLEncode(Pairs{{name, value}}), true
	})
	if !found {
		return q.Add(name, value)
	}
	return q
}

// Add returns q with one more field at the end, quoted by [QuotePlus].
func (q RawQuery) Add(name, value string) RawQuery {
	field := RawQuery(URLEncode(Pairs{{name, value}}))
	if q.fields() == "" || q[len(q)-1] == '&' {
		return q + field
	}
	return q + "&" + field
}

// Del returns q without the fields that have this name.
func (q RawQuery) Del(name string) RawQuery {
	return q.rewrite(func(field string) (string, bool) { return field, !hasName(field, name) })
}

// DelFunc returns q without the fields for which del, given the decoded name and value, is true.
func (q RawQuery) DelFunc(del func(name, value string) bool) RawQuery {
	return q.rewrite(func(field string) (string, bool) {
		name, value, _ := strings.Cut(field, "=")
		return field, field == "" || !del(UnquotePlus(name), UnquotePlus(value))
	})
}

// rewrite replaces or drops each field. It copies nothing until the first change.
func (q RawQuery) rewrite(edit func(field string) (replacement string, keep bool)) RawQuery {
	var out []byte // each field is followed by "&"
	at := 0
	for field := range strings.SplitSeq(q.fields(), "&") {
		replacement, keep := edit(field)
		if out == nil && (!keep || replacement != field) {
			out = append(make([]byte, 0, len(q)+len(replacement)+1), q.fields()[:at]...)
		}
		if out != nil && keep {
			out = append(append(out, replacement...), '&')
		}
		at += len(field) + 1
	}
	if out == nil {
		return q
	}
	return q.withFields(strings.TrimSuffix(alias.Finished(out), "&"))
}

// hasName matches a name that is not UTF-8 both by its bytes, which is how Add writes one, and as ParseQSL gives it.
func hasName(field, name string) bool {
	written, _, _ := strings.Cut(field, "=")
	if !percent.Form.Changes(written) {
		return written == name && field != ""
	}
	room := make([]byte, 0, 128)
	return string(percent.Form.Append(room, written)) == name || string(fastAppendUnquote(room, written, percent.Form)) == name
}
