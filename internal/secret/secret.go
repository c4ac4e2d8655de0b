// Package secret finds the passwords and tokens of URLs and connection strings.
// Package redact, urlparse.Redact, every Redacted method and the command's messages all use it.
//
// It uses no URL parser, since invalid URLs hold secrets too. Instead, several searches each read the whole input:
// for a userinfo, for parameters with secret names, for webhooks and URLs that were cut short, and for
// percent-encoded URLs. Whatever any of them finds is a secret.
//
// [Redact] is given one URL. When in doubt, it hides too much. [Text] is given any text, and must leave
// the rest of it alone. So the files named text_*.go first work out where each URL or value ends.
package secret

import (
	"strings"

	"github.com/urlparse/urlparse/internal/scan"
)

// Mask is what stands for a secret.
const Mask = "xxxxx"

// A scope says what counts as a secret. Each includes those before it.
type scope uint8

const (
	// Passwords, except a number that a browser reads as a port and other parsers as
	// a password, such as the 80 of `//a.example:80\@b.example`.
	passwordsSparingPorts scope = iota
	passwords
	passwordsAndTokens
)

// A reading holds what the searches look for.
type reading struct {
	within scope
	names  []string // more names of secret parameters, as patterns
	depth  int      // how many times the text has been percent-decoded
}

// Redact returns text with [Mask] for each password and token. It allocates only if that changes text.
func Redact(text string) string { return redact(text, passwordsAndTokens) }

// RedactPasswords is like [Redact], and leaves tokens alone.
func RedactPasswords(text string) string { return redact(text, passwords) }

// HideAll passes each password and token through mask.
func HideAll(text string, mask func(secret string) string) string {
	return hide(text, passwordsAndTokens, mask)
}

// HidePasswords passes each password through mask. It is for showing how parsers
// read a URL, so it spares a number that a browser takes for the port.
func HidePasswords(text string, mask func(secret string) string) string {
	return hide(text, passwordsSparingPorts, mask)
}

// delimiters are the bytes that the searches depend on. Hiding one may change how the rest of the text is read.
var delimiters = scan.NewClass(func(b byte) bool { return b <= ' ' || strings.IndexByte(`/\?#@:;&=[]{}'"`, b) >= 0 })

// redact hides secrets until the text no longer changes, so that redacting twice gives the same result.
// One round may not be enough: if a secret held a delimiter, or was shorter than the mask, the result can be
// read differently. Only contrived text changes twice. After four rounds all of it is hidden, which keeps the time linear.
func redact(text string, within scope) string {
	for range 4 {
		if within == passwordsAndTokens && isProse(text) {
			text = Text(text, nil)
			if !startsWithPassword(text) {
				return text
			}
		}
		readsAlike := true
		hidden := hide(text, within, func(secret string) string {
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

func hide(text string, within scope, mask func(secret string) string) string {
	searches := fastSearches(text)
	if searches == 0 {
		return text
	}
	var room [4]span
	return replace(text, merge(reading{within: within}.appendSecrets(room[:0], text, searches)), mask)
}

// A searchSet has a bit for each search that a URL needs.
type searchSet uint8

const (
	inUserinfo searchSet = 1 << iota
	inParameters
	afterSchemes
	inEncoded

	everySearch = inUserinfo | inParameters | afterSchemes | inEncoded
)

// appendSecrets appends the secrets of one URL or connection string, in no order.
func (r reading) appendSecrets(found []span, url string, searches searchSet) []span {
	found = r.appendUnencoded(found, url, searches)
	if searches&inEncoded != 0 {
		for part := range r.encodedParts(url) {
			found = r.appendDecoded(found, url, part)
		}
	}
	return found
}

// appendUnencoded appends the secrets that show without decoding. Each search is given the whole URL, and not what
// another left. In "//db:1433;password=p@ss", the userinfo search or the parameter search alone would leave part of a secret.
func (r reading) appendUnencoded(found []span, url string, searches searchSet) []span {
	if searches&inUserinfo != 0 {
		found = r.appendUserinfo(found, url)
	}
	if searches&inParameters != 0 {
		found = r.appendParameters(found, url)
	}
	if searches&afterSchemes != 0 {
		found = r.appendAfterSchemes(found, url)
	}
	return found
}

// appendAfterSchemes looks after each "://" for the secrets that have no "@" and no parameter name.
// Those are the token of a webhook, and the password of a URL that was cut off before its "@".
func (r reading) appendAfterSchemes(found []span, url string) []span {
	for colon := scan.IndexColonSlashes(url); colon < len(url); {
		scheme, at := url[:colon], colon+len("://")
		colon = at + scan.IndexColonSlashes(url[at:])
		nameEnd := at + notInUserName.Index(url[at:])
		name, rest := url[at:nameEnd], url[nameEnd:]
		switch {
		case r.within == passwordsAndTokens && isWebhookHost(name):
			if token := webhookToken(name, rest); token.start < token.end {
				found = append(found, span{nameEnd + token.start, nameEnd + token.end})
			}
		case r.within >= passwords && colon == len(url) && strings.HasPrefix(rest, ":") && isCutShort(scheme, name, rest[1:]):
			found = append(found, span{nameEnd + 1, len(url)})
		}
	}
	return found
}
