package dialog

import (
	"strings"
	"testing"

	"rsc.io/qr"

	"github.com/guessing/guessing/internal/app/room"
)

func TestTheTerminalShowsTheLinksCode(t *testing.T) {
	const link, margin = "http://192.0.2.7:8080/", 4
	code, err := qr.Encode(link, qr.M)
	if err != nil {
		t.Fatal(err)
	}
	drawn := strings.NewReplacer("\x1b[30;107m", "", "\x1b[0m", "").Replace(drawCode(room.QR(link)))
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
