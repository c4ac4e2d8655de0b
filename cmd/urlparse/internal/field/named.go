package field

import (
	"errors"
	"fmt"
	"strconv"
	"strings"
	"sync/atomic"

	"github.com/urlparse/urlparse"
	"github.com/urlparse/urlparse/cmd/urlparse/internal/value"
)

// These make the getters of the fields that take an argument.

func decodedParameter(name string, s *Settings) (Getter, error) {
	s.warnOfWildcards(name)
	if s.Decoder.isDefault() {
		return fromComponents(func(c *Components) value.Value { return value.If(urlparse.RawQuery(c.Query).Get(name)) }), nil
	}
	return fromComponentsOrError(func(c *Components) (value.Value, error) {
		pairs, err := s.Decoder.AllPairs(c.Query)
		return value.If(pairs.Get(name), pairs.GetAll(name) != nil), err
	}), nil
}

func rawParameter(name string, s *Settings) (Getter, error) {
	s.warnOfWildcards(name)
	return fromComponentsOrError(func(c *Components) (value.Value, error) {
		for parameter := range strings.SplitSeq(c.Query, "&") {
			if decoded, err := s.Decoder.Name(parameter); err != nil || decoded == name && parameter != "" {
				_, raw, _ := strings.Cut(parameter, "=")
				return value.String(raw), err
			}
		}
		return value.Value{}, nil
	}), nil
}

func (s *Settings) warnOfWildcards(name string) {
	if strings.Contains(name, "*") {
		s.warnings = append(s.warnings,
			fmt.Sprintf(`the parameter's name %q is taken literally: "*" matches only itself here (the query command lists all parameters)`, name))
	}
}

func nthSegment(argument string, _ *Settings) (Getter, error) {
	n, err := strconv.Atoi(argument)
	if err != nil || n == 0 {
		return nil, errors.New("segment:N counts from 1, or from -1 at the end")
	}
	return textFromComponents(func(c *Components) string { return c.segment(n) }), nil
}

func namedGroup(name string, _ *Settings) (Getter, error) {
	return func(u *URL) (value.Value, error) { return u.Group(name) }, nil
}

// A columnWatch notices a column that no record has. Only a table's header can tell that beforehand.
type columnWatch struct {
	name             string
	wasAsked, wasHad atomic.Bool
}

func otherColumn(name string, s *Settings) (Getter, error) {
	if name == "" {
		return nil, errors.New("column:NAME needs a name")
	}
	watch := &columnWatch{name: name}
	s.columns = append(s.columns, watch)
	return func(u *URL) (value.Value, error) {
		v := u.Source.Record.Column(name)
		notice(&watch.wasAsked)
		if v.Kind != value.Missing {
			notice(&watch.wasHad)
		}
		return v, nil
	}, nil
}
