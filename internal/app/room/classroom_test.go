package classroom

import (
	"net/netip"
	"slices"
	"strings"
	"testing"

	"rsc.io/qr"
)

func TestItSaysWhereToGoAndWhoCan(t *testing.T) {
	network := []netip.Addr{netip.MustParseAddr("192.0.2.7"), netip.MustParseAddr("2001:db8::7")}
	for _, c := range []struct {
		at           string
		network      []netip.Addr
		links, reach string
	}{
		{"127.0.0.1:80", network, "http://127.0.0.1:80/", "Only this computer"},
		{"[::]:80", network, "http://192.0.2.7:80/ http://[2001:db8::7]:80/", "Anyone"},
		{"192.0.2.9:80", network, "http://192.0.2.9:80/", "Anyone"},
		{"0.0.0.0:80", nil, "http://127.0.0.1:80/", "This computer is on no network"},
	} {
		links, reach := describe(netip.MustParseAddrPort(c.at), c.network)
		if !slices.Equal(links, strings.Fields(c.links)) || !strings.HasPrefix(reach, c.reach) {
			t.Errorf("%s: got %q, %q", c.at, links, reach)
		}
	}
}

func TestTheTerminalShowsTheLinksCode(t *testing.T) {
	const link, margin = "http://192.0.2.7:8080/", 4
	code, err := qr.Encode(link, qr.M)
	if err != nil {
		t.Fatal(err)
	}
	drawn := strings.NewReplacer("\x1b[30;107m", "", "\x1b[0m", "").Replace((&Room{Links: []string{link}}).TerminalQR())
	lines := strings.Split(drawn, "\n")
	for y := range code.Size + 2*margin {
		for x := range code.Size + 2*margin {
			black := strings.ContainsRune([]string{"█▀", "█▄"}[y%2], []rune(lines[y/2])[x])
			if black != code.Black(x-margin, y-margin) {
				t.Fatalf("square %d, %d is wrong in\n%s", x, y, drawn)
			}
		}
	}
}
