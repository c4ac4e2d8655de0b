package mail

import (
	"errors"
	"regexp"
	"slices"

	"github.com/urlparse/urlparse/cmd/urlparse/internal/record"
)

var encodedPart = regexp.MustCompile(`(?i)^Content-Transfer-Encoding:\s*(?:base64|quoted-printable|(?:x-)?uue)`)

// A plainCutter copies a mail as text, up to the first part in which a secret could not be seen.
type plainCutter struct{ lines record.Rows }

func (c plainCutter) Cut(r *record.Reader, b *record.Block) error {
	err := c.lines.Cut(r, b)
	if slices.ContainsFunc(b.Records, func(line record.Record) bool { return encodedPart.MatchString(line.In(r.Pending())) }) {
		return errors.New("the mail has encoded parts, in which secrets cannot be hidden: save its text, and redact that")
	}
	return err
}
