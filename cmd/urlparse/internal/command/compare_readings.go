package command

import (
	"cmp"
	"errors"
	"net/url"
	"slices"
	"strings"

	"github.com/urlparse/urlparse/cmd/urlparse/internal/field"
	"github.com/urlparse/urlparse/cmd/urlparse/internal/output"
	"github.com/urlparse/urlparse/cmd/urlparse/internal/record"
	"github.com/urlparse/urlparse/internal/idna"
	"github.com/urlparse/urlparse/internal/scan"
	"github.com/urlparse/urlparse/internal/syntax"
	"github.com/urlparse/urlparse/rfc3986"
)

var (
	readerNames = [output.Readers]string{"Python", "browser", "RFC 3986", "net/url"}
	rowNames    = [...]string{"valid", "scheme", "host", "port", "username", "path", "query", "fragment"}
)

// The rows on which readers can disagree.
const (
	validRow = iota
	schemeRow
	hostRow
	portRow
)

// A reading is what one parser makes of a URL.
type reading struct {
	cells [len(rowNames)]string
	err   error
}

type readings [len(readerNames)]reading

func readAll(text string) readings {
	return readings{readByStandard(text, field.Python), readByStandard(text, field.Browser), readByRFC(text), readByNetURL(text)}
}

func refusal(err error) reading { return reading{[len(rowNames)]string{validRow: "no"}, err} }

func readByStandard(text string, standard field.Standard) reading {
	c, err := field.Read(&record.URL{Text: text}, standard)
	if err != nil {
		return refusal(err)
	}
	port, _ := c.PortValue()
	name, _ := c.Username()
	return reading{cells: [...]string{"yes", c.Scheme, c.Hostname(), port.Text, name, c.Path, c.Query, c.Fragment}}
}

// readByRFC takes a Unicode host as its punycode, which is how the RFC has one written.
func readByRFC(text string) reading {
	r := syntax.Split(text)
	a := syntax.SplitAuthority(r.Authority)
	if scan.NonASCII.OccursIn(a.Host) {
		if ascii, ok := idna.ToASCII(a.Host); ok && rfc3986.ValidateReference("//"+ascii) == nil && !delimiters.OccursIn(ascii) {
			// A stand-in of the same length keeps an error's offset true.
			text = strings.Replace(text, a.Userinfo+a.Host, a.Userinfo+strings.Repeat("x", len(a.Host)), 1)
			a.Host = ascii
		}
	}
	if err := rfc3986.ValidateReference(text); err != nil {
		return refusal(err)
	}
	name, _, _ := strings.Cut(strings.TrimSuffix(a.Userinfo, "@"), ":")
	return reading{cells: [...]string{
		"yes", strings.TrimSuffix(r.Scheme, ":"), a.Host, strings.TrimPrefix(a.Port, ":"),
		name, r.Path, strings.TrimPrefix(r.Query, "?"), strings.TrimPrefix(r.Fragment, "#"),
	}}
}

func readByNetURL(text string) reading {
	u, err := url.Parse(text)
	if err != nil {
		return refusal(cmp.Or(errors.Unwrap(err), err)) // the outer error repeats the URL
	}
	return reading{cells: [...]string{
		"yes", u.Scheme, u.Hostname(), u.Port(), u.User.Username(), cmp.Or(u.Opaque, u.EscapedPath()), u.RawQuery, u.EscapedFragment(),
	}}
}

// meaning returns a cell without the spellings that lead to the same place.
func (r reading) meaning(row int) string {
	cell := r.cells[row]
	switch row {
	case schemeRow:
		return syntax.LowerASCII(cell)
	case hostRow:
		return field.HostMeaning(cell)
	case portRow:
		return cmp.Or(syntax.TrimZeros(cell), syntax.DefaultPort(r.meaning(schemeRow)))
	}
	return cell
}

// vary reports whether a row's values differ. Beyond validity, only those who accept the URL count.
func (rs readings) vary(row int, value func(reading) string) bool {
	var values []string
	for _, r := range rs {
		if r.err == nil || row == validRow {
			values = append(values, value(r))
		}
	}
	return len(slices.Compact(values)) > 1
}

func (rs readings) differOn(row int) bool {
	return rs.vary(row, func(r reading) string { return r.cells[row] })
}

func (rs readings) disagreeOn(row int) bool {
	return row <= portRow && rs.differOn(row) && rs.vary(row, func(r reading) string { return r.meaning(row) })
}

func (rs readings) disagree() bool {
	return slices.ContainsFunc([]int{validRow, schemeRow, hostRow, portRow}, rs.disagreeOn)
}

func (rs readings) mark(row int) string {
	if rs.disagreeOn(row) {
		return output.Disagreement
	} else if rs.differOn(row) {
		return "~"
	}
	return ""
}
