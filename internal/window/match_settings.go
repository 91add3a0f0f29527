package window

import (
	"gioui.org/io/key"
	"gioui.org/layout"

	"github.com/guessing/guessing/match"
)

// settings is a draft of the game's three properties.
type settings struct {
	*ui
	game *match.Game

	title, resetTitle field
	side              match.Side
	sides             [2]button
	sideProblem       string
}

func (m *matching) openSettings() {
	s := &settings{ui: m.ui, game: m.game, side: m.game.QuestionSide()}
	s.title.set(m.game.Title())
	s.resetTitle.set(m.game.ResetTitle())
	m.open(&modal{
		heading: message{calm, slidersIcon, "Settings"},
		body:    s.body,
		choices: []*choice{m.closing("Cancel"), {text: "Save", action: s.save}},
	})
	m.focus = &s.title.editor
}

func (s *settings) body() []layout.Widget {
	return []layout.Widget{column(8,
		rigid(s.captioned(&s.title, "Title", s.save)),
		rigid(s.captioned(&s.resetTitle, "Restart label", s.save)),
		rigid(column(6,
			rigid(s.label(small, muted, "Side of the questions").layout),
			rigid(row(gap, fill(s.sideChoice(match.Left, "Left", key.NameLeftArrow)), fill(s.sideChoice(match.Right, "Right", key.NameRightArrow)))),
			rigid(s.problem(s.sideProblem)),
		)),
	)}
}

func (s *settings) sideChoice(side match.Side, text string, arrow key.Name) layout.Widget {
	choose := func() { s.side, s.sideProblem, s.focus = side, "", &s.sides[side] }
	t, ic := control, offIcon
	if s.side == side {
		t, ic = tone{calm.ink, calm.fill, accent}, onIcon
	}
	return func(gtx gc) dims {
		s.onKey(gtx, key.Filter{Focus: &s.sides[1-side], Name: arrow}, choose)
		return s.button(&s.sides[side], t, ic, text, choose)(gtx)
	}
}

// save applies the whole draft or, saying why, none of it.
func (s *settings) save() {
	side := s.game.QuestionSide()
	if err := s.game.SetQuestionSide(s.side); err != nil {
		s.sideProblem = sentence(err)
		return
	}
	if err := s.game.SetResetTitle(s.resetTitle.editor.Text()); err != nil {
		_ = s.game.SetQuestionSide(side) // what could flip can flip back
		s.reject(&s.resetTitle, sentence(err))
		return
	}
	s.game.SetTitle(s.title.editor.Text())
	s.close()
}
