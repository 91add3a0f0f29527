package guessing

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
)

// The errors for a move in the wrong [State].
var (
	ErrNotPlaying = errors.New("start a new game first")
	ErrPlaying    = errors.New("a round is already being played")
)

// A State is the stage that a game is in.
type State int

// The states, in the order that a game passes through them.
const (
	Initial  State = iota // no round has been started
	Playing               // a round is taking guesses
	Finished              // the round is won or lost
)

// String returns the name of the constant.
func (s State) String() string { return name(int(s), "Initial", "Playing", "Finished") }

// A Hint says how a guess compares with the secret.
type Hint int

// The hints, in the order of the results of [CompareTo].
const (
	TooLow Hint = iota
	Correct
	TooHigh
)

// String returns "Too low", "Correct" or "Too high".
func (h Hint) String() string { return name(int(h), "Too low", "Correct", "Too high") }

func name(i int, names ...string) string {
	if i < 0 || i >= len(names) {
		return fmt.Sprintf("invalid (%d)", i)
	}
	return names[i]
}

// A Turn is a guess and the hint that it earned.
type Turn struct {
	Guess int
	Hint  Hint
}

// A Game is the state machine of a number game. It does no I/O. The zero value
// plays [Classic], in English, with random secrets.
//
// A Game is not safe for concurrent use, and must not be copied once started.
type Game struct {
	// Rules are copied by Start, so a change takes effect in the next round.
	Rules Rules
	// Secret picks each round's secret, from lo to hi inclusive.
	// If it is nil, secrets are random.
	Secret func(lo, hi int) int
	// Messages supply the text of the prompts of [PlayGame] and [Play].
	Messages Messages
	// RefuseRepeats rejects a number that has already been guessed in this round. The repeat then
	// costs no try.
	RefuseRepeats bool
	// OnFinish, if set, is called by Guess when a round has been won or lost. It may use the Game,
	// and even begin another round: [PlayGame] and [Play] still report the round that ended.
	OnFinish func(*Game)

	state  State
	round  Rules
	secret int
	turns  []Turn
	lo, hi int // what the hints leave open
	inside int // how many guesses were within lo and hi when made
	asking asking
}

// Start begins a round. It returns [ErrPlaying] if a round is being played, the error of
// [Rules.Validate] if the Rules are impossible, and an error matching [ErrOutOfRange] if Secret
// picks a number outside the range. An error leaves the game as it was.
func (g *Game) Start() error {
	if g.state == Playing {
		return ErrPlaying
	}
	rules := g.Rules.orClassic()
	if err := rules.Validate(); err != nil {
		return err
	}
	pick := g.Secret
	if pick == nil {
		pick = random
	}
	secret := pick(rules.Min, rules.Max)
	if !rules.contains(secret) {
		return fmt.Errorf("the secret %d is %w (%s)", secret, ErrOutOfRange, span(rules.Min, rules.Max))
	}
	g.Reset()
	g.state = Playing
	g.round = rules
	g.secret = secret
	g.lo, g.hi = rules.Min, rules.Max
	return nil
}

// Guess spends a try on n. The round is finished by a correct guess or by the last try.
//
// It returns [ErrNotPlaying] outside a round, and a [*GuessError] matching [ErrOutOfRange] or
// [ErrRepeated] if n is not a valid guess. An error costs no try, and the Hint that comes with an
// error means nothing.
func (g *Game) Guess(n int) (Hint, error) {
	hint, err := g.guess(n)
	if err == nil && g.state == Finished && g.OnFinish != nil {
		g.OnFinish(g)
	}
	return hint, err
}

// guess is Guess without the call of OnFinish.
func (g *Game) guess(n int) (Hint, error) {
	if g.state != Playing {
		return 0, ErrNotPlaying
	}
	if err := g.reject(n); err != nil {
		return 0, err
	}
	if g.lo <= n && n <= g.hi {
		g.inside++
	}
	hint := Correct + Hint(CompareTo(n, g.secret))
	switch hint {
	case TooLow:
		g.lo = max(g.lo, n+1)
	case TooHigh:
		g.hi = min(g.hi, n-1)
	case Correct:
		g.lo, g.hi = n, n
	}
	g.turns = append(g.turns, Turn{n, hint})
	g.asking = asking{}
	if hint == Correct || len(g.turns) == g.round.Tries {
		g.state = Finished
	}
	return hint, nil
}

// callOnFinish calls OnFinish, and returns a game that still shows the finished round. If OnFinish
// has begun another round, that game is a copy. Otherwise it is g.
func (g *Game) callOnFinish() (ended *Game) {
	if g.OnFinish == nil {
		return g
	}
	before := *g
	before.turns = g.Turns()
	g.OnFinish(g)
	if g.state == Finished && g.secret == before.secret && slices.Equal(g.turns, before.turns) {
		return g
	}
	before.Rules = g.Rules
	return new(before)
}

// reject returns the reason why n is not a valid guess in this round, or nil.
func (g *Game) reject(n int) error {
	switch {
	case !g.round.contains(n):
		return &GuessError{Input: strconv.Itoa(n), Err: ErrOutOfRange}
	case g.RefuseRepeats && slices.ContainsFunc(g.turns, func(t Turn) bool { return t.Guess == n }):
		return &GuessError{Input: strconv.Itoa(n), Err: ErrRepeated}
	}
	return nil
}

// parse reads an answer as a guess that the round would take.
func (g *Game) parse(answer string) (int, error) {
	n, err := g.round.Parse(answer)
	if err != nil {
		return 0, err
	}
	return n, g.reject(n)
}

// Reset drops the round, if there is one, and returns to [Initial].
func (g *Game) Reset() {
	g.state = Initial
	g.turns = g.turns[:0]
	g.inside = 0
	g.asking = asking{}
}

// State returns the stage that the game is in.
func (g *Game) State() State { return g.state }

// Turns returns a copy of the round's guesses, oldest first.
func (g *Game) Turns() []Turn { return slices.Clone(g.turns) }

// Left returns how many tries remain, or 0 and false if there is no limit.
func (g *Game) Left() (n int, limited bool) {
	tries := g.rules().Tries
	if tries <= 0 {
		return 0, false
	}
	return tries - len(g.turns), true
}

// Range returns the range of the current round. In the state [Initial] it returns the range of the
// next round.
func (g *Game) Range() (lo, hi int) {
	rules := g.rules()
	return rules.Min, rules.Max
}

// Possible returns the part of the range that the hints so far leave open.
func (g *Game) Possible() (lo, hi int) {
	if g.state == Initial {
		return g.Range()
	}
	return g.lo, g.hi
}

// Won reports whether the round ended with a correct guess.
func (g *Game) Won() bool {
	last, ok := g.lastHint()
	return ok && last == Correct
}

// Answer returns the secret of a [Finished] round, and otherwise 0 and false.
func (g *Game) Answer() (n int, ok bool) {
	if g.state != Finished {
		return 0, false
	}
	return g.secret, true
}

func (g *Game) lastHint() (Hint, bool) {
	if len(g.turns) == 0 {
		return 0, false
	}
	return g.turns[len(g.turns)-1].Hint, true
}

// rules returns the rules of the current round. In the state Initial it returns the rules of the
// next round.
func (g *Game) rules() Rules {
	if g.state == Initial {
		return g.Rules.orClassic()
	}
	return g.round
}
