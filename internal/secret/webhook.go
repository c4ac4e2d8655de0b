package secret

import (
	"strings"

	"github.com/urlparse/urlparse/internal/scan"
)

// webhooks lists the paths that end in a token. In a path, "*" stands for a name or a number.
// The services are named in docs/security.md too.
var webhooks = [...]struct {
	host  string
	paths []string
}{
	{"hooks.slack.com", []string{"/services/*/*/", "/triggers/*/*/", "/workflows/*/*/*/", "/commands/*/*/", "/actions/*/*/"}},
	{"discord.com", discordPaths},
	{"discordapp.com", discordPaths},
	{"ptb.discord.com", discordPaths},
	{"canary.discord.com", discordPaths},
	{"api.telegram.org", []string{"/bot*:", "/bot*%3A", "/file/bot*:"}},
}

var (
	discordPaths = []string{"/api/webhooks/*/", "/api/v*/webhooks/*/"}
	notInToken   = scan.NewClass(func(b byte) bool { return b > 0x7F || notInUserName.Has(b) && b != '+' && b != '=' })
)

func isWebhookHost(host string) bool { return webhookPaths(host) != nil }

func webhookPaths(host string) []string {
	for i := range webhooks {
		if w := &webhooks[i]; len(host) == len(w.host) && host[0]|0x20 == w.host[0] && strings.EqualFold(host, w.host) {
			return w.paths
		}
	}
	return nil
}

// endsInWebhookHost reports whether text ends in a webhook's host. It serves encoded text, where the host's start is not known.
func endsInWebhookHost(text string) bool {
	for i := range webhooks {
		host := webhooks[i].host
		if start := len(text) - len(host); start >= 0 && text[start]|0x20 == host[0] && strings.EqualFold(text[start:], host) {
			return true
		}
	}
	return false
}

// webhookToken returns where the token stands in rest, which is all that follows the host.
func webhookToken(host, rest string) span {
	for _, pattern := range webhookPaths(host) {
		if token, ok := cutPath(strings.TrimPrefix(rest, ":443"), pattern); ok {
			start := len(rest) - len(token)
			return span{start, start + notInToken.Index(token)}
		}
	}
	return nowhere
}

// cutPath returns what follows the pattern, if path starts with it.
func cutPath(path, pattern string) (rest string, ok bool) {
	for {
		literal, more, hasStar := strings.Cut(pattern, "*")
		path, ok = strings.CutPrefix(path, literal)
		if !ok || !hasStar {
			return path, ok
		}
		path, pattern = path[notInName.Index(path):], more
	}
}
