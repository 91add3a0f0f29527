package guessing

import (
	"errors"
	"fmt"
	"strconv"
	"unicode/utf8"
)

// The reasons for which a guess is rejected. Test for them with [errors.Is].
var (
	ErrNotNumber  = errors.New("not a whole number")
	ErrOutOfRange = errors.New("out of range")
	ErrRepeated   = errors.New("a guess already made") // only with [Game.RefuseRepeats]
)

// A GuessError describes an answer that is not a valid guess.
type GuessError struct {
	Input string // the answer, as it was given
	Err   error  // [ErrNotNumber], [ErrOutOfRange] or [ErrRepeated]
}

// Error says what was wrong with the answer, in English and for a player.
func (e *GuessError) Error() string {
	subject := quote(trim(e.Input))
	if n, err := ParseNumber(e.Input); err == nil {
		subject = strconv.Itoa(n)
	} else if trim(e.Input) == "" {
		subject = "an empty answer"
	}
	return fmt.Sprintf("%s is %v", subject, e.Err)
}

// Unwrap returns Err.
func (e *GuessError) Unwrap() error { return e.Err }

// quote makes an answer short and printable, to be repeated in a prompt.
func quote(s string) string {
	const longest = 24
	if utf8.RuneCountInString(s) > longest {
		s = fmt.Sprintf("%.*s…", longest, s)
	}
	return strconv.Quote(s)
}
