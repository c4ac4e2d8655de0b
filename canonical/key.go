package canonical

import (
	"slices"
	"strings"

	"github.com/urlparse/urlparse/internal/alias"
	"github.com/urlparse/urlparse/internal/spelling"
	"github.com/urlparse/urlparse/internal/syntax"
)

// Key returns a crawler's key for "seen it". It applies the zero [Rules], drops the fragment, sorts the
// query by name and then by value, and gives each name and value one spelling, so that "a+b" and "a%20b",
// or "a" and "a=", are the same. The query of a URL without an authority, such as a data URL, keeps its order.
//
// The key is a URL, and its own key. But request the URL that you found: a site may need its order.
// The errors are those of [Rules.URL].
func Key(url string) (string, error) {
	parts, err := read(url)
	if err != nil {
		return "", err
	}
	parts.Fragment = ""
	if parts.Authority != "" && parts.Query != "" {
		parts.Query = keyQuery(parts.Query)
	}
	return write(&parts, url), nil
}

// keyQuery is given the "?" too. It sorts the fields as they are written, and respells each as it copies it.
func keyQuery(query string) string {
	fields := slices.Grow(make([]field, 0, usualFields), min(strings.Count(query, "&")+1, len(query)/len("&a")))
	for text := range strings.SplitSeq(query[len("?"):], "&") {
		if text != "" {
			name, value := syntax.CutBefore(text, '=')
			fields = append(fields, field{name, strings.TrimPrefix(value, "=")})
		}
	}
	out, delimiter := make([]byte, 0, len(query)+len(query)/8+len(fields)), byte('?')
	for _, p := range sortedPlaces(make([]place, 0, usualFields), fields) {
		f := &fields[p.index()]
		out = spelling.Form.Append(append(out, delimiter), f.name)
		out, delimiter = spelling.Form.Append(append(out, '='), f.value), '&'
	}
	return alias.Finished(out)
}

// usualFields is how many fields fit on the stack.
const usualFields = 48
