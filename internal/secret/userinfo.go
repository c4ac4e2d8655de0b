package secret

import (
	"math/bits"
	"strings"

	"github.com/urlparse/urlparse/internal/scan"
	"github.com/urlparse/urlparse/internal/syntax"
)

// A userinfoSearch finds the secrets before an "@": in the text's own authority, and in that of each URL inside it.
type userinfoSearch struct {
	text        string
	sparesPorts bool

	at             int // where the next authority starts
	lastAt         int // the last "@", or -1
	lastAtOrEscape int // the last "@" or "%40", since people sometimes escape the "@" before the host
}

var atOrPercent, atOrFour = scan.AnyOf("@%"), scan.AnyOf("@4")

func searchUserinfo(text string, sparesPorts bool) userinfoSearch {
	s := userinfoSearch{text: text, sparesPorts: sparesPorts, lastAt: -1, lastAtOrEscape: -1}
	for window := 0; window < len(text); window += scan.Window {
		marks := atOrPercent.Mask(text[window:])
		if marks&(marks-1) != 0 {
			// There may be many escapes, and only "%40" matters. So keep each "@", and each mark that a "4" follows.
			// Keep the window's last byte too, since the byte after it is not in this window.
			fours := atOrFour.Mask(text[window:])
			marks &= fours | fours>>1 | 1<<(scan.Window-1)
		}
		for ; marks != 0; marks &= marks - 1 {
			if at := window + bits.TrailingZeros64(marks); text[at] == '@' && !startsWithDigest(text[at+1:]) {
				s.lastAt, s.lastAtOrEscape = at, at
			} else if strings.HasPrefix(text[at:], "%40") {
				s.lastAtOrEscape = at
			}
		}
	}
	return s
}

// startsWithDigest reports whether s is what follows the "@" of an image's name, as in "nginx:1.27@sha256:0a1b".
func startsWithDigest(s string) bool {
	return strings.HasPrefix(s, "sha256:") || strings.HasPrefix(s, "sha512:")
}

// appendUserinfo appends the secrets that stand before an "@".
func (r *rules) appendUserinfo(found []span, url string) []span {
	s := searchUserinfo(url, r.sparesPorts)
	if s.lastAtOrEscape <= 0 {
		return found
	}
	if r.depth > 0 {
		// Decoded text must have a "//" before its userinfo. A parameter's value is seldom a
		// connection string without one, and often a search such as "from:ann@example.com".
		s.at = s.authorityAfter(0)
	} else {
		s.at = skipSlashes(url, schemeEnd(url))
	}
	if user := oracleUser(url); user > 0 {
		s.at = user
		if slash := user + notInUserName.Index(url[user:]); slash < s.lastAt && url[slash] == '/' {
			return append(found, span{slash + 1, s.lastAt})
		}
	}
	for s.at < s.lastAtOrEscape {
		rest := url[s.at:]
		authority := rest[:syntax.AuthorityEnds.Index(rest)]
		from := s.at + len(authority)
		if secret := s.secretOf(authority); secret != nowhere {
			if s.hasTokenBefore(secret) {
				found = append(found, span{s.at, secret.start - len(":")})
			}
			found = append(found, secret)
			from = max(from, secret.end)
		}
		s.at = s.authorityAfter(from)
	}
	return found
}

// hasTokenBefore reports whether the user name before a password is long enough for an API key.
func (s *userinfoSearch) hasTokenBefore(password span) bool {
	if password.start-len(":")-s.at < minKeyLength {
		return false
	}
	return schemeBefore(s.text[:s.at]).isWeb()
}

// authorityAfter returns where the next authority starts, or the text's length if no "@" is left for it.
func (s *userinfoSearch) authorityAfter(from int) int {
	if from < s.lastAtOrEscape {
		if slashes := strings.Index(s.text[from:], "//"); slashes >= 0 {
			return skipSlashes(s.text, from+slashes)
		}
	}
	return len(s.text)
}

// secretOf returns the password or token of the authority that starts at s.at, or nowhere.
// The authority ends where a parser would end it, but the password may go on past that.
func (s *userinfoSearch) secretOf(authority string) span {
	scheme := schemeBefore(s.text[:s.at])
	userinfo, hostPort, _ := syntax.CutUserinfo(authority)
	found := nowhere
	if colon := strings.IndexByte(authority, ':'); colon >= 0 {
		if end := s.passwordEnd(scheme, authority, hostPort); end > s.at+colon {
			found = span{s.at + colon + 1, end}
		}
	} else if s.mayStartUserName(scheme) && !looksLikeHost(hostPort) {
		found = s.passwordAfterDelimiter(s.at + len(authority))
	}
	if s.at+len(userinfo) <= s.lastAt && isToken(scheme, userinfo) {
		if found == nowhere {
			found.end = s.at + len(userinfo)
		}
		found.start = s.at
	}
	return found
}

