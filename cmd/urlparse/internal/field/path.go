package field

import (
	"strings"

	"github.com/urlparse/urlparse"
	"github.com/urlparse/urlparse/cmd/urlparse/internal/value"
	"github.com/urlparse/urlparse/internal/syntax"
)

func (c *Components) params() (value.Value, error) {
	r, err := exactParser.Parse(c.String())
	return value.If(r.Params, r.Has(urlparse.Params)), err
}

// segmentedPath returns the path if it is made of segments. A mailto or data URL has none.
func (c *Components) segmentedPath() string {
	if c.Scheme != "" && !strings.HasPrefix(c.Path, "/") {
		return ""
	}
	return c.Path
}

// filename leaves out the params, as in "cart.jsp;jsessionid=1".
func (c *Components) filename() string {
	path := c.segmentedPath()
	name, _, _ := strings.Cut(path[strings.LastIndexByte(path, '/')+1:], ";")
	return name
}

// extension takes no dot that starts the name for one, as Python's splitext does not.
func (c *Components) extension() string {
	name := strings.TrimLeft(c.filename(), ".")
	if dot := strings.LastIndexByte(name, '.'); dot >= 0 {
		return syntax.LowerASCII(name[dot+1:])
	}
	return ""
}

// segment counts those that are not empty: from 1, or from -1 at the end.
func (c *Components) segment(n int) string {
	all := strings.FieldsFuncSeq(c.segmentedPath(), func(r rune) bool { return r == '/' })
	if n < 0 {
		for range all {
			n++
		}
		n++
	}
	for segment := range all {
		n--
		if n == 0 {
			return segment
		}
	}
	return ""
}

// route returns the path with ":id" for each segment that names one of many things.
func (c *Components) route() string {
	var route strings.Builder
	path, start, copied := c.segmentedPath(), 0, 0
	for segment := range strings.SplitSeq(path, "/") {
		if isID(segment) {
			route.WriteString(path[copied:start])
			route.WriteString(":id")
			copied = start + len(segment)
		}
		start += len(segment) + len("/")
	}
	if copied == 0 {
		return c.Path
	}
	route.WriteString(path[copied:])
	return route.String()
}

// isID is true of a number, a UUID, and 16 or more hex digits.
func isID(s string) bool {
	if len(s) == 36 && s[8] == '-' && s[13] == '-' && s[18] == '-' && s[23] == '-' {
		return !syntax.NotHex.OccursIn(s[:8] + s[9:13] + s[14:18] + s[19:23] + s[24:])
	}
	return s != "" && !syntax.NotDigit.OccursIn(s) || len(s) >= 16 && !syntax.NotHex.OccursIn(s)
}
