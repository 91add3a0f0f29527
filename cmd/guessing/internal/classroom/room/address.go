package room

import (
	"net"
	"net/netip"
	"regexp"
)

// A Reach says who can open a room's links.
type Reach int

// The answers to who can open a room's links.
const (
	Anyone    Reach = iota // anyone on the network
	OnlyHere               // only this computer, as the room listens on loopback
	NoNetwork              // anyone, once this computer is on a network
)

// A Link is an address for a browser, with the name of the network that it is on.
type Link struct {
	Address, Network string
	Code             [][]bool // see [QR]
}

// A network is one of this computer's addresses.
type network struct {
	name string
	ip   netip.Addr
}

// describe returns the links to a listener, on a computer that is on these networks.
func describe(at netip.AddrPort, networks []network) (links []Link, reach Reach) {
	ip := at.Addr().Unmap()
	switch {
	case ip.IsLoopback():
		networks = []network{{ip: ip}}
		reach = OnlyHere
	case !ip.IsUnspecified():
		networks = []network{{ip: ip}}
	case len(networks) == 0:
		networks = []network{{ip: netip.AddrFrom4([4]byte{127, 0, 0, 1})}}
		reach = NoNetwork
	}
	for _, n := range networks {
		address := "http://" + netip.AddrPortFrom(n.ip, at.Port()).String() + "/"
		links = append(links, Link{Address: address, Network: n.name})
	}
	return links, reach
}

// networks returns the networks that a tablet could use. The networks of containers,
// virtual machines and tunnels come last, and IPv6 is a last resort.
func networks() []network {
	var usual, virtual, v6 []network
	interfaces, _ := net.Interfaces() // an error counts as no network
	for _, each := range interfaces {
		addresses, _ := each.Addrs()
		for _, address := range addresses {
			prefix, err := netip.ParsePrefix(address.String())
			n := network{each.Name, prefix.Addr()}
			switch {
			case err != nil || each.Flags&net.FlagRunning == 0 || !n.ip.IsGlobalUnicast():
			case n.ip.Is6():
				v6 = append(v6, n)
			case isVirtual(each):
				virtual = append(virtual, n)
			default:
				usual = append(usual, n)
			}
		}
	}
	if len(usual)+len(virtual) == 0 {
		return v6
	}
	return append(usual, virtual...)
}

var (
	virtualNames = regexp.MustCompile(`(?i)^(docker|br-|virbr|veth|vmnet|vbox|lxc|bridge|tap|tun|wg|zt)` +
		`|virtual|vmware|vpn|tailscale|wireguard|zerotier|hamachi`)
	// On Windows any adapter may be called "Ethernet 2", so the name is not enough. These prefixes
	// begin the hardware addresses of the adapters of VirtualBox, VMware, Hyper-V and OpenVPN.
	virtualMakers = regexp.MustCompile(`^(0a:00:27|00:50:56:c0|00:15:5d|00:ff)`)
)

func isVirtual(i net.Interface) bool {
	isTunnel := i.Flags&net.FlagPointToPoint != 0 || len(i.HardwareAddr) == 0
	return isTunnel || virtualNames.MatchString(i.Name) || virtualMakers.MatchString(i.HardwareAddr.String())
}
