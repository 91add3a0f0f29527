package room

import (
	"net/netip"
	"slices"
	"strings"
	"testing"
)

func TestItSaysWhereToGoAndWhoCan(t *testing.T) {
	network := []netip.Addr{netip.MustParseAddr("192.0.2.7"), netip.MustParseAddr("2001:db8::7")}
	for _, c := range []struct {
		at      string
		network []netip.Addr
		links   string
		reach   Reach
	}{
		{"127.0.0.1:80", network, "http://127.0.0.1:80/", OnlyHere},
		{"[::]:80", network, "http://192.0.2.7:80/ http://[2001:db8::7]:80/", Anyone},
		{"192.0.2.9:80", network, "http://192.0.2.9:80/", Anyone},
		{"0.0.0.0:80", nil, "http://127.0.0.1:80/", NoNetwork},
	} {
		links, reach := describe(netip.MustParseAddrPort(c.at), c.network)
		if !slices.Equal(links, strings.Fields(c.links)) || reach != c.reach {
			t.Errorf("%s: got %q, %v", c.at, links, reach)
		}
	}
}
