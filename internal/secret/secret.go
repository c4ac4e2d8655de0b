// Package secret finds passwords and tokens. Package redact, urlparse.Redact, every Redacted method and the command all use it.
//
// A secret is the value of a secret's name, in any notation. The engine has three parts:
//   - A [line], with its escapes undone, and a little [memory] of the lines before it. A [Stream] cuts a text into lines.
//   - A table of notations, in notations.go. Each is a file, with examples of what it hides and what it spares.
//   - One judge of names, in names.go, and one of values, in values.go.
//
// It uses no parser, since invalid URLs and cut files hold secrets too. A text must keep all but its secrets, so its
// notations work out where each value ends. [Redact] is given one URL, whose end is known, and in doubt hides too much.
package secret

import (
	"strings"
	"sync"

	"github.com/urlparse/urlparse/internal/scan"
)

// Mask is what stands for a secret.
const Mask = "xxxxx"

// delimiters are the bytes that the notations of a URL depend on. Hiding one may change how the rest is read.
var delimiters = scan.NewClass(func(b byte) bool { return b <= ' ' || strings.IndexByte(`/\?#@:;&=[]{}'"`, b) >= 0 })

// Redact returns one URL or connection string with [Mask] for each secret. It allocates only if that changes text.
//
// It hides secrets until the text no longer changes, so that redacting twice gives the same result. If a secret held
// a delimiter, or was shorter than the mask, the result can be read differently. Only contrived text changes twice.
// After four rounds all of it is hidden, which keeps the time linear.
func Redact(text string) string {
	for range 4 {
		if isProse(text) {
			text = Text(text, nil, false)
			if !startsWithPassword(text) {
				return text
			}
		}
		readsAlike := true
		hidden := HideAll(text, func(secret string) string {
			readsAlike = readsAlike && len(secret) >= len(Mask) && !delimiters.OccursIn(secret)
			return Mask
		})
		if readsAlike || hidden == text {
			return hidden
		}
		text = hidden
	}
	return Mask
}

// RedactPasswords is [Redact].
func RedactPasswords(text string) string { return Redact(text) }

// HideAll passes each secret of one URL through mask.
func HideAll(url string, mask func(secret string) string) string {
	return hideInURL(url, rules{}, mask)
}

// HidePasswords is like [HideAll], but is for showing how parsers read a URL. So it spares a number that
// a browser reads as a port and other parsers as a password, such as the 80 of `//a.example:80\@b.example`.
func HidePasswords(url string, mask func(secret string) string) string {
	return hideInURL(url, rules{sparesPorts: true}, mask)
}

func hideInURL(url string, r rules, mask func(secret string) string) string {
	l := newLine(r)
	defer l.release()
	return replace(url, l.readURL(url), mask)
}

// Lines are reused, so that a text without secrets costs no allocation.
var lines = sync.Pool{New: func() any { return new(line) }}

func newLine(r rules) *line {
	l := lines.Get().(*line)
	l.rules = r
	return l
}

func (l *line) release() {
	if l.text = ""; cap(l.decoded) <= MaxPiece {
		lines.Put(l)
	}
}

// readURL returns the secrets of one URL or connection string, in order.
func (l *line) readURL(url string) []span {
	if l.text = url; urlSearch.scout.fastFind(l, 0) == len(url) {
		return nil
	}
	l.reset(url)
	l.memory = memory{}
	urlSearch.run(l, 0, len(url))
	return merge(l.found)
}
