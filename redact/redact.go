// Package redact hides the passwords, tokens and keys in a text, an error or a log.
//
// One line of set-up keeps them out of a log, whichever way they reach it:
//
//	slog.SetDefault(slog.New(slog.NewJSONHandler(redact.NewWriter(os.Stderr), nil)))
//
// These are replaced by "xxxxx":
//   - The value of a name such as "password", "token" or "api_key": in a URL, a .env file, YAML, JSON, XML,
//     a header or a command line. docs/security.md lists the names and the notations, and [Rules] adds names.
//   - The password or token before an "@": "postgres://ann:secret@db/app", "ann:secret@tcp(db:3306)/app".
//   - A private key in PEM, a JWT, a token with a well-known prefix such as GitHub's, and the token of a webhook.
//
// It does not guess, so any other secret that has no name stays.
//
// Every other byte stays too. A line break or a double quote is never replaced, and an escape is never cut in
// two, so JSON, YAML and markup stay valid. Redacting twice changes nothing more. The text need not be UTF-8,
// and time is linear in its length.
package redact

import "github.com/urlparse/urlparse/internal/secret"

// Text returns text with "xxxxx" for each secret in it. It does not allocate if there is none.
func Text(text string) string { return Rules{}.Text(text) }

// Rules adds to what counts as a secret. The zero Rules adds nothing.
type Rules struct {
	// Names holds more names whose values are secret. Each must match
	// a whole name, in any letter case, and a "*" matches any run of characters.
	Names []string

	// Source says that the text is source code, in which only URLs and quoted literals count.
	Source bool

	_ struct{}
}

// Text is like the function [Text], with these rules.
func (r Rules) Text(text string) string { return secret.Text(text, r.Names, r.Source) }
