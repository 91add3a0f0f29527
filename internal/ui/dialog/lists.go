package dialogs

import (
	"context"
	"errors"
	"strings"

	"github.com/guessing/guessing"
	"github.com/guessing/guessing/internal/app/settings"
	"github.com/guessing/guessing/internal/app/setup"
	"github.com/guessing/guessing/internal/app/words"
)

// A refusedError is a list's refusal, worded for a screen.
type refusedError struct{ list *setup.List }

func (e refusedError) Error() string {
	return e.list.Name + " cannot be played. " + strings.Join(words.Remarks(e.list), " ")
}

// listEntries offer opening a list and the recent ones, and pass on one that reads.
func (h Host) listEntries(ctx context.Context, p setup.Plan, use func(setup.Plan) error) []entry {
	if h.PickFile == nil {
		return nil
	}
	open := func(list settings.List) error {
		opened := p.Recall(list)
		if opened.List.Err != nil {
			return refusedError{opened.List}
		}
		return use(opened)
	}
	entries := []entry{{words.OpenList, func() error {
		path, err := h.PickFile(ctx)
		if errors.Is(err, guessing.ErrCanceled) {
			return nil
		}
		if err != nil {
			return err
		}
		return open(settings.List{Path: path})
	}}}
	for _, list := range h.Settings.Recent() {
		name, folder := words.Recent(list)
		entries = append(entries, entry{name + " (" + folder + ")", func() error { return open(list) }})
	}
	return entries
}

// withList asks for a subject, if p needs a list and has none.
func (h Host) withList(ctx context.Context, p setup.Plan) (setup.Plan, error) {
	for refused := error(nil); p.Game.NeedsList() && p.List == nil; {
		var entries []entry
		for _, subject := range setup.Subjects() {
			entries = append(entries, entry{subject.Name, func() error {
				p = p.On(subject)
				return nil
			}})
		}
		entries = append(entries, h.listEntries(ctx, p, func(opened setup.Plan) error {
			accepted, err := h.Accept(ctx, opened)
			if accepted {
				p = opened
				p.Remember(h.Settings)
			}
			return err
		})...)
		refused = h.offer(ctx, p, h.lead(refused, "Pick a subject:"), entries)
		if refused != nil && !errors.As(refused, new(refusedError)) {
			return p, refused
		}
	}
	return p, nil
}

// Accept shows the notes about p's list, if it has any, and asks whether to play it.
func (h Host) Accept(ctx context.Context, p setup.Plan) (bool, error) {
	if p.List == nil || len(p.List.Notes) == 0 {
		return true, nil
	}
	return h.dialog(p).Confirm(ctx, h.lead(nil, summary(p)+"\nPlay this list?"))
}

// Refuse shows why p's list, or else p, cannot be played, and offers the menu.
func (h Host) Refuse(ctx context.Context, p setup.Plan, cause error) error {
	if p.List != nil && p.List.Err != nil {
		cause = refusedError{p.List}
	}
	wanted, err := h.dialog(p).Confirm(ctx, h.lead(cause, "Go to the menu?"))
	if !wanted {
		return err
	}
	return h.Run(ctx, p.With(setup.Menu).On(nil))
}
