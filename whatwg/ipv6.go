package whatwg

import (
	"net/netip"
	"strconv"
	"strings"

	"github.com/urlparse/urlparse/internal/syntax"
)

// canonicalIPv6 stands on netip, which differs from the standard only
// in accepting a zone and in how it writes an IPv4-mapped address.
func canonicalIPv6(s string) (string, error) {
	inside, closed := strings.CutSuffix(s[1:], "]")
	if !closed {
		return "", errIPv6Unclosed
	}
	ip, err := netip.ParseAddr(inside)
	if err != nil || !ip.Is6() || ip.Zone() != "" {
		fault, _ := diagnoseIPv6(inside)
		return "", &failure{fault, "the host in brackets is not an IPv6 address"}
	}
	out := append(make([]byte, 0, 48), '[')
	if ip.Is4In6() {
		b := ip.As16()
		out = append(out, "::ffff:"...)
		out = append(strconv.AppendUint(out, uint64(b[12])<<8|uint64(b[13]), 16), ':')
		out = strconv.AppendUint(out, uint64(b[14])<<8|uint64(b[15]), 16)
	} else {
		out = ip.AppendTo(out)
	}
	return unlessEqual(s, append(out, ']')), nil
}

// diagnoseIPv6 returns the standard's name for what is wrong with the text between the brackets, or 0.
// It also reports whether a piece before that has a needless zero.
func diagnoseIPv6(s string) (fault ValidationError, isPadded bool) {
	const allPieces = 8
	pieces, isCompressed := 0, false // "::" counts as one piece
	if strings.HasPrefix(s, ":") {
		if s = s[1:]; !strings.HasPrefix(s, ":") {
			return ErrIPv6InvalidCompression, false
		}
	}
	for ; s != ""; pieces++ {
		digits := min(syntax.NotHex.Index(s), 4)
		rest, hasColon := strings.CutPrefix(s[digits:], ":")
		switch isDotted := strings.HasPrefix(s[digits:], "."); {
		case pieces == allPieces:
			return ErrIPv6TooManyPieces, isPadded
		case digits == 0 && hasColon && isCompressed:
			return ErrIPv6MultipleCompression, isPadded
		case digits == 0 && hasColon:
			isCompressed = true
		case isDotted && digits > 0 && pieces > allPieces-2:
			return ErrIPv4InIPv6TooManyPieces, isPadded
		case isDotted:
			if fault = diagnoseDotted(s); fault != 0 {
				return fault, isPadded
			}
			rest, pieces = "", pieces+1
		case hasColon == (rest == ""): // a last colon, or something else where one belongs
			return ErrIPv6InvalidCodePoint, isPadded
		case digits > 1 && s[0] == '0':
			isPadded = true
		}
		s = rest
	}
	if pieces < allPieces && !isCompressed {
		return ErrIPv6TooFewPieces, isPadded
	}
	return 0, isPadded
}

// diagnoseDotted does the same for the IPv4 address that ends an IPv6 one.
func diagnoseDotted(s string) ValidationError {
	parts := 0
	for part := range strings.SplitSeq(s, ".") {
		number := part[:syntax.NotDigit.Index(part)]
		switch parts++; {
		case parts > 4 || number == "" || number != syntax.TrimZeros(number):
			return ErrIPv4InIPv6InvalidCodePoint
		case exceeds(number, "255"):
			return ErrIPv4InIPv6OutOfRangePart
		case number != part:
			return ErrIPv4InIPv6InvalidCodePoint
		}
	}
	if parts < 4 {
		return ErrIPv4InIPv6TooFewParts
	}
	return 0
}
