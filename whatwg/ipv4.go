package whatwg

import (
	"net/netip"
	"strings"

	"github.com/urlparse/urlparse/internal/syntax"
)

// endsInNumber reports whether a browser takes a lower-case domain for an IPv4 address.
func endsInNumber(name string) bool {
	name = strings.TrimSuffix(name, ".")
	start := len(name)
	for start > 0 && (syntax.IsHex(name[start-1]) || name[start-1] == 'x') {
		start--
	}
	last := name[start:]
	if last == "" || !syntax.IsDigit(last[0]) || start > 0 && name[start-1] != '.' {
		return false
	}
	hex, isHex := strings.CutPrefix(last, "0x")
	return isHex && !syntax.NotHex.OccursIn(hex) || !syntax.NotDigit.OccursIn(last)
}

// canonicalIPv4 reads one to four numbers, of which the last fills all the bytes that are left.
func canonicalIPv4(s string) (string, error) {
	rest := strings.TrimSuffix(s, ".")
	if strings.Count(rest, ".") > 3 {
		return "", errIPv4Parts
	}
	var address uint64
	inRange := true
	for bitsLeft, more := 32, true; more; {
		var part string
		part, rest, more = strings.Cut(rest, ".")
		bits := bitsLeft
		if more {
			bits = 8
		}
		n, ok := ipv4Number(part)
		if !ok {
			return "", errIPv4Number
		}
		address, bitsLeft, inRange = address<<bits|n, bitsLeft-bits, inRange && n>>bits == 0
	}
	if !inRange {
		return "", errIPv4Range
	}
	ip := netip.AddrFrom4([4]byte{byte(address >> 24), byte(address >> 16), byte(address >> 8), byte(address)})
	return unlessEqual(s, ip.AppendTo(make([]byte, 0, 16))), nil
}

// ipv4Number reads a lower-case number in decimal, octal or hex. It gives 2³² for any that is larger.
func ipv4Number(s string) (n uint64, ok bool) {
	digits, valid := s, "0123456789"
	if hex, isHex := strings.CutPrefix(s, "0x"); isHex {
		digits, valid = hex, "0123456789abcdef"
	} else if strings.HasPrefix(s, "0") {
		valid = "01234567"
	}
	for _, digit := range []byte(digits) {
		value := strings.IndexByte(valid, digit)
		if value < 0 {
			return 0, false
		}
		n = min(n*uint64(len(valid))+uint64(value), 1<<32)
	}
	return n, s != ""
}
