package links

import (
	"strings"

	"github.com/urlparse/urlparse/internal/percent"
	"github.com/urlparse/urlparse/internal/scan"
	"github.com/urlparse/urlparse/internal/syntax"
)

// Addresses are checked here because package netip allocates for an error and for a zone.

var (
	notInIPv4     = scan.NewClass(func(b byte) bool { return !syntax.IsDigit(b) && b != '.' })
	notInBrackets = scan.NewClass(func(b byte) bool { return !percent.IsUnreserved(b) && b != ':' && b != '%' })
)

// isBadIPv4 reports whether name has only digits and dots, and too many numbers or too large a one.
// Browsers also take fewer than four numbers, of which the last may be large.
func isBadIPv4(name string) bool {
	if !syntax.IsDigit(name[len(name)-1]) || notInIPv4.OccursIn(name) {
		return false
	}
	for range 3 {
		number, rest, more := strings.Cut(name, ".")
		if !more {
			return false
		}
		if !isByte(number) {
			return true
		}
		name = rest
	}
	return !isByte(name)
}

func isByte(number string) bool {
	number = syntax.TrimZeros(number)
	return number != "" && !syntax.NotDigit.OccursIn(number) && (len(number) < 3 || len(number) == 3 && number <= "255")
}

// bracketedAddressLength measures the IPv6 address in brackets that s starts with, or returns 0. It may have a zone.
func bracketedAddressLength(s string) int {
	end := 1 + notInBrackets.Index(s[1:])
	address, _, _ := strings.Cut(s[1:end], "%")
	if !strings.HasPrefix(s[end:], "]") || !isIPv6(address) {
		return 0
	}
	return end + 1
}

func isIPv6(address string) bool {
	const allGroups = 8
	before, after, isShortened := strings.Cut(address, "::")
	if !isShortened {
		return countGroups(address) == allGroups
	}
	first, last := countGroups(before), countGroups(after)
	return first >= 0 && last >= 0 && first+last < allGroups && !strings.Contains(before, ".")
}

// countGroups counts the groups of 16 bits between the colons of s. An IPv4 address at its end is two. It returns -1 for any other text.
func countGroups(s string) int {
	if s == "" {
		return 0
	}
	for count := 1; ; count++ {
		group, rest, more := strings.Cut(s, ":")
		switch {
		case !more && strings.Count(group, ".") == 3 && !notInIPv4.OccursIn(group) && syntax.IsDigit(group[len(group)-1]) && !isBadIPv4(group):
			return count + 1
		case group == "" || len(group) > 4 || syntax.NotHex.OccursIn(group):
			return -1
		case !more:
			return count
		}
		s = rest
	}
}
