package room

import (
	"net"
	"net/http"
	"net/netip"
	"reflect"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"
)

func TestItSaysWhereToGoAndWhoCan(t *testing.T) {
	both := []network{{"Wi-Fi", netip.MustParseAddr("192.0.2.7")}, {"Ethernet", netip.MustParseAddr("2001:db8::7")}}
	for _, c := range []struct {
		at      string
		network []network
		links   string
		reach   Reach
	}{
		{"127.0.0.1:80", both, "http://127.0.0.1:80/", OnlyHere},
		{"[::]:80", both, "http://192.0.2.7:80/ http://[2001:db8::7]:80/", Anyone},
		{"192.0.2.9:80", both, "http://192.0.2.9:80/", Anyone},
		{"0.0.0.0:80", nil, "http://127.0.0.1:80/", NoNetwork},
	} {
		links, reach := describe(netip.MustParseAddrPort(c.at), c.network)
		if !slices.EqualFunc(links, strings.Fields(c.links), func(l Link, want string) bool { return l.Address == want }) || reach != c.reach {
			t.Errorf("%s: got %v, %v", c.at, links, reach)
		}
	}
}

func TestVirtualAdaptersAreKnown(t *testing.T) {
	for _, c := range []struct {
		name, hardware string
		virtual        bool
	}{
		{"Wi-Fi", "3c:22:fb:00:00:01", false},
		{"Ethernet 2", "3c:22:fb:00:00:01", false},
		{"wlp3s0", "3c:22:fb:00:00:01", false},
		{"Ethernet 2", "0a:00:27:00:00:05", true},
		{"VirtualBox Host-Only Network", "3c:22:fb:00:00:01", true},
		{"vEthernet (WSL)", "3c:22:fb:00:00:01", true},
		{"School VPN", "3c:22:fb:00:00:01", true},
		{"docker0", "02:42:00:00:00:01", true},
		{"Office", "", true},
	} {
		hardware, _ := net.ParseMAC(c.hardware) // a tunnel has none
		if got := isVirtual(net.Interface{Name: c.name, HardwareAddr: hardware}); got != c.virtual {
			t.Errorf("%s at %s: got %v", c.name, c.hardware, got)
		}
	}
}

func TestTheAddressStaysWhileItsPortIsFree(t *testing.T) {
	open := func() *Room {
		r, err := Open(t.Context(), Everyone, http.NotFoundHandler(), func() {})
		if err != nil {
			t.Fatal(err)
		}
		t.Cleanup(r.Close)
		return r
	}
	usualPort := ":" + usualAddresses[Everyone].port
	first, _ := open().Links()
	if !strings.HasSuffix(first[0].Address, usualPort+"/") {
		if free, err := new(net.ListenConfig).Listen(t.Context(), "tcp", usualPort); err == nil {
			t.Fatalf("got %v, though %v is free", first[0].Address, free.Addr())
		}
		t.Skip("another program has the usual port")
	}
	if beside, _ := open().Links(); beside[0].Address == first[0].Address {
		t.Errorf("two rooms have %v", beside[0].Address)
	}
}

func TestTheLinkFollowsANetworkThatComesLate(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := &Room{at: netip.MustParseAddrPort("0.0.0.0:80"), closed: make(chan struct{})}
		defer close(r.closed)
		r.update(nil)
		changes := make(chan struct{}, 100)
		go r.watch(func() []network { return []network{{"Wi-Fi", netip.MustParseAddr("192.0.2.7")}} }, func() { changes <- struct{}{} })
		time.Sleep(time.Minute)
		links, reach := r.Links()
		if len(changes) != 1 || links[0].Address != "http://192.0.2.7:80/" || reach != Anyone || !reflect.DeepEqual(links[0].Code, QR(links[0].Address)) {
			t.Errorf("after %d changes the link is %s", len(changes), links[0].Address)
		}
	})
}
