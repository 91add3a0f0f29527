package classroom

import (
	"strings"

	"rsc.io/qr"
)

// QR returns the first link as a QR code, with its margin: rows of squares that
// are true for black.
func (r *Room) QR() [][]bool {
	const margin = 4
	code, err := qr.Encode(r.Links[0], qr.M)
	if err != nil {
		return nil // only kilobytes are too long
	}
	rows := make([][]bool, code.Size+2*margin)
	for y := range rows {
		rows[y] = make([]bool, len(rows))
		for x := range rows[y] {
			rows[y][x] = code.Black(x-margin, y-margin)
		}
	}
	return rows
}

// TerminalQR draws it in half blocks, black on white whatever the terminal's theme.
func (r *Room) TerminalQR() string {
	blocks := map[[2]bool]string{{false, false}: " ", {true, false}: "▀", {false, true}: "▄", {true, true}: "█"}
	var text strings.Builder
	rows := r.QR()
	for y := 0; y < len(rows); y += 2 {
		text.WriteString("\x1b[30;107m")
		for x, upper := range rows[y] {
			text.WriteString(blocks[[2]bool{upper, y+1 < len(rows) && rows[y+1][x]}])
		}
		text.WriteString("\x1b[0m\n")
	}
	return text.String()
}
