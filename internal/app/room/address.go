package room

import (
	"net"
	"net/netip"
	"slices"
	"strings"
)

// A Reach says who can open a room's links.
type Reach int

// The reaches.
const (
	Anyone    Reach = iota // on the network
	OnlyHere               // it listens on loopback
	NoNetwork              // anyone, once this computer is on one
)

// describe returns the links to a listener, on a computer that has these others.
func describe(at netip.AddrPort, network []netip.Addr) (links []string, reach Reach) {
	hosts := []netip.Addr{at.Addr().Unmap()}
	switch {
	case hosts[0].IsLoopback():
		reach = OnlyHere
	case hosts[0].IsUnspecified() && len(network) > 0:
		hosts = network
	case hosts[0].IsUnspecified():
		hosts = []netip.Addr{netip.AddrFrom4([4]byte{127, 0, 0, 1})}
		reach = NoNetwork
	}
	for _, host := range hosts {
		links = append(links, "http://"+netip.AddrPortFrom(host, at.Port()).String()+"/")
	}
	return links, reach
}

// networkAddresses returns those that a tablet could use. The networks of
// containers, virtual machines and tunnels come last, and IPv6 is a last resort.
func networkAddresses() []netip.Addr {
	var usual, virtual, v6 []netip.Addr
	interfaces, _ := net.Interfaces() // none is no network
	for _, each := range interfaces {
		addresses, _ := each.Addrs()
		for _, address := range addresses {
			prefix, err := netip.ParsePrefix(address.String())
			switch ip := prefix.Addr(); {
			case err != nil || each.Flags&net.FlagRunning == 0 || !ip.IsGlobalUnicast():
			case ip.Is6():
				v6 = append(v6, ip)
			case isVirtual(each):
				virtual = append(virtual, ip)
			default:
				usual = append(usual, ip)
			}
		}
	}
	if len(usual)+len(virtual) == 0 {
		return v6
	}
	return append(usual, virtual...)
}

func isVirtual(i net.Interface) bool {
	hasPrefix := func(prefix string) bool { return strings.HasPrefix(strings.ToLower(i.Name), prefix) }
	return i.Flags&net.FlagPointToPoint != 0 || slices.ContainsFunc([]string{"docker", "br-", "virbr", "veth", "vmnet", "vmware", "vbox", "lxc", "bridge"}, hasPrefix)
}
