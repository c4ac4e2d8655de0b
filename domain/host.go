package domain

import (
	"errors"
	"fmt"
	"net/netip"
	"strings"

	"github.com/urlparse/urlparse/internal/idna"
	"github.com/urlparse/urlparse/internal/syntax"
	"github.com/urlparse/urlparse/whatwg"
)

// The errors of this package, for [errors.Is]. None quotes the host.
var (
	ErrHost    = errors.New("not a valid host name")
	ErrAddress = errors.New("an IP address has no domain")
)

var errEmptyLabel = fmt.Errorf("%w: it has an empty label", ErrHost)

// ToASCII returns host as a browser writes it: in lower case, with Punycode for each label that is not
// ASCII. A trailing dot stays, and an IP address gets its usual spelling. What a browser refuses is [ErrHost].
func ToASCII(host string) (string, error) {
	ascii, err := whatwg.ParseHost(host)
	if err != nil {
		return "", fmt.Errorf("%w: %w", ErrHost, err)
	}
	return ascii, nil
}

// ToUnicode returns host for display, with its Punycode decoded. A label that cannot be decoded stays.
//
// Names that look alike in Unicode can have different owners, so compare the results of [ToASCII].
func ToUnicode(host string) string {
	if ascii, err := whatwg.ParseHost(host); err == nil {
		host = ascii
	}
	if !strings.Contains(host, "--") {
		return host
	}
	decoded := make([]byte, 0, len(host)+1)
	for label := range strings.SplitSeq(host, ".") {
		decoded = append(append(decoded, idna.LabelToUnicode(label)...), '.')
	}
	return string(decoded[:len(decoded)-1])
}

// Under reports whether host is parent or a name below it: "www.example.com" is under "example.com",
// and "notexample.com" is not. Both may be in any spelling that [Split] takes. An IP address is
// under itself alone, and what is no host is under nothing.
//
// The parent "*.example.com" stands for only the names below it, and ".example.com" is "example.com".
func Under(host, parent string) bool {
	parent, onlyBelow := strings.CutPrefix(parent, "*.")
	host, isAddress, hostErr := readHost(host)
	parent, _, parentErr := readHost(strings.TrimPrefix(parent, "."))
	below, found := strings.CutSuffix(host, parent)
	if hostErr != nil || parentErr != nil || !found {
		return false
	}
	return below == "" && !onlyBelow || !isAddress && strings.HasSuffix(below, ".")
}

// readHost returns the one spelling of a name, without a trailing dot, or of an address.
func readHost(host string) (_ string, isAddress bool, _ error) {
	name, err := ToASCII(host)
	if err != nil {
		// Other parsers than a browser's give an IPv6 address without its brackets, or with a zone.
		if inside, closed := strings.CutSuffix(host, "]"); closed && strings.HasPrefix(inside, "[") {
			host = inside[1:]
		}
		if ip, ipErr := netip.ParseAddr(host); ipErr == nil && ip.Is6() {
			name, err = ToASCII("[" + ip.WithZone("").String() + "]")
			return name + ip.Zone(), true, err
		}
		return "", false, err
	}
	name = strings.TrimSuffix(name, ".")
	if name == "" || name[0] == '.' || name[len(name)-1] == '.' || strings.Contains(name, "..") {
		return "", false, errEmptyLabel
	}
	isIPv4 := syntax.IsDigit(name[len(name)-1]) && !syntax.NotDigit.OccursIn(name[labelStart(name, len(name)):])
	return name, isIPv4 || name[0] == '[', nil
}

// labelStart returns the offset of the label of name that ends at end.
func labelStart(name string, end int) int { return strings.LastIndexByte(name[:end], '.') + 1 }
