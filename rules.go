package guessing

import (
	"errors"
	"fmt"
)

// The reasons for which a guess is rejected. Test for them with [errors.Is].
var (
	ErrNotNumber  = errors.New("not a whole number")
	ErrOutOfRange = errors.New("out of range")
)

// Rules give the range of the secret, Min to Max inclusive, and the number of
// tries, where 0 is no limit. The range may be any span of int. The all-zero
// value, and no other, stands for [Classic].
//
// Rules are plain values, safe for concurrent use.
type Rules struct{ Min, Max, Tries int }

// Classic returns the rules of the classic game: 1 to 10, in four tries.
func Classic() Rules { return Rules{Min: 1, Max: 10, Tries: 4} }

// Accurate returns the rules of Accurate Guesser: 1 to 100, with no limit on
// tries.
func Accurate() Rules { return Rules{Min: 1, Max: 100} }

// Validate returns an error, worded for a player, unless Min is less than Max
// and Tries is not negative.
func (r Rules) Validate() error {
	switch r = r.orClassic(); {
	case r.Min >= r.Max:
		return fmt.Errorf("the lowest number (%d) must be less than the highest (%d)", r.Min, r.Max)
	case r.Tries < 0:
		return fmt.Errorf("the number of tries (%d) must be 1 or more, or 0 for no limit", r.Tries)
	}
	return nil
}

// Parse reads a guess as people type it: with an optional sign, in the decimal
// digits of any script, with space around it, and with thousands grouped as in
// "1,000", "1.000" or "1 000".
//
// The error, worded for a player, matches [ErrNotNumber] or [ErrOutOfRange].
func (r Rules) Parse(s string) (int, error) {
	n, err := parseInt(s)
	if err == nil {
		err = r.orClassic().check(n)
	}
	if err != nil {
		return 0, err
	}
	return n, nil
}

func (r Rules) check(n int) error {
	if n < r.Min || n > r.Max {
		return fmt.Errorf("%d is %w", n, ErrOutOfRange)
	}
	return nil
}

func (r Rules) orClassic() Rules {
	if r == (Rules{}) {
		return Classic()
	}
	return r
}

// size counts the numbers from lo to hi. It works modulo 2⁶⁴, where hi-lo
// cannot overflow, and so gives 0 for the whole of a 64-bit int.
func size(lo, hi int) uint64 {
	return uint64(hi) - uint64(lo) + 1
}
