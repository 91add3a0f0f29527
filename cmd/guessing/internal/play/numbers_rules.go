package app

import (
	"github.com/guessing/guessing"
	"github.com/guessing/guessing/cmd/guessing/internal/view/words"
)

// askForRules lets the player change the range and the number of tries. The change
// holds for this game until the program ends.
func (s *numberScreen) askForRules() {
	now := s.game.Rules
	lowest := &Field{Label: words.Lowest, Text: words.Number(now.Min), NoLetters: words.NumbersOnly}
	highest := &Field{Label: words.Highest, Text: words.Number(now.Max), NoLetters: words.NumbersOnly}
	tries := &Field{Label: words.TriesAllowed, Text: words.Number(now.Tries), NoLetters: words.NumbersOnly, Unsigned: true}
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
			s.app.rules[s.plan.Game] = s.game.Rules
			s.app.closeBox()
			s.start()
		}
	}
	s.app.openBox(&Box{
		Heading: Message{Note, words.AskRange},
		Lines:   []string{words.AboutRange},
		Fields:  []*Field{lowest, highest, tries},
		Actions: []Action{s.app.closing(words.Cancel), {Label: words.UseRange, Do: use}},
	})
}
