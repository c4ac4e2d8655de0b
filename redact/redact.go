// Package redact hides the secrets of the URLs and connection strings in a text, an error or a log.
//
// It is no secret scanner. It does not look at headers, cookies, bodies, or JSON and YAML members named "password".
//
// One line of set-up keeps the secrets of URLs out of a log, whichever way they reach it:
//
//	slog.SetDefault(slog.New(slog.NewJSONHandler(redact.NewWriter(os.Stderr), nil)))
//
// These are replaced by "xxxxx", also in a URL that stands inside another:
//   - A password before an "@": "postgres://ann:secret@db/app", "ann:secret@tcp(db:3306)/app".
//   - A token in the place of a user name: "https://secret@git.example/a.git".
//   - The value of a parameter or a setting whose name ends in a word such as "password", "token" or "api_key".
//     docs/security.md has the list, and [Rules] adds to it.
//   - The token in the path of a Slack or Discord webhook, or of a Telegram bot.
//
// Every other byte stays. A line break or a double quote is never replaced, and an escape is never
// cut in two, so JSON and markup stay valid. Redacting twice changes nothing more.
//
// Each line is searched on its own. A line of more than 1 MiB is searched in pieces.
// The text need not be UTF-8, and time is linear in its length.
package redact

import "github.com/urlparse/urlparse/internal/secret"

// Text returns text with "xxxxx" for each secret of the URLs and connection strings in it. It does not allocate if there is none.
func Text(text string) string { return Rules{}.Text(text) }

// Rules adds to what counts as a secret. The zero Rules adds nothing.
type Rules struct {
	// Names holds more names of parameters whose values are secret. Each must match
	// a whole name, in any letter case, and a "*" matches any run of characters.
	Names []string

	// Source says that the text is source code, in which only URLs and quoted literals count.
	Source bool

	_ struct{}
}

// Text is like the function [Text], with these rules.
func (r Rules) Text(text string) string { return secret.Text(text, r.Names, r.Source) }
