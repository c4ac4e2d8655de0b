package secret

import (
	"strings"

	"github.com/urlparse/urlparse/internal/scan"
	"github.com/urlparse/urlparse/internal/syntax"
)

var webhooks = notation{
	signs: webhookSigns(), triggers: "/", read: readWebhook,
	examples: []string{
		"https://hooks.slack.com/services/T1/B2/⸠abc⸡",
		"Pool(host='hooks.slack.com', port=443): gave up on url: /services/T01/B02/⸠abc⸡ (timeout)",
		"POST /api/webhooks/123/⸠Abcdefghijklmnopqrs1⸡?wait=true",
		"https://a.webhook.office.com/webhookb2/g1@t1/IncomingWebhook/⸠00ab⸡/o1",
		"https://hooks.zapier.com/hooks/catch/123/⸠abc⸡/",
		"https://example.com/services/T1/B2/about https://example.com/api/webhooks/12/deliveries-of-the-last-week",
	},
}

// webhookPaths lists the paths that end in a token. In a path, "*" stands for a name or a number. A path counts if its
// service's host comes shortly before it, or if the token looks like one. The services are named in docs/security.md too.
var webhookPaths = [...]struct{ host, sign, rest string }{
	{"slack.com", "/services/", "*/*/"},
	{"slack.com", "/triggers/", "*/*/"},
	{"slack.com", "/workflows/", "*/*/*/"},
	{"slack.com", "/commands/", "*/*/"},
	{"slack.com", "/actions/", "*/*/"},
	{"discord.com", "/webhooks/", "*/"},
	{"discordapp.com", "/webhooks/", "*/"},
	{"telegram.org", "/bot", "*:"},
	{"telegram.org", "/bot", "*%3A"},
	{"office.com", "/IncomingWebhook/", ""},
	{"zapier.com", "/hooks/", "*/*/"},
}

func webhookSigns() (signs []string) {
	for i, w := range &webhookPaths {
		if i == 0 || w.sign != webhookPaths[i-1].sign {
			signs = append(signs, w.sign)
		}
	}
	return signs
}

var notInToken = scan.NewClass(func(b byte) bool { return b > 0x7F || notInUserName.Has(b) && b != '+' && b != '=' })

func readWebhook(l *line, at int) int {
	for _, w := range &webhookPaths {
		rest, hasSign := strings.CutPrefix(l.text[at:], w.sign)
		if !hasSign {
			continue
		}
		after, ok := cutPath(rest, w.rest)
		ids := rest[:len(rest)-len(after)]
		if !ok || w.rest != "" && !digits.OccursIn(ids) {
			continue
		}
		text := strings.TrimRight(after[:notInToken.Index(after)], ".")
		isToken := len(text) >= minKeyLength && digits.OccursIn(text) && syntax.Capitals.OccursIn(text) && !notInCapital.OccursIn(strings.Trim(strings.ReplaceAll(ids, "/", ""), ":"))
		if isToken || strings.Contains(l.behind(at, 2*maxLook), w.host) {
			start := len(l.text) - len(after)
			l.hide(span{start, start + len(text)})
		}
	}
	return 0
}

// endsInWebhookHost serves encoded text, where the path is not yet known.
func endsInWebhookHost(text string) bool {
	if len(text) < len(".com") || text[len(text)-len(".com")] != '.' {
		return false
	}
	for _, w := range &webhookPaths {
		if strings.HasSuffix(text, w.host) {
			return true
		}
	}
	return false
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
