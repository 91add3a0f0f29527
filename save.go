package guessing

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"

	"github.com/guessing/guessing/internal/saved"
)

var savedLabel = saved.Label{Game: "number", Version: 2}

// A savedGame holds moves and no results. Restoring plays the moves again, so
// the rules themselves refuse a game that could not have been played.
type savedGame struct {
	saved.Label
	Rules  *savedRules `json:"rules"`
	Round  *savedRound `json:"round,omitempty"` // none in Initial
	Asking asking      `json:"asking,omitzero"` // since version 2
}

// asking describes the prompt that awaits its answer, where the round alone does not determine the
// prompt.
type asking struct {
	Again    bool    `json:"again,omitempty"`    // the prompt offers another round
	Rejected *string `json:"rejected,omitempty"` // the prompt complains of this answer
	ended    *Game   // if Again is set, a game that shows the finished round
	restored bool    // the next call of Play begins with this prompt
}

type savedRound struct {
	Rules   savedRules `json:"rules"`
	Secret  *int       `json:"secret"`
	Guesses []int      `json:"guesses"`
}

type savedRules struct {
	Min   int `json:"min"`
	Max   int `json:"max"`
	Tries int `json:"tries"`
}

// MarshalJSON saves the Rules, the round, and the prompt at which [Play] waits or was left. The
// saved form has a version, and every later release reads it. The saved form holds the secret, so
// keep it from the player.
//
// If the Rules are impossible, MarshalJSON returns the error of [Rules.Validate].
func (g *Game) MarshalJSON() ([]byte, error) {
	if err := g.Rules.Validate(); err != nil {
		return nil, err
	}
	form := savedGame{
		Label:  savedLabel,
		Rules:  new(savedRules(g.Rules)),
		Asking: asking{Again: g.asking.Again, Rejected: g.asking.Rejected},
	}
	shown := cmp.Or(g.asking.ended, g)
	if shown.state != Initial {
		form.Round = &savedRound{Rules: savedRules(shown.round), Secret: &shown.secret, Guesses: []int{}}
		for _, turn := range shown.turns {
			form.Round.Guesses = append(form.Round.Guesses, turn.Guess)
		}
	}
	return json.Marshal(form)
}

// UnmarshalJSON restores a saved game. It replaces g's Rules and round, and keeps g's other fields.
// Damaged or impossible data, or a later version, is an error that leaves g as it was.
func (g *Game) UnmarshalJSON(data []byte) error {
	var form savedGame
	if err := saved.Read(data, savedLabel, &form); err != nil {
		return err
	}
	if form.Rules == nil {
		return saved.Damaged(errors.New("it has no rules"))
	}
	if err := Rules(*form.Rules).Validate(); err != nil {
		return saved.Damaged(err)
	}
	var restored Game
	if form.Round != nil {
		if err := restored.replay(*form.Round); err != nil {
			return saved.Damaged(err)
		}
	}
	if form.Asking.Again && restored.state != Finished {
		return saved.Damaged(errors.New("it offers another round before the end of this one"))
	}
	restored.asking = form.Asking
	restored.asking.restored = true
	restored.Rules = Rules(*form.Rules)
	restored.Secret = g.Secret
	restored.Messages = g.Messages
	restored.RefuseRepeats = g.RefuseRepeats
	restored.OnFinish = g.OnFinish
	*g = restored
	return nil
}

func (g *Game) replay(round savedRound) error {
	if round.Secret == nil || round.Guesses == nil {
		return errors.New("its round lacks the secret or the guesses")
	}
	rules, err := NewRules(round.Rules.Min, round.Rules.Max, round.Rules.Tries)
	if err != nil {
		return err
	}
	g.Rules = rules
	g.Secret = Fixed(*round.Secret)
	if err := g.Start(); err != nil {
		return err
	}
	for i, guess := range round.Guesses {
		if g.state == Finished {
			return fmt.Errorf("guess %d comes after the end of the round", i+1)
		}
		if _, err := g.Guess(guess); err != nil {
			return err
		}
	}
	return nil
}
