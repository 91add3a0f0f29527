package dialog

import (
	"context"
	"errors"
	"slices"
	"time"

	"github.com/guessing/guessing"
	"github.com/guessing/guessing/internal/app"
	"github.com/guessing/guessing/internal/app/words"
)

// newsPause is the least time between two summaries of a class in a terminal.
const newsPause = 10 * time.Second

var errNews = errors.New("the prompt is out of date")

// teach shows how the class stands, and runs what the teacher picks.
func (s *session) teach(ctx context.Context, prompt string, t *app.Tablets, v app.View) error {
	var (
		actions, pupils []app.Action
		further         func() error // asks what the action needs to know
	)
	asking, interrupt := context.WithCancelCause(ctx)
	defer interrupt(nil)
	if c := t.Class; c != nil {
		summary := *c
		if s.Terminal == nil { // a pop-up's list scrolls, and its prompt does not
			pupils, summary.Pupils = pupilActions(c, true), nil
		}
		prompt = words.Lines(prompt, words.Lines(summary.Lines()...))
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
	switch err := s.offer(asking, prompt, slices.Concat(actions, []app.Action{*v.Back}, pupils)); {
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
	back := app.Action{Label: words.Back, Do: func() {}}
	return s.offer(ctx, words.Lines(t.Class.Remark, words.WhoToRemove), append([]app.Action{back}, pupilActions(t.Class, false)...))
}

// pupilActions returns one for each pupil, which asks whether to remove them.
func pupilActions(c *app.Class, withProgress bool) (actions []app.Action) {
	for _, p := range c.Pupils {
		if withProgress {
			p.Name = words.Labelled(p.Name, p.Progress)
		}
		actions = append(actions, app.Action{Label: p.Name, Do: p.Remove})
	}
	return actions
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
