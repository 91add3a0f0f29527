package dialogs

import (
	"context"
	"errors"
	"strings"

	"github.com/guessing/guessing"
	"github.com/guessing/guessing/internal/app/setup"
	"github.com/guessing/guessing/internal/app/words"
	"github.com/guessing/guessing/internal/plain"
)

// An entry is a line of a menu.
type entry struct {
	text   string
	action func() error
}

// offer runs the entry that the player picks.
func (h Host) offer(ctx context.Context, p setup.Plan, prompt string, entries []entry) error {
	texts := make([]string, len(entries))
	for i, e := range entries {
		texts[i] = e.text
	}
	i, err := guessing.Choose(ctx, h.dialog(p), prompt, texts)
	if err != nil {
		return err
	}
	return entries[i].action()
}

// menu comes back after each game, and tells of any that failed.
func (h Host) menu(ctx context.Context, p setup.Plan) error {
	var (
		entries []entry
		failure error
	)
	add := func(text string, action func() error) {
		entries = append(entries, entry{text, func() error {
			if failure = action(); errors.Is(failure, guessing.ErrCanceled) {
				failure = nil
			}
			return nil
		}})
	}
	for {
		entries = nil
		for _, o := range words.Offers(h.InClass) {
			add(o.Name, func() error { return h.play(ctx, p.With(o.Game)) })
		}
		for _, e := range h.listEntries(ctx, p, func(opened setup.Plan) error { return h.playOpened(ctx, opened) }) {
			add(e.text, e.action)
		}
		if h.Tablets != nil {
			add(words.Tablets, func() error { return h.serve(ctx, p) })
		}
		entries = append(entries, entry{"Quit", func() error { return guessing.ErrCanceled }})
		if err := h.offer(ctx, p, h.lead(failure, words.WhatToPlay), entries); err != nil {
			return err
		}
	}
}

// lead puts a failure, if there is one, above a prompt.
func (h Host) lead(failure error, prompt string) string {
	if refused, ok := errors.AsType[refusedError](failure); ok {
		prompt = refused.Error() + "\n" + prompt
	} else if failure != nil {
		prompt = plain.Sentence(failure.Error()) + "\n" + prompt
	}
	if h.Terminal && !h.Piped {
		return "\n" + prompt
	}
	return prompt
}

func (h Host) serve(ctx context.Context, p setup.Plan) error {
	var entries []entry
	for _, o := range words.Offers(true) {
		entries = append(entries, entry{o.Name, func() error {
			served, err := h.withList(ctx, p.With(o.Game))
			if err != nil {
				return err
			}
			return h.Tablets(ctx, served)
		}})
	}
	return h.offer(ctx, p, h.lead(nil, words.WhatToServe), entries)
}

// playOpened shows how a list was read, and asks what to do with it.
func (h Host) playOpened(ctx context.Context, p setup.Plan) error {
	start := func(g setup.Game) func() error {
		return func() error {
			p.Remember(h.Settings)
			return h.play(ctx, p.With(g))
		}
	}
	return h.offer(ctx, p, h.lead(nil, summary(p)), []entry{
		{"Play", start(setup.Match)},
		{"Learn", start(setup.Learn)},
		{"Swap questions and answers", func() error {
			p.Reverse = !p.Reverse
			return h.playOpened(ctx, p)
		}},
		{"Back", func() error { return nil }},
	})
}

// summary shows p's list as it was read: the count, the first pairs and the notes.
func summary(p setup.Plan) string {
	const shown = 3
	pairs := p.Deck().Pairs
	lines := []string{p.List.Name + ": " + words.Pairs(len(pairs))}
	for _, pair := range pairs[:min(len(pairs), shown)] {
		lines = append(lines, "  "+pair.Question+" — "+pair.Answer)
	}
	return strings.Join(append(lines, words.Remarks(p.List)...), "\n")
}
