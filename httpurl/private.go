package httpurl

import (
	"errors"
	"fmt"
	"net/netip"
	"slices"
	"syscall"
)

// ErrPrivateAddress marks what [RefusePrivate] refuses.
var ErrPrivateAddress = errors.New("not a public address")

// RefusePrivate is a Control function for a [net.Dialer] that keeps it off private networks. It sees each
// address after the name is resolved, so neither a redirect nor a DNS record gets around it. A proxy does:
// the dialer then sees only the proxy's address, so leave the transport's Proxy unset.
//
// It refuses what IANA's special-purpose registries do not call globally reachable, multicast, IPv6 outside
// 2000::/3, and whatever is not an IP address and a port. An IPv4 address inside an IPv6 one (mapped, NAT64
// or 6to4) is judged as that IPv4 address. Every error matches [ErrPrivateAddress].
func RefusePrivate(_, address string, _ syscall.RawConn) error {
	target, err := netip.ParseAddrPort(address)
	if err != nil {
		return fmt.Errorf("%w: want an IP address and a port", ErrPrivateAddress)
	}
	if !isPublic(target.Addr().WithZone("")) {
		return ErrPrivateAddress
	}
	return nil
}

func isPublic(ip netip.Addr) bool {
	switch bytes := ip.As16(); {
	case ip.Is4In6() || nat64.Contains(ip):
		ip = netip.AddrFrom4([4]byte(bytes[12:]))
	case sixToFour.Contains(ip):
		ip = netip.AddrFrom4([4]byte(bytes[2:]))
	case ip.Is6() && !globalUnicast.Contains(ip):
		return false
	}
	holdsIP := func(p netip.Prefix) bool { return p.Contains(ip) }
	return !slices.ContainsFunc(unreachable, holdsIP) || slices.ContainsFunc(reachableAfterAll, holdsIP)
}

var (
	globalUnicast = netip.MustParsePrefix("2000::/3")
	nat64         = netip.MustParsePrefix("64:ff9b::/96")
	sixToFour     = netip.MustParsePrefix("2002::/16")

	unreachable = []netip.Prefix{
		netip.MustParsePrefix("0.0.0.0/8"),       // this network
		netip.MustParsePrefix("10.0.0.0/8"),      // private
		netip.MustParsePrefix("100.64.0.0/10"),   // shared by carriers and clouds
		netip.MustParsePrefix("127.0.0.0/8"),     // loopback
		netip.MustParsePrefix("169.254.0.0/16"),  // link-local
		netip.MustParsePrefix("172.16.0.0/12"),   // private
		netip.MustParsePrefix("192.0.0.0/24"),    // the IETF's protocols
		netip.MustParsePrefix("192.0.2.0/24"),    // documentation
		netip.MustParsePrefix("192.88.99.0/24"),  // the former relays of 6to4
		netip.MustParsePrefix("192.168.0.0/16"),  // private
		netip.MustParsePrefix("198.18.0.0/15"),   // benchmarks
		netip.MustParsePrefix("198.51.100.0/24"), // documentation
		netip.MustParsePrefix("203.0.113.0/24"),  // documentation
		netip.MustParsePrefix("224.0.0.0/4"),     // multicast
		netip.MustParsePrefix("240.0.0.0/4"),     // reserved, and broadcast
		netip.MustParsePrefix("2001::/23"),       // the IETF's protocols, Teredo among them
		netip.MustParsePrefix("2001:db8::/32"),   // documentation
		netip.MustParsePrefix("3fff::/20"),       // documentation
	}

	// The registries call these parts of the IETF's blocks globally reachable.
	reachableAfterAll = []netip.Prefix{
		netip.MustParsePrefix("192.0.0.9/32"),    // PCP
		netip.MustParsePrefix("192.0.0.10/32"),   // TURN
		netip.MustParsePrefix("2001:1::1/128"),   // PCP
		netip.MustParsePrefix("2001:1::2/128"),   // TURN
		netip.MustParsePrefix("2001:1::3/128"),   // DNS-SD
		netip.MustParsePrefix("2001:3::/32"),     // AMT
		netip.MustParsePrefix("2001:4:112::/48"), // AS112
		netip.MustParsePrefix("2001:20::/28"),    // ORCHIDv2
		netip.MustParsePrefix("2001:30::/28"),    // the tags of drones
	}
)
