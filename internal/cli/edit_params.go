package cli

import (
	"errors"
	"regexp"
	"strings"

	"github.com/urlparse/urlparse"
	"github.com/urlparse/urlparse/internal/syntax"
)

var errNoEquals = errors.New(`want a name, "=" and a value`)

func queryOf(r *syntax.Reference) urlparse.RawQuery {
	return urlparse.RawQuery(strings.TrimPrefix(r.Query, "?"))
}

func writeParam(write func(q urlparse.RawQuery, name, value string) urlparse.RawQuery, pair string, codec urlparse.Codec) (change, error) {
	name, value, found := strings.Cut(pair, "=")
	if !found {
		return nil, errNoEquals
	}
	name, nameErr := encoded(name, codec)
	value, valueErr := encoded(value, codec)
	return func(r *syntax.Reference) error {
		r.Query = "?" + string(write(queryOf(r), name, value))
		return nil
	}, errors.Join(nameErr, valueErr)
}

func filterParams(drop, keep []string, codec urlparse.Codec) change {
	drops, keeps := matcher(drop), matcher(keep)
	parser := urlparse.QueryParser{KeepBlankValues: true, Codec: codec}
	return func(r *syntax.Reference) error {
		// DelFunc decodes as UTF-8, so the names come from the same fields as the codec reads them.
		pairs, err := parser.ParseQSL(string(queryOf(r)))
		if err != nil {
			return err
		}
		kept := queryOf(r).DelFunc(func(string, string) bool {
			name := pairs[0].Name
			pairs = pairs[1:]
			return drop != nil && drops(name) || keep != nil && !keeps(name)
		})
		if kept != queryOf(r) {
			if r.Query = ""; kept != "" {
				r.Query = "?" + string(kept)
			}
		}
		return nil
	}
}

// matcher knows only * and ?, since the brackets and slashes of other globs occur in real names.
func matcher(patterns []string) func(name string) bool {
	wildcards := strings.NewReplacer(`\\`, `\\`, `\*`, `.*`, `\?`, `.`)
	alternatives := make([]string, len(patterns))
	for i, pattern := range patterns {
		alternatives[i] = wildcards.Replace(regexp.QuoteMeta(string([]rune(pattern)))) // as regexp reads a name that is not UTF-8
	}
	return regexp.MustCompile(`(?s)^(?:` + strings.Join(alternatives, "|") + `)$`).MatchString
}
