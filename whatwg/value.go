package whatwg

import (
	"database/sql/driver"
	"log/slog"
	"strconv"

	"github.com/urlparse/urlparse/internal/column"
	"github.com/urlparse/urlparse/internal/secret"
)

// Redacted is like String, with "xxxxx" for each secret that urlparse.Redact finds, even
// where [URL.Password] finds none.
func (u URL) Redacted() string { return secret.Redact(u.href) }

// LogValue makes [log/slog] show urlparse.Redact of the URL. It is not asked for a URL inside another value.
func (u URL) LogValue() slog.Value { return slog.StringValue(secret.Redact(u.href)) }

// GoString makes %#v show urlparse.Redact of the URL. The other verbs show [URL.String], secrets included.
func (u URL) GoString() string { return "whatwg.URL(" + strconv.Quote(secret.Redact(u.href)) + ")" }

// MarshalBinary returns the whole URL, for [encoding/gob].
func (u URL) MarshalBinary() ([]byte, error) { return u.MarshalText() }

// UnmarshalBinary is [URL.UnmarshalText], for [encoding/gob].
func (u *URL) UnmarshalBinary(data []byte) error { return u.UnmarshalText(data) }

// Scan parses a column of text or bytes, for [database/sql]. NULL and empty text give the zero URL.
func (u *URL) Scan(src any) error { return column.Scan(u, src) }

// Value returns the whole URL for [database/sql], or NULL for the zero URL.
func (u URL) Value() (driver.Value, error) { return column.Value(u.href), nil }
