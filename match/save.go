package match

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"unicode/utf8"

	"github.com/guessing/guessing"
	"github.com/guessing/guessing/internal/saved"
	"github.com/guessing/guessing/match/deck"
)

var savedLabel = saved.Label{Game: "match", Version: 2}

// A savedGame holds moves and no results. Restoring plays the moves again, so
// the rules themselves refuse a game that could not have been played.
type savedGame struct {
	saved.Label
	Title      string      `json:"title"`
	ResetTitle string      `json:"resetTitle"`
	Side       Side        `json:"side"`
	Limit      int         `json:"limit"`
	WarnAt     int         `json:"warnAt"`
	Pairs      []savedPair `json:"pairs"`             // in the order of the questions
	Answers    []string    `json:"answers"`           // in the order of the table
	Picks      []int       `json:"picks"`             // indexes of a question and an answer by turns
	Asking     asking      `json:"asking,omitempty"`  // since version 2
	NotLast    int         `json:"notLast,omitempty"` // since version 2
}

type savedPair struct {
	Question string `json:"question"`
	Answer   string `json:"answer"`
}

// MarshalJSON saves the deal with its guesses and limits, the title, the restart label, the side of
// the questions, and the prompt at which [Play] waits or was left. The saved form has a version,
// and every later release reads it. The saved form holds the solution, so keep it from the player.
//
// MarshalJSON returns an error if g did not come from [New]. It also returns an error if a text is
// not UTF-8, because JSON would change the text.
func (g *Game) MarshalJSON() ([]byte, error) {
	if g.state == guessing.Initial {
		return nil, errNoDeck
	}
	g = g.shown()
	form := savedGame{
		Label: savedLabel, Title: g.title, ResetTitle: g.resetTitle, Side: g.side,
		Limit: g.Limit(), WarnAt: g.WarnAt(), Picks: []int{}, Asking: g.asking, NotLast: g.notLast,
	}
	texts := []string{g.title, g.resetTitle}
	for i, pair := range g.dealt {
		form.Pairs = append(form.Pairs, savedPair(pair))
		form.Answers = append(form.Answers, g.answers[i].Text)
		texts = append(texts, pair.Question, pair.Answer)
	}
	for _, text := range texts {
		if !utf8.ValidString(text) {
			return nil, fmt.Errorf("%q cannot be saved, as it is not UTF-8", text)
		}
	}
	for _, m := range g.moves {
		form.Picks = append(form.Picks, m.question, m.answer)
	}
	if g.selected != nil {
		form.Picks = append(form.Picks, *g.selected)
	}
	return json.Marshal(form)
}

// UnmarshalJSON restores a saved game into g, which must come from [New]. For later deals g keeps
// its own deck and source of chance. It also keeps its Messages and hooks. The only hooks that
// UnmarshalJSON calls are the vetoes and listeners of the restart label.
//
// Damaged or impossible data, a later version or a veto is an error that leaves g as it was. If g
// is the game of a learn.Lesson, a pair that the lesson's list does not have is an error too.
func (g *Game) UnmarshalJSON(data []byte) error {
	if g.state == guessing.Initial {
		return errNoDeck
	}
	var form savedGame
	if err := saved.Read(data, savedLabel, &form); err != nil {
		return err
	}
	restored, err := form.replay()
	if err != nil {
		return saved.Damaged(err)
	}
	err = g.allowPairs(restored.dealt)
	if err == nil {
		err = g.allowResetTitle(form.ResetTitle)
	}
	if err != nil {
		return fmt.Errorf("the saved game cannot be restored: %w", err)
	}
	g.round = restored.round
	g.title = form.Title
	g.side = form.Side
	if !g.delivering {
		g.ended = nil // only a listener's restore leaves a result to be told
	}
	g.findListed()
	g.options.Pairs = min(len(form.Pairs), len(g.deck))
	g.options.Limit, g.options.WarnAt = form.Limit, form.WarnAt
	g.changeResetTitle(form.ResetTitle)
	return nil
}

// allowPairs refuses pairs that a lesson would record, though its list does not have them.
func (g *Game) allowPairs(pairs []deck.Pair) error {
	if !g.belongsToLesson() {
		return nil
	}
	isListed := make(map[deck.Pair]bool, len(g.deck))
	for _, pair := range g.deck {
		isListed[pair] = true
	}
	for _, pair := range pairs {
		if !isListed[pair] {
			return fmt.Errorf("the lesson's list does not have the pair %q", pair)
		}
	}
	return nil
}

func (form savedGame) replay() (*Game, error) {
	g, err := form.deal()
	if err != nil {
		return nil, err
	}
	if form.Picks == nil {
		return nil, errors.New("it lacks the picks")
	}
	for i, card := range form.Picks {
		switch {
		case g.state == guessing.Finished:
			err = errors.New("the deal had ended")
		case g.selected == nil:
			err = g.Select(card)
		default:
			_, err = g.Answer(card)
		}
		if err != nil {
			return nil, fmt.Errorf("pick %d: %w", i+1, err)
		}
	}
	if !g.canBeAsking(form.Asking) {
		return nil, fmt.Errorf("it cannot be at the prompt %q", form.Asking)
	}
	g.asking, g.restored = form.Asking, true
	return g, nil
}

func (g *Game) canBeAsking(a asking) bool {
	switch a {
	case askingPlainly:
		return true
	case askingAgain:
		return g.state == guessing.Finished
	case askingAfterRestart:
		return g.Guesses() == 0
	case askingAfterAnswer, askingToRestart:
		return g.state == guessing.Playing && g.selected == nil && len(g.moves) > 0
	}
	return false
}

func (form savedGame) deal() (*Game, error) {
	var (
		pairs   []deck.Pair
		answers []string
	)
	for _, pair := range form.Pairs {
		pairs = append(pairs, deck.Pair(pair))
		answers = append(answers, pair.Answer)
	}
	slices.Sort(answers)
	g := &Game{options: Options{Pairs: len(pairs), Limit: form.Limit, WarnAt: form.WarnAt}}
	switch {
	case len(pairs) == 0 || slices.ContainsFunc(pairs, hasBlankSide):
		return nil, errors.New("it has no pairs, or a blank card")
	case !slices.Equal(answers, slices.Sorted(slices.Values(form.Answers))):
		return nil, errors.New("its answers are not those of its pairs")
	case form.NotLast < 0 || form.NotLast > len(pairs):
		return nil, fmt.Errorf("it has no question %d", form.NotLast)
	case form.WarnAt < 0:
		return nil, fmt.Errorf("it warns at guess %d", form.WarnAt)
	}
	if err := g.options.checkLimits(); err != nil {
		return nil, err
	}
	g.round = newRound(pairs, form.Answers)
	g.notLast = form.NotLast
	return g, g.SetQuestionSide(form.Side)
}
