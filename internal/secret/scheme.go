package secret

import (
	"strings"

	"github.com/urlparse/urlparse/internal/syntax"
)

// A schemeKind is what a scheme tells about the authority after it.
type schemeKind uint8

const (
	otherScheme   schemeKind = iota // an unknown scheme, or none: it tells nothing
	webScheme                       // its paths often hold an "@"
	httpScheme                      // a web scheme, on which a lone user name is a token
	slashAlone                      // no scheme, but a slash, as in "//host": read like a web URL
	redisScheme                     // a lone user name is a password
	fileScheme                      // a letter and a colon are a drive
	mailScheme                      // an address follows at once
	wrapperScheme                   // another scheme follows, as in "jdbc:postgresql://"
)

func (k schemeKind) isWeb() bool { return k == httpScheme || k == webScheme }

// lastWord returns the letters and digits that text ends in, in lower case, or as many of them as fit in room.
func lastWord(text string, room *[12]byte) []byte {
	start := len(room)
	for i := len(text) - 1; i >= 0 && start > 0 && isAlphanumeric(text[i]); i-- {
		start--
		room[start] = text[i] | 0x20
	}
	return room[start:]
}

func isAlphanumeric(b byte) bool { return syntax.IsLetter(b) || syntax.IsDigit(b) }

// kindOf returns the kind of the scheme that text ends in. Only the last word counts, so "git+https" and "--url=https" are like "https".
func kindOf(text string) schemeKind {
	switch string(lastWord(text, new([12]byte))) {
	case "http", "https":
		return httpScheme
	case "ws", "wss", "ftp":
		return webScheme
	case "redis", "rediss", "valkey", "valkeys", "sentinel", "nats":
		return redisScheme
	case "file":
		return fileScheme
	case "mailto":
		return mailScheme
	case "jdbc", "r2dbc", "odbc", "blob", "jar":
		return wrapperScheme
	}
	return otherScheme
}

// namesServer reports whether text ends in a scheme whose URLs name a server. In those, a colon
// in the authority starts a port or a password. In others it may not, as in "docker://node:lts".
func namesServer(text string) bool {
	switch string(lastWord(text, new([12]byte))) {
	case "postgres", "postgresql", "mysql", "mariadb", "mongodb", "srv", "sqlserver", "mssql", "clickhouse",
		"amqp", "amqps", "nats", "smtp", "smtps", "imap", "imaps", "ldap", "ldaps", "sftp", "socks5", "socks5h":
		return true
	}
	kind := kindOf(text)
	return kind.isWeb() || kind == redisScheme
}

// oracleScheme is followed by a driver's name and then by "user/password@".
const oracleScheme = "jdbc:oracle:"

// oracleUser returns where the user name starts in a URL such as "jdbc:oracle:thin:ann/secret@db", and 0 for any other.
func oracleUser(url string) int {
	colon := strings.IndexByte(url, ':')
	if colon < 0 || !strings.HasPrefix(url[colon:], ":oracle:") {
		return 0
	}
	driver := colon + len(":oracle:")
	end := driver + notInName.Index(url[driver:])
	if !strings.HasSuffix(url[:colon], "jdbc") || strings.ContainsAny(url[:colon], "/?#@") || !strings.HasPrefix(url[end:], ":") || strings.HasPrefix(url[end:], "://") {
		return 0
	}
	return end + 1
}

// schemeEnd returns the offset after the text's scheme, or 0 if that may be a user name, as in "ann:secret@host".
func schemeEnd(text string) int {
	head := text[:syntax.AuthorityEnds.Index(text)]
	colon := strings.IndexByte(head, ':')
	if colon < 0 {
		return 0
	}
	end := colon + 1
	if strings.HasPrefix(text[end:], "//") {
		return end
	}
	switch kindOf(head[:colon]) {
	case mailScheme:
		return end
	case httpScheme, webScheme, fileScheme:
		if skipSlashes(text, end) > end {
			return end
		}
	case wrapperScheme:
		if strings.HasPrefix(text[len(head)-1:], "://") && !strings.Contains(head, "@") {
			return len(head)
		}
	}
	return 0
}

// schemeBefore returns the kind of the scheme that text ends in, slashes aside.
func schemeBefore(text string) schemeKind {
	end := len(text)
	for end > 0 && passesForSlash(text[end-1]) {
		end--
	}
	if scheme, ok := strings.CutSuffix(text[:end], ":"); ok {
		return kindOf(scheme)
	} else if strings.HasSuffix(text, "/") {
		return slashAlone
	}
	return otherScheme
}

func skipSlashes(text string, at int) int {
	for at < len(text) && passesForSlash(text[at]) {
		at++
	}
	return at
}

// passesForSlash accepts a slash, a backslash, which browsers read as one, and the blanks and controls that some parsers skip.
func passesForSlash(b byte) bool { return b == '/' || b == '\\' || b <= ' ' }
