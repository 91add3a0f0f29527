package numbers

import (
	"fmt"
	"slices"
	"strings"

	"gioui.org/layout"

	"github.com/guessing/guessing"
	"github.com/guessing/guessing/internal/plain"
	"github.com/guessing/guessing/internal/ui/window/kit"
)

// hints differ in colour, in icon and in words.
var hints = map[guessing.Hint]kit.Message{
	guessing.TooLow:  {Tone: kit.Cold, Icon: kit.UpIcon, Text: "%d is too low. Go higher."},
	guessing.TooHigh: {Tone: kit.Hot, Icon: kit.DownIcon, Text: "%d is too high. Go lower."},
	guessing.Correct: {Tone: kit.Good, Icon: kit.TickIcon, Text: "%d is correct!"},
}

func (s *screen) guessPanel() layout.Widget {
	ui, submit := s.ui, kit.Control
	if s.game.State() == guessing.Playing {
		submit = kit.Primary
	}
	entry := kit.Stack(6,
		kit.Row(kit.Gap,
			kit.Fill(ui.Field(&s.guess, "Your guess", s.submitGuess)),
			kit.Rigid(ui.Button(&s.submit, submit, nil, "Guess", s.submitGuess)),
		),
		ui.Problem(s.guess.Problem()),
	)
	if s.game.State() == guessing.Initial {
		return entry
	}
	size, space := kit.Large, kit.Gap
	if ui.Cramped() {
		size, space = kit.Normal, 4
	}
	hint := ui.Banner(s.hint(), size, 3)
	if s.game.State() == guessing.Finished {
		hint = kit.Row(kit.Gap, kit.Fill(hint), kit.Rigid(ui.Button(&s.result, kit.Control, nil, "Show result", s.showResult)))
	}
	return kit.Stack(space, ui.Label(size, kit.Plain, "Find my number from "+span(s.game.Range())).Bold().Layout, kit.Stack(4, entry, hint))
}

func (s *screen) hint() kit.Message {
	turns := s.game.Turns()
	if len(turns) == 0 {
		return kit.Note("Make your first guess.")
	}
	if secret, over := s.game.Answer(); over && !s.game.Won() {
		return kit.Message{Tone: kit.Bad, Icon: kit.CrossIcon, Text: fmt.Sprintf("The number was %d.", secret)}
	}
	last := turns[len(turns)-1]
	m := hints[last.Hint]
	m.Text = fmt.Sprintf(m.Text, last.Guess)
	return m
}

func (s *screen) submitGuess() {
	if problem := s.makeGuess(); problem != "" {
		s.ui.Reject(&s.guess, problem)
		return
	}
	s.guess.Set("")
	s.ui.Focus(s.Home())
	if s.game.State() == guessing.Finished {
		lo, hi := s.game.Range()
		s.scores.AddScore(lo, hi, s.game.Score())
		s.showResult()
	}
}

// makeGuess spends a guess on what was typed, or says why not.
func (s *screen) makeGuess() (problem string) {
	if s.game.State() != guessing.Playing {
		return plain.Sentence(guessing.ErrNotPlaying.Error())
	}
	n, err := guessing.ParseNumber(s.guess.Text())
	if err == nil {
		turns := s.game.Turns()
		if i := slices.IndexFunc(turns, func(t guessing.Turn) bool { return t.Guess == n }); i >= 0 {
			return fmt.Sprintf("You have tried %d already. It was %s.", n, strings.ToLower(turns[i].Hint.String()))
		}
		_, err = s.game.Guess(n)
	}
	if err != nil {
		return plain.Sentence(err.Error()) + " Try " + span(s.game.Range()) + "."
	}
	return ""
}

func span(lo, hi int) string { return fmt.Sprintf("%d to %d", lo, hi) }
