// Package play has one player's games as screens: the number games, the board of the Match Game,
// and writing. A game does not know whether a learner at home or a pupil on a tablet is playing it.
// Whoever opens a game passes those differences in [Options].
package play

import (
	"fmt"

	"github.com/guessing/guessing"
	"github.com/guessing/guessing/cmd/guessing/internal/play/setup"
	"github.com/guessing/guessing/cmd/guessing/internal/view"
	"github.com/guessing/guessing/cmd/guessing/internal/view/words"
	"github.com/guessing/guessing/match/learn"
)

// Options are what a game is handed when it is opened.
type Options struct {
	// Name, if set, stands after the game's title.
	Name string
	// Back is the way out of the game, or nil if there is none. The game asks first
	// if leaving would throw anything away.
	Back *view.Action
	// Leave is called if a prompt has offered another round, and the player says no.
	Leave func()

	// OpenLesson returns the lesson of a game that teaches, with the player's record.
	OpenLesson func(setup.Plan) (*learn.Lesson, error)
	// Standing says where the player is with the lesson. By default nothing is said.
	Standing func(setup.Plan, *learn.Lesson) *view.Standing
	// Scores keep the player's best scores. By default they last as long as the screen.
	Scores Scores
	// Follower, if set, is told of every move.
	Follower Follower

	// The fields below each add an action that the game does not have otherwise.

	KeepRules   func(guessing.Rules) // adds "Change numbers…", and is given the new rules
	Exit        func()               // adds "Exit" to a number game
	HasSettings bool                 // adds "Settings" to the board
	MayOverrule bool                 // adds "I was right" to writing
}

// Open puts the game of p on the stage, or returns why it cannot be played.
func Open(stage *view.Stage, p setup.Plan, o Options) error {
	switch p.Game {
	case setup.Classic, setup.Accurate:
		game, err := p.Numbers()
		if err == nil {
			Numbers(stage, p, game, o)
		}
		return err
	case setup.Match:
		game, err := p.Match()
		if err == nil {
			Match(stage, p, game, o)
		}
		return err
	case setup.Learn, setup.Write, setup.Test:
		lesson, err := o.OpenLesson(p)
		if err == nil {
			teach(newTable(stage, p, lesson, o))
		}
		return err
	default:
		return fmt.Errorf("%q is no game that can be played", p.Game)
	}
}

// teach puts up the screen that teaches the table's lesson in the way that its plan asks for.
func teach(t table) {
	switch t.plan.Game {
	case setup.Write:
		t.stage.Show(newWritingScreen(t, t.lesson.Writing()))
	case setup.Test:
		t.stage.Show(newWritingScreen(t, t.lesson.Test()))
	default:
		showBoard(t, t.lesson.Game())
	}
}

// A table is what every game's screen has.
type table struct {
	Options
	stage  *view.Stage
	plan   setup.Plan
	lesson *learn.Lesson // is nil unless the game teaches a list
}

func newTable(stage *view.Stage, p setup.Plan, lesson *learn.Lesson, o Options) table {
	if o.Scores == nil {
		o.Scores = ScoresInMemory{}
	}
	if o.Follower == nil {
		o.Follower = noFollower{}
	}
	return table{Options: o, stage: stage, plan: p, lesson: lesson}
}

// heading returns the game's icon, and its title with the player's name.
func (t table) heading() (view.Icon, string) {
	icon, title := Heading(t.plan)
	return icon, words.WithRemark(title, t.Name)
}

// standing returns nil for a game that has no lesson.
func (t table) standing() *view.Standing {
	if t.lesson == nil || t.Standing == nil {
		return nil
	}
	return t.Standing(t.plan, t.lesson)
}

// wayBack returns the game's Back action, which first passes through askFirst.
func (t table) wayBack(askFirst func(leave func())) *view.Action {
	if t.Back == nil {
		return nil
	}
	back := *t.Back
	back.Do = func() { askFirst(t.Back.Do) }
	return &back
}

// confirm asks before an action that would throw something away. Enter cancels the action.
func (t table) confirm(question, atStake, goAhead string, action func()) {
	yes := t.stage.Closing(goAhead, action)
	no := t.stage.Closing(words.KeepPlaying)
	t.stage.OpenBox(&view.Box{
		Heading: view.Message{Mood: view.Warning, Text: question},
		Lines:   []string{atStake},
		YesNo:   &view.YesNo{Prompt: words.Lines(atStake, question), Yes: yes.Do, No: no.Do},
		Actions: []view.Action{yes, no},
	})
}

// offerAnother opens the box with a round's result. Its main action begins the next round.
// On a screen that has only prompts, the last move's news stands above the result.
func (t table) offerAnother(result *view.Box, news, question string, next view.Action) {
	result.Actions = []view.Action{t.stage.Closing(words.Close), next}
	result.YesNo = &view.YesNo{Prompt: words.Lines(news, result.Text(), question), Yes: next.Do, No: t.Leave}
	t.stage.OpenBox(result)
}
