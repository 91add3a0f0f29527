package window

import (
	"fmt"

	"gioui.org/io/event"
	"gioui.org/layout"

	"github.com/guessing/guessing"
	"github.com/guessing/guessing/match"
)

// matching is the screen of the Match Game.
type matching struct {
	*ui
	game *match.Game

	questions, answers cardColumn
	message            message
	restart, settings  button
}

var pickAQuestion = message{calm, infoIcon, "Pick a question, then its answer."}

func (u *ui) showGame(g *match.Game) {
	m := &matching{ui: u, game: g}
	m.deal()
	g.OnGuess(m.guessed)
	u.show(m)
}

func (m *matching) title() string { return m.game.Title() }

func (m *matching) home() event.Tag {
	if _, midQuestion := m.game.Selected(); midQuestion {
		return m.answers.firstOpen()
	}
	if m.game.State() == guessing.Playing {
		return m.questions.firstOpen()
	}
	return &m.restart
}

func (m *matching) layout(gtx gc) dims {
	g := m.game
	return pageOf(1200,
		rigid(m.header(pairsIcon, g.Title(),
			rigid(m.button(&m.restart, control, restartIcon, g.ResetTitle(), m.restartGame)),
			rigid(m.button(&m.settings, control, slidersIcon, "Settings", m.openSettings)),
		)),
		fill(m.board),
		rigid(aligned(row(24,
			rigid(m.figure("Guesses", fmt.Sprintf("%d of %d", g.Guesses(), g.Limit()))),
			rigid(m.figure("Correct", fmt.Sprintf("%d of %d", g.Correct(), len(m.questions.buttons)))),
			fill(m.banner(m.message, normal)),
		))),
	)(gtx)
}

// deal lays out the cards of a new deal.
func (m *matching) deal() {
	m.questions = newCardColumn("Questions", m.game.Questions, m.pickQuestion)
	m.answers = newCardColumn("Answers", m.game.Answers, m.pickAnswer)
	m.message = pickAQuestion
}

func (m *matching) restartGame() {
	if err := m.game.Restart(); err != nil {
		m.message = refusal(err)
		return
	}
	m.deal()
	m.focus = m.home()
}

func (m *matching) pickQuestion(i int) {
	if picked, ok := m.game.Selected(); ok && picked == i {
		return // a double click
	}
	if err := m.game.Select(i); err != nil {
		m.message = refusal(err)
	}
}

// guessed hears from the game that a question was picked.
func (m *matching) guessed(e match.GuessEvent) {
	m.questions.wrong, m.answers.wrong = -1, -1
	m.message = message{calm, infoIcon, "Now pick its answer."}
	if m.byKey {
		m.focus = m.home()
	}
	if e.Last {
		m.message = message{hot, warningIcon, "This is your last guess. Pick its answer."}
	}
	if e.Warn {
		m.open(&modal{
			heading: message{hot, warningIcon, "Guesses are running out"},
			body:    m.saying(fmt.Sprintf("This is guess %d of %d. Choose with care!", e.Count, m.game.Limit())),
			choices: []*choice{m.closing("Go on")},
		})
	}
}

func (m *matching) pickAnswer(i int) {
	if i == m.answers.wrong {
		return // a double click, which should not wipe out the message
	}
	question, _ := m.game.Selected()
	switch correct, err := m.game.Answer(i); {
	case err != nil:
		m.message = refusal(err)
		return
	case correct:
		m.message = message{good, tickIcon, "Correct! Those two go together."}
	default:
		m.message = message{bad, crossIcon, "Those two do not go together."}
		m.questions.wrong, m.answers.wrong = question, i
	}
	if m.game.State() == guessing.Finished {
		m.showResult()
	} else if m.byKey {
		m.focus = m.questions.focusOn(m.questions.nearestOpen(question))
	}
}

func (m *matching) showResult() {
	g := m.game
	summary := fmt.Sprintf("You matched %d of %d pairs in %s.", g.Correct(), len(m.questions.buttons), guesses(g.Guesses()))
	body := []layout.Widget{m.label(normal, ink, summary).layout}
	if !g.Won() {
		body = append(body, inset(layout.Inset{Top: 8}, m.label(small, muted, "The pairs you missed").layout))
	}
	for _, pair := range g.Missed() {
		body = append(body, wide(box(calm, layout.Inset{Top: 6, Bottom: 6, Left: gap, Right: gap}, topRow(16,
			fill(m.label(normal, ink, pair.Question).layout),
			fill(m.label(normal, calm.ink, pair.Answer).bold().layout),
		))))
	}
	m.result(g.Won(), func() []layout.Widget { return body }, m.restartGame)
}
