package menu

import (
	"context"
	"image"
	"image/color"
	"strings"

	"gioui.org/io/event"
	"gioui.org/layout"
	"gioui.org/op/clip"
	"gioui.org/op/paint"

	"github.com/guessing/guessing/internal/app/room"
	"github.com/guessing/guessing/internal/app/setup"
	"github.com/guessing/guessing/internal/app/words"
	"github.com/guessing/guessing/internal/plain"
	"github.com/guessing/guessing/internal/ui/window/kit"
)

// tablets is the screen that shows a class the way to its game.
type tablets struct {
	ui    *kit.UI
	title string
	room  *classroom.Room
	code  [][]bool
	stop  func()

	button kit.Button
	scroll kit.Scroll
}

// serve serves p until the player stops it or closes the window.
func (a *App) serve(p setup.Plan) error {
	room, err := classroom.Open(a.ctx, a.Address, p, true)
	if err != nil {
		return err
	}
	ctx, cancel := context.WithCancel(a.ctx)
	t := &tablets{ui: a.UI, title: words.Title(p), room: room, code: room.QR(), stop: cancel}
	a.UI.Show(t)
	a.running.Add(1)
	a.UI.Later(func() func() {
		defer a.running.Done()
		err := room.Wait(ctx)
		room.Close()
		return func() {
			if a.showMenu(); ctx.Err() == nil {
				a.refuse("The game has stopped", plain.Sentence(err.Error()))
			}
			cancel()
		}
	})
	return nil
}

func (t *tablets) Title() string   { return t.title }
func (t *tablets) Home() event.Tag { return &t.button }

func (t *tablets) Content() layout.Widget {
	ui, size := t.ui, kit.Heading
	if ui.Cramped() {
		size = kit.Normal
	}
	directions := []layout.Widget{
		ui.Label(kit.Normal, kit.Plain, "Scan the code, or open this address in a browser:").Layout,
		ui.Label(size, kit.Calm, t.room.Links[0]).Bold().Layout,
		ui.Label(kit.Normal, kit.Plain, "Everyone gets a game of their own, for as long as this window stays open.").Layout,
		ui.Banner(kit.Note(t.room.Reach), kit.Small, 0),
	}
	if others := t.room.Links[1:]; len(others) > 0 {
		directions = append(directions, ui.Label(kit.Small, kit.Muted, "On this computer's other networks:\n"+strings.Join(others, "\n")).Layout)
	}
	return ui.Page(1200,
		kit.Rigid(ui.Header(kit.TabletIcon, t.title, ui.Button(&t.button, kit.Control, kit.CrossIcon, "Stop", t.askToStop))),
		kit.Fill(kit.Row(0, kit.Fill(kit.Aligned(t.drawCode)), kit.Fill(func(gtx layout.Context) layout.Dimensions {
			gtx.Constraints.Min.Y = 0
			return ui.ScrollOf(&t.scroll, directions...)(gtx)
		}))),
	)
}

// drawCode is black on white in either theme, for the sake of cameras.
func (t *tablets) drawCode(gtx layout.Context) layout.Dimensions {
	return layout.Center.Layout(gtx, func(gtx layout.Context) layout.Dimensions {
		square := min(gtx.Constraints.Max.X, gtx.Constraints.Max.Y) / len(t.code)
		whole := image.Rect(0, 0, square*len(t.code), square*len(t.code))
		kit.Describe(gtx, whole, "QR code")
		kit.Rounded(gtx, whole, square, color.NRGBA{R: 0xFF, G: 0xFF, B: 0xFF, A: 0xFF})
		for y, row := range t.code {
			for x, black := range row {
				if black {
					paint.FillShape(gtx.Ops, color.NRGBA{A: 0xFF}, clip.Rect(image.Rect(x*square, y*square, (x+1)*square, (y+1)*square)).Op())
				}
			}
		}
		return layout.Dimensions{Size: whole.Max}
	})
}

func (t *tablets) askToStop() {
	t.ui.Say(kit.Warning("Stop the game?"), "That ends it on every tablet.", t.ui.Closing("Stop anyway", t.stop), t.ui.Closing("Keep going"))
}
