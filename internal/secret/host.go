package secret

import (
	"strconv"
	"strings"

	"github.com/urlparse/urlparse/internal/percent"
	"github.com/urlparse/urlparse/internal/scan"
	"github.com/urlparse/urlparse/internal/syntax"
)

var (
	notInName     = scan.NewClass(func(b byte) bool { return b <= 0x7F && !percent.IsUnreserved(b) })
	notInUserName = scan.NewClass(func(b byte) bool { return notInName.Has(b) && b != '%' })
	notInIPv6     = scan.NewClass(func(b byte) bool { return !syntax.IsHex(b) && b != ':' && b != '.' })
)

// looksLikeHost accepts a dotted name, an IP address or localhost, with a port or without.
func looksLikeHost(hostPort string) bool {
	a := syntax.SplitAuthority(hostPort)
	if a.Userinfo != "" || a.Port != "" && !isPort(a.Port) {
		return false
	}
	dotted := strings.Contains(strings.Trim(a.Host, "."), ".") && !notInName.OccursIn(a.Host)
	return dotted || startsWithIPv6(a.Host) || strings.EqualFold(a.Host, "localhost")
}

// isNameWithUsualPort accepts a name and a port, as in "minio:9000", even if the name has no dot.
// The port must be 22, 80, 443 or have four or five digits, since other numbers may well start a password.
func isNameWithUsualPort(hostPort string) bool {
	name, port, _ := strings.Cut(hostPort, ":")
	usual := port == "22" || port == "80" || port == "443" || len(port) >= 4 && port[0] != '0' && isPort(hostPort[len(name):])
	return usual && name != "" && !notInName.OccursIn(name)
}

// isPort accepts a colon and a number that a port can be.
func isPort(s string) bool {
	digits, hasColon := strings.CutPrefix(s, ":")
	digits = syntax.TrimZeros(digits)
	if !hasColon || digits == "" || len(digits) > 5 || syntax.NotDigit.OccursIn(digits) {
		return false
	}
	port, _ := strconv.Atoi(digits) // five digits at most
	return port <= 65535
}

// startsWithNumber reports whether s starts with digits that no letter follows.
func startsWithNumber(s string) bool {
	digits := syntax.NotDigit.Index(s)
	return digits > 0 && (digits == len(s) || !syntax.IsLetter(s[digits]))
}

// resemblesPort reports whether s starts with a number or with what people write in a port's place: "port", "${PORT}" or "%d".
func resemblesPort(s string) bool {
	word := s[:notInName.Index(s)]
	return s == "" || startsWithNumber(s) || strings.IndexByte("$%{<[(*", s[0]) >= 0 || strings.EqualFold(word[max(len(word)-len("port"), 0):], "port")
}

// startsWithIPv6 accepts brackets around the characters of an address, and perhaps a zone.
func startsWithIPv6(s string) bool {
	if !strings.HasPrefix(s, "[") {
		return false
	}
	bracketed, _, closed := strings.Cut(s[1:], "]")
	address, _, _ := strings.Cut(bracketed, "%")
	return closed && strings.Count(address, ":") >= 2 && !notInIPv6.OccursIn(address)
}
