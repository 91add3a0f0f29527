package piped

import (
	"fmt"
	"slices"

	app "github.com/guessing/guessing/cmd/guessing/internal/home"
	"github.com/guessing/guessing/cmd/guessing/internal/view/words"
	"github.com/guessing/guessing/match"
	"github.com/guessing/guessing/match/deck"
	"github.com/guessing/guessing/match/learn"
)

// prompts words a lesson for a script. The other games have the library's own prompts.
type prompts struct {
	lesson *learn.Lesson
	title  string
	alert  func() string
}

// apart puts a blank line above a prompt, and the title above the first of a round.
func (p prompts) apart(isFirst bool, lines ...string) string {
	if isFirst {
		return "\n" + p.title + "\n" + words.Lines(lines...)
	}
	return "\n" + words.Lines(lines...)
}

// standing gives the lesson's counts, with those of the way that it is being played first.
func (p prompts) standing(inWriting bool) string {
	overall := p.lesson.Standing()
	written := p.lesson.WrittenStanding()
	own := overall
	lines := []string{overallCounts(overall)}
	if inWriting {
		own = written
		lines = []string{writtenCounts(written), overallCounts(overall)}
	} else if written.Learned+written.Learning > 0 {
		lines = append(lines, writtenCounts(written))
	}
	if own.Due+own.New == 0 {
		lines = append(lines, words.ComeBack(own.NextIn))
	}
	if n := p.lesson.Unreadable(); n > 0 {
		lines = append(lines, words.Unreadable(n))
	}
	return words.Lines(lines...)
}

func overallCounts(s learn.Standing) string {
	return fmt.Sprintf("Learned: %d    Learning: %d    New: %d    Due today: %d", s.Learned, s.Learning, s.New, s.Due)
}

func writtenCounts(s learn.Standing) string {
	return fmt.Sprintf("Known in writing: %d    Practising: %d    Never written: %d    To write today: %d", s.Learned, s.Learning, s.New, s.Due)
}

// Standing returns the head of a report whose output is piped.
func Standing(lesson *learn.Lesson) string {
	const barLength = 40
	overall := lesson.Standing()
	written := lesson.WrittenStanding()
	pairs := overall.Learned + overall.Learning + overall.New
	bar := func(s learn.Standing) string {
		return app.Bar{Done: s.Learned, Begun: s.Learning, All: pairs}.Drawn(barLength)
	}
	lines := []string{
		overallCounts(overall),
		fmt.Sprintf("%s %d%% of %s learned", bar(overall), 100*overall.Learned/pairs, words.Pairs(pairs)),
		writtenCounts(written),
		fmt.Sprintf("%s %d%% known in writing", bar(written), 100*written.Learned/pairs),
	}
	if overall.Due+overall.New == 0 {
		lines = append(lines, words.ComeBack(overall.NextIn))
	}
	return words.Lines(lines...)
}

func (p prompts) forMatching() match.Messages {
	status := func(g *match.Game) string {
		counts := fmt.Sprintf("Guesses: %d of %d    Correct: %d of %d", g.Guesses(), g.Limit(), g.Correct(), len(g.Questions()))
		return words.Lines(counts, words.GuessWarning(g))
	}
	return match.Messages{
		Question: func(g *match.Game, news match.News) string {
			var standing, why string
			if g.Guesses() == 0 {
				standing = p.standing(false)
			}
			if _, required := g.Required(); required {
				why = words.ThisOneNext
			}
			return p.apart(g.Guesses() == 0, words.MatchNews(g, news), p.alert(), standing, status(g), why, words.PickQuestion)
		},
		Answer: func(g *match.Game) string {
			picked, _ := g.Selected()
			return p.apart(false, status(g), words.PickAnswer(g.Questions()[picked].Text))
		},
		Again: func(g *match.Game, news match.News) string {
			return p.apart(false, words.MatchNews(g, news), p.alert(), matchResult(g), p.standing(false), words.AskAgain)
		},
		Restart: func(g *match.Game) string {
			return p.apart(false, words.MatchesAtStake(g.Correct()), words.AskRestart)
		},
	}
}

func matchResult(g *match.Game) string {
	heading := words.YouLose
	if g.Won() {
		heading = words.YouWin
	}
	mended := slices.DeleteFunc(g.Mistakes(), func(p deck.Pair) bool { return slices.Contains(g.Missed(), p) })
	return words.Lines(
		heading+"  "+words.Outcome(g.Correct(), len(g.Questions()), g.Guesses()),
		words.PairsUnder(words.PairsMissed, g.Missed()),
		words.PairsUnder(words.PairsMended, mended),
	)
}

func (p prompts) forWriting() learn.Messages {
	return learn.Messages{
		Ask: func(w *learn.Writing) string {
			question, _ := w.Question()
			if w.Last().Verdict == learn.Blank {
				return p.apart(true, p.alert(), p.standing(true), words.HowToGiveUp, words.AskToWrite(question))
			}
			right, asked, pairs := w.Score()
			counts := fmt.Sprintf("Asked: %d of %d    Right at once: %d", asked, pairs, right-len(w.SecondTries()))
			return p.apart(false, writingNews(w.Last()), p.alert(), counts, words.AskToWrite(question))
		},
		Again: func(w *learn.Writing) string {
			if w.OffersPractice() {
				return p.apart(false, writingNews(w.Last()), p.alert(), writingResult(w), words.AskPractise)
			}
			return p.apart(false, writingNews(w.Last()), p.alert(), writingResult(w), p.standing(true), words.AskAgain)
		},
	}
}

func writingNews(t learn.Try) string {
	switch {
	case t.Verdict == learn.Accepted:
		return words.Ticked(words.WrittenRightly(t.Pair.Question, t.Pair.Answer))
	case t.Verdict == learn.Nearly:
		return words.Nearly(t.Typed)
	case t.Verdict == learn.AlsoRight:
		return words.WriteAnother(t.Pair.Question, t.Typed)
	case t.Typed == learn.ShowMe:
		return words.CrossedOut(words.Shown(t.Pair.Question)) + "\n  " + words.LookAt(t.Marked)
	}
	return words.CrossedOut(words.NotIt(t.Pair.Question, t.Typed)) + "\n  " + words.LookAt(t.Marked)
}

func writingResult(w *learn.Writing) string {
	right, _, pairs := w.Score()
	heading := words.RoundOver
	if right == pairs && w.SecondTries() == nil {
		heading = words.AllRight
	}
	return words.Lines(
		heading+"  "+words.Mark(right, len(w.SecondTries()), pairs),
		words.PairsUnder(words.PairsOfSecondTries, w.SecondTries()),
		words.PairsUnder(words.PairsMissed, w.Missed()),
	)
}
