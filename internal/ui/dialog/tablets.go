package dialog

import (
	"context"
	"errors"
	"fmt"
	"io"
	"strings"
	"time"

	"github.com/guessing/guessing"
	"github.com/guessing/guessing/internal/app"
	"github.com/guessing/guessing/internal/app/words"
	"github.com/guessing/guessing/internal/plain"
)

// newsPause is the least time between two summaries of a class in a terminal.
const newsPause = 10 * time.Second

var errNews = errors.New("the prompt is out of date")

// tablets serves until the player stops it, or leaves.
func (s *session) tablets(ctx context.Context, t *app.Tablets, v app.View) error {
	directions := app.Lines(t.Directions...)
	if s.Terminal != nil {
		if directions = ""; s.link != t.Link {
			s.link = t.Link
			if err := s.printDirections(t); err != nil {
				return err
			}
		}
	}
	if t.Class != nil || t.Network != nil && s.app.Player != app.Script {
		return s.teach(ctx, directions, t, v)
	}
	defer t.Stop()
	for {
		if stop, err := s.dialog.Confirm(ctx, app.Lines(directions, words.AskStop)); stop || err != nil {
			return err
		}
	}
}

// teach shows how the class stands, and runs what the teacher picks.
func (s *session) teach(ctx context.Context, prompt string, t *app.Tablets, v app.View) error {
	var (
		actions []app.Action
		further func() error // asks what the action needs to know
	)
	asking, interrupt := context.WithCancelCause(ctx)
	defer interrupt(nil)
	if c := t.Class; c != nil {
		prompt = app.Lines(prompt, app.Lines(c.Lines()...))
		actions = append([]app.Action{{Label: words.Refresh, Do: func() {}}}, v.Tools...)
		actions = append(actions, app.Action{Label: words.RemovePupil, Do: func() { further = func() error { return s.pickPupil(ctx) } }})
		go func() {
			s.awaitNews(asking, c)
			interrupt(errNews)
		}()
	}
	if t.Network != nil {
		actions = append(actions, app.Action{Label: t.Network.Name, Do: func() { further = func() error { return s.pickValue(ctx, *t.Network) } }})
	}
	switch err := s.offer(asking, prompt, append(actions, *v.Back)); {
	case err != nil && errors.Is(context.Cause(asking), errNews):
		return nil
	case errors.Is(err, guessing.ErrCanceled) && s.Terminal == nil:
		v.Back.Do() // closing a pop-up must not end everyone's game unasked
		return nil
	case errors.Is(err, guessing.ErrCanceled):
		t.Stop()
		return err
	case err != nil || further == nil:
		return err
	}
	if err := further(); !errors.Is(err, guessing.ErrCanceled) {
		return err
	}
	return nil
}

func (s *session) pickPupil(ctx context.Context) error {
	t, _ := s.app.View().Body.(*app.Tablets)
	actions := []app.Action{{Label: words.Back, Do: func() {}}}
	for _, p := range t.Class.Pupils {
		actions = append(actions, app.Action{Label: p.Name, Do: p.Remove})
	}
	return s.offer(ctx, app.Lines(t.Class.Remark, words.WhoToRemove), actions)
}

// awaitNews returns when c is worth showing anew, or ctx is done. A pop-up that
// came again by itself would take the keyboard, so it does that only for trouble.
func (screen Screen) awaitNews(ctx context.Context, c *app.Class) {
	var pause <-chan time.Time
	changed := c.Changed
	if screen.Terminal == nil {
		changed = nil
	}
	for {
		select {
		case <-changed:
			changed, pause = nil, time.After(newsPause)
			continue
		case <-pause:
		case <-c.Troubled:
		case <-ctx.Done():
		}
		return
	}
}

// Watch shows the tablets that a serves on the terminal, until ctx is done. It
// asks nothing, so it needs no input.
func (screen Screen) Watch(ctx context.Context, a *app.App) error {
	t, _ := a.View().Body.(*app.Tablets)
	t.Directions = append(t.Directions, words.PressCtrlC)
	if err := screen.printDirections(t); err != nil {
		return err
	}
	for t.Class != nil && ctx.Err() == nil {
		screen.awaitNews(ctx, t.Class)
		v := a.View()
		t, _ = v.Body.(*app.Tablets)
		// A summary that cannot be printed is no reason to end the lesson.
		_, _ = fmt.Fprintf(screen.Terminal, "\n%s\n", plain.Text(app.Lines(v.Alert.Text, app.Lines(t.Class.Lines()...))))
	}
	<-ctx.Done()
	return ctx.Err()
}

func (screen Screen) printDirections(t *app.Tablets) error {
	text := app.Lines(t.Directions...) + "\n"
	if screen.Pictures {
		text = drawCode(t.Code) + text
	}
	_, err := io.WriteString(screen.Terminal, text)
	return err
}

// drawCode draws a QR code in half blocks, black on white whatever the terminal's theme.
func drawCode(rows [][]bool) string {
	blocks := map[[2]bool]string{{false, false}: " ", {true, false}: "▀", {false, true}: "▄", {true, true}: "█"}
	var text strings.Builder
	for y := 0; y < len(rows); y += 2 {
		text.WriteString("\x1b[30;107m")
		for x, upper := range rows[y] {
			text.WriteString(blocks[[2]bool{upper, y+1 < len(rows) && rows[y+1][x]}])
		}
		text.WriteString("\x1b[0m\n")
	}
	return text.String()
}
