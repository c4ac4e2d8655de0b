package field

import (
	"errors"
	"slices"
	"strings"

	"github.com/urlparse/urlparse/cmd/urlparse/internal/record"
	"github.com/urlparse/urlparse/internal/syntax"
)

// An AssumedScheme is the value of --assume-scheme.
type AssumedScheme string

func (s *AssumedScheme) String() string { return string(*s) }

// Type names the flag's value in the help.
func (s *AssumedScheme) Type() string { return "SCHEME" }

// Set takes the flag's value.
func (s *AssumedScheme) Set(value string) error {
	if !syntax.IsScheme(value) {
		return errors.New("want a scheme alone, such as https")
	}
	*s = AssumedScheme(value)
	return nil
}

// Apply puts the scheme before a URL that lacks one.
func (s *AssumedScheme) Apply(url string) string {
	start := record.TrimLeadingControls(url)
	if *s != "" && LacksScheme(start) && !cannotStartWithHost(start) {
		return string(*s) + "://" + strings.TrimPrefix(start, "//")
	}
	return url
}

// applyTo leaves a request's path alone, and a page's "style.css", however much that looks like a host.
func (s *AssumedScheme) applyTo(u *record.URL) string {
	if u.IsPathTarget() || u.IsPageLink() && !strings.HasPrefix(u.Text, "//") {
		return u.Text
	}
	return s.Apply(u.Text)
}

// cannotStartWithHost is true of a path, a query, a fragment, and the "-" that logs write for nothing.
func cannotStartWithHost(url string) bool {
	first := url[:syntax.AuthorityEnds.Index(url)]
	return first == "" && !strings.HasPrefix(url, "//") || first == "." || first == ".." || url == "-"
}

// What follows these schemes can be a number that is no port.
var numberSchemes = []string{"tel:", "sms:", "mms:", "fax:", "callto:", "facetime:", "sip:", "sips:", "skype:", "isbn:", "pmid:", "mailto:"}

// LacksScheme takes the start of "example.com:8080/a" for a host and a port.
func LacksScheme(url string) bool {
	end := syntax.SchemeEnd(url)
	port := url[end : end+syntax.AuthorityEnds.Index(url[end:])]
	return end == 0 || port != "" && !syntax.NotDigit.OccursIn(port) && !slices.Contains(numberSchemes, syntax.LowerASCII(url[:end]))
}

// StartsWithBareHost reports whether url looks like one that lacks only its scheme.
func StartsWithBareHost(url string) bool {
	return strings.ContainsAny(url[:syntax.AuthorityEnds.Index(url)], ".:") && !cannotStartWithHost(url) && LacksScheme(url)
}

// An AdvisedError is an error with a remedy after it. Unlike fmt.Errorf, it costs little in a file of bad lines.
type AdvisedError struct {
	Err    error
	Advice string
}

func (e AdvisedError) Error() string { return e.Err.Error() + e.Advice }

// AdviseOnScheme makes plain the commonest reason why a URL is refused. A page's relative link is passed over.
func AdviseOnScheme(u *record.URL, err error) error {
	switch {
	case err == nil:
	case syntax.SchemeEnd(u.Text) > 0:
		return orDefanged(u, err)
	case u.IsRelativeLink():
		return record.ErrPassed
	case u.IsPathTarget():
		return AdvisedError{err, " (a request has only a path: join it to its site first)"}
	case !strings.Contains(u.Text, "://"):
		return AdvisedError{err, " (if it has no scheme, use --assume-scheme)"}
	}
	return err
}
