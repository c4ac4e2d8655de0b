package field

import (
	"strings"

	"github.com/urlparse/urlparse"
	"github.com/urlparse/urlparse/canonical"
	"github.com/urlparse/urlparse/cmd/urlparse/internal/value"
	"github.com/urlparse/urlparse/redact"
)

// These make the fields that are the whole URL in another spelling.

func (u *URL) key() (_ value.Value, err error) {
	key := u.Text
	if u.settings.KeyRules != nil {
		key, err = u.settings.KeyRules.URL(key)
	}
	if err == nil {
		key, err = canonical.Key(key)
	}
	return value.String(key), u.AdviseOnScheme(err)
}

// Redact hides the secrets of a cell. One with a blank and no "://" is a sentence, and not a URL to hide too much of.
func Redact(cell string) string {
	if strings.ContainsAny(cell, " \t") && !strings.Contains(cell, "://") {
		return redact.Text(cell)
	}
	return urlparse.Redact(cell)
}
