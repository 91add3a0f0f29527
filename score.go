package guessing

import "math/bits"

// Par returns the most guesses that halving the range can take: the bit length
// of the range's size. It is 7 for 1 to 100.
func (g *Game) Par() int {
	if n := size(g.Range()); n != 0 {
		return bits.Len64(n)
	}
	return 65 // the size is 2⁶⁴
}

// Score rates a won round from 1 to 100, and is 0 for any other. It is
//
//	100 × accuracy × min(1, par/guesses)
//
// rounded down, where accuracy is the share of the guesses that were inside
// [Game.Possible] when they were made. Halving the range always scores 100.
func (g *Game) Score() int {
	if !g.Won() {
		return 0
	}
	guesses, par := int64(len(g.turns)), int64(g.Par())
	return max(1, int(100*int64(g.inside)*min(par, guesses)/(guesses*guesses)))
}
