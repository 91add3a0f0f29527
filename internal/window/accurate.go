package window

import (
	"fmt"
	"strconv"

	"gioui.org/io/event"
	"gioui.org/layout"
	"gioui.org/widget"

	"github.com/guessing/guessing"
)

// accurate is the screen of the number games.
type accurate struct {
	*ui
	game *guessing.Game

	guess                         field
	lowest, highest               field
	submit, newGame, reset, leave button
	list                          widget.List
}

// showAccurate starts a round of g and puts it on the screen.
func (u *ui) showAccurate(g *guessing.Game) error {
	a := &accurate{ui: u, game: g}
	u.show(a)
	return a.start()
}

func (a *accurate) title() string   { return "Accurate Guesser" }
func (a *accurate) home() event.Tag { return &a.guess.editor }

func (a *accurate) layout(gtx gc) dims {
	state := box(calm, layout.Inset{Top: 6, Bottom: 6, Left: gap, Right: gap},
		a.label(small, calm.ink, a.game.State().String()).bold().layout)
	var panels []layout.Widget
	if a.game.State() == guessing.Initial {
		panels = []layout.Widget{a.rangePanel(), a.guessPanel()}
	} else {
		panels = []layout.Widget{a.guessPanel(), a.progressPanel()}
	}
	for i, panel := range panels {
		panels[i] = wide(box(surface, layout.UniformInset(margin), panel))
	}
	newGame := control
	if a.game.State() != guessing.Playing {
		newGame = primary
	}
	return pageOf(760,
		rigid(a.header(targetIcon, a.title(), rigid(state))),
		fill(a.scroll(&a.list, len(panels), func(i int) layout.Widget { return panels[i] })),
		rigid(aligned(a.figures())),
		rigid(aligned(row(gap,
			rigid(a.button(&a.newGame, newGame, nil, "New Game", a.asking("Start over", a.startAnew))),
			rigid(a.button(&a.reset, control, nil, "Reset", a.asking("Reset anyway", a.toInitial))),
			fill(blank),
			rigid(a.button(&a.leave, control, nil, "Exit", a.asking("Exit anyway", func() { a.exit = true }))),
		))),
	)(gtx)
}

func (a *accurate) figures() layout.Widget {
	made := len(a.game.Turns())
	attempts := strconv.Itoa(made)
	if left, limited := a.game.Left(); limited {
		attempts = fmt.Sprintf("%d of %d", made, made+left)
	}
	return inset(layout.Inset{Bottom: 4}, topRow(32,
		rigid(a.figure("Attempts", attempts)),
		rigid(a.figure("Par", strconv.Itoa(a.game.Par()))),
	))
}

// asking returns action, guarded by a question if a round's guesses would be lost.
func (a *accurate) asking(goAhead string, action func()) func() {
	return func() {
		made := len(a.game.Turns())
		if a.game.State() != guessing.Playing || made == 0 {
			action()
			return
		}
		a.open(&modal{
			heading: message{hot, warningIcon, "Give up this round?"},
			body:    a.saying("You have made " + guesses(made) + " so far."),
			choices: []*choice{a.closing(goAhead, action), a.closing("Keep playing")},
		})
	}
}

func (a *accurate) start() error {
	a.game.Reset()
	err := a.game.Start()
	lo, _ := a.game.Range()
	a.guess.takeNumbers(lo < 0)
	a.guess.set("")
	a.focus = a.home()
	return err
}

func (a *accurate) startAnew() {
	if a.game.State() == guessing.Initial && !a.applyRange() {
		return
	}
	if err := a.start(); err != nil {
		a.toInitial()
		a.reject(&a.guess, sentence(err))
	}
}

func (a *accurate) showResult() {
	g := a.game
	secret, _ := g.Answer()
	a.result(g.Won(), func() []layout.Widget {
		return []layout.Widget{
			a.label(normal, ink, fmt.Sprintf("The number was %d.", secret)).layout,
			inset(layout.Inset{Top: 8}, topRow(gap,
				fill(a.figure("Guesses", strconv.Itoa(len(g.Turns())))),
				fill(a.figure("Par", strconv.Itoa(g.Par()))),
				fill(a.figure("Score", strconv.Itoa(g.Score()))),
			)),
		}
	}, a.startAnew)
}