// passwordEnd returns the offset of the "@" that ends the password. If there is no password, the result
// lies before the authority's first colon, and may be negative.
//
// People leave "/", "?", "#" and "@" unescaped in passwords, so a password usually runs to the text's last "@".
// It ends sooner if the authority clearly names a web host, since the paths of web URLs often hold an "@".
func (s *userinfoSearch) passwordEnd(scheme schemeKind, authority, hostPort string) int {
	if s.sparesPorts {
		if browsers, _, cut := strings.Cut(authority, `\@`); cut && looksLikeHost(browsers) {
			return -1
		}
	}
	isWeb := scheme.isWeb() || scheme == slashAlone
	ownAtSign := s.at + len(authority) - len(hostPort) - len("@")
	switch {
	case authority != hostPort && ownAtSign == s.lastAtOrEscape:
		return ownAtSign
	case authority == hostPort && startsWithIPv6(authority):
		return -1
	case s.isInParameter():
		return -1
	case syntax.IsDrive(authority) && (scheme == fileScheme || strings.HasSuffix(s.text[:s.at], "///")):
		return -1
	case isNameWithUsualPort(hostPort) && s.hasPathOrQuery(authority):
		if isWeb || authority != hostPort {
			return ownAtSign
		}
	case !looksLikeHost(hostPort):
		return s.lastAtOrEscape
	case isWeb:
		return ownAtSign
	}
	return s.lastAt
}

// isInParameter reports whether the authority is a host and a port, and each "@" is in a parameter after them:
// "db.example:5432/app?user=ann@corp" or "db:1433;user=ann@corp".
func (s *userinfoSearch) isInParameter() bool {
	rest := s.text[s.at:]
	end := notInName.Index(rest)
	if !startsWithAny(rest[end:], ":") || !strings.HasSuffix(s.text[:s.at], "://") {
		return false
	}
	end += 1 + syntax.NotDigit.Index(rest[end+1:])
	before, _, _ := strings.Cut(rest[end:min(len(rest), end+4*maxLook)], "@")
	parameters := strings.IndexAny(before, "?;")
	return isNameWithUsualPort(rest[:end]) && startsWithAny(before, "/?;") && parameters >= 0 && startsWithSetting(before[parameters+1:], false)
}

func (s *userinfoSearch) hasPathOrQuery(authority string) bool {
	end := s.at + len(authority)
	return end < len(s.text) && s.text[end] != '#'
}

// mayStartUserName tells an authority at s.at from the first segment of a path, as in "/wiki" or "sqlite:///data".
func (s *userinfoSearch) mayStartUserName(scheme schemeKind) bool {
	return scheme.isWeb() || (scheme == otherScheme || scheme == redisScheme) && strings.HasSuffix(s.text[:s.at], "://")
}

// passwordAfterDelimiter reads a user name with one bare "/", "?" or "#" in it, as in
// "smb://corp/ann:secret@host". A browser makes the same of the user name `CORP\ann`.
func (s *userinfoSearch) passwordAfterDelimiter(delimiter int) span {
	rest := s.text[min(delimiter+1, len(s.text)):]
	name, _, found := strings.Cut(rest[:syntax.AuthorityEnds.Index(rest)], ":")
	isQuery := strings.Contains(name, "=") && s.text[delimiter] != '/'
	if start := delimiter + len("/:") + len(name); found && start <= s.lastAt && !isQuery {
		return span{start, s.lastAt}
	}
	return nowhere
}

// isToken reports whether the user name is itself a secret. In an HTTP URL it is, if the password is empty or
// GitHub's placeholder "x-oauth-basic". In a Redis or NATS URL it is if it stands alone, since clients take it for the password.
func isToken(scheme schemeKind, userinfo string) bool {
	name, password, hasColon := strings.Cut(userinfo, ":")
	if scheme == redisScheme {
		return name != "" && !hasColon
	}
	return scheme == httpScheme && name != "" && (password == "" || password == "x-oauth-basic")
}
