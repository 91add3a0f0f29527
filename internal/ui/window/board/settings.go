package board

import (
	"gioui.org/io/key"
	"gioui.org/layout"

	"github.com/guessing/guessing/internal/plain"
	"github.com/guessing/guessing/internal/ui/window/kit"
	"github.com/guessing/guessing/match"
)

// A draft holds the game's three properties while they are edited.
type draft struct {
	ui   *kit.UI
	game *match.Game

	title, resetTitle kit.Field
	side              match.Side
	sides             [2]kit.Button
	sideProblem       string
}

func openSettings(ui *kit.UI, game *match.Game) {
	d := &draft{ui: ui, game: game, side: game.QuestionSide()}
	d.title.Set(game.Title())
	d.resetTitle.Set(game.ResetTitle())
	ui.Open(&kit.Modal{
		Heading: kit.Message{Tone: kit.Calm, Icon: kit.SlidersIcon, Text: "Settings"},
		Body:    d.body,
		Choices: []*kit.Choice{ui.Closing("Cancel"), {Text: "Save", Action: d.save}},
	})
	ui.Focus(d.title.Tag())
}

func (d *draft) body() []layout.Widget {
	return []layout.Widget{kit.Stack(8,
		kit.TopRow(16,
			kit.Fill(d.ui.Captioned(&d.title, "Title", d.save)),
			kit.Fill(d.ui.Captioned(&d.resetTitle, "Restart label", d.save)),
		),
		kit.Stack(6,
			d.ui.Label(kit.Small, kit.Muted, "Side of the questions").Layout,
			kit.Row(16, kit.Fill(d.sideChoice(match.Left, "Left", key.NameLeftArrow)), kit.Fill(d.sideChoice(match.Right, "Right", key.NameRightArrow))),
			d.ui.Problem(d.sideProblem),
		),
	)}
}

func (d *draft) sideChoice(side match.Side, text string, arrow key.Name) layout.Widget {
	choose := func() {
		d.side, d.sideProblem = side, ""
		d.ui.Focus(&d.sides[side])
	}
	tone, ic := kit.Control, kit.OffIcon
	if d.side == side {
		tone, ic = kit.Chosen, kit.OnIcon
	}
	return func(gtx layout.Context) layout.Dimensions {
		d.ui.OnKey(gtx, key.Filter{Focus: &d.sides[1-side], Name: arrow}, choose)
		return d.ui.Button(&d.sides[side], tone, ic, text, choose)(gtx)
	}
}

// save applies the whole draft or, saying why, none of it.
func (d *draft) save() {
	side := d.game.QuestionSide()
	if err := d.game.SetQuestionSide(d.side); err != nil {
		d.sideProblem = plain.Sentence(err.Error())
		return
	}
	if err := d.game.SetResetTitle(d.resetTitle.Text()); err != nil {
		_ = d.game.SetQuestionSide(side) // what could flip can flip back
		d.ui.Reject(&d.resetTitle, plain.Sentence(err.Error()))
		return
	}
	d.game.SetTitle(d.title.Text())
	d.ui.Close()
}
