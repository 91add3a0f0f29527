package room

import "rsc.io/qr"

// QR returns a link as a QR code, with its margin: rows of squares that
// are true for black.
func QR(link string) [][]bool {
	const margin = 4
	code, err := qr.Encode(link, qr.M)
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
