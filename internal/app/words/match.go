package words

import (
	"fmt"
	"runtime"
	"slices"
	"strings"

	"github.com/guessing/guessing/internal/plain"
	"github.com/guessing/guessing/match"
	"github.com/guessing/guessing/match/deck"
	"github.com/guessing/guessing/match/learn"
)

// A Review is a heading, and the pairs under it at the end of a deal.
type Review struct {
	Heading string
	Pairs   []deck.Pair
}

// Reviews returns the pairs that went wrong in a finished deal, each once.
func Reviews(g *match.Game) []Review {
	missed := g.Missed()
	mended := slices.DeleteFunc(g.Mistakes(), func(p deck.Pair) bool { return slices.Contains(missed, p) })
	reviews := []Review{{"The pairs you missed", missed}, {"The pairs that went wrong at first", mended}}
	return slices.DeleteFunc(reviews, func(r Review) bool { return len(r.Pairs) == 0 })
}

// Outcome sums up a finished deal.
func Outcome(g *match.Game) string {
	return fmt.Sprintf("You matched %d of %s in %s.", g.Correct(), Pairs(len(g.Questions())), Guesses(g.Guesses()))
}

// AtStake says what leaving a deal would throw away.
func AtStake(g *match.Game) string {
	return "You would lose " + Count(g.Correct(), "match", "matches") + "."
}

// Standing gives the counts of a lesson.
func Standing(s learn.Standing) string {
	return fmt.Sprintf("Learned: %d    Learning: %d    New: %d    Due today: %d", s.Learned, s.Learning, s.New, s.Due)
}

// ComeBack returns "" while there is work to do today.
func ComeBack(s learn.Standing) string {
	if s.Due+s.New > 0 {
		return ""
	}
	when := fmt.Sprintf("in %d days", s.NextIn)
	if s.NextIn == 1 {
		when = "tomorrow"
	}
	return "Nothing is due. Come back " + when + ", or play on for practice."
}

// Unsaved returns "" while the record has every answer.
func Unsaved(lesson *learn.Lesson) string {
	if lesson == nil || lesson.Err() == nil {
		return ""
	}
	return "Your progress is not being saved! " + plain.Sentence(lesson.Err().Error())
}

// Lost tries once more to save a lesson that is over, and returns an error if
// answers are lost. The lesson may be nil.
func Lost(lesson *learn.Lesson) error {
	if lesson == nil || lesson.Save() == nil {
		return nil
	}
	return fmt.Errorf("some answers were not saved: %w", lesson.Err())
}

// Match words the prompts of the Match Game for a person, with the news first.
// The lesson may be nil. A terminal, unlike a pop-up or a page, has no title
// of its own, and shows the earlier prompts too.
func Match(lesson *learn.Lesson, terminal bool) match.Messages {
	english := match.English()
	prompt := func(g *match.Game, lines ...string) string {
		text := strings.Join(slices.DeleteFunc(lines, func(line string) bool { return line == "" }), "\n")
		switch {
		case !terminal:
			return text
		case g.Guesses() == 0:
			return "\n" + g.Title() + "\n" + text
		}
		return "\n" + text
	}
	untitled := func(g *match.Game, text string) string { return strings.TrimPrefix(text, g.Title()+"\n") }
	return match.Messages{
		Question: func(g *match.Game, news match.News) string {
			question := untitled(g, english.Question(g, match.News{}))
			if g.Guesses() > 0 {
				return prompt(g, newsLine(news), Unsaved(lesson), question)
			}
			return prompt(g, newsLine(news), Unsaved(lesson), standingLines(lesson), question)
		},
		Answer: func(g *match.Game) string { return prompt(g, untitled(g, english.Answer(g))) },
		Again: func(g *match.Game, news match.News) string {
			return prompt(g, newsLine(news), Unsaved(lesson), resultLines(g), standingLines(lesson), "Play again?")
		},
		Restart: func(g *match.Game) string { return prompt(g, AtStake(g), "Restart anyway?") },
	}
}

func newsLine(news match.News) string {
	tick, crosses := "✔", "✘✘✘"
	if runtime.GOOS == "windows" { // whose console and pop-ups may have no font for those
		tick, crosses = "√", "×××"
	}
	switch turn := news.Answered; {
	case news.Restarted:
		return "The cards have been dealt afresh."
	case turn == nil:
		return ""
	case turn.Correct:
		return tick + " Correct!  “" + turn.Question + "” goes with “" + turn.Answer + "”."
	default:
		return crosses + " WRONG " + crosses + "  “" + turn.Question + "” does not go with “" + turn.Answer + "”."
	}
}

func resultLines(g *match.Game) string {
	lines := []string{"Sorry, you lose!  " + Outcome(g)}
	if g.Won() {
		lines = []string{"You win!  " + Outcome(g)}
	}
	for _, review := range Reviews(g) {
		lines = append(lines, review.Heading+":")
		for _, pair := range review.Pairs {
			lines = append(lines, "  "+pair.Question+" — "+pair.Answer)
		}
	}
	return strings.Join(lines, "\n")
}

func standingLines(lesson *learn.Lesson) string {
	if lesson == nil {
		return ""
	}
	s := lesson.Standing()
	return strings.TrimSpace(Standing(s) + "\n" + ComeBack(s))
}
