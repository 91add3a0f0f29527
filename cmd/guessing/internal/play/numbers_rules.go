package play

import (
	"github.com/guessing/guessing"
	"github.com/guessing/guessing/cmd/guessing/internal/view"
	"github.com/guessing/guessing/cmd/guessing/internal/view/words"
)

// askForRules lets the player change the range and the number of tries.
func (s *numberScreen) askForRules() {
	now := s.game.Rules
	lowest := &view.Field{Label: words.Lowest, Text: words.Number(now.Min), NoLetters: words.NumbersOnly}
	highest := &view.Field{Label: words.Highest, Text: words.Number(now.Max), NoLetters: words.NumbersOnly}
	tries := &view.Field{Label: words.TriesAllowed, Text: words.Number(now.Tries), NoLetters: words.NumbersOnly}
	tries.Unsigned = true
	use := func() {
		lo, badLowest := guessing.ParseNumber(lowest.Text)
		hi, badHighest := guessing.ParseNumber(highest.Text)
		n, badTries := guessing.ParseNumber(tries.Text)
		switch {
		case badLowest != nil:
			lowest.Problem = words.NeedNumber
		case badHighest != nil:
			highest.Problem = words.NeedNumber
		case hi <= lo:
			highest.Problem = words.RangeBackwards(lo)
		case badTries != nil || n < 0:
			tries.Problem = words.NeedTries
		default:
			s.game.Rules = guessing.Rules{Min: lo, Max: hi, Tries: n}
			s.KeepRules(s.game.Rules)
			s.stage.CloseBox()
			s.start()
		}
	}
	s.stage.OpenBox(&view.Box{
		Heading: view.Message{Mood: view.Note, Text: words.AskRange},
		Lines:   []string{words.AboutRange},
		Fields:  []*view.Field{lowest, highest, tries},
		Actions: []view.Action{s.stage.Closing(words.Cancel), {Label: words.UseRange, Do: use}},
	})
}
