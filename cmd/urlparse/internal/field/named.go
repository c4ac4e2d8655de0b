package field

import (
	"errors"
	"fmt"
	"strconv"
	"strings"

	"github.com/urlparse/urlparse"
	"github.com/urlparse/urlparse/cmd/urlparse/internal/record"
	"github.com/urlparse/urlparse/cmd/urlparse/internal/value"
	"github.com/urlparse/urlparse/internal/syntax"
)

// These make the getters of the fields that take an argument.

var errWildcard = errors.New(`a parameter's name takes no "*": to list all parameters, use the command query`)

func decodedParameter(name string, s *Settings) (Getter, error) {
	if strings.Contains(name, "*") {
		return nil, errWildcard
	}
	return fromComponentsOrError(func(c *Components) (value.Value, error) {
		if s.Decoder.isDefault() && !strings.HasPrefix(c.Query, "?") { // A RawQuery would take that for its delimiter.
			return value.If(urlparse.RawQuery(c.Query).Get(name)), nil
		}
		pairs, err := s.Decoder.AllPairs(c.Query)
		return value.If(pairs.Get(name), pairs.GetAll(name) != nil), err
	}), nil
}

func rawParameter(name string, s *Settings) (Getter, error) {
	if strings.Contains(name, "*") {
		return nil, errWildcard
	}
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

func nthSegment(argument string, _ *Settings) (Getter, error) {
	n, err := strconv.Atoi(argument)
	if err != nil || n == 0 {
		return nil, errors.New("segment:N counts from 1, or from -1 at the end")
	}
	return fromComponents(func(c *Components) value.Value { return value.Optional(c.segment(n)) }), nil
}

func namedGroup(name string, s *Settings) (Getter, error) {
	if syntax.NotDigit.OccursIn(name) && !s.Patterns.HaveGroup(name, AllParts...) {
		return nil, fmt.Errorf("no pattern has the group :%s", name)
	}
	return func(b *Batch, column []value.Value) {
		for i := range column {
			column[i] = b.Group(i, name, AllParts...)
		}
	}, nil
}

func otherColumn(name string, s *Settings) (Getter, error) {
	if name == "" {
		return nil, errors.New("column:NAME needs a name")
	}
	// Only a table's header can tell beforehand that the name is wrong.
	hasColumn := s.expect(fmt.Sprintf("no record has the column %q", name))
	s.columns = append(s.columns, name)
	return func(b *Batch, column []value.Value) {
		var v value.Value
		var err error
		var last *record.URL
		for i := range column {
			u := &b.URLs[i]
			if u.Err != nil {
				continue
			}
			// A record with many URLs is searched only once. The links of a page each have a tag of their own.
			if last == nil || u.Record != last.Record || u.Link != nil && u.Link.Element != "" {
				v, err = b.OtherColumn(u, name)
				hasColumn.Note(v.Kind != value.Missing || err != nil)
			}
			column[i], u.Err, last = v, err, u
		}
	}, nil
}
