// Package guessing plays number-guessing games on any [Dialog].
//
// A [Game] knows the rules and does no I/O. A Dialog asks questions and knows
// no rules. [PlayGame] joins the two for one round, and [Play] for as many as
// the player likes.
//
// Ready-made Dialogs are in frontends/zenity (native pop-ups), frontends/stdio
// (a terminal or a pipe), frontends/web (a browser) and dialogtest (a scripted
// fake). Package match has the Match Game, which plays on the same Dialogs.
//
// The package keeps no state of its own, so calls that share no Game, Dialog
// or source of secrets may run concurrently.
package guessing

import (
	"cmp"
	"context"
	"errors"
)

// CompareTo judges a guess: the result is negative if it is too low, zero if
// it is right, and positive if it is too high.
func CompareTo(guess, answer int) int {
	return cmp.Compare(guess, answer)
}

// PlayGame plays one round of g on d and reports whether it was won. A nil g plays [Classic]. An
// answer that is not a valid guess costs no try: the next prompt says what was wrong with it.
//
// PlayGame does not show the player the result. [Play] does.
//
// If [Game.Reset] is called while a prompt is up, the answer to that prompt is dropped and a new
// round begins. The dropped round is neither won nor lost.
//
// It returns [ErrCanceled] if the player leaves, and otherwise any error from d, ctx or
// [Game.Start]. An unfinished round stays open, and the next call resumes it.
func PlayGame(ctx context.Context, d Dialog, g *Game) (won bool, err error) {
	if g == nil {
		g = new(Game)
	}
	ended, err := playRound(ctx, d, g)
	if err != nil {
		return false, err
	}
	return ended.Won(), nil
}

// playRound plays a round of g to its end, and returns a game that shows that round.
func playRound(ctx context.Context, d Dialog, g *Game) (ended *Game, err error) {
	if g.State() != Playing {
		if err := g.Start(); err != nil {
			return nil, err
		}
	}
	if !g.asking.restored {
		// Only a restored game repeats its complaint about the last answer.
		g.asking = asking{}
	}
	g.asking.restored = false
	for g.State() == Playing {
		var rejected error
		if g.asking.Rejected != nil {
			_, rejected = g.parse(*g.asking.Rejected)
		}
		answer, err := input(ctx, d, g.Messages.orEnglish().Ask(g, rejected))
		if err != nil {
			return nil, err
		}
		if g.State() == Initial { // the round was reset while its prompt was up
			return playRound(ctx, d, g)
		}
		guess, err := g.parse(answer)
		if err == nil {
			_, err = g.guess(guess)
		}
		if err != nil {
			g.asking.Rejected = &answer
		} else if g.State() == Finished {
			return g.callOnFinish(), nil
		}
	}
	return g, nil // the dialog or a message has ended the round itself
}

// A Tally counts finished rounds.
type Tally struct{ Won, Lost int }

// Play plays rounds of g on d, giving the result of each and offering another,
// until the player says no or leaves. A nil g plays [Classic]. A game that was
// saved at a prompt and restored begins with that prompt.
//
// Leaving is not an error here. Any other error from [PlayGame] or d is
// returned, with the tally so far.
func Play(ctx context.Context, d Dialog, g *Game) (Tally, error) {
	if g == nil {
		g = new(Game)
	}
	var tally Tally
	resumed := g.asking.restored && g.asking.Again
	for {
		ended := g
		if !resumed {
			var err error
			ended, err = playRound(ctx, d, g)
			if err != nil {
				return tally, unlessCanceled(err)
			}
			if ended.Won() {
				tally.Won++
			} else {
				tally.Lost++
			}
		}
		resumed = false
		g.asking = asking{Again: true, ended: ended}
		again, err := d.Confirm(ctx, g.Messages.orEnglish().Again(ended))
		if err != nil {
			return tally, unlessCanceled(err)
		}
		g.asking = asking{}
		if !again {
			return tally, nil
		}
	}
}

func unlessCanceled(err error) error {
	if errors.Is(err, ErrCanceled) {
		return nil
	}
	return err
}
