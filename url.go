package urlparse

import (
	"database/sql/driver"
	"fmt"
	"log/slog"
	"unique"

	"github.com/urlparse/urlparse/internal/column"
)

// A URL is a URL as a program keeps it: in a config struct, a flag, a column or a log line.
// It is comparable, and two are equal if their text is. The zero URL has empty text.
//
// Storing it is exact, and printing it is safe: [URL.Text], text marshalling and [database/sql] get
// the text as it was given, while [fmt] and [log/slog] get [Redact] of it. There is no String
// method, so that nobody picks the wrong one.
//
// Templates print with fmt, so {{.Link}} gives the redacted URL, which may no longer work.
// For a link in a page, write {{.Link.Text}}. To build a request, use Text too, never Sprint.
//
// Whatever marshals a struct shows its URLs whole. slog's JSON handler does that with a
// struct, a slice or a map, so log the URL itself, or give the struct a LogValue method.
type URL struct {
	// Where fmt cannot call Format, as on an unexported field, it prints a handle as an address.
	text unique.Handle[string]
}

// NewURL keeps text as it is. It refuses only what [Split] refuses, so "mongodb://a:1,b:2/db" is a URL.
func NewURL(text string) (URL, error) {
	if _, err := Split(text); err != nil || text == "" {
		return URL{}, err
	}
	return URL{unique.Make(text)}, nil
}

// IsZero reports whether u is the zero URL.
func (u URL) IsZero() bool { return u == URL{} }

// Text returns the URL exactly as it was given, secrets included.
func (u URL) Text() string {
	if u.IsZero() {
		return ""
	}
	return u.text.Value()
}

// Parts splits the URL, as under [Parser.MissingAsNone]. Printing the result shows its secrets.
func (u URL) Parts() SplitResult {
	r, _ := Parser{MissingAsNone: true}.Split(u.Text()) // NewURL has split it
	return r
}

// Format makes every verb of [fmt] print [Redact] of the URL, as it would print that string.
func (u URL) Format(f fmt.State, verb rune) {
	_, _ = fmt.Fprintf(f, fmt.FormatString(f, verb), Redact(u.Text())) // a Formatter has no way to report an error
}

// LogValue makes [log/slog] show [Redact] of the URL.
func (u URL) LogValue() slog.Value { return slog.StringValue(Redact(u.Text())) }

// AppendText appends the exact text to dst.
func (u URL) AppendText(dst []byte) ([]byte, error) { return append(dst, u.Text()...), nil }

// MarshalText returns the exact text.
func (u URL) MarshalText() ([]byte, error) { return []byte(u.Text()), nil }

// UnmarshalText is [NewURL]. On an error it leaves u as it was.
func (u *URL) UnmarshalText(text []byte) error {
	read, err := NewURL(string(text))
	if err == nil {
		*u = read
	}
	return err
}

// MarshalBinary returns the exact text, for [encoding/gob].
func (u URL) MarshalBinary() ([]byte, error) { return u.MarshalText() }

// UnmarshalBinary is [URL.UnmarshalText], for [encoding/gob].
func (u *URL) UnmarshalBinary(data []byte) error { return u.UnmarshalText(data) }

// Scan reads a column of text or bytes, for [database/sql]. NULL gives the zero URL.
func (u *URL) Scan(src any) error { return column.Scan(u, src) }

// Value returns the exact text for [database/sql], or NULL for the zero URL.
func (u URL) Value() (driver.Value, error) { return column.Value(u.Text()), nil }
