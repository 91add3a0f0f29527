package guessing

import "fmt"

// Rules give the range of the secret, Min to Max inclusive, and the number of tries, where 0 is no
// limit. The range may be any span of int. The zero value, in which all three fields are 0, stands
// for [Classic].
//
// Rules are plain values, safe for concurrent use.
type Rules struct{ Min, Max, Tries int }

// Classic returns the rules of the classic game: 1 to 10, in four tries.
func Classic() Rules { return Rules{Min: 1, Max: 10, Tries: 4} }

// Accurate returns the rules of Accurate Guesser: 1 to 100, with no limit on
// tries.
func Accurate() Rules { return Rules{Min: 1, Max: 100} }

// NewRules returns the rules with these fields, or an error if they are impossible. Use it for
// numbers that a person gives: it refuses a range of 0 to 0, whereas the literal Rules{0, 0, 0}
// would play [Classic].
func NewRules(lo, hi, tries int) (Rules, error) {
	switch {
	case lo >= hi:
		return Rules{}, fmt.Errorf("the lowest number (%d) must be less than the highest (%d)", lo, hi)
	case tries < 0:
		return Rules{}, fmt.Errorf("the number of tries (%d) must be 1 or more, or 0 for no limit", tries)
	}
	return Rules{Min: lo, Max: hi, Tries: tries}, nil
}

// Validate returns an error, worded for a player, if Min is not less than Max or if Tries is
// negative. The zero value is valid.
func (r Rules) Validate() error {
	r = r.orClassic()
	_, err := NewRules(r.Min, r.Max, r.Tries)
	return err
}

// Parse is [ParseNumber] for a guess, which must also be within the range.
//
// The error is a [*GuessError], and matches [ErrNotNumber] or [ErrOutOfRange].
func (r Rules) Parse(s string) (int, error) {
	n, err := ParseNumber(s)
	if err != nil {
		return 0, err
	}
	if !r.orClassic().contains(n) {
		return 0, &GuessError{Input: s, Err: ErrOutOfRange}
	}
	return n, nil
}

func (r Rules) contains(n int) bool { return r.Min <= n && n <= r.Max }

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
