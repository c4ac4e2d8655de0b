package urlparse

import (
	"log/slog"

	"github.com/urlparse/urlparse/internal/secret"
	"github.com/urlparse/urlparse/internal/syntax"
)

// Redact returns text, one URL or connection string, with "xxxxx" for each secret. The text need not be
// valid. Redact never fails, allocates only to change something, and leaves its own result as it is.
// For a message, an error or a log, use package redact: Redact does what that package's Text does
// only if a blank or a quote comes before the first "://".
//
// A secret is any of these, also in a URL that stands inside another, percent-encoded or not:
//   - What a reader would take for a password, with a scheme or without: "ann:pw@tcp(db:3306)/app".
//     It may hold a bare "@", "/", "?" or "#", so it runs to the last "@". Only a web URL with a plain host
//     (a dotted name, an address, localhost, or a name with a usual port) is spared that: "http://wiki:8080/@ann" stays.
//   - A user name without a password on an http, https, redis or nats URL, which is how tokens are
//     written, and a web URL's user name of 20 bytes or more.
//   - The value of a parameter whose name has a word such as "password", "token", "secret",
//     "api_key" or "signature", in any letter case. docs/security.md has the list.
//   - The token in a webhook's path, a JWT, or a token with a well-known prefix such as GitHub's.
//
// In doubt it hides too much. It cannot know a secret in another path, or under another name.
func Redact(text string) string { return secret.Redact(text) }

// Redacted is like String, with "xxxxx" for each secret that [Redact] finds, even where [SplitResult.Password] finds none.
func (r SplitResult) Redacted() string { return r.parts().redacted() }

// Redacted is like [SplitResult.Redacted].
func (r ParseResult) Redacted() string { return r.parts().redacted() }

func (p *parts) redacted() string { return secret.Redact(p.urlToRedact()) }

// urlToRedact hides the password of a netloc that was assigned with a "/", "?" or "#" in it, which the text alone may not reveal.
func (p *parts) urlToRedact() string {
	n := netloc(p.netloc)
	if syntax.AuthorityEnds.OccursIn(p.netloc) {
		if _, found := n.password(); found {
			name, _ := n.username()
			_, hostPort, _ := n.cutUserinfo()
			p.netloc = name + ":" + secret.Mask + "@" + hostPort
		}
	}
	return p.url()
}

// LogValue makes [log/slog] show [Redact] of the URL. It is not asked for a result inside another value.
func (r SplitResult) LogValue() slog.Value { return slog.StringValue(r.Redacted()) }

// LogValue is like [SplitResult.LogValue].
func (r ParseResult) LogValue() slog.Value { return slog.StringValue(r.Redacted()) }
